## A record, told by `unobaz replay`

replay-verified = 🔒 کد بُر { $fingerprint } درسته و دقیقاً همین کارت‌ها پخش شده.
replay-seat = صندلی { $seat }
replay-holds = کارت‌های { $name }: { $cards }
replay-move = { $number }. { $what }
replay-turn = دست هنوز تموم نشده؛ نوبت: { $name }
replay-place = نفر { $place }: { $name }
replay-playable = { $card } بهش رسید که می‌خوره.
replay-kept = { $name } کارتی رو که برداشته بود نگه داشت.
replay-called-early = { $name } پیش‌پیش گفت «اونو!».

## A refused move, and then why

replay-refused = { $kind ->
    [card] { $name } خواست { $card } بذاره، ولی قبول نشد.
    [wild] { $name } خواست { $card } بذاره و رنگ رو { $color } کنه، ولی قبول نشد.
    [swap] { $name } خواست { $card } بذاره و کارت‌هاش رو با { $other } عوض کنه، ولی قبول نشد.
    [color] { $name } خواست رنگ رو { $color } کنه، ولی قبول نشد.
    [draw] { $name } خواست کارت برداره، ولی قبول نشد.
    [pass] { $name } خواست از نوبتش بگذره، ولی قبول نشد.
    [accept] { $name } خواست جریمه رو قبول کنه، ولی قبول نشد.
    [challenge] { $name } خواست اعتراض کنه، ولی قبول نشد.
    [uno] { $name } خواست بگه «اونو!»، ولی قبول نشد.
    [catch] { $name } خواست مچ بگیره، ولی قبول نشد.
    [leave] { $name } خواست از سر میز بلند شه، ولی قبول نشد.
   *[join] { $name } خواست بیاد سر میز، ولی قبول نشد.
}
replay-because = { $reason ->
    [hand_over] دست تموم شده بود.
    [not_seated] سر میز نبود.
    [out] کارت‌هاش تموم شده بود و کنار نشسته بود.
    [not_your_turn] نوبتش نبود.
    [not_held] این کارت دستش نبود.
    [no_match] نه رنگش می‌خورد، نه عدد و علامتش.
    [wrong_color] به رنگی که گفته بودن نمی‌خورد.
    [name_color_first] اول باید رنگ رو می‌گفت.
    [color_named] رنگ قبلاً معلوم شده بود.
    [answer_penalty] اول باید تکلیف جریمه رو روشن می‌کرد.
    [no_penalty] جریمه‌ای در کار نبود.
    [no_challenge] به این جریمه نمی‌شد اعتراض کرد.
    [only_drawn] کارت برداشته بود و فقط همون رو می‌تونست بذاره.
    [draw_first] اول باید کارت برمی‌داشت.
    [must_play] سر این میز، کارتی که می‌خوره رو باید گذاشت.
    [no_bluffing] از رنگ روی میز کارت داشت و سر این میز بلوف نداریم.
    [needs_color] رنگش رو نگفته بود.
    [needs_seat] نگفته بود کارت‌هاش رو با کی عوض می‌کنه.
    [no_swap] با اون صندلی نمی‌شد کارت عوض کرد.
    [already_called] قبلاً گفته بود.
    [no_call] وقت «اونو!» گفتنش نبود.
    [nobody_to_catch] مچ کسی رو نمی‌تونست بگیره.
    [wrong_seat] تازه‌وارد باید روی صندلی بعد از نفر آخر بشینه.
    [table_full] میز پر بود.
   *[no_room_now] وسط این دست نمی‌شد نشست.
}
