"""One file for each thing that people do. A handler checks who is asking, runs a command, and answers."""
