"""Rewrites in the language of Alive, checked as generic properties."""
