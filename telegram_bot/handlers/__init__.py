"""One file for each thing that people do. A handler changes documents and says what is due."""
