"""Telegram's side: how calls go out, how updates come in, and what its errors mean."""
