# What brings a group back: calling its regulars, its week, and its weekly cup.

button-invite = 📣 بچه‌ها رو صدا کن
button-invited = { $count ->
    [0] کس دیگه‌ای نبود که صدا کنم
    [1] ✅ یه نفر رو صدا کردم
   *[other] ✅ { $count } نفر رو صدا کردم
}
regulars-called = { $count ->
    [0] کس تازه‌ای نیست که بتونم صداش کنم.
    [1] 📣 به یه نفر توی پی‌وی خبر دادم.
   *[other] 📣 به { $count } نفر توی پی‌وی خبر دادم.
}
regulars-called-already = برای این میز یه بار صداشون کردم.
invitation-regular = 📣 { $name } توی «{ $title }» میز چیده و جات خالیه. میای؟
button-notify = 🔔 خبرم کن
closed-idle-lobby = 💤 بازی شروع نشد؛ میز رو جمع کردم.
week = 🏆 <b>هفته‌ای که گذشت، توی «{ $title }»</b>
week-step = { $count ->
    [0] { $name }: بدون برد
    [1] { $name }: یه برد
   *[other] { $name }: { $count } برد
}
week-best_hand = 💰 بزرگ‌ترین برد: { $name }، { $count } امتیاز توی یه دست
week-bluffs_exposed = { $count ->
    [1] 🕵️ کارآگاه هفته: { $name }، یه بلوف خوند
   *[other] 🕵️ کارآگاه هفته: { $name }، { $count } بلوف خوند
}
week-catches = { $count ->
    [1] ✋ مچ‌گیر هفته: { $name }، یه بار
   *[other] ✋ مچ‌گیر هفته: { $name }، { $count } بار
}
week-hands = { $count ->
    [1] 🪑 پای ثابت: { $name }، یه دست
   *[other] 🪑 پای ثابت: { $name }، { $count } دست
}
week-points = ⭐ روی هم { $count } امتیاز جمع شد.
week-footer = جدول این هفته از صفر شروع شد! { $bot }
week-is-off = باشه، دیگه شنبه‌ها چیزی نمی‌فرستم. از { $settings } می‌تونی برش گردونی.
button-week-off = 🔕 نفرست (ادمین)
switch-weekly_post = خلاصهٔ هفته
switch-weekly_post-about = شنبه‌ها، یه پیام بی‌صدا.
picture-week = بهترین‌های هفته
picture-week-until = تا { $date }
picture-wins = { $count ->
    [0] بدون برد
   *[other] { $count } برد
}
duel =
    ⚔️ <b>بردهای رودررو توی این گروه</b>
    { $name } { $own } – { $other } { $theirs }
duel-none = ⚔️ { $name } و { $other } هنوز توی این گروه دستی از هم نبردن.
today = امروز
tomorrow = فردا
button-cup-weekly = هر هفته تکرار بشه (ادمین)
cup-is-weekly = 🔁 این جام هر هفته همین روز و ساعته. برای یه جام زودتر، ادمین «شروع» رو بزنه.
cup-next-week = 🔁 اسم‌نویسی جام هفتهٔ بعد توی گروه بازه.
cup-stops-repeating = این جام دیگه هر هفته تکرار نمی‌شه.
lobby-deals-by-itself = { $count ->
    [1] یه نفر دیگه از بازی قبل که برگرده، خودم پخش می‌کنم.
   *[other] { $count } نفر دیگه از بازی قبل که برگردن، خودم پخش می‌کنم.
}
week-people = { $count ->
    [1] 👥 یه نفر توی جدول موند.
   *[other] 👥 { $count } نفر سر میز نشستن.
}
