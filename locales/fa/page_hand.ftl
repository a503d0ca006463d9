## A hand in play, in the Mini App

page-ask-challenge = { $name } بلوف زده؟ یعنی { $color } داشته؟
page-ask-drawn = این کارت می‌خوره! می‌ذاریش؟
page-ask-stack = جریمه رو رد کن به نفر بعد، یا قبولش کن.
page-play-drawn = می‌ذارمش
page-seat-kept = 🪑 جات محفوظه؛ از اولین دستی که جا باشه کارت می‌گیری.
page-last-card = 🏁 { $name } کارت آخرش رو گذاشت!
app-uno-counted = ✓ اونو رو گفتی
