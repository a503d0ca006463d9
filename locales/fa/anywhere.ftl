# Tables outside a group: on an inline message, behind a link, and among strangers.

inline-placeholder = همین‌جا یه دست اونو بزنین
inline-title = 🃏 همین‌جا میز اونو بچین
inline-description = هر کی اینجاست می‌تونه بشینه.
inline-offer = 🃏 <b>کی میاد اونو؟</b>
inline-offer-how = هر کی بازی می‌کنه دکمه رو بزنه. میز همین‌جاست و کارت‌های هر کی توی پی‌وی ربات.
inline-expired = این میز خیلی قدیمیه. توی همین چت { $bot } رو بنویس و یکی دیگه بچین.
wins-of = { $name } { $count }
result-wins = ⚔️ بردها: { $wins }
top-empty-inline = جدول این چت هنوز خالیه؛ فقط دست‌هایی حسابه که حریف واقعی داشته باشی.
link-lobby = 🃏 <b>میزت آماده‌ست!</b> این لینک رو برای دوستات بفرست؛ هر کی بزنه، می‌شینه:
share-text = بیا یه دست اونو بزنیم 🃏
link-table-closed = این لینک خیلی قدیمیه و میزش جمع شده. خودت یکی بچین!
another-table = 🃏 { $name } یه میز جدا چید که توی پی‌وی بازی می‌شه. کی میاد؟
invitation-rematch-no-group = 🃏 { $name } دوباره میز چید. هستی؟
removed-for-good = از این میز بیرونت کردن و دیگه نمی‌تونی بشینی.
host-only = این کار فقط از میزبان برمیاد.
paused-how-no-admins = میزبان یا نصف بازیکن‌ها که «ادامه» رو بزنن، بازی دوباره راه می‌افته.
ask-leave-table = <b>از سر { $table } بلند می‌شی؟</b>
tap-once-more = نشد بفهمم عضو اونجایی یا نه. برگرد سر میز و یه بار دیگه «منم بازی می‌کنم» رو بزن؛ این بار می‌شینی.
table-name-strangers = میز شانسی
strangers-waiting =
    🎲 <b>دارم برات حریف پیدا می‌کنم…</b>
    نهایتش ۳۰ ثانیه طول می‌کشه. کسی نیاد، با کامپیوتر بازی می‌کنی.
strangers-nickname = اینجا همه اسم مستعار دارن؛ کسی اسم واقعیت رو نمی‌بینه.
strangers-off = حریف شانسی توی این ربات خاموشه.
strangers-in-private = حریف شانسی رو توی پی‌وی برات پیدا می‌کنم.
deals-by-itself = این میز خودش شروع می‌شه؛ یه کم صبر کن.
nobody-hosts = میز شانسی میزبان نداره. اگه نمی‌خوای بازی کنی، از سرش بلند شو.
page-strangers-waiting = 🎲 دارم برات حریف پیدا می‌کنم…
page-strangers-deal = کسی نیاد، با کامپیوتر شروع می‌کنم:
page-give-up-waiting = دیگه منتظر نمی‌مونی؟
button-friends = 👫 بازی با دوستام
button-strangers = 🎲 حریف شانسی
button-any-chat = 💬 بازی توی یه چت
button-invite-a-friend = 👫 دعوت یه دوست
button-another-table = 👫 برای بقیه یه میز جدا بچین
button-share = 📨 دعوت دوستام
button-looking = ⏳ دارم می‌گردم
button-menu = ☰ میز
button-rules = 📖 قوانین
button-top = 🏆 جدول این چت
button-kick = بیرون کردن
button-end = جمع کردن میز
command-friends = بازی با دوستام، با یه لینک
command-random = حریف شانسی

# Strangers are given the default language's, so that everyone at a table reads the same names.
nicknames = روباه زرنگ | یوز تندرو | جغد دانا | پلنگ آروم | آهوی چابک | خرس مهربون | گربهٔ ملوس | شیر دلیر | بلبل خوش‌خون | طاووس رنگی | دلفین شاد | سنجاب فرز | پاندای خوابالو | خرگوش بازیگوش | هدهد خوش‌خبر | قناری شنگول | پنگوئن خوش‌تیپ | عقاب تیزبین | پستهٔ خندون | انار شیرین | لیموی بانمک | نارنگی شاد | گردوی زبل | آلبالوی شیطون | سیمرغ دانا | کبک خرامان | پروانهٔ رنگی | نهنگ صبور | لاک‌پشت صبور | زرافهٔ کنجکاو | کوالای ریلکس | طوطی بامزه
name-of-viewer = { $name } (تو)
strangers-found =
    🎲 <b>حریف پیدا شد!</b>
    چند ثانیهٔ دیگه صبر می‌کنم، شاید باز هم کسی بیاد.
page-strangers-found = حریف پیدا شد! تا شروع:
link-between-games = الان سر این میز بازی‌ای نیست. دوباره بچینش تا به بقیه خبر بدم.
button-reopen = 🃏 دوباره بچینش
last-players-invited = به بقیه خبر دادم؛ منتظرشونیم.
