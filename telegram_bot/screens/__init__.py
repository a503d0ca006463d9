"""A view put into sentences and actions, for every front end. Nothing here has button data or rows."""
