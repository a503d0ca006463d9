cup = 🏆 <b>{ $name } جام راه انداخت! کی میاد؟</b>
cup-entrants = ثبت‌نام: { $count } نفر از { $most }
cup-plan = { $count ->
    [1] با این تعداد، یه‌راست می‌ریم فینال.
   *[other] { $count } میز هم‌زمان بازی می‌کنن و از هر میز { $qualifiers } نفر می‌ره بالا.
}
cup-set-for = ⏰ شروع جام: { $when }
cup-which-day = جام چه روزی باشه؟
cup-which-hour = ساعت چند، به وقت تهران؟
cup-signed-up = ✅ <b>اسمت رو برای جام «{ $title }» نوشتم.</b> شروع که بشه، کارت‌هات همین‌جا میان.
cup-invitation = 🏆 { $name } توی «{ $title }» جام راه انداخت. میای؟
cup-starts-soon = ⏰ جام «{ $title }» تا چند دقیقهٔ دیگه شروع می‌شه؛ گوشیت دم دستت باشه!
cup-round = 🏆 <b>جام، دور { $number }:</b> از هر میز { $count } نفر می‌ره بالا.
cup-round-ends = ⏳ پایان این دور: <tg-time unix="{ $unix }" format="r">۲۰ دقیقه بعد از شروعش</tg-time>
cup-table = 🃏 <b>میز { $number }</b>
cup-table-ended = 🏁 <b>میز { $number }</b>
cup-through = ✅ رفت بالا: { $names }
cup-out = حذف شد: { $names }
cup-next = { $tables ->
    [1] ⏳ شروع فینال: <tg-time unix="{ $unix }" format="r">{ $seconds } ثانیهٔ دیگه</tg-time>
   *[other] ⏳ شروع دور بعد: <tg-time unix="{ $unix }" format="r">{ $seconds } ثانیهٔ دیگه</tg-time>
}
cup-seat = 🏆 میز { $number } جام؛ { $count } نفر می‌ره بالا
cup-final = 🏆 فینال جام
cup-went-through = 🎉 <b>رفتی دور بعد!</b>
cup-you-are-out = <b>جام برای تو همین‌جا تموم شد.</b> بقیه‌ش رو توی گروه تماشا کن.
cup-rank = { $rank }. { $name }
cup-rank-through = { $rank }. { $name } ✅
cup-you-are-through = 🏆 هنوز توی جام «{ $title }» هستی.
cup-awaits = منتظر این میزهاییم:
cup-awaits-table = میز { $number }: { $names }
cup-champion = 🏆 <b>{ $name } قهرمان جام «{ $title }» شد!</b> از بین { $count } نفر.
cup-stopped = { $why ->
    [ended] 🛑 { $name } جام رو جمع کرد.
    [idle] 💤 کسی جام رو شروع نکرد؛ جمعش کردم.
    [deserted] 🚪 برای جام نفر کافی نبود.
   *[other] 🛑 جام بدون قهرمان تموم شد.
}
cup-joined = اسمت رو نوشتم!
cup-already-in = اسمت توی جام هست.
cup-not-in = تو توی این جام نیستی.
cup-left = اسمت رو از جام خط زدم.
cup-you-were-removed = 🚪 دیگه توی جام «{ $title }» نیستی.
cup-not-playing = الان سر هیچ‌کدوم از میزهای جام نیستی.
cup-full = جام پر شده؛ بیشتر از ۶۰ نفر جا نمی‌شن.
cup-has-begun = جام شروع شده؛ جام بعدی بیا.
cup-is-open = اینجا یه جام بازه؛ برای دیدنش { $cup } رو بزن.
label-cup = 🏆 جام { $title }
button-cup-when = ⏰ برای بعد (ادمین)
button-cup-withdraw = انصراف از جام
cup-stand-ins = هر کی ربات جاش بازی کنه، بعد از بقیه حساب می‌شه.
