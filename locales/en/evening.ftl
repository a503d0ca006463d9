paused = ⏸ <b>“{ $title }” is paused.</b> I'll keep it until { $date }.
paused-how = It goes on when the host, an admin or half of the players tap “Resume”.
asks-to-pause = ⏸ { $name } asks for a break. { $missing } more, and I'll pause.
asks-to-resume = ▶️ { $name } wants to go on. { $missing } more, and I'll resume.
voted = Your vote is in. It takes { $missing } more.
is-paused = This game is paused.
not-paused = This game isn't paused.
cannot-pause = A cup, a random table and a game against the computer have no pause.
too-many-paused = { $most } games are paused here already. Finish or end one first.
resume-no-room = Another game is on here. Resume when it is over.
timer-no-room = Another table of that pace is open here.
closed-expired = 💤 Nobody resumed the paused game for a week, so I closed it.
closed-no-room = 🛑 There was no room here for another paused game, so I closed the table.
which-table = { $command ->
    [end] <b>Which shall I close?</b> It can't be undone.
    [leave] <b>Which do you want to leave?</b>
    [pause] <b>Which shall I pause?</b>
    [resume] <b>Which shall I resume?</b>
    [kick] <b>Remove someone from which table?</b>
    [rules] <b>Whose rules do you want?</b>
   *[table] <b>Which shall I bring down?</b>
}
table-deadline-slow = ⏳ Time limit: <tg-time unix="{ $unix }" format="r">{ $hours } h</tg-time>
side-full = That team is full.
hand-out = 🏁 <b>You're out, in place { $place }!</b> ({ $title })
seat-out = 🏁 place { $place }
seat-brief-out = { $name }:{ "\u00A0" }🏁
place = { $place ->
    [1] 🥇 { $name }
    [2] 🥈 { $name }
    [3] 🥉 { $name }
   *[other] { $place }. { $name }
}
place-last = 🐢 { $name } (last)
invitation-rematch = 🃏 { $name } wants a rematch in “{ $title }”. Are you in?
notify-always = 🔔 Okay, I'll tell you of every table, at most { $most } a day.
button-notify-always = 🔔 Always tell me
button-notify-off = 🔕 Stop telling me
button-pause = ⏸ Pause
button-resume = ▶️ Resume
button-new-slow = 🐢 Open a slow game
button-party = For places
button-teams = Teams
button-side = { $side ->
    [0] 🎲 Draw me
   *[other] Team { $side }
}
lopsided = The teams aren't the same size. Someone must change sides, or tap “Draw me”.
result-by-kick = 🚪 With the opponent removed, this hand ends without a winner.
pause-used = This hand has had its pause. Another takes the players' votes.
hand-out-by-computer = 🤖 <b>You were away, and the computer played out your cards.</b> That is no win for you. ({ $title })
seat-out-by-computer = 🏁 played out by the computer
ask-end = <b>Close { $table }?</b> It can't be undone.
ask-pause = <b>Shall I pause { $table }?</b>
ask-kick = <b>Should someone leave { $table }?</b>
button-which = { $command ->
    [end] 🛑 Close { $table }
    [leave] 🚪 Leave { $table }
    [pause] ⏸ Pause { $table }
    [resume] ▶️ Resume { $table }
   *[other] { $table }
}
which-line = { $state ->
    [paused] ⏸ { $table }, paused: { $names }
    [lobby] 🃏 { $table }, not started: { $names }
   *[playing] 🃏 { $table }, in play: { $names }
}
button-friendly = Stacking
