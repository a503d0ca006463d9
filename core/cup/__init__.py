"""A cup: one sign-up, rounds of tables that play at once, and a final.

It takes a table's commands wherever they make sense for it, and tells of them in a table's events.
"""
