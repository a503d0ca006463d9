## The lobby

lobby = 🃏 <b>{ $name } has opened a table. Who's up for UNO?</b>
lobby-alone = 🃏 <b>A hand against the computer?</b>
lobby-seat = { $number }. { $name }
lobby-host-unseated = { $name }, tap “I'm in” to take your own seat.
seated = ✅ <b>You have a seat at “{ $title }”.</b> Your cards will come here when the game starts.
seated-for-next = ✅ <b>Your seat at “{ $title }” is saved.</b> You'll be dealt into the next hand that has room.
summary-target = { $target ->
    [0] One hand
   *[other] To { $target } points
}
summary-rules = { $preset ->
    [official] official rules
    [party] playing for places
    [friendly] stacking rules
   *[custom] custom rules
}
summary-timer = { $seconds ->
    [0] no time limit
    [21600] 6 hours a turn
    [86400] 24 hours a turn
    [120] 2 minutes a turn
    [180] 3 minutes a turn
   *[other] { $seconds } seconds a turn
}
summary-level = { $level ->
    [easy] 🤖 The computers take it easy
   *[strong] 🤖 The computers play to win
}
summary-house-rules = House rules: { $rules }

## The table

table-top = On the table: <b>{ $card }</b>
table-top-wild = On the table: { $card }, <b>{ $color }</b>
table-top-unnamed = On the table: <b>{ $card }</b>, { $name } names the color
table-penalty = ⚠️ { $count } penalty cards are waiting for { $name }
table-waiting = 🪑 Waiting for the next hand: { $names }
table-deadline = ⏳ Time limit: <tg-time unix="{ $unix }" format="r">{ $seconds } seconds</tg-time>
table-earlier = … after a few more moves:
table-host = 👑 { $table }
table-match = Hand { $number }, playing to { $target }
table-fingerprint = 🔒 Shuffle code: { $fingerprint }
table-between-hands = This hand is over. On to the next?
seat-on-turn = 👉 <b>{ $name }</b>
seat-cards = { $count ->
    [1] 1 card
   *[other] { $count } cards
}
seat-team = { $name } (team { $team })
seat-brief = { $name }:{ "\u00A0" }{ $count }
seat = { $name }: { $state }
seat-brief-called = { $name }: 📣 UNO!
seat-score = { $name } { $count } pts
seat-points = { $count } pts
seat-called = 📣 UNO!
seat-stood-in = 🤖 computer standing in

## What happened

event-turned-up = { $name } dealt and turned up { $card }.
event-played = { $name } played { $card }.
event-played-wild = { $name } played { $card } and named { $color }.
event-jumped-in = ⚡ { $name } jumped in with { $card }!
event-named-color = { $name } named { $color }.
event-drew = { $count ->
    [0] There was no card left for { $name } to draw.
    [1] { $name } drew a card.
   *[other] { $name } drew { $count } cards.
}
event-skipped = { $name } was skipped.
event-reversed = Play changed direction.
event-penalized = { $name } drew { $count } and lost the turn.
event-bluff-exposed = 🕵️ { $name } challenged, and { $other } was bluffing: { $count } to draw!
event-challenge-failed = { $name } challenged, but { $other } was honest: the challenger drew { $count }.
event-called = 📣 { $name }: UNO!
event-caught = ✋ { $name } caught { $other }: { $count } to draw!
event-swapped = { $name } and { $other } swapped hands.
event-rotated = Everyone passed their hand on.
event-reshuffled = 🔀 The draw pile ran out, and the discards were shuffled.
event-left = { $name } left the table.
event-removed = 🚪 { $other } removed { $name } from the table.
event-now-hosts = 👑 { $name } is now the host.
event-joined = { $name } joined the table.
event-won = 🏆 { $name } won the hand and scored { $count }.
event-timed-out = ⏰ { $name } ran out of time.
event-stood-in = 🤖 A computer plays until { $name } is back.
event-came-back = { $name } is back.

## The private hand

hand-turn = 🔔 <b>Your turn!</b>
hand-wait = { $name } to play.
hand-look = 👀 { $name } held (only you see this): { $cards }
hand-called-early = 📣 You've called UNO; now play your card.
hand-stood-in =
    🤖 The computer took your seat. Tap “I'm back”.
    Your cards: { $cards }
ask-draw = Nothing fits, so draw.
ask-drawn = You drew { $card }. Play it or keep it.
ask-drawn-forced = You drew { $card }, and must play it.
ask-first-color = Name the color first, then play.
ask-color = { $card }: which color?
ask-color-bluff = 🤫 You hold { $color }: a bluff, which may cost you 4 cards.
ask-swap = Whose cards do you want for yours?
ask-challenge = If { $name } held { $color }, that was a bluff.
ask-challenge-stack = Dare, take them, or pass it on with ✅.
ask-stack = Pass the penalty on with ✅, or take { $count } cards.
ask-jump = ⚡ You hold the top card's twin. Jump in!

## The end of a hand

result-title = 🃏 { $title }
result-won = { $count ->
    [1] 🏆 <b>{ $names } wins the hand</b> and scores { $points }!
   *[other] 🏆 <b>{ $names } win the hand</b> and score { $points }!
}
result-walkover = 🏆 The others have gone, which leaves <b>{ $names }</b>: a win for no points.
result-last-card = Last card: { $card }
result-leftovers = <b>What the others were left holding</b>
result-leftover = { $name }: { $cards } ({ $points } in all)
result-partner = { $name } (the winner's partner): { $cards }
result-more-cards = { $cards } and { $count } more
result-uncounted = This hand doesn't count on the leaderboard: people didn't play it out against each other.
result-next = I'll deal when everyone has tapped “Next hand”, or 30 seconds after the first.
result-uneven = The teams are no longer even, so the match ends here.
result-champion = { $count ->
    [1] 🎉 <b>{ $names } wins the match!</b>
   *[other] 🎉 <b>{ $names } win the match!</b>
}
standings-match = <b>Standings</b> (to { $target })
standings-evening = <b>Standings so far</b>
standings-line = { $rank }. { $name }: { $points }
highlight-streak = 🔥 { $name } has won { $count } hands in a row!
highlight-bluff = 🕵️ { $name } saw through a bluff by { $other }.
highlight-pile = 📚 At one point { $name } held { $count } cards!
highlight-catch = ✋ { $name } made { $count ->
    [1] a catch
   *[other] { $count } catches
}.
closed-ended = 🛑 { $name } closed the table.
closed-ended-by-admin = 🛑 An admin closed the table.
closed-idle = 💤 Nobody has played for a long while, so I closed the table.
closed-replaced = 🛑 I closed this table to make room for a new game.
closed-deserted = 🚪 Too few players are left, so the game is over.
closed-uneven = 🚪 The teams are no longer even, so the game is over.
closed-empty = 🚪 Everyone has left, so I closed the table.
closed-unattended = 💤 Only computers were still playing, so I closed the table.
closed-removed = 🚪 I was removed from the group, so this game is over.

## Buttons

button-new = 🃏 Open a table
button-join = I'm in
button-leave = I'm out
button-deal = Deal
button-add-computer = + Computer
button-drop-computer = − Computer
button-easy = Easier
button-strong = Harder
button-hint = 💡 Hint
button-settings = ⚙️ Settings
button-my-cards = My cards in private
button-uno = 📣 UNO!
button-catch = Caught you!
button-draw = Draw a card
button-pass = Keep it
button-accept = Take { $count }
button-challenge = Dare: 0 or 6
button-swap = { $count ->
    [one] { $count } card: { $name }
   *[other] { $count } cards: { $name }
}
button-back = Back
button-return = I'm back
button-next = Next hand
button-again = Play again
button-record = This hand's record
button-learn = 🎓 Teach me
button-play-alone = 🤖 The computer
button-to-private = Open our chat
button-add-to-group = 👥 Add to a group
table-name = { $kind ->
    [slow] { $name }'s slow table
   *[quick] { $name }'s table
}
table-name-cup = cup table { $number }
table-name-final = the cup's final
table-title = { $table }, { $group }
lobby-slow = 🐢 <b>{ $name } has opened a slow table. Who's up for UNO?</b>
seated-needs-pair = It is a game of teams, so one more must join to keep them even.
result-by-computer = 🤖 <b>The computer won this hand in place of { $names },</b> so nobody gets the win or its points.
result-partner-away = 🤖 The computer played for { $names }, who gets no win.
result-too-early = 🚪 No opponent stayed past the start, so this hand has no winner.
result-in-pause = 🚪 The opponent left during the pause, so nobody wins or loses this hand.
result-points-then = Those points are what the others held at the moment of going out.
result-quitters = { $count ->
    [1] 🚪 { $names } left the hand unfinished, and loses it.
   *[other] 🚪 { $names } left the hand unfinished, and lose it.
}
closed-hand-void = This hand counts for nobody.
hand-score = Points: you { $own }, { $name } { $other }, to { $target }
hand-score-teams = Points: us { $own }, them { $other }, to { $target }
seat-brief-cards = { $count ->
    [one] { $name }:{ "\u00A0" }{ $count }{ "\u00A0" }card
   *[other] { $name }:{ "\u00A0" }{ $count }{ "\u00A0" }cards
}
seat-partner = 🤝 partner { $name }
seat-more = …
ask-challenge-stakes = Dare: you draw 0 if it was, 6 if not.
button-is-ready = 👍 Ready
button-to-target = To { $target } points
