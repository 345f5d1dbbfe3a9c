"""Where bases can go. The bots plan here, and the referee then rules on what they plan."""
