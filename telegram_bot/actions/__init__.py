"""What each word does, for every front end. An action finds out who asks, runs a command, and answers."""
