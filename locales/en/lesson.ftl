## The lesson. In the whole hand, each step says what just happened and why, and then what to do.
## A step has three lines of at most 42 characters, and a puzzle's heading is one of them.

lesson-title = Lesson
lesson-namesake = { $name } (you)
lesson-part = 🎓 <b>Puzzle { $number } of { $puzzles }</b>
lesson-hand-0 =
    🎓 The first to run out of cards wins.
    ✅ marks a match by color or number.
    👇 Tap 🍎 5.
lesson-hand-1 =
    🎓 { $mina } and { $ali } both played a 5:
    with the same number, any color will do.
    👇 It's green now: tap 🍀 7.
lesson-hand-2 =
    🎓 { $mina } matched the color and { $ali }
    the number, so we're back to red.
    👇 Tap 🍎 2.
lesson-hand-3 =
    🎓 They both answered with a 2,
    so it turned yellow and then blue.
    👇 Tap the 💧🚫 Skip.
lesson-hand-4 =
    🎓 The Skip cost { $mina } her turn,
    so { $ali } played next: a blue 3.
    👇 Change the color by number: 🍀 3.
lesson-hand-5 =
    🎓 { $mina } skipped { $ali }, so it's you again.
    You're about to be down to one card.
    👇 Tap “UNO!” first.
lesson-hand-6 =
    🎓 You've called UNO, so nobody can
    catch you with one card.
    👇 Tap the 🍀🔄 Reverse.
lesson-hand-7 =
    🎓 Play changed direction,
    so { $ali } went first and then { $mina }.
    👇 Tap 🍀 4 and finish it!
lesson-hand-8 =
    🏆 You won! Their cards score { $points } points:
    18 from { $mina } and 16 from { $ali }.
    A few puzzles will teach you the rest.
lesson-draw-0 =
    No red and no 5, so no card has a ✅.
    What do you do?
lesson-draw-1 =
    👏 A blue 9 doesn't fit, so your turn ends.
    A card that fits can be played at once.
lesson-two-0 =
    { $mina } has only one card left!
    Which of yours stops her?
lesson-two-1 =
    👏 That's the one! { $mina } drew 2 cards
    and lost her turn.
lesson-wild-0 =
    🌈 goes on anything. Play it,
    and name the color that suits you.
lesson-wild-1 =
    👏 Exactly! You hold three greens,
    so green is best.
lesson-four-0 =
    A Draw Four on red is a bluff if you
    hold a red. You don't, so play it!
lesson-four-1 =
    👏 Your 5 fit too, but only color counts.
    If { $mina } challenges, she draws 6 cards.
lesson-challenge-0 =
    { $mina } put a Draw Four on red, but she
    still holds a red! Accept or challenge?
lesson-challenge-1 =
    👏 A bluff! { $mina } drew the 4 cards herself.
    Careful: a wrong challenge costs 6 cards.
lesson-catch-0 =
    { $mina } has one card and hasn't called UNO.
    Do something before you play!
lesson-catch-1 =
    👏 You caught her, and she drew 2 cards.
    In a real game she has 3 seconds to call.
lesson-symbol-0 =
    Symbols match too: 🚫 goes on a 🚫
    of any color. Play your last card!
lesson-symbol-1 =
    🏆 You win { $points } points: 50 for the 🌈,
    20 for the symbol card and 7 for the 7.
lesson-legal = That move is legal too. { $why } So { $wanted }.
lesson-worse-draw = But drawing adds a card, and you want to run out of them.
lesson-worse-points = But the higher number should go first: if you lose, the winner scores what you still hold.
lesson-worse-early = It isn't a bad one either, but we need the Reverse at the end of this hand.
lesson-worse-silent = But if you go down to one card without calling, you can be caught and draw 2 cards.
lesson-worse-costly = But if you lose, a Reverse in your hand gives the winner 20 points, and this card only 4.
lesson-worse-last-card = But your last card fits, and playing it wins right now.
lesson-worse-lets-win = But then your opponent gets her turn, and may win with her last card.
lesson-worse-no-color = But you hold none of that color, so you may be stuck next turn.
lesson-worse-short-color = But you hold one green and two blues, so blue leaves you more to play.
lesson-worse-mild = But your opponent has only 2 cards, and this one doesn't hold her up.
lesson-worse-accept = But you'd draw 4 cards and lose your turn, although you know she is bluffing.
lesson-worse-too-late = But once you move it's too late for a catch, and your opponent stays on one card.
lesson-solved = This one is solved. On to the next.
lesson-paused = Okay, I'll keep your place. { $learn } goes on whenever you like.
lesson-in-private = Come to our private chat, and I'll teach you over a hand.
lesson-farewell =
    🎉 <b>Now you know UNO!</b>
    Take me to your friends' group, or warm up against the computer first.
button-lesson-next = On to puzzle { $number }
button-lesson-finish = Done!
button-lesson-pause = ⏸ Later
button-lesson-resume = ▶️ Go on
button-lesson-restart = 🔁 Start over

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
