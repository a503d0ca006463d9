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
demo-friend-names = Nima Reza Leila Omid Neda Kaveh Pari Arash Shirin Babak Maryam Sina Negar Pouya Taraneh
# The page puts a person's name in place of NAME.
demo-sit-down = Have NAME sit down too
demo-only-you = Only you see this
demo-group = Group
demo-private = Private chat with Unobaz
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
