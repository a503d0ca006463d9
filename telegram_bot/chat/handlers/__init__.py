"""The commands and buttons that only a chat has, and what a chat adds to the shared actions."""
