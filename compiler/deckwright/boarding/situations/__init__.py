"""Models on a layout: the answers to questions about them, and scripts that they play."""
