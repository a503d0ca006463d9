"""The Telegram side of unobaz: intake, handlers, screens, delivery and the store."""
