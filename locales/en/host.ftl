blocked = The bot's host has blocked this.
maintenance = 🔧 The bot is under maintenance. Open games can finish, but I can't open a new one now. Try again soon.
from-the-host = 📢 <b>From the bot's host</b>
help-contact = Trouble? Tell the bot's host: { $contact }
closed-by-the-bots-host = 🛑 The bot's host closed this table.
