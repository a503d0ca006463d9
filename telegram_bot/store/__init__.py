"""The store: a small port, with Redis and SQLite behind it."""
