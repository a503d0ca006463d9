cup = 🏆 <b>{ $name } has opened a cup. Who's in?</b>
cup-entrants = Signed up: { $count } of { $most }
cup-plan = { $count ->
    [1] With this many, it is straight to the final.
   *[other] { $count } tables play at once, with { $qualifiers } through from each.
}
cup-set-for = ⏰ The cup starts on { $when }
cup-which-day = When is the cup?
cup-which-hour = What time on { $day }, in Tehran?
cup-signed-up = ✅ <b>You're signed up for the cup in “{ $title }”.</b> Your cards will come here when it starts.
cup-invitation = 🏆 { $name } has opened a cup in “{ $title }”. Coming?
cup-starts-soon = ⏰ The cup in “{ $title }” starts in a few minutes. Keep your phone at hand!
cup-round = 🏆 <b>The cup, round { $number }:</b> { $count } through from each table.
cup-round-ends = ⏳ This round ends: <tg-time unix="{ $unix }" format="r">20 minutes from its start</tg-time>
cup-table = 🃏 <b>Table { $number }</b>
cup-table-ended = 🏁 <b>Table { $number }</b>
cup-through = ✅ Through: { $names }
cup-out = Out: { $names }
cup-next = { $tables ->
    [1] ⏳ The final starts: <tg-time unix="{ $unix }" format="r">in { $seconds } seconds</tg-time>
   *[other] ⏳ The next round starts: <tg-time unix="{ $unix }" format="r">in { $seconds } seconds</tg-time>
}
cup-seat = 🏆 Cup table { $number }: { $count } through
cup-final = 🏆 The cup's final
cup-went-through = 🎉 <b>You're through!</b>
cup-you-are-out = <b>You're out of the cup.</b> Watch the rest in the group.
cup-rank = { $rank }. { $name }
cup-rank-through = { $rank }. { $name } ✅
cup-you-are-through = 🏆 You're still in the cup in “{ $title }”.
cup-awaits = We're waiting for:
cup-awaits-table = Table { $number }: { $names }
cup-champion = 🏆 <b>{ $name } is the champion of “{ $title }”</b>, out of { $count }!
cup-stopped = { $why ->
    [ended] 🛑 { $name } stopped the cup.
    [by-the-bots-host] 🛑 The bot's host stopped the cup.
    [idle] 💤 Nobody started the cup, so I closed it.
    [deserted] 🚪 Too few were there for a cup.
   *[other] 🛑 The cup has ended without a champion.
}
cup-joined = You're signed up!
cup-already-in = You're in the cup already.
cup-not-in = You aren't in this cup.
cup-left = You've left the cup.
cup-you-were-removed = 🚪 You are no longer in the cup in “{ $title }”.
cup-not-playing = You aren't at any of the cup's tables now.
cup-full = The cup is full: it takes 60.
cup-has-begun = The cup has begun. Join the next one.
cup-is-open = A cup is open here. { $cup } shows it.
button-cup-when = ⏰ Set a time (admins)
button-cup-withdraw = Leave the cup
cup-stand-ins = A seat that a computer plays ranks last.
cup-name = { $name }'s cup
ask-leave-cup = 🚪 <b>Leave the cup?</b> You can't come back into it.
leaving-leaves-cup = You'll be out of the cup too.
button-withdraw-yes = Yes, leave the cup
which-line-cup = { $count ->
    [0] 🏆 { $table }, with nobody signed up yet
   *[other] 🏆 { $table }, with { $count } in it
}
cup-points = { $name } went out first, for { $points } points.
cup-on-points = Of those who didn't go out, fewer points in hand come first, then fewer cards, then a draw.
cup-by-lot = 🎲 The last place was tied, so I drew lots.
cup-uncounted = This table wasn't played out, so it doesn't count on the leaderboard.
cup-moved = ⏰ The cup in “{ $title }” is now set for { $when }.
cup-missed = ⏰ The bot was down at the hour of the cup in “{ $title }”, so I didn't start it. The sign-ups stand until an admin sets a new time.
cup-for-later = ⏰ Its time isn't set yet.
cup-not-due = It isn't the cup's time yet, or another game is on.
ask-start-cup = <b>Start { $table } right now?</b> Not everyone may be there.
button-start-now = Yes, start now
cup-is-coming = { $dealt ->
    [0] ⏰ The cup starts in a few minutes, and “{ $title }” will then close.
   *[other] ⏰ The cup starts in a few minutes, and “{ $title }” will then pause. You can resume it afterwards.
}
button-cup-move = ⏰ Time (admins)
button-cup-now = Right now, in place of the table
cup-other-table-closes = I'll close the table that is open.
cup-other-table-pauses = The match that is being played will pause.
cup-other-table-goes-on = The hand that is being played will go on beside the cup.
cup-other-table-plays = A table is in play right now.
cup-asks-first = One question first, just below.
cup-took-the-table = I've signed up everyone who sat at the table.
