# Words that are drawn, so they are plain text and must be short.

picture-seat = بازیکن { $number }
picture-turn = نوبتشه
picture-called = اونو!
picture-team = تیم { $number }
picture-penalty = { $count } کارت جریمه
picture-no-color = چه رنگی؟
picture-winners = { $count ->
    [1] برندهٔ این دست
   *[other] برنده‌های این دست
}
picture-won = برد!
picture-leftover = کارت‌های مونده
picture-worth = ارزش
picture-score = امتیاز
picture-target = تا { $target } امتیاز
# A unit, set beside a score's figures.
picture-score-unit = امتیاز
picture-place = { $place ->
    [1] نفر اول
    [2] نفر دوم
    [3] نفر سوم
    [4] نفر چهارم
    [5] نفر پنجم
    [6] نفر ششم
    [7] نفر هفتم
    [8] نفر هشتم
    [9] نفر نهم
   *[other] نفر { $place }
}
picture-last = آخر
picture-champion = قهرمان جام
picture-among = بین { $count } نفر
picture-runners-up = نفرهای بعدی
picture-nameless = یه رفیق
