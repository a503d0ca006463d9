# Tables outside a group: on an inline message, behind a link, and among strangers.

inline-placeholder = Play UNO right here
inline-title = 🃏 Open an UNO table here
inline-description = Anyone in this chat can sit down.
inline-offer = 🃏 <b>Who's in for UNO?</b>
inline-offer-how = Everyone who plays taps the button. The table stays here, and your cards come in the bot's chat.
inline-expired = This table is too old. Type { $bot } in this chat to open another.
wins-of = { $name } { $count }
result-wins = ⚔️ Wins: { $wins }
top-empty-inline = This chat's leaderboard is empty: only hands against people count.
link-lobby = 🃏 <b>Your table is ready!</b> Send this link to your friends. Whoever taps it sits down:
share-text = Come and play UNO with me 🃏
link-table-closed = That table's game is over. Open one of your own!
another-table = 🃏 { $name } has opened another table, which is played in private. Anyone who was left out can come!
invitation-rematch-no-group = 🃏 { $name } wants a rematch. Are you in?
removed-for-good = You were sent away from this table, and can't come back to it.
host-only = Only the host can do that.
paused-how-no-admins = It goes on when the host or half of the players tap “Resume”.
ask-leave-table = <b>Leave { $table }?</b>
tap-once-more = I couldn't check that you belong there. Go back to the table and tap “I'm in” once more; this time it will seat you.
table-name-strangers = Random table
table-name-strangers-as = Random table, you: { $name }
strangers-waiting =
    🎲 <b>Looking for opponents…</b>
    It takes 30 seconds at most. If nobody comes, you play the computer.
strangers-nickname = At this table you are <b>{ $name }</b>. Nobody sees your real name.
strangers-off = This bot doesn't seat strangers together.
strangers-in-private = I find random opponents in the private chat.
deals-by-itself = This table deals by itself. Wait a moment.
nobody-hosts = Nobody hosts a random table. If you don't want to play, leave it.
page-strangers-waiting = 🎲 Looking for opponents…
page-strangers-deal = If nobody comes, you play the computer:
page-give-up-waiting = Stop waiting?
button-friends = 👫 With my friends
button-strangers = 🎲 With strangers
button-any-chat = 💬 In any chat
button-invite-a-friend = 👫 Invite a friend
button-another-table = 👫 Open another table
button-share = 📨 Invite friends
button-looking = ⏳ Looking
button-menu = ☰ Table
button-rules = 📖 Rules
button-top = 🏆 Leaderboard
button-kick = Kick
button-end = End table
command-friends = Play with friends, by a link
command-random = Play with strangers

# Strangers are given the default language's, so that everyone at a table reads the same names.
nicknames = Clever Fox | Swift Cheetah | Wise Owl | Calm Leopard | Kind Bear | Brave Lion
