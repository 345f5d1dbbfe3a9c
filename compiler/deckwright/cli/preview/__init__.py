"""`deckwright serve`: a web server on loopback, and the editions that it serves."""
