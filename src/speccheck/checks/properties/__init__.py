"""Check a generic property at each of its instances."""
