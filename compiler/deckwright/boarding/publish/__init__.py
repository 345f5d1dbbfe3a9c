"""Cards, sheets, pages and reports."""
