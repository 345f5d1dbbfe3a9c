"""What authors write for any game."""
