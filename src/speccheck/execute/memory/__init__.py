"""Pointers and memory: a table of objects, a log of writes, and the primitives that the semantics call."""
