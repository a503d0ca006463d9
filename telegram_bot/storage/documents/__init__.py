"""What is stored.

Defaults aren't written, and `array_like` fields go by position: both are part of the format.
"""
