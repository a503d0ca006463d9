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
picture-points = { $count } امتیاز
picture-won = برد!
picture-leftover = کارت‌های مونده
picture-worth = ارزش
picture-score = امتیاز
picture-target = بازی تا { $target }
