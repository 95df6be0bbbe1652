"""Refinement of functions that have loops."""
