## The page of `unobaz demo`

demo-title = Unobaz
demo-tagline = A pretend Telegram on your own computer. You play everyone.
demo-offline = The connection dropped. Reconnecting…
demo-failed = That didn't work. Try again.
demo-new-person = Another friend's name
demo-add-person = Add to the group
demo-more = More people
demo-add-friends = 15 friends come in
demo-friends-about = They sit down and play by themselves.
demo-friend-names = Nima Reza Leila Omid Neda Kaveh Pari Arash Sepideh Babak Maryam Sina Negar Pouya Taraneh
# The page puts a person's name in place of NAME.
demo-sit-down = Have NAME sit down too
demo-only-you = Only you see this
demo-group = Group
demo-private = Private chat with Unobaz
demo-pair-title = Two friends
demo-pair = A chat without the bot
# The page puts the bot's @username in place of BOT.
demo-pair-empty = Unobaz isn't in this chat, and you can still play here. Type BOT and pick the table, or mention it in a message.
demo-try-inline = Type BOT
demo-via = NAME via BOT
demo-mention = Type the bot's name
demo-results = Pick one to send it.
demo-no-results = The bot offered nothing.
demo-share = Where should it go?
demo-delete = Delete
demo-acting = Who are you now?
demo-no-bot = Unobaz isn't in this group yet. Add it, and it will set the table.
demo-add-bot = Add Unobaz to the group
demo-empty = No messages here yet.
demo-start = Start
demo-message = Message
demo-send = Send
demo-commands = Commands
demo-photo = Photo
demo-edited = edited
demo-mini-app = The live table
demo-close = Close
demo-expand = Full height
demo-ok = OK
