"""Logs, metrics and health, for the host."""
