"""What players do. Each action checks that it is legal, and then changes the state."""
