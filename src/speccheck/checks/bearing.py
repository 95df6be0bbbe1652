"""Which inputs are worth running under a wording: those that use a definition which it edits.

This only chooses what to run. No verdict comes from it: whether two columns share one is decided by recorded reads.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from speccheck.execute.flow import instructions_of
from speccheck.execute.memory.uses import uses_records
from speccheck.ir.function import Function, Instruction
from speccheck.model.semantics.about_memory import entries_of_memory
from speccheck.model.semantics.comparison import changed_entries
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import Read
from speccheck.record import record

# An entry of one of these kinds matters only to an input that names it, or that names something which uses it.
_NAMED_KINDS = ("instruction", "attribute", "rule", "function", "derivation", "hook", "type")
# The checker itself writes these instructions, round a fragment or an example.
_IMPLIED_FORMS = ("ret", "unreachable")


@record
class Edited:
    """The entries that two models write differently, themselves or in something that they use."""

    entries: frozenset[str]
    is_general: bool
    """Whether one of them, such as `options` or `ending`, can matter to an input that does not name it."""
    named: frozenset[str]
    """Those of them that an edit names itself."""

    def bears_on(self, used: Iterable[str]) -> bool:
        return self.is_general or not self.entries.isdisjoint(used)

    def bears_on_example(self, used: frozenset[str], base: Model) -> bool:
        """For a shipped example, which runs only if an edit names one of its instructions.

        There are hundreds, and an edit to what they all share would have them say the same thing many times. One with
        pointers never runs: it is a small program, which uses the common instructions only to set its scene.
        """
        is_named = any(name in base.syntax.signatures for name in used & self.named)
        return is_named and used.isdisjoint(entries_of_memory(base))


def edited_between(a: Model, b: Model) -> Edited:
    changed = changed_entries(a, b)
    forms = {model.syntax.signatures[x].form for model in (a, b) for x in changed if x in model.syntax.signatures}
    kinds = {model.kinds[name] for model in (a, b) for name in changed if name in model.kinds}
    named = changed & {change.path[0] for model in (a, b) for change in model.changes}
    return Edited(changed, not (kinds.issubset(_NAMED_KINDS) and forms.isdisjoint(_IMPLIED_FORMS)), named)


def entries_of_calls(model: Model) -> list[str]:
    """Those that any opaque call may evaluate."""
    return ["ending", *model.with_form("call"), *model.with_form("attribute")]


def entries_of(instruction: Instruction, model: Model) -> Iterator[str]:
    """Those that running it evaluates, less the rules and functions that they use in turn."""
    yield instruction.opcode
    attributes = [attribute.name for attribute in instruction.attributes]
    if call := instruction.call:
        attributes += [attribute.name for each in call.argument_attributes for attribute in each]
        attributes += [name for name, _ in call.bundles]
        if may_call(model, instruction.opcode):
            yield from entries_of_calls(model)
    yield from (name for name in attributes if name in model.syntax.attributes)


def may_call(model: Model, name: str) -> bool:
    return model.syntax.signatures[name].form == "call" or model.is_opaque(name)


def entries_used(function: Function, model: Model) -> set[str]:
    attributes = [*function.result_attributes, *(each for given in function.parameters for each in given.attributes)]
    used = {each.name for each in attributes if each.name in model.syntax.attributes}
    used.update(name for instruction in instructions_of(function) for name in entries_of(instruction, model))
    used.update(entries_of_memory(model) if uses_records(function) else ())
    return used | {"ending"} if function.attributes else used


def attributes_read(reads: Iterable[Read]) -> set[str]:
    """The attributes that the IR reader looked up, wherever in a function they stand."""
    return {read[1] for read in reads if read[0] == "syntax.attributes" and read[1:]}
