"""Which entries and clauses are about pointers or memory. One instruction alone cannot show all that they do."""

from __future__ import annotations

from speccheck.model.language.builtins import BUILTINS
from speccheck.model.language.builtins.memory import PRIMITIVES
from speccheck.model.semantics.clause import Clause
from speccheck.model.semantics.model import Model

_ASKING = sorted({*PRIMITIVES, "is_pointer", "in_assumption"})


def entries_of_memory(model: Model) -> list[str]:
    """Those that the engine may ask in any function that has a pointer, though no instruction names them."""
    return model.named("hook", "type")


def is_about_memory(model: Model, name: str) -> bool:
    """Whether an entry plays a part only where there are pointers."""
    kind = model.kinds.get(name)
    if kind == "type":
        return model.syntax.types[name].spelling in ("pointer", "none")
    if kind not in ("instruction", "attribute"):
        return kind == "hook"
    signature, types = model.syntax.signatures[name], model.syntax.types
    pointers = [each for each in signature.variables.values() if each in types and types[each].spelling == "pointer"]
    return bool(pointers) or signature.form == "library"


def is_made_of_accesses(model: Model, name: str) -> bool:
    """Whether it is an intrinsic that is about memory. The laws of `load` and `store` speak for its slow ones."""
    signature = model.syntax.signatures.get(name)
    return bool(signature and signature.form == "intrinsic" and is_about_memory(model, name))


def asks_about_memory(model: Model, entry: str, clause: Clause) -> bool:
    """Itself, or through the `let`s and functions that it names."""
    lets = [each for each in model.expressions(entry) if each.section == "let"]
    names = list(clause.expression.names())
    for name in names:
        for let in [each for each in lets if each.path.removeprefix(f"{entry}.let.").partition(".")[0] == name]:
            lets.remove(let)
            names += let.expression.names()
    called = [name for name in names if name not in BUILTINS and model.kinds.get(name) == "function"]
    # Only calls count: `parameters` is also a key of every function.
    calls = [rf"{name}(?=\s*\()" for name in _ASKING]
    return not set(names).isdisjoint(_ASKING) or any(model.mentions(name, *calls) for name in called)
