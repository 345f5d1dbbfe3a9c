"""What a mission's rules and scoring allow, without playing it."""
