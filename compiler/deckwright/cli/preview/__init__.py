"""`deckwright serve`: a web server on loopback, and a watch on the files."""
