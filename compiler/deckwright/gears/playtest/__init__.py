"""Bot games in bulk, and what they say about a mission."""
