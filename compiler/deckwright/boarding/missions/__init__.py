"""What a mission's rules and scoring mean, without playing it: words, bounds and checks."""
