"""The rules of UNO as pure functions: no I/O, clock, Telegram or wording."""
