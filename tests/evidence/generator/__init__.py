"""Seeded random pairs: a source, and a target that is one or two mutations or classic rewrites away from it."""
