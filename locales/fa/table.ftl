## The lobby

lobby = 🃏 <b>{ $name } میز چید! کی میاد اونو؟</b>
lobby-alone = 🃏 <b>یه دست با کامپیوتر بزنیم؟</b>
lobby-seat = { $number }. { $name }
lobby-host-unseated = { $name }، خودت هم «منم بازی می‌کنم» رو بزن تا بشینی.
seated = ✅ <b>سر «{ $title }» نشستی.</b> بازی که شروع بشه، کارت‌هات همین‌جا میان.
seated-for-next = ✅ <b>جات سر «{ $title }» محفوظه.</b> از اولین دستی که جا باشه، کارت می‌گیری.
summary-target = { $target ->
    [0] یک دست
   *[other] تا { $target } امتیاز
}
summary-rules = { $preset ->
    [official] قوانین رسمی
    [party] قوانین «تا نفر آخر»
    [friendly] قوانین خودمونی
   *[custom] قوانین دلخواه
}
summary-timer = { $seconds ->
    [0] بدون محدودیت وقت
    [21600] هر نوبت ۶ ساعت
    [86400] هر نوبت ۲۴ ساعت
    [120] هر نوبت ۲ دقیقه
    [180] هر نوبت ۳ دقیقه
   *[other] هر نوبت { $seconds } ثانیه
}
summary-level = { $level ->
    [easy] 🤖 کامپیوترها آسون می‌گیرن
   *[strong] 🤖 کامپیوترها جدی بازی می‌کنن
}
summary-house-rules = قانون‌های اضافه: { $rules }

## The table

table-top = روی میز: <b>{ $card }</b>
table-top-wild = روی میز: { $card }، <b>{ $color }</b>
table-top-unnamed = روی میز: <b>{ $card }</b>، { $name } رنگ رو می‌گه
table-penalty = ⚠️ { $count } کارت جریمه افتاده گردن { $name }
table-waiting = 🪑 منتظر دست بعد: { $names }
table-deadline = ⏳ مهلت: <tg-time unix="{ $unix }" format="r">{ $seconds } ثانیه</tg-time>
table-earlier = … بعد از چند حرکت دیگه:
table-host = 👑 { $table }
table-match = دست { $number }، بازی تا { $target } امتیاز
table-fingerprint = 🔒 کد بُر این دست: { $fingerprint }
table-between-hands = این دست تموم شده. بریم دست بعد؟
seat-on-turn = 👈 <b>{ $name }</b>
seat-cards = { $count } کارت
seat-team = { $name } (تیم { $team })
seat-brief = { $name }:{ "\u00A0" }{ $count }
seat = { $name }: { $state }
seat-brief-called = { $name }: 📣 اونو!
seat-score = { $name } { $count } امتیاز
seat-points = { $count } امتیاز
seat-called = 📣 اونو!
seat-stood-in = 🤖 کامپیوتر جاش نشسته

## What happened

event-turned-up = { $name } پخش کرد؛ { $card } رو شد.
event-played = { $name } { $card } گذاشت.
event-played-wild = { $name } { $card } گذاشت و رنگ رو { $color } کرد.
event-jumped-in = ⚡ { $name } با { $card } پرید وسط!
event-named-color = { $name } رنگ رو { $color } کرد.
event-drew = { $count ->
    [0] کارتی نمونده بود که { $name } برداره.
    [1] { $name } یه کارت برداشت.
   *[other] { $name } { $count } کارت برداشت.
}
event-skipped = نوبت { $name } پرید.
event-reversed = جهت بازی برگشت.
event-penalized = { $name } { $count } کارت جریمه شد و نوبتش پرید.
event-bluff-exposed = 🕵️ { $name } اعتراض کرد؛ { $other } بلوف زده بود و { $count } کارت جریمه شد!
event-challenge-failed = { $other } بلوف نزده بود؛ { $name } بی‌جا اعتراض کرد و { $count } کارت برداشت.
event-called = 📣 { $name }: اونو!
event-caught = ✋ { $name } مچ { $other } رو گرفت: { $count } کارت جریمه!
event-swapped = کارت‌های { $name } و { $other } با هم عوض شد.
event-rotated = همه کارت‌هاشون رو دادن به نفر بعد.
event-reshuffled = 🔀 دستهٔ برداشت تموم شد و کارت‌ها دوباره بُر خورد.
event-left = { $name } از سر میز بلند شد.
event-removed = 🚪 { $other }، { $name } رو از میز بیرون کرد.
event-now-hosts = 👑 از حالا { $name } میزبانه.
event-joined = { $name } اومد سر میز.
event-won = { $count ->
    [0] 🏆 { $name } دست رو برد ولی امتیازی نگرفت.
   *[other] 🏆 { $name } دست رو برد و { $count } امتیاز گرفت.
}
event-timed-out = ⏰ وقت { $name } تموم شد.
event-stood-in = 🤖 تا { $name } برگرده، کامپیوتر به‌جاش بازی می‌کنه.
event-came-back = { $name } برگشت سر جاش.

## The private hand

hand-turn = 🔔 <b>نوبت توئه!</b>
hand-wait = نوبت { $name }.
hand-look = 👀 کارت‌های { $name } (فقط تو می‌بینی): { $cards }
hand-called-early = 📣 «اونو!» رو گفتی؛ حالا کارتت رو بذار.
hand-stood-in =
    🤖 نبودی و کامپیوتر به‌جات نشست؛ «برگشتم» رو بزن.
    کارت‌هات: { $cards }
ask-draw = چیزی نمی‌خوره؛ یه کارت بردار.
ask-drawn = { $card } برداشتی؛ بذارش یا نگهش دار.
ask-drawn-forced = { $card } برداشتی و می‌خوره؛ بذارش.
ask-first-color = اول رنگ رو بگو، بعد بازی کن.
ask-color = { $card }: چه رنگی بشه؟
ask-color-bluff = 🤫 { $color } داری، پس بلوفه و شاید ۴ کارت جریمه بشی.
ask-swap = کارت‌هات رو با کی عوض می‌کنی؟
ask-challenge = اگه { $name } کارت { $color } داشته، بلوف زده.
ask-challenge-stack = اعتراض کن، قبول کن، یا با ✅ ردش کن به نفر بعد.
ask-stack = با ✅ جریمه رو رد کن به نفر بعد، یا { $count } کارت بردار.
ask-jump = ⚡ عین کارت روی میز رو داری؛ بپر وسط!

## The end of a hand

result-title = 🃏 { $title }
result-won = { $count ->
    [1] 🏆 <b>{ $names } این دست رو برد!</b> { $points } امتیاز گرفت.
   *[other] 🏆 <b>{ $names } این دست رو بردن!</b> { $points } امتیاز گرفتن.
}
result-walkover = 🏆 حریف‌ها رفتن و میز موند برای <b>{ $names }</b>؛ برد بدون امتیاز.
result-last-card = کارت آخر: { $card }
result-leftovers = <b>کارت‌هایی که رو دست بقیه موند</b>
result-leftover = { $name }: { $cards } (جمعاً { $points })
result-partner = { $name } (یار برنده): { $cards }
result-more-cards = { $cards } و { $count } کارت دیگه
result-uncounted = این دست توی جدول حساب نمی‌شه؛ تا آخرش حریف واقعی نداشت.
result-next = همه که «دست بعد» رو بزنن پخش می‌کنم؛ نهایتش ۳۰ ثانیه بعد از نفر اول.
result-uneven = تیم‌ها دیگه جور نیستن، پس بازی همین‌جا تمومه.
result-champion = { $count ->
    [1] 🎉 <b>{ $names } برندهٔ بازی شد!</b>
   *[other] 🎉 <b>{ $names } برندهٔ بازی شدن!</b>
}
standings-match = <b>جدول</b> (تا { $target } امتیاز)
standings-evening = <b>جدول این دورهمی</b>
standings-line = { $rank }. { $name }: { $points } امتیاز
highlight-streak = 🔥 { $name } { $count } دست پشت هم برده!
highlight-bluff = 🕵️ { $name } بلوف { $other } رو خوند.
highlight-pile = 📚 یه جا { $name } { $count } تا کارت دستش بود!
highlight-catch = ✋ { $name } { $count ->
    [1] یه بار
   *[other] { $count } بار
} مچ گرفت.
closed-ended = 🛑 { $name } میز رو جمع کرد.
closed-ended-by-admin = 🛑 ادمین میز رو جمع کرد.
closed-idle = 💤 خیلی وقته کسی بازی نکرده؛ میز رو جمع کردم.
closed-replaced = 🛑 این میز رو جمع کردم تا جا برای بازی تازه باز بشه.
closed-deserted = 🚪 دیگه بازیکن کافی سر میز نمونده؛ بازی تموم شد.
closed-uneven = 🚪 تیم‌ها دیگه جور نیستن؛ بازی تموم شد.
closed-empty = 🚪 همه بلند شدن؛ میز رو جمع کردم.
closed-unattended = 💤 دیگه کسی خودش بازی نمی‌کرد؛ میز رو جمع کردم.
closed-removed = 🚪 من رو از گروه بیرون کردن، برای همین این بازی تموم شد.

## Buttons

button-new = 🃏 میز بچین
button-join = منم بازی می‌کنم
button-leave = نیستم
button-deal = شروع
button-add-computer = + کامپیوتر
button-drop-computer = − کامپیوتر
button-easy = آسون‌تر
button-strong = سخت‌تر
button-hint = 💡 چی بذارم؟
button-settings = ⚙️ تنظیمات
button-my-cards = کارت‌هام توی پی‌وی
button-uno = 📣 اونو!
button-catch = مچ بگیر!
button-draw = یه کارت بردار
button-pass = نگهش می‌دارم
button-accept = قبول: { $count } کارت
button-challenge = اعتراض: ۰ یا ۶
button-swap = { $count } کارت: { $name }
button-back = برگرد
button-return = برگشتم
button-next = دست بعد
button-again = یه بازی دیگه
button-record = شرح این دست
button-learn = 🎓 یادم بده
button-play-alone = 🤖 با کامپیوتر
button-to-private = بریم پی‌وی
button-add-to-group = 👥 ببرم توی گروه
table-name = { $kind ->
    [slow] میز چندروزهٔ { $name }
   *[quick] میز { $name }
}
table-name-cup = میز { $number } جام
table-name-final = فینال جام
table-title = { $table }، { $group }
lobby-slow = 🐢 <b>{ $name } میز چندروزه چید! کی میاد اونو؟</b>
seated-needs-pair = بازی تیمیه؛ یه نفر دیگه هم باید بیاد تا تیم‌ها جور بمونن.
result-by-computer = 🤖 <b>کامپیوتر این دست رو به‌جای { $names } برد؛</b> برد و امتیازش به کسی نمی‌رسه.
result-partner-away = 🤖 کامپیوتر به‌جای { $names } بازی کرد، پس این برد به حساب اون نمی‌ره.
result-too-early = 🚪 همون اول بازی حریفی نموند؛ این دست بدون برنده تموم شد.
result-in-pause = 🚪 حریف وسط توقف رفت؛ این دست نه برنده داره نه بازنده.
result-points-then = امتیازش جمع کارت‌های بقیه‌ست، همون لحظه‌ای که تموم کرد.
result-quitters = { $count ->
    [1] 🚪 { $names } دست رو نیمه‌کاره گذاشت و باخت.
   *[other] 🚪 { $names } دست رو نیمه‌کاره گذاشتن و باختن.
}
closed-hand-void = این دست برای کسی حساب نمی‌شه.
hand-score = امتیاز: تو { $own }، { $name } { $other }، تا { $target }
hand-score-teams = امتیاز: ما { $own }، اونا { $other }، تا { $target }
seat-brief-cards = { $name }:{ "\u00A0" }{ $count }{ "\u00A0" }کارت
seat-partner = 🤝 یارت { $name }
seat-more = …
ask-challenge-stakes = اعتراضت بگیره، هیچی؛ نگیره، ۶ کارت.
button-is-ready = 👍 آماده‌ای
button-to-target = تا { $target } امتیاز
