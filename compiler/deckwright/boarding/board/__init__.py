"""The table: its grid, its pieces, and how a layout becomes a battlefield."""
