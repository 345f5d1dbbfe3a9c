"""Many battles of one mission: who plays them, what is counted, and what that shows."""
