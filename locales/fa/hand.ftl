button-more = ⋯
button-here = 🃏 کارت‌هام همین‌جا
button-to-group = ↩️ گروه
button-waiting = ⏳ نوبتت نیست
button-must-play = ☝️ ✅ رو بزن
button-leave-table = 🚪 بلند می‌شم
button-leave-yes = آره، بلند می‌شم
button-leave-no = نه، می‌مونم
ask-leave = 🚪 <b>وسط دست بلند می‌شی؟</b> باخت حساب نمی‌شه، ولی دیگه نمی‌تونی به این دست برگردی.
ask-leave-alone = 🚪 <b>بازی رو همین‌جا تموم کنم؟</b> باخت حساب نمی‌شه.
choose-first = اول از دکمه‌های بالا انتخاب کن، یا «برگرد» رو بزن.
reaction-bravo = 👏 دمت گرم
reaction-traitor = 😤 نامرد!
reaction-hurry = 😴 بجنب
reaction-haha = 😈 نوش جون
reacted = 💬 { $name }: { $what }
reaction-sent = «{ $what }» رو به همه می‌رسونم.
reactions-off = توی این گروه کری‌خونی خاموشه.
here-placeholder = 🃏 یه لحظه…
here-withdrawn = تلگرام نمی‌ذاره کارت‌هات رو اینجا به‌روز نگه دارم؛ بقیه‌ش رو توی پی‌وی بازی کن.
prefer-text_only = بدون عکس
prefer-always_ring = هر نوبت زنگ بزن
prefer-here = بازی توی گروه
choose-preferences =
    • <b>بدون عکس:</b> کمتر نت مصرف می‌کنه.
    • <b>کمتر زنگ بزن:</b> گوشیت فقط وقتی دیر کردی صدا می‌ده.
    • <b>هر نوبت زنگ بزن:</b> هر نوبتت یه پیام تازه‌ست.
    • <b>پیام کد بُر:</b> اول هر دست، کدش رو جدا برات می‌فرستم.

## Words that do what a command does, when one is the whole message

typed-uno = اونو | یونو
typed-help = راهنما | کمک
typed-new = بازی | بازی جدید | میز بچین
typed-rules = قوانین | قانون
typed-table = میز | کارت‌هام | کارتام
typed-top = جدول
typed-stats = کارنامه | آمار
typed-settings = تنظیمات
typed-learn = آموزش | یادم بده
ask-leave-loss = 🚪 <b>بلند بشی، این دست برات باخت حساب می‌شه.</b> بلند می‌شی؟
ask-leave-match = 🚪 <b>از این بازی بلند می‌شی؟</b> باخت حساب نمی‌شه.
leaving-breaks-teams = تیم‌ها هم به هم می‌خورن.
leaving-is-a-loss = این دست برات باخت حساب می‌شه.
button-choose-above = ☝️ انتخاب کن
button-own-count = { $count } کارت داری
button-bring-down = ⬇️ بیار پایین
prefer-ring_less = کمتر زنگ بزن
prefer-fingerprints = پیام کد بُر
