"""Definitions, the wordings that edit them, and the model that results."""
