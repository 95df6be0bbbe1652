"""Decide formulas over terms, with Z3 and Bitwuzla behind one interface."""
