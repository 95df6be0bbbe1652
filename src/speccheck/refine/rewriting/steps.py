"""Apply one permitted identity to a function, in each place where it matches."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from speccheck.ir.function import Bits, Call, Function, Instruction, Local, Operand, Splat
from speccheck.ir.printer import format_operand
from speccheck.ir.types import FloatType, Type, VectorType
from speccheck.model.language.values import coerce
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.rewriting import Identity, Operation, Tree
from speccheck.record import record


@record
class Variant:
    """A function after some permitted steps."""

    function: Function
    steps: tuple[str, ...] = ()
    """The path of each identity that was applied."""
    new: frozenset[str] = frozenset()
    """The names of the instructions that those steps made."""


@record
class _Match:
    bound: Mapping[str, Operand]
    instructions: tuple[Instruction, ...] = ()
    """The outermost first."""


def instructions(function: Function) -> list[Instruction]:
    return [each for block in function.blocks for each in block.instructions]


def definitions(function: Function) -> dict[str, Instruction]:
    return {each.name: each for each in instructions(function) if each.name}


def in_bundles(instruction: Instruction) -> list[Operand]:
    return [operand for _, operands in instruction.call.bundles for operand in operands] if instruction.call else []


def uses(function: Function) -> Counter[str]:
    operands = (operand for each in instructions(function) for operand in (*each.operands, *in_bundles(each)))
    return Counter(operand.name for operand in operands if isinstance(operand, Local))


def changed(function: Function, change: Callable[[Instruction], Sequence[Instruction]]) -> Function:
    """With each instruction replaced by what `change` gives for it."""
    blocks = [
        replace(block, instructions=tuple(new for each in block.instructions for new in change(each)))
        for block in function.blocks
    ]
    return replace(function, blocks=tuple(blocks))


def with_flags(function: Function, flags: Callable[[Instruction], Sequence[str]]) -> Function:
    return changed(function, lambda each: [replace(each, flags=tuple(dict.fromkeys(flags(each))))])


def is_commutative(model: Model, opcode: str) -> bool:
    """In its first two operands."""
    return "commutative" in model.definition(opcode).laws


def next_variants(variant: Variant, model: Model) -> Iterator[Variant]:
    defined = definitions(variant.function)
    pinned = {
        each.name for other in instructions(variant.function) for each in in_bundles(other) if type(each) is Local
    }
    for name, root in defined.items():
        for identity in model.rewriting.identities if name not in pinned else ():
            if identity.before.opcode != root.opcode:
                continue
            for match in _matches(identity.before, Local(root.type, name), _Match({}), defined, model):
                flags = _shared_flags(match.instructions, model)
                if identity.flag in flags and all(each in flags for each in identity.also):
                    yield _applied(variant, identity, match, flags, model)


def _shared_flags(matched: Sequence[Instruction], model: Model) -> list[str]:
    """The flags that count as being on the whole of a matched expression."""
    carriers = model.rewriting.carriers
    return [
        flag
        for flag in matched[0].flags
        if carriers.get(flag) == "outermost" or all(flag in each.flags for each in matched)
    ]


def _constant(type_: Type, number: float) -> Operand:
    lane = type_.element if isinstance(type_, VectorType) else type_
    assert isinstance(lane, FloatType)
    bits = Bits(lane, coerce(number, lane).bits.data)
    return Splat(type_, bits) if isinstance(type_, VectorType) else bits


def _is_constant(operand: Operand, number: float) -> bool:
    wanted = _constant(operand.type, number)
    elements = getattr(operand, "elements", None)
    return operand == wanted or (isinstance(wanted, Splat) and set(elements or ()) == {wanted.element})


def _matches(
    tree: Tree, operand: Operand, so_far: _Match, defined: Mapping[str, Instruction], model: Model
) -> Iterator[_Match]:
    if isinstance(tree, str):
        if so_far.bound.get(tree, operand) == operand:
            yield replace(so_far, bound={**so_far.bound, tree: operand})
    elif not isinstance(tree, Operation):
        if _is_constant(operand, tree):
            yield so_far
    elif isinstance(operand, Local) and (found := defined.get(operand.name)) and found.opcode == tree.opcode:
        given = found.operands
        for order in (given, (*given[1::-1], *given[2:])) if is_commutative(model, tree.opcode) else (given,):
            partial = [replace(so_far, instructions=(*so_far.instructions, found))]
            for part, inner in zip(tree.operands, order, strict=True):
                partial = [more for each in partial for more in _matches(part, inner, each, defined, model)]
            yield from partial


def _applied(variant: Variant, identity: Identity, match: _Match, flags: Sequence[str], model: Model) -> Variant:
    """The new instructions stand where the outermost old one stood. An inner one stays if it has other uses."""
    root = match.instructions[0]
    made: list[Instruction] = []

    def build(tree: Tree) -> Operand:
        if not isinstance(tree, Operation):
            return match.bound[tree] if isinstance(tree, str) else _constant(root.type, tree)
        operands, signature = tuple(map(build, tree.operands)), model.definition(tree.opcode).signature
        # A name with a space is written in quotes in IR, so this one cannot be taken already.
        name = f"%step {len(variant.steps) + 1}.{len(made) + 1}"
        call = Call(f"@{tree.opcode}", ((),) * len(operands)) if signature.form == "intrinsic" else None
        text = f"{name} = {tree.opcode} {root.type} {', '.join(map(format_operand, operands))}"
        own = tuple(flag for flag in flags if flag in signature.flags)
        made.append(Instruction(tree.opcode, root.type, operands, name, own, call=call, text=text, place=root.place))
        return Local(root.type, name)

    old, new = Local(root.type, root.name or ""), build(identity.after)

    def rewired(each: Instruction) -> Sequence[Instruction]:
        if each is root:
            return made
        return (
            [replace(each, operands=tuple(new if x == old else x for x in each.operands))]
            if old in each.operands
            else [each]
        )

    function = _without_unused(changed(variant.function, rewired), match.instructions[1:])
    return Variant(function, (*variant.steps, identity.path), variant.new | {each.name or "" for each in made})


def _without_unused(function: Function, candidates: Sequence[Instruction]) -> Function:
    unused = {each.name for each in candidates}.intersection(definitions(function)).difference(uses(function))
    if not unused:
        return function
    return _without_unused(changed(function, lambda each: [] if each.name in unused else [each]), candidates)
