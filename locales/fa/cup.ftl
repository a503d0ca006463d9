cup = 🏆 <b>{ $name } جام راه انداخت! کی میاد؟</b>
cup-entrants = { $count ->
    [0] هنوز کسی اسم ننوشته؛ { $most } نفر جا داریم.
   *[other] ثبت‌نام: { $count } نفر از { $most }
}
cup-plan = { $count ->
    [1] با این تعداد، یه‌راست می‌ریم فینال.
   *[other] { $count } میز هم‌زمان بازی می‌کنن و از هر میز { $qualifiers } نفر می‌ره بالا.
}
cup-set-for = ⏰ شروع جام: { $when }
cup-which-day = جام کِی باشه؟
cup-which-hour = { $day }، ساعت چند به وقت تهران؟
cup-signed-up = ✅ <b>اسمت رو برای جام «{ $title }» نوشتم.</b> شروع که بشه، کارت‌هات همین‌جا میان.
cup-invitation = 🏆 { $name } توی «{ $title }» جام راه انداخت. میای؟
cup-starts-soon = ⏰ جام «{ $title }» تا چند دقیقهٔ دیگه شروع می‌شه؛ گوشیت دم دستت باشه!
cup-round = { $count ->
    [1] 🏆 <b>جام، دور { $number }:</b> از هر میز یه نفر می‌ره بالا.
   *[other] 🏆 <b>جام، دور { $number }:</b> از هر میز { $count } نفر می‌ره بالا.
}
cup-round-ends = ⏳ پایان این دور: <tg-time unix="{ $unix }" format="r">۲۰ دقیقه بعد از شروعش</tg-time>
cup-table = 🃏 <b>میز { $number }</b>
cup-table-ended = 🏁 <b>میز { $number }</b>
cup-through = ✅ رفت بالا: { $names }
cup-out = حذف شد: { $names }
cup-next = { $tables ->
    [1] ⏳ شروع فینال: <tg-time unix="{ $unix }" format="r">{ $seconds } ثانیهٔ دیگه</tg-time>
   *[other] ⏳ شروع دور بعد: <tg-time unix="{ $unix }" format="r">{ $seconds } ثانیهٔ دیگه</tg-time>
}
cup-seat = { $count ->
    [1] 🏆 میز { $number } جام؛ یه نفر می‌ره بالا
   *[other] 🏆 میز { $number } جام؛ { $count } نفر می‌ره بالا
}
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
    [by-the-bots-host] 🛑 صاحب ربات جام رو جمع کرد.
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
button-cup-when = ⏰ برای بعد (ادمین)
button-cup-withdraw = انصراف از جام
cup-stand-ins = هر کی کامپیوتر به‌جاش بازی کنه، بعد از بقیه حساب می‌شه.
cup-name = جام { $name }
ask-leave-cup = 🚪 <b>از جام انصراف می‌دی؟</b> دیگه نمی‌تونی برگردی.
leaving-leaves-cup = از جام هم حذف می‌شی.
button-withdraw-yes = آره، انصراف می‌دم
which-line-cup = { $count ->
    [0] 🏆 { $table }، هنوز بدون بازیکن
    [1] 🏆 { $table }، با یه نفر
   *[other] 🏆 { $table }، با { $count } نفر
}
cup-points = { $points ->
    [0] { $name } اول تموم کرد ولی امتیازی نگرفت.
   *[other] { $name } اول تموم کرد و { $points } امتیاز گرفت.
}
cup-on-points = بین اونایی که تموم نکردن، هر کی امتیاز کمتری توی دستش بود جلوتره؛ بعد کارت کمتر؛ بعد قرعه.
cup-by-lot = 🎲 برای آخرین جا مساوی شد و قرعه کشیدم.
cup-uncounted = بازی این میز نصفه موند، برای همین توی جدول گروه حساب نمی‌شه.
cup-moved = ⏰ جام «{ $title }» افتاد { $when }.
cup-missed = ⏰ ربات سر ساعت جام «{ $title }» خاموش بود، پس شروعش نکردم. اسم‌هاتون می‌مونه تا ادمین ساعت تازه بذاره.
cup-for-later = ⏰ ساعتش هنوز معلوم نیست.
cup-not-due = هنوز وقت جام نشده، یا یه بازی دیگه در جریانه.
ask-start-cup = <b>{ $table } رو همین الان شروع کنم؟</b> شاید همه پای گوشی نباشن.
button-start-now = آره، الان شروع کن
cup-is-coming = { $dealt ->
    [0] ⏰ تا چند دقیقهٔ دیگه جام شروع می‌شه و «{ $title }» جمع می‌شه.
   *[other] ⏰ تا چند دقیقهٔ دیگه جام شروع می‌شه و «{ $title }» متوقف می‌شه. بعد از جام می‌تونین ادامه‌ش بدین.
}
button-cup-move = ⏰ ساعت (ادمین)
button-cup-now = همین الان، به‌جای این میز
cup-other-table-closes = میزی که بازه رو جمع می‌کنم.
cup-other-table-pauses = بازی‌ای که وسطشین متوقف می‌شه.
cup-other-table-goes-on = دستی که وسطشین هم کنار جام ادامه داره.
cup-other-table-plays = الان یه میز وسط بازیه.
cup-asks-first = اول یه سؤال، همین پایین.
cup-took-the-table = اسم بچه‌های سر میز رو برای جام نوشتم.
