language-name = فارسی
language-direction = rtl
language-digits = ۰۱۲۳۴۵۶۷۸۹
list-comma = ،{" "}
list-and = { $firsts } و { $last }
nameless = بی‌نام
title-nameless = گروه بی‌نام
title-alone = بازی با کامپیوتر
sample-people = سارا مینا علی
sample-group = دورهمی
computer = 🤖 { $name }
computer-name = { $number ->
    [1] رستم
    [2] شیرین
    [3] سهراب
    [4] تهمینه
    [5] فرهاد
    [6] منیژه
    [7] بیژن
    [8] رودابه
   *[other] آرش
}
jalali-month = { $month ->
    [1] فروردین
    [2] اردیبهشت
    [3] خرداد
    [4] تیر
    [5] مرداد
    [6] شهریور
    [7] مهر
    [8] آبان
    [9] آذر
    [10] دی
    [11] بهمن
   *[12] اسفند
}
color = { $color ->
    [R] قرمز
    [Y] زرد
    [G] سبز
   *[B] آبی
}
card = { $kind ->
    [skip] «رد کردن» { $color }
    [reverse] «تغییر جهت» { $color }
    [two] «دو تا بردار» { $color }
    [wild] «تغییر رنگ»
    [four] «چهار تا»
   *[number] { $number } { $color }
}
an-admin = ادمین
a-computer = یه کامپیوتر
weekday = { $day ->
    [0] دوشنبه
    [1] سه‌شنبه
    [2] چهارشنبه
    [3] پنج‌شنبه
    [4] جمعه
    [5] شنبه
   *[6] یکشنبه
}
date = { $weekday } { $day } { $month }
date-and-hour = { $minute ->
    [0] { $date }، ساعت { $hour }
   *[other] { $date }، ساعت { $hour }:{ $minute }
}
list-and-more = { $names } و { $count } نفر دیگه
