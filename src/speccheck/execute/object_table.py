"""What both sides of a check must number alike: the globals, and the sets of objects that casts stand for."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from speccheck.errors import Unsupported
from speccheck.execute.provenance import Kind, numbered
from speccheck.ir.function import Function, GlobalVariable
from speccheck.ir.types import RecordType
from speccheck.record import record
from speccheck.term.node import Term


@record
class ObjectSet:
    """The objects that a pointer from a cast may access."""

    members: tuple[tuple[Term, Term], ...] = ()
    """Provenances, each with the condition under which it is in the set."""
    carried: tuple[tuple[Term, object], ...] = ()
    """Integers from outside, each with its condition and a key. Which objects each was computed from is an input."""
    has_outside: bool = False
    has_own: bool = False


@dataclass(slots=True)
class Table:
    is_in_use: bool = False
    """Whether a side has pointers, or other records. If none has, runs keep no memory at all."""
    globals: dict[str, GlobalVariable] = field(default_factory=dict)
    sets: dict[Term, ObjectSet] = field(default_factory=dict)
    """By the provenance that stands for each. Every cast that is executed gets one of its own."""
    numbers: dict[object, int] = field(default_factory=dict)
    variables: dict[object, Term] = field(default_factory=dict)
    deeds: set[str] = field(default_factory=set)
    """The names of the unknown functions that say what callees do to memory."""
    outside: dict[tuple[Term, RecordType], None] = field(default_factory=dict)
    """The caller's objects and the globals that a run or a `given` has looked up, each with the pointer's type."""
    functions: list[Function] = field(default_factory=list)
    """The sides."""

    def declare(self, function: Function) -> None:
        """A pass may raise a global's alignment, which only takes some addresses away from the source."""
        self.functions.append(function)
        for name, variable in function.globals.items():
            earlier = self.globals.setdefault(name, variable)
            alike = replace(variable, align=earlier.align, unnamed_addr=earlier.unnamed_addr)
            if variable.align < earlier.align or alike != earlier:
                raise Unsupported(f"sides that differ in the global {name}", function.place)
            self.globals[name] = replace(variable, unnamed_addr=variable.unnamed_addr or earlier.unnamed_addr)

    def global_provenance(self, name: str) -> Term:
        return numbered(Kind.OUTSIDE, 1 + list(self.globals).index(name))

    def number(self, key: object) -> int:
        """The same for equal keys, and otherwise different."""
        return self.numbers.setdefault(key, len(self.numbers))

    def loose(self, objects: ObjectSet) -> Term:
        provenance = numbered(Kind.LOOSE, len(self.sets))
        self.sets[provenance] = objects
        return provenance
