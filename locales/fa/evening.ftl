paused = ⏸ <b>«{ $title }» فعلاً متوقفه.</b> تا { $date } نگهش می‌دارم.
paused-how = میزبان، ادمین یا نصف بازیکن‌ها که «ادامه» رو بزنن، بازی دوباره راه می‌افته.
asks-to-pause = { $missing ->
    [1] ⏸ { $name } می‌گه یه استراحتی بکنیم. یه نفر دیگه موافق باشه، نگه می‌دارم.
   *[other] ⏸ { $name } می‌گه یه استراحتی بکنیم. { $missing } نفر دیگه موافق باشه، نگه می‌دارم.
}
asks-to-resume = { $missing ->
    [1] ▶️ { $name } می‌گه ادامه بدیم. یه نفر دیگه موافق باشه، شروع می‌کنم.
   *[other] ▶️ { $name } می‌گه ادامه بدیم. { $missing } نفر دیگه موافق باشه، شروع می‌کنم.
}
voted = { $missing ->
    [1] رأیت ثبت شد؛ یه نفر دیگه لازمه.
   *[other] رأیت ثبت شد؛ { $missing } نفر دیگه لازمه.
}
is-paused = این بازی فعلاً متوقفه.
not-paused = این بازی متوقف نیست.
cannot-pause = جام، میز شانسی و بازی با کامپیوتر توقف ندارن.
too-many-paused = اینجا { $most } تا بازی متوقف داریم؛ اول یکیش رو تموم کنین.
resume-no-room = الان یه بازی دیگه اینجا در جریانه؛ تموم که شد، ادامه بدین.
timer-no-room = با این وقت نوبت، یه میز دیگه اینجا بازه.
closed-expired = 💤 یه هفته گذشت و کسی بازیِ متوقف رو ادامه نداد؛ جمعش کردم.
closed-no-room = 🛑 اینجا جا برای یه بازی متوقفِ دیگه نبود؛ میز رو جمع کردم.
which-table = { $command ->
    [end] <b>کدوم رو جمع کنم؟</b> برگشت نداره.
    [leave] <b>از سر کدوم بلند می‌شی؟</b>
    [pause] <b>کدوم رو متوقف کنم؟</b>
    [resume] <b>کدوم رو ادامه بدیم؟</b>
    [kick] <b>از کدوم میز کسی بره بیرون؟</b>
    [rules] <b>قوانین کدوم رو بگم؟</b>
   *[table] <b>کدوم رو بیارم پایین؟</b>
}
table-deadline-slow = ⏳ مهلت: <tg-time unix="{ $unix }" format="r">{ $hours } ساعت</tg-time>
side-full = این تیم پره.
hand-out = 🏁 <b>کارت‌هات تموم شد؛ نفر { $place } شدی!</b> ({ $title })
seat-out = 🏁 نفر { $place }
seat-brief-out = { $name }:{ "\u00A0" }🏁
place = { $place ->
    [1] 🥇 { $name }
    [2] 🥈 { $name }
    [3] 🥉 { $name }
   *[other] { $place }. { $name }
}
place-last = 🐢 { $name } (آخر)
invitation-rematch = 🃏 { $name } توی «{ $title }» می‌گه یه بازی دیگه بزنیم. هستی؟
notify-always = 🔔 باشه، هر میزی چیده شد خبرت می‌کنم؛ روزی { $most } بار بیشتر نه.
button-notify-always = 🔔 همیشه خبرم کن
button-notify-off = 🔕 دیگه خبرم نکن
button-pause = ⏸ توقف
button-resume = ▶️ ادامه
button-new-slow = 🐢 یه بازی چندروزه بچین
button-party = تا نفر آخر
button-teams = تیمی
button-side = { $side ->
    [0] 🎲 قرعه
   *[other] تیم { $side }
}
lopsided = تیم‌ها هم‌اندازه نیستن؛ یکی بره اون یکی تیم، یا «قرعه» رو بزنه.
result-by-kick = 🚪 با بیرون کردن حریف، این دست بدون برنده تموم شد.
pause-used = این دست یه بار متوقف شده؛ بار بعدش رأی بازیکن‌ها رو می‌خواد.
hand-out-by-computer = 🤖 <b>نبودی و کامپیوتر کارت‌هات رو تموم کرد؛</b> برات برد حساب نمی‌شه. ({ $title })
seat-out-by-computer = 🏁 کامپیوتر تمومش کرد
ask-end = <b>{ $table } رو جمع کنم؟</b> برگشت نداره.
ask-pause = <b>{ $table } رو متوقف کنم؟</b>
ask-kick = <b>می‌خوای کسی از { $table } بره بیرون؟</b>
button-which = { $command ->
    [end] 🛑 جمع کن: { $table }
    [leave] 🚪 بلند می‌شم: { $table }
    [pause] ⏸ توقف: { $table }
    [resume] ▶️ ادامه: { $table }
   *[other] { $table }
}
which-line = { $state ->
    [paused] ⏸ { $table }، متوقف: { $names }
    [lobby] 🃏 { $table }، هنوز شروع نشده: { $names }
   *[playing] 🃏 { $table }، وسط بازی: { $names }
}
button-friendly = خودمونی
