# The Mini App's lobby, cup and result.

app-empty-seat = Free seat
app-host = Host
app-settings = Settings
app-cards-left = Cards left
page-timer = ⏳ { $time }
page-settings-timer = Time for a turn
page-settings-target = Play to
page-settings-level = Computers
page-settings-presets = Rules
page-settings-rules = Or pick them one by one
page-host-deals = ✅ You're in. Waiting for { $name } to start.
page-signed-up = ✅ You're in the cup.
page-out-of-cup = You're out of the cup.
page-round-ends = This round ends in
page-break-ends = The next round starts in
page-cup-round = Round { $number }
page-cup-table = Table { $number }
page-you-are-ready = 👍 You're ready.
page-seat-is-kept = ✅ Your seat is kept. You're dealt in as soon as a hand has room.
page-awaits-many = Waiting for { $name } and { $count } others
page-resume-votes = { $missing ->
    [1] ▶️ One more vote, and play goes on.
   *[other] ▶️ { $missing } more votes, and play goes on.
}
