"""Several missions at several tables, as one PDF."""
