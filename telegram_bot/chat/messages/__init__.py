"""Telegram's messages: screens laid out as text, a picture and rows of buttons, and those only a chat has."""
