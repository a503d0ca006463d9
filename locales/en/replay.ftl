## A record, told by `unobaz replay`

replay-verified = 🔒 The seed matches the fingerprint { $fingerprint }, and deals exactly these cards.
replay-seat = Seat { $seat }
replay-holds = { $name } holds: { $cards }
replay-move = { $number }. { $what }
replay-turn = The hand isn't over: { $name } to play.
replay-place = Place { $place }: { $name }
replay-playable = They got { $card }, which fits.
replay-kept = { $name } kept the drawn card.
replay-called-early = { $name } called UNO in advance.

## A refused move, and then why

replay-refused = { $kind ->
    [card] { $name } tried to play { $card }, but was refused.
    [wild] { $name } tried to play { $card } and name { $color }, but was refused.
    [swap] { $name } tried to play { $card } and swap with { $other }, but was refused.
    [color] { $name } tried to name { $color }, but was refused.
    [draw] { $name } tried to draw, but was refused.
    [pass] { $name } tried to pass, but was refused.
    [accept] { $name } tried to accept a penalty, but was refused.
    [challenge] { $name } tried to challenge, but was refused.
    [uno] { $name } tried to call UNO, but was refused.
    [catch] { $name } tried to catch someone, but was refused.
    [leave] { $name } tried to leave the table, but was refused.
   *[join] { $name } tried to join the table, but was refused.
}
replay-because = { $reason ->
    [hand_over] The hand was over.
    [not_seated] They weren't at the table.
    [out] They had gone out already.
    [not_your_turn] It wasn't their turn.
    [not_held] They didn't hold that card.
    [no_match] It matched neither the color nor the number or symbol.
    [wrong_color] It wasn't the color that had been named.
    [name_color_first] They had to name the color first.
    [color_named] The color was settled already.
    [answer_penalty] They had to answer the penalty first.
    [no_penalty] No penalty was waiting.
    [no_challenge] That penalty couldn't be challenged.
    [only_drawn] They had drawn, and could play only that card.
    [draw_first] They had to draw first.
    [must_play] At this table, a card that fits must be played.
    [no_bluffing] They held the current color, and this table allows no bluffing.
    [needs_color] They named no color.
    [needs_seat] They didn't say whose hand they wanted.
    [no_swap] That swap wasn't possible.
    [already_called] They had called already.
    [no_call] It wasn't their moment to call.
    [nobody_to_catch] There was nobody for them to catch.
    [wrong_seat] A newcomer takes the seat after the last one.
    [table_full] The table was full.
   *[no_room_now] Nobody could be dealt into this hand.
}
