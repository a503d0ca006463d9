## A hand in play, in the Mini App

page-ask-challenge = Is { $name } bluffing? Did they hold { $color }?
page-ask-drawn = This card fits! Play it?
page-ask-stack = Pass the penalty on, or take it.
page-play-drawn = Play it
page-seat-kept = 🪑 Your seat is kept. You'll be dealt into the first hand with room.
page-last-card = 🏁 { $name } played their last card!
app-uno-counted = ✓ UNO called
