"""Whether an edited instruction, with the types and flags that one use has, still gives the very same terms."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from speccheck.errors import InputError
from speccheck.ir.function import Attribute, Function, Instruction
from speccheck.ir.syntax import bind
from speccheck.ir.types import ScalarType, Type, is_scalable
from speccheck.model.language.scope import Context, FreeKind
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.effect import Use, effect
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.typecheck import blank, blank_lanes
from speccheck.term.node import TRUE, Term

_COMPUTED = ("binary", "typed", "cast", "intrinsic", "phi")


class _Recorder:
    """A host that notes what it is asked. Two that share `answers` give one variable for the same nth question."""

    vscale = 1

    def __init__(self, answers: dict[object, Term], *, big_endian: bool) -> None:
        self.answers, self.big_endian = answers, big_endian
        self.asked: list[object] = []

    def _answer(self, width: int, *question: object) -> Term:
        self.asked.append((len(self.asked), width, *question))
        return self.answers.setdefault(self.asked[-1], blank(width))

    def free(self, kind: FreeKind, type_: ScalarType, name: str, family: int) -> Term:
        return self._answer(type_.width, kind, type_, name)

    def differs(self, x: Scalar) -> Term:
        return self._answer(1, "differs", x.bits, x.is_poison)

    def may_be(self, x: Scalar, bits: Term) -> Term:
        return self._answer(1, "may be", x.bits, x.is_poison, bits)

    def unknown(self, name: str, type_: ScalarType, args: Sequence[Term]) -> Term:
        return self._answer(type_.width, "unknown", name, *args)

    def approximate(self, x: Scalar, flag: str, when: Term, family: int) -> Term:
        return self._answer(x.type.width, "approximate", x.bits, x.is_poison, flag, when)


def has_same_effect(instruction: Instruction, function: Function, a: Model, b: Model) -> bool:
    """For all operands. `False` where that is not plain to see."""
    is_phi = a.syntax.signatures[instruction.opcode].form == "phi"
    types = (instruction.type,) if is_phi else tuple(operand.type for operand in instruction.operands)
    use = (instruction.opcode, types, instruction.type, instruction.flags, instruction.predicate)
    return _same(*use, function.attributes, a, b, big_endian=function.big_endian)


@lru_cache(maxsize=4096)
def _same(
    name: str,
    types: tuple[Type, ...],
    result: Type,
    flags: tuple[str, ...],
    predicate: str | None,
    attributes: tuple[Attribute, ...],
    *models: Model,
    big_endian: bool,
) -> bool:
    signature = models[0].syntax.signatures[name]
    if signature != models[1].syntax.signatures.get(name) or signature.form not in _COMPUTED or signature.immediates:
        return False
    if any(map(is_scalable, (*types, result))) or any(model.mentions(name, "vscale") for model in models):
        return False
    operands, answers, seen = [blank_lanes(type_) for type_ in types], dict[object, Term](), []
    for model in models:
        definition, host = model.definition(name), _Recorder(answers, big_endian=big_endian)
        if definition.opaque is not None or definition.rereads:
            return False
        use = Use(definition, bind(signature, types, result), types, dict.fromkeys(flags, TRUE), predicate)
        try:
            done = effect(use, operands, Context(host, model.function, attributes))
        except InputError:
            return False
        lanes = [(lane.bits, lane.is_poison) for lane in done.lanes]
        requires = [clause.expression.text for clause in definition.requires]
        seen.append((lanes, done.ub, host.asked, definition.pins, requires, model.mentions(name, "unknown")))
    return seen[0] == seen[1]
