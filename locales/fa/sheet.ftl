# The Mini App's lobby, cup and result.

app-empty-seat = جای خالی
app-host = میزبان
app-settings = تنظیمات
app-cards-left = کارت‌های مونده
page-timer = ⏳ { $time }
page-settings-timer = وقت هر نوبت
page-settings-target = بازی تا کجا؟
page-settings-level = کامپیوترها
page-settings-presets = قوانین
page-settings-rules = یکی‌یکی انتخاب کن
page-host-deals = ✅ نشستی؛ منتظریم { $name } شروع کنه.
page-signed-up = ✅ اسمت توی جامه.
page-out-of-cup = از جام حذف شدی.
page-round-ends = تا پایان این دور:
page-break-ends = تا شروع دور بعد:
page-cup-round = دور { $number }
page-cup-table = میز { $number }
page-you-are-ready = 👍 آماده‌ای.
page-seat-is-kept = ✅ جات محفوظه؛ از اولین دستی که جا باشه، کارت می‌گیری.
page-awaits-many = منتظر { $name } و { $count } نفر دیگه
page-resume-votes = { $missing ->
    [1] ▶️ یه نفر دیگه «ادامه» رو بزنه، شروع می‌کنم.
   *[other] ▶️ { $missing } نفر دیگه «ادامه» رو بزنن، شروع می‌کنم.
}
