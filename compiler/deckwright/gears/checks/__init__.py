"""What `check` proves about Gears cards and missions."""
