"""The part of a counterexample that is about memory."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from speccheck.execute.calls import is_oddity
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.scene import Scene
from speccheck.execute.steps import Memory
from speccheck.refine.memory.contents import Difference
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Refutation
from speccheck.solve.forall import exists_forall
from speccheck.term.arithmetic import eq, ule
from speccheck.term.bits import extract
from speccheck.term.logic import all_of, and_, not_
from speccheck.term.node import APPLY, EARLY, LATE, MIDDLE, Term, const, variables, walk

_SECONDS = 0.3
_SMALL_SIZE, _LOW_ADDRESS = 16, 0xFFF


def tidied(found: Refutation, kept: Sequence[Term], budget: Budget) -> Refutation:
    """The same failure with small objects at round addresses, if there is one, and with `kept` as they are."""
    present = set(variables([found.formula]))
    fixed = [eq(var, const(var.width, found.assignment.value(var))) for var in kept if var in present]
    wishes = all_of([*fixed, *_wishes(found)])
    if found.copies or found.assignment.holds(wishes):
        return found
    with suppress(Undecided), budget.stage("shrinking"), budget.slice(_SECONDS):
        if tidy := exists_forall(and_(found.formula, wishes), found.pairs, budget):
            return replace(found, assignment=tidy.updated({var: found.assignment.value(var) for var in kept}))
    return found


def _wishes(found: Refutation) -> Iterator[Term]:
    for term in walk([found.formula], APPLY):
        if term.op == "apply" and not term.marks & (EARLY | MIDDLE | LATE):
            name, width = term.data[0], term.width
            if name == "object size":
                yield ule(term, const(width, _SMALL_SIZE))
            elif name == "object start" and width > _LOW_ADDRESS.bit_length():
                yield and_(ule(term, const(width, _LOW_ADDRESS)), eq(extract(term, 3, 0), const(4, 0)))
            elif is_oddity(name) and not any(found.assignment.tables.get(term.data, {}).values()):
                yield eq(term, const(width, 0))


def described(scene: Scene, heaps: Sequence[Heap], compared: Sequence[Difference], *, has_ub: bool) -> Memory:
    """Once a side has UB, it says nothing that memory differs."""
    run = scene.assignment
    failing = (each for each in compared if not has_ub and run.holds(and_(each.when, not_(each.refines))))
    differing = next(failing, None)
    difference = _difference(scene, heaps, differing) if differing else ""
    deeds = tuple(dict.fromkeys(deed for each in heaps for deed in scene.deeds(each)))
    return Memory(tuple(scene.objects(heaps)), deeds, difference)


def _difference(scene: Scene, heaps: Sequence[Heap], found: Difference) -> str:
    sides = list(zip(heaps, map(Heap.fields, (found.source, found.target)), strict=True))
    if found.source.type == heaps[0].byte_type:
        ours, theirs = (scene.bytes(heap, [byte])[0] for heap, byte in sides)
    else:
        states = [scene.assignment.evaluate([o["alive"], o["size"], o["start"]]) for _, o in sides]
        ours, theirs = (f"live with {size} bytes at {start:#x}" if alive else "dead" for alive, size, start in states)
    where = scene.place(heaps[0], found.place)
    return f"{found.event.capitalize()}, {where} is {ours} in the source and {theirs} in the target."
