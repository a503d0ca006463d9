## Why the rules refuse a move

refused-hand-over = This hand is over.
refused-not-seated = You aren't at this table.
refused-not-your-turn = Not your turn yet: { $name } is playing.
refused-not-held = You don't hold that card.
refused-no-match = That one matches neither the color nor the number or symbol.
refused-wrong-color = The color is { $color } now, so that one doesn't fit.
refused-name-color-first = Name the color first.
refused-color-named = The color has been named already.
refused-answer-penalty = Answer the penalty first.
refused-no-penalty = No penalty is waiting.
refused-no-challenge = This one can't be challenged.
refused-only-drawn = You've drawn, so only that card can be played this turn.
refused-draw-first = You can't pass without drawing.
refused-must-play = At this table, a card that fits must be played.
refused-no-bluffing = No bluffing at this table: no Draw Four while you hold { $color }.
refused-needs-color = Name its color too.
refused-needs-seat = Say whose hand you want.
refused-no-swap = That swap isn't possible.
refused-already-called = I heard you! You've called UNO.
refused-no-call = No need now. UNO is for when you play your last card but one.
refused-nobody-to-catch = There's nobody to catch right now.
refused-wrong-seat = That seat isn't free.
refused-table-full = The table is full: it seats ten.
refused-no-room-now = You can't be dealt into this hand. Join the next game.
refused-too-few = Not on your own! It takes at least one more player.
refused-uneven-teams = Teams take 4, 6, 8 or 10 players.

## Taps

counted = It counted the first time 👌
old-screen = That button is out of date. Use the newer ones.
unknown-button = I don't know that button.
something-broke = Something went wrong on my side, and nothing changed. Try again.
game-over = This game is over.
not-seated = You aren't at this table. Tap “I'm in” first.
not-dealt = I haven't dealt yet.
already-dealt = I've dealt already. Look in our private chat.
already-seated = You have a seat already!
joined = You're in! I'll send your cards privately.
joined-hand = You're in! Your cards are waiting in our private chat.
joined-next = Your seat is saved for the next hand that has room.
left = You've left “{ $title }”.
dealt = Dealt! Your cards are in our private chat.
dealt-here = Here we go!
host-deals = { $hours ->
    [0] { $name } starts the game. If they're gone for { $minutes } minutes, you can.
   *[other] { $name } starts the game. If they're gone for { $hours } hours, you can.
}
ready = { $others ->
    [0] Okay! We'll wait for { $name }, { $seconds } seconds at most.
   *[other] Okay! We'll wait for { $name } and { $others } more, { $seconds } seconds at most.
}
drew = { $count ->
    [0] There's no card left to draw.
    [1] You drew { $card }.
   *[other] You drew { $count } cards; the last was { $card }.
}
called = 📣 UNO!
caught = ✋ Got them!
catch-wrong = There's nobody to catch right now. This button rests for { $seconds } seconds.
catch-rests = You jumped the gun before. Wait a few seconds.
saved = Saved.
enough-computers = { $most } computers are enough!
hint = 💡 I'd { $move }. { $why }
hint-wait = Ask me when it's your turn.
hints-alone-only = Hints are for games against the computer.
slow-down = Easy there! Try again in a few seconds.

## Commands

welcome =
    Hi! I'm unobaz 🃏
    One of you opens a table and the rest sit down. I send everyone their cards privately.
new-masked = While you're anonymous I don't know where to send your cards. Tap this:
masked = I can't tell who you are while you're anonymous. Send it as yourself.
table-is-open = { $name } is still open. { $table } shows it.
game-alone-is-open = You have a game going. Give it up and start afresh?
no-table = No table is open. { $new } opens one.
groups-only = That one is for a group. Add me to yours, and send it there.
no-game-alone = No game is open here. A group's table is closed from that group.
tap-in-group = Tap that button in the group itself.
nobody-at-table = Nobody else is at the table.
sitting-nowhere = You aren't at any table.
no-hand-there = You aren't at that table. If the game is still on, tap “I'm in” under the table.
not-a-command = The game is played with buttons. If you're stuck, try { $help }.
link-not-yours = That link is someone else's. Tap the button under the table yourself.
host-or-admin-only = Only the host or a group admin can do that.
admins-open = Only admins open tables in this group.
admins-unknown = Telegram didn't tell me who the admins are. Try again in a few seconds.
kick-whom = Who should leave { $table }?
not-at-table = They aren't at this table.
kicked-from-table = You were sent away from this table. Join the next game.
you-were-kicked = { $name } removed you from “{ $title }”.
mention = ⏰ { $name }, it's your turn! Everyone's waiting.
out-of-reach = 📵 { $name }, I can't message you, so a computer plays for now. To come back, tap below and start me again.
out-of-reach-lobby = 📵 { $name }, I can't message you. To come back, tap “I'm in” again.
group-is-muted = I can't post in “{ $title }”; tell its admin. Until then the game goes on here.

## Coming back

top-empty = The leaderboard is empty: only hands against people count. { $new } opens a table!
top-week = 🏆 <b>This week</b> (from { $date })
top-week-empty = Nobody has played this week yet.
top-total = 👑 <b>All time</b>
top-line = { $rank }. { $name }: won { $wins } of { $hands }, { $points } pts
stats-empty = { $name }, you haven't finished a hand yet.
stats =
    📊 <b>{ $name }</b>
    Hands won: { $wins } of { $hands }, for { $points } pts
    Wins in a row: { $streak } (best: { $best_streak })
    Bluffs you made: { $bluffs }
    Bluffs you saw through: { $bluffs_exposed }
    Catches: { $catches }
notify-on = 🔔 Okay { $name }, I'll message you when the next table opens. { $command } again takes that back.
notify-off = 🔕 Okay { $name }, I won't message you.
notify-needs-start = 🔔 Okay { $name }! Just start me once in private, so that I can message you.
notify-ready = 🔔 All set! I'll tell you here when a table opens.
invitation = 🃏 { $name } has opened a table in “{ $title }”. Coming?
forget =
    <b>Erase everything I have about you?</b>
    Your stats, your places on leaderboards and your settings go, and you leave every table. It can't be undone.
forget-in-private = Let's do that in private.
forget-yes = Erased. We can start afresh whenever you like.
forget-no = Okay, I've changed nothing.
button-forget-yes = Yes, erase it
button-forget-no = No, keep it

## Records

record =
    🔒 The full record of the hand with the shuffle code { $fingerprint }
    If that is the one you saw when the hand began, this command shows that the deck wasn't changed after the deal:
    { $command }
    It doesn't prove that the shuffle was left to chance, or that whoever runs the bot didn't look at the cards.
record-sent = I've sent it to you privately.
record-gone = I don't have that hand's record. Each is kept for two days from when it ends.
game-damaged = Sorry, this game is damaged and can't go on. The scores of earlier hands are safe, and you can open a new table.
upgrading = The bot is being upgraded. Give it a moment.
catch-kept = ✋ Noted! Unless they call UNO within their three seconds, you've got them.
catch-too-late = Just too late!
move-held = Your move is saved. A catch comes first.
move-dropped = A catch came first, and that no longer works.
queue-full = The table is full, and { $most } people are waiting already. Join the next game.
has-left = { $name } has left { $table }.
too-many-commands = { $name }, slow down! I'll skip your commands for a minute or two, to spare the group.
unknown-command = I don't know that command. { $new } opens a table, and { $help } lists the rest.
join-is-a-button = To sit down, tap “I'm in” under the table. No table? { $new } opens one. The rest is in { $help }
button-restart = Yes, a new game
button-cancel = Never mind
top-last-week = 🥇 Last week's champion: { $names }
top-cups = 🏆 <b>Cup champions</b>
top-cup = { $date }: { $name } ({ $count } in all)
top-asker = 👈
stats-cups = Cups: { $count }
left-and-lost = You've left “{ $title }”, and lost this hand.
last-hand = The teams are no longer even, so this is the last hand. Join the next game.
menu-not-yours = This menu is someone else's. Send the command yourself.
opening-waits = Slow down! Open a table in a minute or two.
top-week-and-total = 🏆 <b>The leaderboard</b> (all from this week)
joined-here = You're in! Your cards will come here.
joined-hand-here = You're in! Here are your cards.
already-dealt-here = I've dealt already.
