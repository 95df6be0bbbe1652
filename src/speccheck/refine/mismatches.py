"""Differences between two sides that refinement cannot judge, because their meaning is not modelled.

`semantics/vocabulary.yaml` gives each attribute and each kind of metadata a status, and says what each status allows.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from speccheck.errors import Unsupported
from speccheck.execute.doubts import Doubt
from speccheck.execute.flow import instructions_of
from speccheck.execute.history import access_of
from speccheck.execute.memory.uses import has_pointer
from speccheck.ir import vocabulary
from speccheck.ir.callees import is_pinned, is_true_of_allocator
from speccheck.ir.function import Attribute, ConstantExpression, Function, GlobalVariable, Instruction
from speccheck.ir.types import lane_types
from speccheck.ir.vocabulary import Status
from speccheck.model.semantics.model import Model
from speccheck.refine.identical import are_identical, are_identical_up_to


class _Spot(NamedTuple):
    """Where attributes stand. All the calls of one callee share their spots."""

    callee: str | None
    """None for the function itself."""
    value: int | str | None
    """A parameter's position, `result`, or None for function attributes."""


_Lists = Sequence[tuple[Attribute, ...]]
_Borne = Mapping[_Spot, _Lists]


def compare_unmodelled(source: Function, target: Function, model: Model) -> tuple[Doubt, ...]:
    """Raises `Unsupported` for a difference that is not modelled. What the input does not show becomes a doubt."""
    _compare_modules(source, target)
    ours, theirs = _borne(source), _borne(target)
    faults = (*_attributes(target, ours, theirs, model), *_metadata(source, target), *_pinned(source, target))
    doubts = (
        *_unseen_groups(
            ours,
            theirs,
            is_moved=lambda: _effects(source, model) != _effects(target, model),
            has_calls=any(each.call for side in (source, target) for each in instructions_of(side)),
        ),
        *_unseen_nodes(source, target),
        *_broken_promises(source),
    )
    doubts += tuple(_barriers(source, target, model))
    doubts += tuple(_analysed_globals(source, target))
    # The rules are cautious where some calls of a callee have an attribute and others lack it. A function that has not
    # changed at all needs no such caution.
    if (faults or doubts) and are_identical(source, target):
        return ()
    if faults:
        raise Unsupported(faults[0], target.place)
    return doubts


def _compare_modules(source: Function, target: Function) -> None:
    if source.convention != target.convention:
        raise Unsupported(f"sides in two conventions, {source.convention} and {target.convention}", target.place)
    if source.layout.big_endian != target.layout.big_endian:
        raise Unsupported("sides that differ in byte order", target.place)
    if source.layout != target.layout and (_has_pointers(source) or _has_pointers(target)):
        raise Unsupported("sides that differ in their data layout", target.place)
    for name in sorted(source.globals.keys() & target.globals.keys()):
        if not _is_same_global(source.globals[name], target.globals[name], target):
            raise Unsupported(f"sides that differ in the definition of {name}", target.place)
    conventions = [
        {(each.call.callee, each.call.convention) for each in instructions_of(side) if each.call}
        for side in (source, target)
    ]
    for callee, convention in sorted(conventions[0] ^ conventions[1]):
        if all(callee in dict(each) for each in conventions):
            raise Unsupported(f"calls of {callee} that differ in the calling convention {convention}", target.place)


def _is_same_global(ours: GlobalVariable, theirs: GlobalVariable, target: Function) -> bool:
    """`unnamed_addr` lets only a constant move, and a target that only reads and writes cannot tell that one has."""
    if replace(theirs, unnamed_addr=ours.unnamed_addr) != ours:
        return False
    return ours.unnamed_addr >= theirs.unnamed_addr or not theirs.constant or not _shows_addresses(target)


def _analysed_globals(source: Function, target: Function) -> Iterator[Doubt]:
    """A pass that adds `unnamed_addr` has seen all uses, so it may know what a global holds and who points to it."""
    for name in sorted(source.globals.keys() & target.globals.keys()):
        variable = target.globals[name]
        if variable.unnamed_addr > source.globals[name].unnamed_addr and variable.exact_size and not variable.constant:
            yield Doubt(f"what the rest of the module does with {name}", "proving")


def _shows_addresses(function: Function) -> bool:
    for each in instructions_of(function):
        # The last operand of a load or a store is where it accesses.
        used = each.operands[:-1] if each.align else each.operands
        if any(has_pointer(x.type) for x in used) and (each.call or not has_pointer(each.type)):
            return True
        if any(isinstance(x, ConstantExpression) and not has_pointer(x.type) for x in each.operands):
            return True
    return False


def _has_pointers(function: Function) -> bool:
    types = {value.type for each in instructions_of(function) for value in (each, *each.operands)}
    return any(lane.space is not None for type_ in types for lane in lane_types(type_))


def _borne(function: Function) -> _Borne:
    """For each spot, the attributes of each call there, or the function's own."""
    found = {_Spot(None, None): [function.attributes], _Spot(None, "result"): [function.result_attributes]}
    found |= {_Spot(None, index): [each.attributes] for index, each in enumerate(function.parameters)}
    for each in instructions_of(function):
        if call := each.call:
            found.setdefault(_Spot(call.callee, None), []).append(call.function_attributes)
            found.setdefault(_Spot(call.callee, "result"), []).append(each.attributes)
            for index, attributes in enumerate(call.argument_attributes):
                found.setdefault(_Spot(call.callee, index), []).append(attributes)
    return found


def _status(spot: _Spot, attribute: Attribute, model: Model) -> Status:
    name = attribute.name
    if spot.value is not None:
        if name in model.options.abi_attributes:
            return "compared"
        if name in model.syntax.attributes or name in vocabulary.COMPARED_BY_OPTION:
            return "modelled"
        return vocabulary.VALUE_ATTRIBUTES.get(name, "compared")
    status = vocabulary.FUNCTION_ATTRIBUTES.get(name) or vocabulary.STRING_ATTRIBUTES.get(name)
    if status is None:
        return "modelled" if name in model.syntax.function_attributes else "compared"
    # One that is refused got here because a wording gives it a meaning. It describes the environment that the caller
    # provides, such as the denormal mode, so the target cannot choose another.
    return "compared" if status in ("refused", "pinned") else status


def _attributes(target: Function, ours: _Borne, theirs: _Borne, model: Model) -> Iterator[str]:
    for spot, after in theirs.items():
        before = ours.get(spot, ())
        calls = [each for each in instructions_of(target) if each.call and each.call.callee == spot.callee]
        for attribute in _all(before, after):
            if _is_unseen(attribute) or (calls and all(is_true_of_allocator(x, spot.value, attribute) for x in calls)):
                continue
            status, is_gained = _status(spot, attribute, model), _is_gained(attribute, before, after)
            if status == "compared" and before and not _is_intrinsics_value(spot):
                if not is_gained and not _is_gained(attribute, after, before):
                    continue
                subject = f"calls of {spot.callee}" if spot.callee else "sides"
                yield f"{subject} that differ in {_shown(attribute)}"
            elif (
                status == "promise"
                and is_gained
                and not _is_kept(attribute, spot, target, model, source_has_spot=spot in ours)
            ):
                yield f"{f'a call of {spot.callee}' if spot.callee else 'a target'} that gains {_shown(attribute)}"


def _all(*sides: _Lists) -> list[Attribute]:
    return list(dict.fromkeys(attribute for lists in sides for attributes in lists for attribute in attributes))


def _is_gained(attribute: Attribute, before: _Lists, after: _Lists) -> bool:
    """Which call becomes which is not known, so it is gained unless every call had it before."""
    return any(attribute in each for each in after) and not (before and all(attribute in each for each in before))


def _is_intrinsics_value(spot: _Spot) -> bool:
    """No calling convention passes such a value."""
    return (spot.callee or "").startswith("@llvm.") and spot.value is not None


def _is_kept(promise: Attribute, spot: _Spot, target: Function, model: Model, *, source_has_spot: bool) -> bool:
    """Whether a promise that only the target makes is plainly true."""
    instructions = list(instructions_of(target))
    if spot.callee is None:
        return promise.name in vocabulary.KEPT_BY_LEAVES and all(_keeps(each, promise, model) for each in instructions)
    calls = [each for each in instructions if each.call and each.call.callee == spot.callee]
    if promise.name in vocabulary.KEPT_BY_LEAVES and all(_is_plain(each, model) for each in calls):
        return True
    if spot.value is None and all(_is_kept_by_reading(each, promise) for each in calls):
        return True
    # A callee that only the target calls is as its declaration says.
    declared = all(each.call and promise in each.call.callee_attributes for each in calls)
    return not source_has_spot and declared


def _is_kept_by_reading(instruction: Instruction, promise: Attribute) -> bool:
    """Whether it calls what cannot write, where that is enough."""
    attributes = instruction.call.function_attributes if instruction.call else ()
    return promise.name in vocabulary.KEPT_BY_READERS and not access_of(attributes).writes


def _keeps(instruction: Instruction, promise: Attribute, model: Model) -> bool:
    """A promise about all that a function does is kept by a callee that makes it too."""
    attributes = instruction.call.function_attributes if instruction.call else ()
    is_access = not instruction.call and promise.name in vocabulary.KEPT_BY_ACCESSES
    if is_access or _is_kept_by_reading(instruction, promise):
        return True
    enough = (promise.name, vocabulary.KEPT_BY_CALLEES_WITH.get(promise.name))
    return _is_plain(instruction, model) or any(each.name in enough for each in attributes)


def _is_plain(instruction: Instruction, model: Model) -> bool:
    """Whether it surely calls nothing and is no event, such as a volatile access, that other threads could see."""
    if instruction.call and not instruction.opcode.startswith("llvm."):
        return False
    signature = model.syntax.signatures[instruction.opcode]
    named = dict(zip(signature.operands, instruction.operands, strict=False))
    is_switched_on = instruction.flags or any(getattr(named.get(name), "value", 1) for name in signature.immediates)
    return not (is_switched_on and model.mentions(instruction.opcode, "observe"))


def _shown(attribute: Attribute) -> str:
    is_string = attribute.text is not None and attribute.name not in vocabulary.VALUE_ATTRIBUTES
    return f'`"{attribute.name}"`' if is_string and attribute.name[:1] not in '"!' else f"`{attribute.name}`"


def _is_unseen(attribute: Attribute) -> bool:
    return attribute.name.startswith("#") and attribute.text is None


def _effects(function: Function, model: Model) -> list[object]:
    """The instructions that cannot move freely, in order."""
    laws = ((each, model.definition(each.opcode).laws) for each in instructions_of(function))
    return [_operation(each) for each, own in laws if "speculatable" not in own]


def _unseen_groups(ours: _Borne, theirs: _Borne, is_moved: Callable[[], bool], *, has_calls: bool) -> Iterator[Doubt]:
    """An attribute group that the input does not show is harmless only if both sides have it."""
    for spot in {**ours, **theirs}:
        before, after = ours.get(spot, ()), theirs.get(spot, ())
        for group in filter(_is_unseen, _all(before, after)):
            about = f"the unseen attribute group {group.name}"
            if not has_calls and _is_gained(group, before, after):
                # All that a function with no calls can gain is UB, or a difference that is not allowed.
                yield Doubt(about, "refuting")
            elif after and (_is_gained(group, before, after) or _is_gained(group, after, before)):
                yield Doubt(about, "neither")
            elif len(before) != len(after) or (spot.callee and not spot.callee.startswith("@llvm.") and is_moved()):
                # It may be what allows a call to be dropped, repeated or crossed, or what ends the run there.
                yield Doubt(about, "proving")


def _unseen_nodes(source: Function, target: Function) -> Iterator[Doubt]:
    """The same holds for a loop's node. In the source alone, it can only add UB."""
    ours, theirs = (
        {entry for each in instructions_of(side) for entry in each.metadata if _metadata_status(entry[0]) == "compared"}
        for side in (source, target)
    )
    for kind, node in sorted(ours ^ theirs):
        yield Doubt(f"the unseen !{kind} node {node}", "proving" if (kind, node) in ours else "neither")


def _metadata_status(kind: str) -> Status:
    return vocabulary.METADATA.get(kind, "promise")


def _metadata(source: Function, target: Function) -> Iterator[str]:
    """Which instruction becomes which is not known, so a promise is gained unless every such instruction made it."""
    always: dict[object, set[tuple[str, str]]] = {}
    for each in instructions_of(source):
        always.setdefault(_operation(each), set(each.metadata)).intersection_update(each.metadata)
    for each in instructions_of(target):
        for kind, node in each.metadata:
            if _metadata_status(kind) == "promise" and (kind, node) not in always.get(_operation(each), ()):
                yield f"a target that gains or moves `!{kind}`"


def _operation(instruction: Instruction) -> object:
    return instruction.opcode, instruction.call and instruction.call.callee


def _broken_promises(source: Function) -> Iterator[Doubt]:
    """A counterexample might break one, and the source would then have UB."""
    kinds = {kind for each in instructions_of(source) for kind, _ in each.metadata}
    for kind in sorted(kinds):
        if _metadata_status(kind) == "promise":
            yield Doubt(f"the source's `!{kind}`", "proving")


def _barriers(source: Function, target: Function, model: Model) -> Iterator[Doubt]:
    """Without one, the target's flags may permit a step that the source's do not, though the values are the same."""
    calls = sorted({each.opcode for each in instructions_of(source) if each.opcode.startswith("llvm.")})
    flags = {flag for each in instructions_of(target) for flag in each.flags}
    for name in calls if flags else ():
        if name in model.rewriting.barriers and any(
            flag in model.rewriting.carriers or flag[0] == "$" for flag in flags
        ):
            yield Doubt(f"the steps that {name} forbids", "refuting")


def _pinned(source: Function, target: Function) -> Iterator[str]:
    """Such calls are known to stay under the same branches if all are in the entry block, in one order.

    They do too if nothing that leads to them has changed.
    """
    found = [
        [
            (index, each.call.callee, attribute.name)
            for index, block in enumerate(side.blocks)
            for each in block.instructions
            if each.call
            for attribute in each.call.function_attributes
            if vocabulary.FUNCTION_ATTRIBUTES.get(attribute.name) == "pinned"
        ]
        for side in (source, target)
    ]
    is_in_entry = found[0] == found[1] and not any(index for index, _, _ in found[0])
    if not is_in_entry and not are_identical_up_to(source, target, is_pinned):
        _, callee, name = (found[0] + found[1])[0]
        yield f"a `{name}` call of {callee} that may have moved"
