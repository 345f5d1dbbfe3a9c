"""Reference sheets and booklets."""
