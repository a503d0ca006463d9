button-more = ⋯
button-here = 🃏 کارت‌هام همین‌جا
button-to-group = ↩️ برگرد به گروه
button-waiting = ⏳ نوبت { $name }
button-must-play = ☝️ یه ✓دار بذار
button-leave-table = 🚪 بلند می‌شم
button-leave-yes = آره، بلند می‌شم
button-leave-no = نه، می‌مونم
ask-leave = 🚪 <b>وسط دست بلند می‌شی؟</b> دیگه نمی‌تونی به این دست برگردی.
ask-leave-alone = 🚪 <b>بازی رو همین‌جا تموم کنم؟</b>
choose-first = اول از دکمه‌های پایین انتخاب کن، یا «برگرد» رو بزن.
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
prefer-always_ring = هر نوبت خبرم کن
prefer-here = بازی توی گروه
choose-preferences = «بدون عکس» کمتر نت مصرف می‌کنه. با «هر نوبت خبرم کن»، هر نوبتت یه پیام تازه‌ست و گوشیت صدا می‌ده.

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
