# The day's hand.

table-name-daily = دست روز
command-daily = دست روز، برای همه یکی
typed-daily = دست روز
button-daily = 📅 دست روز
daily-title = 📅 <b>دست روز</b>، { $date }
daily-won = { $points ->
    [0] 🏆 <b>بردی!</b>
   *[other] 🏆 <b>بردی!</b> { $points } امتیاز گرفتی.
}
daily-lost = { $points ->
    [0] <b>کامپیوتر برد،</b> ولی امتیازی رو دستت نموند.
   *[other] <b>کامپیوتر برد.</b> { $points } امتیاز رو دستت موند؛ هر چی کمتر، بهتر.
}
daily-unfinished = <b>این دست نیمه‌کاره موند.</b>
daily-rank = { $count ->
    [1] اولین کسی هستی که این دست رو بازی کرده.
   *[other] تا الان بین { $count } نفر، نفر { $rank } شدی.
}
daily-streak = { $count ->
    [1] هر روز یه دست تازه‌ست؛ روزهای پشت هم رو برات می‌شمرم.
   *[other] 🔥 { $count } روز پشت هم اومدی.
}
daily-card-won = 🏆 من بردم!
daily-card-lost = 😅 من نبردم.
daily-card-rank = 📊 نفر { $rank } از { $count } نفر
daily-card-streak = 🔥 { $count } روز پشت هم
daily-card-dare = همون کارت‌ها به تو هم می‌رسه. ببینم چی کار می‌کنی!
daily-in-private = 📅 دست روز توی پی‌وی بازی می‌شه: همه همون کارت‌ها، روزی یه بار.
daily-is-played = دست امروز رو بازی کردی؛ دست بعدی از نیمه‌شب.
daily-no-hints = توی دست روز راهنمایی نداریم.
daily-record-tomorrow = بقیه هنوز دارن این دست رو بازی می‌کنن؛ شرحش از نیمه‌شب آماده‌ست.
leaving-ends-the-try = امروز هم دیگه نمی‌تونی از نو بازیش کنی.
daily-reminder = 📅 دست امروز رو هنوز بازی نکردی.
daily-reminds = 🔔 باشه؛ روزی که بازی نکرده باشی، سر شب یادت می‌ندازم.
daily-reminds-not = 🔕 باشه، دیگه یادت نمی‌ندازم.
button-remind-on = 🔔 هر روز یادم بنداز
button-remind-off = 🔕 یادم ننداز
button-share-card = 📨 بفرست برای بقیه
button-record-tomorrow = شرح این دست (از نیمه‌شب)
top-daily =
    📅 <b>دست روز</b> ({ $count } نفر)
    { $people }
top-daily-won = برد، با { $points } امتیاز
top-daily-lost = باخت، { $points } امتیاز رو دستش موند
tip-daily = 📅 امروز همه همین کارت‌ها رو دارن.
top-daily-line = { $rank }. { $name }: { $outcome }
top-daily-unfinished = نیمه‌کاره گذاشت
