# The day's hand.

table-name-daily = The day's hand
command-daily = The day's hand, the same for everyone
typed-daily = daily
button-daily = 📅 The day's hand
daily-title = 📅 <b>The day's hand</b>, { $date }
daily-won = { $points ->
    [0] 🏆 <b>You won!</b>
   *[other] 🏆 <b>You won</b>, with { $points } points.
}
daily-lost = { $points ->
    [0] <b>The computer won,</b> but you were left with no points.
   *[other] <b>The computer won.</b> You were left with { $points } points; fewer is better.
}
daily-unfinished = <b>This hand wasn't finished.</b>
daily-rank = { $count ->
    [1] You are the first to have played it.
   *[other] So far you are number { $rank } of { $count }.
}
daily-streak = { $count ->
    [1] Each day has a new hand, and I count your days in a row.
   *[other] 🔥 { $count } days in a row.
}
daily-card-won = 🏆 I won!
daily-card-lost = 😅 I didn't win.
daily-card-rank = 📊 Number { $rank } of { $count }
daily-card-streak = 🔥 { $count } days in a row
daily-card-dare = You get the same cards. Let's see how you do!
daily-in-private = 📅 The day's hand is played in private: the same cards for everyone, once a day.
daily-is-played = You have had today's try. The next hand comes at midnight, Tehran time.
daily-no-hints = The day's hand has no hints.
daily-record-tomorrow = Others are still playing this hand. Its record is ready at midnight, Tehran time.
leaving-ends-the-try = You can't try it again today.
daily-reminder = 📅 You haven't played today's hand yet.
daily-reminds = 🔔 On a day when you haven't played, I'll remind you in the evening.
daily-reminds-not = 🔕 No more reminders.
button-remind-on = 🔔 Remind me each day
button-remind-off = 🔕 No reminders
button-share-card = 📨 Share
button-record-tomorrow = The record (from midnight)
top-daily =
    📅 <b>The day's hand</b> ({ $count } played)
    { $people }
top-daily-won = won { $points } points
top-daily-lost = lost, holding { $points } points
tip-daily = 📅 Today everyone gets these cards.
top-daily-line = { $rank }. { $name }: { $outcome }
top-daily-unfinished = didn't finish
