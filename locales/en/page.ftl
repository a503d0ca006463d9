button-page = 📱 Live table
page-awaits = Waiting for { $names }
page-stood-in = You were away, so a computer took your seat.
page-open-again = Close this page, and open it again from Telegram.
page-not-a-member = First tap “I'm in” in the group itself.
page-replaced = You've opened the table somewhere else, so this page has closed.
