button-more = ⋯
button-here = 🃏 My cards here
button-to-group = ↩️ Back to the group
button-waiting = ⏳ { $name } to play
button-must-play = ☝️ Play a ✓ card
button-leave-table = 🚪 Leave the table
button-leave-yes = Yes, I'm leaving
button-leave-no = No, I'll stay
ask-leave = 🚪 <b>Leave in mid-hand?</b> You can't come back into this one.
ask-leave-alone = 🚪 <b>End the game here?</b>
choose-first = Choose from the buttons below first, or tap “Back”.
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
prefer-always_ring = Ring every turn
prefer-here = Play in the group
choose-preferences = “No pictures” saves data. With “Ring every turn”, each of your turns is a new message.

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
