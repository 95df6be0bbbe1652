"""Where an expression is evaluated: its names, and the engine that supplies free values."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from speccheck.ir.function import Attribute
from speccheck.ir.types import ScalarType
from speccheck.model.language.values import Mismatch, Scalar, Value
from speccheck.term.node import TRUE, Term

FreeKind = Literal["choose", "frozen", "shared", "reading"]


class Host(Protocol):
    """One side of a check. It alone knows which quantifier each free value takes."""

    vscale: int

    @property
    def big_endian(self) -> bool: ...

    def asked_vscale(self) -> int:
        """For a clause. A run in which none asks, and which has no scalable type, is the same at every `vscale`."""

    def free(self, kind: FreeKind, type_: ScalarType, name: str, family: int) -> Term: ...

    def differs(self, x: Scalar) -> Term:
        """Whether another reading of `x` gives something else."""

    def may_be(self, x: Scalar, bits: Term) -> Term:
        """Whether some reading of the argument `x` gives these bits."""

    def unknown(self, name: str, type_: ScalarType, args: Sequence[Term]) -> Term: ...

    def approximate(self, x: Scalar, flag: str, when: Term, scope: Scope) -> Term:
        """The result `x` of the operation in `scope`, under a flag that is not modelled."""


class Memory(Protocol):
    """Memory as one instruction finds it."""

    def ask(self, name: str, arguments: Sequence[Any]) -> Value:
        """One of the built-in functions in `builtins/memory.py`."""

    def rule_out(self, condition: Term) -> None:
        """The instruction has UB where this holds, so what it reads and writes there does not matter."""


@dataclass(slots=True)
class Context:
    """What stays the same throughout one instruction."""

    host: Host
    function: Callable[[str], Callable[[Scope, Sequence[Value]], Value]]
    """Looks up a function that the YAML defines."""
    attributes: Sequence[Attribute] = ()
    memory: Memory | None = None
    rounding: Value = "nearest"
    """The mode in which float arithmetic rounds, where an expression names none."""
    operation: str = ""
    """Its definition and predicate."""
    commutes: bool = False
    steps: int = 0
    fillers: list[tuple[Scalar, Scalar]] = field(default_factory=list)
    """What `filled` made for each operand, so that one that is broadcast gets the same in every lane."""
    epochs: Mapping[int, Term] = field(default_factory=lambda: {0: TRUE})
    """The condition for each number of calls so far that may have changed the floating-point environment."""


Thunk = Callable[["Scope"], Value]


class Scope(dict[str, Value]):
    """Names, then `let`s that are evaluated when first used, then the enclosing scope."""

    __slots__ = ("context", "depth", "family", "lets", "parent")

    def __init__(
        self, context: Context, names: Mapping[str, Value], lets: Mapping[str, Thunk], parent: Scope | None = None
    ) -> None:
        super().__init__(names)
        self.context = context
        self.lets = lets
        self.parent = parent
        self.family: int = parent.family if parent is not None else 0
        """Ties the free values made here to their twins on the other side of a check."""
        self.depth: int = parent.depth if parent is not None else 0

    def child(self, names: Mapping[str, Value]) -> Scope:
        return Scope(self.context, names, {}, self)

    def __missing__(self, name: str) -> Value:
        let = self.lets.get(name)
        if let is None:
            if self.parent is None:
                raise Mismatch(f"`{name}` has no value here")
            return self.parent[name]
        value = self[name] = let(self)
        return value
