"""What authors write for Boarding Actions."""
