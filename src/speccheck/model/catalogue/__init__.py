"""Questions, wordings and properties, as they are found in files."""
