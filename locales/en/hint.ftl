## Why the hint suggests its move. The move itself is shown before the sentence.

hint-catch = An opponent has one card and hasn't called UNO: catch them and they draw two.
hint-call = Call before anyone catches you, or it may cost you two cards.
hint-call-anyway = You hold two cards, and calling costs nothing.
hint-challenge = It could well be a bluff, and that's worth risking two more cards.
hint-accept = A challenge isn't worth it here: if the card was honest, you draw two more.
hint-no-answer = You have no card that answers this penalty.
hint-nothing-fits = None of your cards fits right now.
hint-hold-back = You could play, but that card will do you more good later.
hint-bad-swap = Any card you can play would swap the rest of your hand for a larger one.
hint-would-bluff = You hold the color in play, so this Draw Four is a bluff: a challenge would cost you four cards.
hint-last-card = It's your last card: play it and win!
hint-take-place = It's your last card: play it and take the next place!
hint-run-out = From here you can play all your cards in a row, before your opponent plays any.
hint-pass-it-on = This sends the penalty on to the next player.
hint-smaller-hand = This card gets you a smaller hand.
hint-bluff = It's a bluff, and a challenge would cost you four cards, but it's worth the risk.
hint-stop-them = The next player is nearly out, and this card can hold them up.
hint-play-again = This can keep the turn with you, and your next card is ready.
hint-only-card = Only this card fits right now.
hint-they-lack = The opponent who plays next probably has nothing to put on it.
hint-long-color = You still have cards of this color, so it's a good one to be on.
hint-save-wild = Play this, and keep your Wild for when you're stuck.
hint-save-four = Play this, and keep your Draw Four for when you're stuck.
hint-best-left = Given the cards seen so far, this looks like the best of your choices.
