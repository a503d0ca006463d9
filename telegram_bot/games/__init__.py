"""Stored tables and cups: finding one, applying a command, and the listeners that act on its events."""
