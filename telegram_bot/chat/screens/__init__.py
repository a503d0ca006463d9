"""Pure functions from the state to what a chat shows."""
