"""Stored tables: loading one, applying a command, and the listeners that act on its events."""
