"""What playtests share, whatever the game."""
