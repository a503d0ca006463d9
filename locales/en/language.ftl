language-name = English
language-direction = ltr
language-digits = 0123456789
list-comma = ,{" "}
list-and = { $firsts } and { $last }
nameless = No name
title-nameless = Unnamed group
title-alone = Against the computer
sample-people = Sara Mina Ali
sample-group = Game night
computer = 🤖 { $name }
computer-name = { $number ->
    [1] Rostam
    [2] Shirin
    [3] Sohrab
    [4] Tahmineh
    [5] Farhad
    [6] Manijeh
    [7] Bijan
    [8] Rudabeh
   *[other] Arash
}
jalali-month = { $month ->
    [1] Farvardin
    [2] Ordibehesht
    [3] Khordad
    [4] Tir
    [5] Mordad
    [6] Shahrivar
    [7] Mehr
    [8] Aban
    [9] Azar
    [10] Dey
    [11] Bahman
   *[12] Esfand
}
color = { $color ->
    [R] red
    [Y] yellow
    [G] green
   *[B] blue
}
card = { $kind ->
    [skip] { $color } Skip
    [reverse] { $color } Reverse
    [two] { $color } Draw Two
    [wild] Wild
    [four] Draw Four
   *[number] { $color } { $number }
}
an-admin = An admin
a-computer = a computer
weekday = { $day ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
}
date = { $weekday } { $day } { $month }
date-and-hour = { $minute ->
    [0] { $date }, { $hour }:00 Tehran time
   *[other] { $date }, { $hour }:{ $minute } Tehran time
}
list-and-more = { $names } and { $count } more
