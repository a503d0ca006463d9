# What the Mini App says when it can't start. It shows every language at once.

opening-too-old = این صفحه روی این گوشی باز نمی‌شه، چون مرورگرش قدیمیه. توی چت می‌تونی همین بازی رو ادامه بدی.
opening-failed = صفحه باز نشد. دوباره امتحان کن، یا توی چت بازی رو ادامه بده.
opening-reload = دوباره امتحان کن
opening-to-chat = برگرد به چت
