button-page = 📱 میز زنده
page-awaits = منتظر { $names }
page-stood-in = نبودی، کامپیوتر به‌جات نشست.
page-open-again = این صفحه رو ببند و دوباره از توی تلگرام بازش کن.
page-too-many = این بازی رو چند جا باز کردی؛ یکیش رو ببند.
page-not-a-member = اول توی خود گروه «منم بازی می‌کنم» رو بزن.
