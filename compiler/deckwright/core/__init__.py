"""What every game and every renderer shares."""
