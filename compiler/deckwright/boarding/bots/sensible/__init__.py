"""The bot that plays for the score. All that it weighs is counted in VP."""
