"""Compare two wordings, definition by definition."""
