"""The front end in Telegram's chats: commands and buttons in, messages out."""
