"""The life of a table, from its lobby to the end of its match: commands in, events out.

It knows no chat, message or wording. The time and the randomness are passed in.
"""
