"""Rule pages, the glossary, the list of rulings and the quick reference."""
