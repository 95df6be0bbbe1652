"""Refinement decided by enumeration, straight from its definition. It shares no code with the checker.

A value is the set of its readings, and a reading is a tuple of lanes. Every use reads afresh, so an instruction's
result is its image over all combinations of its operands' readings. `rules` is a set of wordings' names.
"""
