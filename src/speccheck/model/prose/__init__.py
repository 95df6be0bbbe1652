"""English for expressions, definitions and edits."""
