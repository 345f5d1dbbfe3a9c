"""Players for either side, and whole battles between them."""
