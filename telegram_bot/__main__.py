from telegram_bot.cli import main

main()
