"""Calls on which two sides must agree before refinement can judge them."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from speccheck.errors import Unsupported
from speccheck.execute.calls import Promises, is_opaque, promises
from speccheck.execute.doubts import Doubt
from speccheck.execute.flow import instructions_of
from speccheck.execute.history import ENVIRONMENT, IN_REACH, OUT_OF_REACH, Access, access_of, access_of_call
from speccheck.execute.instructions import Stepper
from speccheck.execute.outcome import Outcome
from speccheck.ir.callees import by_name, is_c_allocator, is_pinned
from speccheck.ir.function import Function, Instruction, find_attribute
from speccheck.ir.types import VOID
from speccheck.model.semantics.model import Model
from speccheck.solve.budget import Budget


def bound_alike(source: Function, target: Function, model: Model) -> tuple[Function, tuple[Doubt, ...]]:
    """The source with the target's `memory`, if its own would leave unobserved a call that the target observes.

    That only takes UB away from the source.
    """
    ours, theirs = access_of(source.attributes), access_of(target.attributes)
    if ours == theirs or ours & theirs != ours:
        return source, ()
    if all(access & ours == access & theirs for access in _accesses(target, model)):
        return source, ()
    attributes = [each for each in source.attributes if each.name != "memory"]
    attributes += [each for each in target.attributes if each.name == "memory"]
    return replace(source, attributes=tuple(attributes)), (Doubt("the source's own `memory`", "proving"),)


def without_repeats(source: Function, target: Function, model: Model) -> tuple[Function, tuple[Doubt, ...]]:
    """The source without each call that repeats the one just before it, if the target calls that callee less often.

    A callee that cannot see its own writes may do just the same again, which changes nothing.
    """
    counts = [Counter(each.call.callee for each in instructions_of(side) if each.call) for side in (source, target)]
    dropped, blocks = list[str](), []
    for block in source.blocks if counts[0] - counts[1] else ():
        kept = list(block.instructions[:1])
        for before, each in pairwise(block.instructions):
            name = each.call.callee if each.call else ""
            if counts[0][name] - dropped.count(name) > counts[1][name] and _repeats(before, each, model):
                dropped.append(name)
            else:
                kept.append(each)
        blocks.append(replace(block, instructions=tuple(kept)))
    doubts = tuple(Doubt(f"whether a second call of {name} repeats the first", "proving") for name in dropped)
    return (replace(source, blocks=tuple(blocks)), doubts) if dropped else (source, ())


def _repeats(first: Instruction, second: Instruction, model: Model) -> bool:
    site = first.call
    if (
        not site
        or first.type != VOID
        or site.bundles
        or is_pinned(first)
        or model.definition(first.opcode).signature.form != "call"
    ):
        return False
    access = access_of_call(site.function_attributes, first.operands)
    may_alias = access.reads & access.writes or (access.reads & IN_REACH and access.writes & IN_REACH)
    # An attribute on an argument may make a copy of what the first call wrote.
    may_copy = access.writes & IN_REACH and any(each.type for attached in site.argument_attributes for each in attached)
    is_same = replace(second, text=first.text, place=first.place) == first
    return is_same and bool(access.writes) and not may_alias and not may_copy


def _accesses(function: Function, model: Model) -> list[Access]:
    calls = [each for each in instructions_of(function) if is_opaque(model, each)]
    return [access_of_call(each.call.function_attributes, each.operands) for each in calls if each.call]


def refuse_mismatched_calls(source: Outcome, target: Outcome, budget: Budget) -> None:
    """Looks at every call as it is written, since a run within the loop bound need not reach them all."""
    ours, theirs = source.function, target.function
    promised, called = _promises(source, budget), _promises(target, budget)
    for callee in sorted(promised.keys() & called.keys()):
        both = promised[callee] + called[callee]
        if len({each.access for each in both}) > 1:
            raise Unsupported(f"calls that differ in the `memory` of {callee}", theirs.place)
        if len({each.harmless for each in both}) > 1:
            raise Unsupported(f"calls that differ in whether {callee} is harmless", theirs.place)
    for name in source.side.world.model.options.unsupported_gains if called else ():
        if _gains(ours, target, name):
            raise Unsupported(f"a target with calls that gains `{name}`", theirs.place)
    if _forbidden_uses(target) - _forbidden_uses(source):
        raise Unsupported("a target whose `memory` forbids its use of the floating-point environment", theirs.place)


def _forbidden_uses(run: Outcome) -> set[str]:
    """Whether its intrinsics read the floating-point environment, or write it, though a `memory` says otherwise."""
    model, found = run.side.world.model, set[str]()
    for each in instructions_of(run.function):
        allowed = access_of((*run.function.attributes, *each.call.function_attributes)) if each.call else Access()
        if ENVIRONMENT in allowed.reads & allowed.writes:
            continue
        definition = model.definition(each.opcode)
        if definition.raises and ENVIRONMENT not in allowed.writes:
            found.add("write")
        is_reader = "speculatable" not in definition.laws and model.mentions(definition.name, "environment")
        if is_reader and ENVIRONMENT not in allowed.reads:
            found.add("read")
    return found


def _gains(source: Function, run: Outcome, name: str) -> bool:
    """What a callee's own attributes promise already is no gain. With pointers, what they reach is modelled."""
    target = run.function
    if name == "memory":
        judged = Access(OUT_OF_REACH, OUT_OF_REACH) if run.heap else Access()
        before = [each & judged & access_of(source.attributes) for each in _accesses(target, run.side.world.model)]
        return any(each & access_of(target.attributes) != each for each in before)
    calls = [each.call for each in instructions_of(target) if each.call and is_opaque(run.side.world.model, each)]
    if all(find_attribute(each.function_attributes, name) for each in calls):
        return False
    return find_attribute(target.attributes, name) not in (None, find_attribute(source.attributes, name))


def _promises(run: Outcome, budget: Budget) -> dict[str, list[Promises]]:
    stepper, found = Stepper(run.function, run.side, budget), dict[str, list[Promises]]()
    functions = [each for each in run.side.world.table.globals.values() if each.declaration]
    defined = {each.call.callee for each in (run.heap.library_calls if run.heap else ()) if each.call}
    written = list(instructions_of(run.function))
    indirect = [each for each in written if each.call and each.call.pointer]
    for each in (*written, *(by_name(call, function) for call in indirect for function in functions)):
        if each and each.call and is_opaque(stepper.model, each):
            if each.call.callee in defined and is_c_allocator(each):
                continue
            found.setdefault(each.call.callee, []).append(promises(stepper, each))
    return found
