# The Mini App's own words. They are plain text and take no arguments.

app-name = اونوباز
app-offline = ارتباط قطع شد؛ دارم دوباره وصل می‌شم…
app-more = بیشتر
app-close = ببند
app-back = برگرد
app-yes = آره
app-no = نه، بی‌خیال
app-sound-on = 🔊 صدا رو روشن کن
app-sound-off = 🔇 صدا رو ببند
app-react = یه چیزی بگو
app-hint = چی بذارم؟
app-hand = کارت‌هات
app-draw = بردار
app-your-turn = نوبت توئه!
app-uno = اونو!
app-caught = مچت رو گرفتم!
app-clockwise = بازی ساعتگرد می‌چرخه
app-counterclockwise = بازی پادساعتگرد می‌چرخه
app-last = آخر

## Labels, each set beside a name or a number

app-turn-of = نوبت
app-team = تیم
app-points = امتیاز
app-worth = رو دستش موند
