"""The expression language in which every clause is written."""
