"""The Mini App: its sign-in, its stream and its page."""
