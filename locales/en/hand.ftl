button-more = ⋯
button-here = 🃏 My cards here
button-to-group = ↩️ Group
button-waiting = ⏳ Waiting
button-must-play = ☝️ Play a ✅
button-leave-table = 🚪 Leave the table
button-leave-yes = Yes, I'm leaving
button-leave-no = No, I'll stay
ask-leave = 🚪 <b>Leave in mid-hand?</b> It is no loss, but you can't come back into this hand.
ask-leave-alone = 🚪 <b>End the game here?</b> It is no loss.
choose-first = First choose from the buttons above, or tap “Back”.
reaction-bravo = 👏 Nice one
reaction-traitor = 😤 Traitor!
reaction-hurry = 😴 Hurry
reaction-haha = 😈 Enjoy
reacted = 💬 { $name }: { $what }
reaction-sent = I'll pass “{ $what }” on to everyone.
reactions-off = Reactions are off in this group.
here-placeholder = 🃏 One moment…
here-withdrawn = Telegram won't let me keep your cards up to date here. Play on in private.
prefer-text_only = No pictures
prefer-always_ring = Ring each turn
prefer-here = In the group
choose-preferences =
    • <b>No pictures:</b> it uses less data.
    • <b>Ring less:</b> your phone rings only when you are late.
    • <b>Ring each turn:</b> each of your turns is a new message.
    • <b>Shuffle code:</b> each hand's code comes as a message of its own.

## Words that do what a command does, when one is the whole message

typed-uno = uno
typed-help = help
typed-new = play | new game
typed-rules = rules
typed-table = table | my cards
typed-top = leaderboard
typed-stats = stats
typed-settings = settings
typed-learn = learn
ask-leave-loss = 🚪 <b>Leaving now counts as a loss.</b> Leave?
ask-leave-match = 🚪 <b>Leave this game?</b> It is no loss.
leaving-breaks-teams = It also leaves the teams uneven.
leaving-is-a-loss = You would lose this hand.
button-choose-above = ☝️ Choose
button-own-count = { $count ->
    [one] You hold 1 card
   *[other] You hold { $count } cards
}
button-bring-down = ⬇️ Repost
prefer-ring_less = Ring less
prefer-fingerprints = Shuffle code
