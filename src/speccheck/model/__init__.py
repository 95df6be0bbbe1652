"""Load the YAML, apply wordings, and turn expressions into terms and prose."""
