## Why the rules refuse a move

refused-hand-over = این دست تموم شده.
refused-not-seated = تو سر این میز نیستی.
refused-not-your-turn = هنوز نوبتت نشده؛ { $name } داره بازی می‌کنه.
refused-not-held = این کارت دستت نیست.
refused-no-match = این یکی نه رنگش می‌خوره، نه عدد و علامتش.
refused-wrong-color = رنگ الان { $color } شده؛ این یکی نمی‌خوره.
refused-name-color-first = اول رنگ رو بگو.
refused-color-named = رنگ قبلاً معلوم شده.
refused-answer-penalty = اول تکلیف جریمه رو روشن کن.
refused-no-penalty = الان جریمه‌ای در کار نیست.
refused-no-challenge = به این یکی نمی‌شه اعتراض کرد.
refused-only-drawn = کارت برداشتی؛ این نوبت فقط همون رو می‌تونی بذاری.
refused-draw-first = تا کارت برنداری، نمی‌تونی از نوبتت بگذری.
refused-must-play = سر این میز، کارتی که می‌خوره رو باید بذاری.
refused-no-bluffing = سر این میز بلوف نداریم: تا { $color } داری، «چهار تا» نمی‌شه.
refused-needs-color = رنگش رو هم بگو.
refused-needs-seat = بگو کارت‌هات رو با کی عوض می‌کنی.
refused-no-swap = با این نفر نمی‌شه عوض کرد.
refused-already-called = شنیدم! «اونو!» رو گفتی.
refused-no-call = الان لازم نیست؛ وقتی نوبتته و دو تا کارت داری بزن.
refused-nobody-to-catch = الان مچ کسی رو نمی‌شه گرفت.
refused-wrong-seat = این صندلی خالی نیست.
refused-table-full = میز پره؛ بیشتر از ۱۰ نفر جا نمی‌شن.
refused-no-room-now = وسط این دست نمی‌شه نشست؛ بازی بعدی بیا.
refused-too-few = تنهایی که نمی‌شه! دست‌کم یه نفر دیگه لازمه.
refused-uneven-teams = بازی تیمی ۴، ۶، ۸ یا ۱۰ نفر می‌خواد.

## Taps

counted = همون بار اول ثبت شد 👌
old-screen = این دکمه قدیمیه؛ از دکمه‌های جدید بزن.
unknown-button = این دکمه رو نمی‌شناسم.
something-broke = یه جای کار من ایراد داشت و چیزی عوض نشد. دوباره بزن.
game-over = این بازی تموم شده.
not-seated = تو سر این میز نیستی. اول «منم بازی می‌کنم» رو بزن.
not-dealt = هنوز کارت پخش نکردم.
already-dealt = کارت‌ها رو پخش کردم؛ یه سر به پی‌وی بزن.
already-seated = تو که سر میزی!
joined = نشستی! کارت‌هات رو توی پی‌وی می‌فرستم.
joined-hand = نشستی! کارت‌هات توی پی‌وی منتظرتن.
joined-next = جات محفوظه؛ از اولین دستی که جا باشه کارت می‌گیری.
left = از سر میز «{ $title }» بلند شدی.
dealt = پخش کردم! کارت‌هات توی پی‌ویه.
dealt-here = بزن بریم!
host-deals = بازی رو { $name } شروع می‌کنه. اگه دو دقیقه خبری ازش نشد، تو بزن.
ready = { $others ->
    [0] باشه! منتظر { $name } می‌مونیم، نهایتش { $seconds } ثانیه.
   *[other] باشه! منتظر { $name } و { $others } نفر دیگه می‌مونیم، نهایتش { $seconds } ثانیه.
}
drew = { $count ->
    [0] کارتی برای برداشتن نمونده.
    [1] { $card } برداشتی.
   *[other] { $count } کارت برداشتی؛ آخریش { $card } بود.
}
called = 📣 اونو!
caught = ✋ مچش رو گرفتی!
catch-wrong = الان مچ کسی رو نمی‌شه گرفت. این دکمه { $seconds } ثانیه برات کار نمی‌کنه.
catch-rests = بی‌موقع زده بودی؛ چند ثانیه صبر کن.
catch-too-soon = یه کم زوده! { $seconds } ثانیه وقت داره «اونو!» بگه.
saved = ثبت شد.
enough-computers = سه تا حریف بسه!
hint = 💡 { $move }. { $why }
hint-wait = بذار نوبتت بشه، بعد بپرس.
hints-alone-only = راهنمایی فقط مال بازی با کامپیوتره.
slow-down = یه کم یواش‌تر! چند ثانیهٔ دیگه امتحان کن.

## Commands

welcome =
    سلام! من اونوبازم 🃏
    یکی میز بچینه و بقیه بشینن؛ کارت‌های هر کی رو توی پی‌وی خودش می‌فرستم.
new-masked = ناشناس که باشی نمی‌دونم کارت‌ها رو برای کی بفرستم. این دکمه رو بزن:
masked = ناشناس که باشی نمی‌شناسمت؛ با اسم خودت بفرست.
table-is-open = اینجا یه میز بازه؛ برای دیدنش { $table } رو بزن.
game-alone-is-open = یه بازی باز داری. ادامه‌ش بده، یا با { $end } جمعش کن.
no-table = الان میزی باز نیست. با { $new } یکی بچین.
groups-only = این یکی رو توی گروه بفرست.
no-game-alone = اینجا بازی‌ای باز نیست. میز گروه رو از توی همون گروه جمع کن.
tap-in-group = این دکمه رو توی خود گروه بزن.
nobody-at-table = هنوز کسی سر میز نیست.
sitting-nowhere = الان سر میزی نیستی.
no-hand-there = تو سر اون میز نیستی. اگه بازی هنوز بازه، توی گروه «منم بازی می‌کنم» رو بزن.
not-a-command = بازی با دکمه‌هاست. اگه گیر کردی، { $help } رو بزن.
link-not-yours = این لینک مال یکی دیگه‌ست. خودت توی گروه دکمه رو بزن.
host-or-admin-only = این کار فقط از میزبان یا ادمین گروه برمیاد.
admins-open = توی این گروه فقط ادمین‌ها میز می‌چینن.
admins-unknown = تلگرام نگفت ادمین‌ها کی‌ان؛ یه بار دیگه امتحان کن.
leave-which = از سر کدوم میز بلند می‌شی؟
kick-whom = کی از بازی بره بیرون؟
kicked = { $name } دیگه سر میز نیست.
not-at-table = اون سر این میز نیست.
kicked-from-table = از این میز بیرونت کردن؛ بازی بعدی بیا.
you-were-kicked = از میز «{ $title }» بیرونت کردن. بازی بعدی دوباره بیا.
mention = ⏰ { $name }، نوبت توئه! همه منتظرتن.
out-of-reach = 📵 { $name }، نمی‌تونم بهت پیام بدم؛ فعلاً کامپیوتر جات بازی می‌کنه. برای برگشتن دکمهٔ زیر رو بزن و ربات رو دوباره استارت کن.
out-of-reach-lobby = 📵 { $name }، نمی‌تونم بهت پیام بدم. برای برگشتن دوباره «منم بازی می‌کنم» رو بزن.
group-is-muted = نمی‌تونم توی «{ $title }» پیام بذارم؛ به ادمینش بگو. تا اون موقع بازی همین‌جا ادامه داره.

## Coming back

top-empty = جدول هنوز خالیه؛ فقط دست‌هایی حسابه که حریفت آدم باشه. با { $new } میز بچین!
top-week = 🏆 <b>این هفته</b> (از شنبه { $day } { $month })
top-week-empty = این هفته هنوز کسی بازی نکرده.
top-total = 👑 <b>از اول تا حالا</b>
top-line = { $rank }. { $name }: { $wins } برد از { $hands } دست، { $points } امتیاز
stats-empty = { $name }، هنوز هیچ دستی رو تا آخر بازی نکردی.
stats =
    📊 <b>کارنامهٔ { $name }</b>
    { $wins } برد از { $hands } دست، { $points } امتیاز
    برد پشت هم: { $streak } (رکورد: { $best_streak })
    بلوف‌هایی که زدی: { $bluffs }
    بلوف‌هایی که خوندی: { $bluffs_exposed }
    مچ‌هایی که گرفتی: { $catches }
notify-on = 🔔 باشه { $name }، میز بعدی که چیده شد توی پی‌وی خبرت می‌کنم. پشیمون شدی، دوباره { $command } رو بزن.
notify-off = 🔕 باشه { $name }، خبرت نمی‌کنم.
notify-needs-start = 🔔 باشه { $name }! فقط یه بار بیا پی‌وی و استارت بزن تا بتونم خبرت کنم.
notify-ready = 🔔 حله! میز که چیده شد، همین‌جا خبرت می‌کنم.
invitation = 🃏 { $name } توی «{ $title }» میز چید. میای؟
forget =
    <b>هر چی ازت دارم پاک کنم؟</b>
    کارنامه‌ت، جات توی جدول گروه‌ها و تنظیماتت پاک می‌شه و از سر همهٔ میزها بلند می‌شی. برگشت هم نداره.
forget-in-private = این رو توی پی‌وی انجام بدیم.
forget-yes = پاک شد. هر وقت دلت خواست، از نو شروع می‌کنیم.
forget-no = باشه، به چیزی دست نزدم.
button-forget-yes = آره، پاک کن
button-forget-no = نه، بمونه

## Records

record =
    🔒 شرح کامل دستی با کد بُر <code>{ $fingerprint }</code>
    اگه این همونیه که اول دست روی میز بود، دستور زیر نشون می‌ده که ترتیب کارت‌ها بعد از پخش عوض نشده:
    <code>{ $command }</code>
    ولی ثابت نمی‌کنه که بُر اول واقعاً شانسی بوده، یا صاحب ربات کارت‌ها رو ندیده.
record-sent = توی پی‌وی برات فرستادم.
record-gone = شرح این دست رو ندارم. هر دست از وقتی تموم بشه تا دو روز می‌مونه.
replay-verified = 🔒 کد بُر { $fingerprint } درسته و دقیقاً همین کارت‌ها پخش شده.
replay-seat = صندلی { $seat }
replay-holds = کارت‌های { $name }: { $cards }
replay-move = { $number }. { $what }
replay-refused = حرکت { $action } از { $name } قبول نشد ({ $reason }).
replay-unseen = { $action ->
    [uno] { $name } پیش‌پیش گفت «اونو!».
   *[draw] کارتی که به { $name } رسید می‌خوره.
}
replay-turn = دست هنوز تموم نشده؛ نوبت: { $name }
