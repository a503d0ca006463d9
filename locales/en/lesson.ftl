## The lesson. In the whole hand, each step says what just happened and why, and then what to do.

lesson-title = Lesson
lesson-namesake = { $name } (you)
lesson-part = { $number ->
    [0] 🎓 <b>Let's play a hand</b>
   *[other] 🎓 <b>Puzzle { $number } of { $puzzles }</b>
}
lesson-hand-0 =
    The first to run out of cards wins, and yours must match the color or number on the table, now a red 6.
    👇 Tap 🍎 5.
lesson-hand-1 =
    { $mina } and { $ali } both put a 5 on your 5, because with the same number any color will do.
    👇 It's green now: tap 🍀 7.
lesson-hand-2 =
    { $mina } matched the color and { $ali } the number, so we're back to red.
    👇 Tap 🍎 2.
lesson-hand-3 =
    Your 2 turned yellow and then blue, because they both answered with its number.
    👇 Tap the 💧🚫 Skip and see what happens.
lesson-hand-4 =
    The Skip cost { $mina } her turn, so { $ali } played next: a blue 3.
    👇 Change the color by number: 🍀 3.
lesson-hand-5 =
    { $mina } played a Skip too, so { $ali } lost his turn and it's already you.
    👇 You hold two cards: tap “UNO!” before you play the last but one.
lesson-hand-6 =
    You've called UNO, so nobody can catch you when you're down to one card.
    👇 Tap the 🍀🔄 Reverse.
lesson-hand-7 =
    Play changed direction, so { $ali } went first and then { $mina }.
    👇 Tap 🍀 4 and finish it!
lesson-hand-8 =
    🏆 You won! You score the cards that the others still hold: 18 from { $mina } and 16 from { $ali }, { $points } in all.
    A few things didn't come up in that hand, so I have a one-move puzzle for each.
lesson-draw-0 = None of your cards is red or a 5. What do you do?
lesson-draw-1 = ✅ Right! You drew a blue 9, which doesn't fit, so your turn is over. Had it fit, you could have played it at once.
lesson-two-0 = { $mina } has only one card left! Which of yours stops her?
lesson-two-1 = ✅ That's the one! The Draw Two made { $mina } draw 2 and lose her turn.
lesson-wild-0 = You have no blue and no 2, but 🌈 goes on anything. Play it, and name the color that suits you.
lesson-wild-1 = ✅ Exactly! You hold three greens, so green is best.
lesson-four-0 = A Draw Four is honest only if you hold none of the color on the table. Got any red? If not, play it with a clear conscience.
lesson-four-1 = ✅ No bluff: your green 5 fit too, but only the color counts. If { $mina } challenges, she draws 6 instead of 4.
lesson-challenge-0 = { $mina } played a Draw Four on red but, between us, she still holds a red. Accept or challenge?
lesson-challenge-1 = ✅ Bluff exposed! { $mina } drew the 4 herself, and it's your turn. Careful, though: a wrong challenge costs 6.
lesson-catch-0 = { $mina } is down to one card and hasn't called UNO. Do something before you play!
lesson-catch-1 = ✅ You caught her, and she drew 2. In a real game you can tap from three seconds after her card.
lesson-symbol-0 = Symbols match as numbers do: a Skip goes on a Skip of any color. Play your last card!
lesson-symbol-1 = 🏆 You win { $points } points: a 🌈 is worth 50, a card with a symbol 20, and a number itself, here 7.
lesson-legal = That move is legal too 👌 But this time, { $wanted }.
lesson-solved = This one is solved. On to the next.
lesson-paused = Okay, I'll keep your place. { $learn } goes on whenever you like.
lesson-in-private = Come to our private chat, and I'll teach you over a hand.
lesson-farewell =
    🎉 <b>Now you know UNO!</b>
    Take me to your friends' group, or warm up against the computer first.
button-lesson-next = On to puzzle { $number }
button-lesson-finish = Done!
button-lesson-pause = ⏸ Later

## A move as one would advise it

move-card = play { $card }
move-wild = play { $card } and name { $color }
move-swap = play { $card } and swap with { $name }
move-color = name { $color }
move-draw = draw a card
move-pass = keep it
move-accept = accept the penalty
move-challenge = challenge
move-uno = call UNO first
move-catch = catch them

## For someone who arrives by a join link

tip-basics =
    💡 Play a card that matches the top one by color, number or symbol; if you can't, draw.
    The first to run out of cards wins.
    Tap “UNO!” as you come down to one card.
tip-special = 💡 🚫 skips the next player, 🔄 turns play around, and 🌈 lets you name the color.
tip-four = 💡 A Wild Draw Four is for when you lack the color in force. Otherwise it is a bluff.
tip-uno = 💡 Two cards left! Tap “UNO!” before you play one, or you may be caught.
