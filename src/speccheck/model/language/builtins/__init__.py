"""The expression language's functions. Each has its phrase in `semantics/phrases.yaml`."""

from speccheck.model.language.builtins import engine, floats, integers, lists, memory
from speccheck.model.language.builtins.engine import free_value
from speccheck.model.language.builtins.table import BUILTINS

__all__ = ["BUILTINS", "engine", "floats", "free_value", "integers", "lists", "memory"]
