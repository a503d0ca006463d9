# The Mini App's own words. They are plain text and take no arguments.

app-name = unobaz
app-offline = The connection dropped. Reconnecting…
app-more = More
app-close = Close
app-back = Back
app-yes = Yes
app-no = No, never mind
app-sound-on = 🔊 Turn sound on
app-sound-off = 🔇 Turn sound off
app-react = Say something
app-hint = What should I play?
app-hand = Your cards
app-draw = Draw
app-your-turn = Your turn!
app-uno = UNO!
app-caught = Caught you!
app-clockwise = Play goes clockwise
app-counterclockwise = Play goes counterclockwise
app-last = Last

## Labels, each set beside a name or a number

app-turn-of = Now playing:
app-team = Team
app-points = points
app-worth = left in hand
