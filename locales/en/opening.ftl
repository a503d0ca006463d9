# What the Mini App says when it can't start. It shows every language at once.

opening-too-old = This phone’s browser is too old for this page. You can play the same game in the chat.
opening-failed = The page didn’t load. Try again, or carry on in the chat.
opening-reload = Try again
opening-to-chat = Back to the chat
