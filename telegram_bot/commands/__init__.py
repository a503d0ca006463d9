"""What the `unobaz` command does besides running the bot."""
