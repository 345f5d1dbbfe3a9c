"""Sets a situation up, plays its steps and answers its questions."""
