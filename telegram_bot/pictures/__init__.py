"""The table and the end of a hand as pictures."""
