## The page of `unobaz demo`

demo-title = اونوباز
demo-tagline = یه تلگرام آزمایشی روی کامپیوتر خودت؛ جای همه بازی کن.
demo-offline = ارتباط قطع شد؛ دارم دوباره وصل می‌شم…
demo-failed = نشد؛ یه بار دیگه امتحان کن.
demo-new-person = اسم یه دوست دیگه
demo-add-person = بیارش توی گروه
demo-more = دوست‌های بیشتر
demo-add-friends = ۱۵ تا دوست بیان
demo-friends-about = خودشون می‌شینن سر میز و بازی می‌کنن.
demo-friend-names = نیما رضا لیلا امید ندا کاوه پری آرش سپیده بابک مریم سینا نگار پویا ترانه
# The page puts a person's name in place of NAME.
demo-sit-down = NAME رو هم بشون سر میز
demo-only-you = فقط تو این رو می‌بینی
demo-group = گروه
demo-private = گفت‌وگوی خصوصی با اونوباز
demo-pair-title = دو تا دوست
demo-pair = گفت‌وگوی بدون ربات
# The page puts the bot's @username in place of BOT.
demo-pair-empty = اونوباز توی این گفت‌وگو نیست، ولی همین‌جا هم می‌شه بازی کرد. بنویس BOT و میز رو انتخاب کن. توی یه پیام هم می‌تونی صداش بزنی.
demo-try-inline = بنویس BOT
demo-via = NAME از طریق BOT
demo-mention = اسم ربات رو بنویس
demo-results = یکی رو انتخاب کن تا فرستاده بشه.
demo-no-results = ربات چیزی پیشنهاد نداد.
demo-share = کجا بفرستمش؟
demo-delete = پاکش کن
demo-acting = الان کی هستی؟
demo-no-bot = اونوباز هنوز توی این گروه نیست. اضافه‌ش کن تا میز رو بچینه.
demo-add-bot = اونوباز رو بیار توی گروه
demo-empty = اینجا هنوز پیامی نیست.
demo-start = شروع
demo-message = پیام
demo-send = بفرست
demo-commands = دستورها
demo-photo = عکس
demo-edited = ویرایش‌شده
demo-mini-app = میز زنده
demo-close = ببند
demo-expand = بزرگش کن
demo-ok = باشه
