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
link-table-closed = That link is too old, and its table is gone. Open one of your own!
another-table = 🃏 { $name } has opened a separate table, which is played in private. Who's in?
invitation-rematch-no-group = 🃏 { $name } has opened the table again. Are you in?
removed-for-good = You were sent away from this table, and can't come back to it.
host-only = Only the host can do that.
paused-how-no-admins = It goes on when the host or half of the players tap “Resume”.
ask-leave-table = <b>Leave { $table }?</b>
tap-once-more = I couldn't check that you belong there. Go back to the table and tap “I'm in” once more; this time it will seat you.
table-name-strangers = Random table
strangers-waiting =
    🎲 <b>Looking for opponents…</b>
    It takes 30 seconds at most. If nobody comes, you play the computer.
strangers-nickname = Everyone here has a nickname. Nobody sees your real name.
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
button-another-table = 👫 A separate table for the rest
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
name-of-viewer = { $name } (you)
strangers-found =
    🎲 <b>Found you company!</b>
    I'll wait a few more seconds, in case others come.
page-strangers-found = Found you company! Starting:
link-between-games = No game is on at this table. Open it again, and I'll tell the others.
button-reopen = 🃏 Open it again
last-players-invited = I have told the others, and we're waiting for them.
