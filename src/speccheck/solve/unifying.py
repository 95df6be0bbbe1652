"""Guess the source's variables by unification: walk down two terms side by side, and note what stands in their places.

Unlike pairing by shape, this still works above a small change, such as `x + -y` for `x - y`. It is only a guess.
"""

from __future__ import annotations

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from speccheck.term.arithmetic import sub
from speccheck.term.bits import concat, extract, zero_extend
from speccheck.term.evaluate import Assignment
from speccheck.term.logic import and_, ite, not_, xor
from speccheck.term.node import EARLY, FALSE, LATE, TRUE, VARIABLE, Term, const, walk
from speccheck.term.rewrite import substitute

_UNORDERED = frozenset({"and", "xor", "eq", "add", "mul", "umulo", "smulo", "float_add", "float_mul"})
_SOLVED: dict[str, Callable[[Term, Term], Term]] = {"add": sub, "xor": xor, "and": lambda goal, _: goal}
"""From the result that is wanted and one operand, another operand that gives it, if any does."""
_MOST_ARMS = 8
# Operands are kept sorted by shape, so a long list of them is paired in its order.
_MOST_PAIRINGS = 1024
_MOST_VISITS = 3


class Unifier:
    """It gives each existential variable that has something in its place an `allowed` term."""

    def __init__(self, pairs: Sequence[tuple[Term, Term]], allowed: Callable[[Term], bool]) -> None:
        self.pairs, self.allowed = [pair for pair in pairs if pair[0].marks & (EARLY | LATE)], allowed
        self.outlines = _outlines([side for pair in self.pairs for side in pair])

    def guess(self, run: Assignment | None = None) -> dict[Term, Term]:
        """With a `run`, each choice is followed only into the arm that it takes there.

        That guess may suit no other path, but it finds counterparts however the two sides arrange their branches.
        """
        tests = list({term.args[0]: None for term in self.outlines if term.op == "ite"}) if run else []
        taken = dict(zip(tests, run.evaluate(tests), strict=True)) if run else {}

        def followed(term: Term) -> Term:
            while term.op == "ite" and term.args[0] in taken and not term.args[0].marks & (EARLY | LATE):
                term = term.args[2 - taken[term.args[0]]]
            return term

        found: dict[Term, tuple[Term, Term]] = {}
        waiting = [(a, b, TRUE) for a, b in self.pairs]
        slices: list[tuple[Term, Term]] = []
        visits, seen = Counter[Term](), set[tuple[Term, Term]]()
        for ours, theirs, guard in waiting:
            a, b = followed(ours), followed(theirs)
            if not a.marks & (EARLY | LATE) or a.width != b.width or (a, b) in seen or visits[a] >= _MOST_VISITS:
                continue
            seen.add((a, b))
            visits[a] += 1
            if a.op == "extract" and a.args[0].op == "var" and (a.op, a.data) != (b.op, b.data):
                slices.append((a, b))
            elif a.op != "var":
                waiting += [(x, y, and_(guard, when)) for x, y, when in _parts(a, b, self.outlines)]
            elif self.allowed(b) and a not in found:
                found[a] = b, guard
            elif self.allowed(b) and self.allowed(guard) and and_(guard, found[a][1]) is FALSE:
                # The source shares one reading between two paths, where the target has one for each.
                found[a] = ite(guard, b, found[a][0]), found[a][1]
        wholes = {var: term for var, term in rejoined(slices) if self.allowed(term)}
        return wholes | {var: term for var, (term, _) in found.items()}


def rejoined(pairs: Sequence[tuple[Term, Term]]) -> Iterator[tuple[Term, Term]]:
    """Values that are compared in slices, as after a `bitcast` or a store, each with what its slices should equal."""
    slices: dict[Term, dict[int, Term]] = defaultdict(dict)
    for source, target in pairs:
        if source.op == "extract" and source.marks & (EARLY | LATE) and source.shape != target.shape:
            slices[source.args[0]].setdefault(source.data[1], target)
    for whole, pieces in slices.items():
        if len(pieces) > 1:
            joined = const(whole.width, 0)
            for low in sorted(pieces):
                joined = concat(pieces[low], zero_extend(joined, low)) if low else pieces[low]
            yield whole, zero_extend(joined, whole.width)


def _outlines(roots: Sequence[Term]) -> dict[Term, int]:
    """A hash that is coarser than `shape`: it leaves out negations, the bits of NaNs, and the order of operands."""
    outlines: dict[Term, int] = {}
    for term in walk(roots):
        below = [outlines[arg] for arg in term.args]
        if term.op in ("not", "neg", "with_nan"):
            outlines[term] = below[0]
        elif term.op == "var":
            outlines[term] = term.shape if term.data.domain else zlib.crc32(term.data.name.encode())
        else:
            outlines[term] = hash((term.width, len(term.op), *sorted(below))) if below else term.width
    return outlines


def _parts(a: Term, b: Term, outlines: dict[Term, int]) -> Iterator[tuple[Term, Term, Term]]:
    """Parts of `a`, each with its counterpart in `b` and the condition under which `b` takes that."""

    def likeness(x: Term, y: Term) -> tuple[bool, ...]:
        return x is y, x.shape == y.shape, x in outlines and outlines[x] == outlines.get(y), x.op == y.op

    free = [arg for arg in a.args if arg.marks & (EARLY | LATE)]
    if a.op == "not":
        yield a.args[0], not_(b), TRUE
    elif "ite" in (a.op, b.op) and not (a.op == b.op and any(likeness(a.args[0], b.args[0])[:3])):
        ours = [arm for arm, _ in _arms(a)]
        for arm, when in _arms(b):
            yield max(ours, key=lambda each: likeness(each, arm)), arm, when
    elif a.op == "concat":
        split = a.args[1].width
        yield a.args[0], extract(b, b.width - 1, split), TRUE
        yield a.args[1], extract(b, split - 1, 0), TRUE
    elif a.op in _SOLVED and len(a.args) == 2 and len(free) == 1 and not any(likeness(a, b)[:3]):
        yield free[0], _SOLVED[a.op](b, a.args[a.args[0] is free[0]]), TRUE
    elif (a.op, a.data) != (b.op, b.data):
        return
    elif a.op == "ite":
        yield from zip(a.args, b.args, (TRUE, b.args[0], not_(b.args[0])), strict=True)
    elif a.op in _UNORDERED and len(a.args) * len(b.args) <= _MOST_PAIRINGS:
        ranked = sorted(((x, y) for x in a.args for y in b.args), key=lambda pair: likeness(*pair), reverse=True)
        ours, theirs = list(a.args), list(b.args)
        for x, y in ranked:
            if x in ours and y in theirs:
                ours.remove(x)
                theirs.remove(y)
                yield x, y, TRUE
    else:
        yield from ((x, y, TRUE) for x, y in zip(a.args, b.args, strict=False))


def _arms(term: Term) -> list[tuple[Term, Term]]:
    """What a nest of choices may give, and when."""
    waiting, arms = [(term, TRUE)], []
    for each, when in waiting:
        if each.op == "ite" and len(waiting) < _MOST_ARMS:
            test = each.args[0]
            waiting += [(each.args[1], and_(when, test)), (each.args[2], and_(when, not_(test)))]
        else:
            arms.append((each, when))
    return arms


def same_nans(pairs: Sequence[tuple[Term, Term]], instance: dict[Term, Term]) -> dict[Term, Term]:
    """Under a guess for the readings: where both sides make one number, the source picks the target's NaN for it."""

    def made(roots: list[Term]) -> list[tuple[Term, Term]]:
        terms = (term for term in walk(roots, VARIABLE) if term.op == "with_nan")
        return [(term.args[0], arm) for term in terms for arm, _ in _arms(term.args[1]) if arm.op == "var"]

    theirs: dict[Term, list[Term]] = defaultdict(list)
    for number, choice in made([b for _, b in pairs]):
        theirs[number].append(choice)
    ours = [(number, choice) for number, choice in made([a for a, _ in pairs]) if choice in instance]
    numbers = substitute([number for number, _ in ours], instance, EARLY | LATE)
    return {
        choice: theirs[number][0]
        for number, (_, choice) in zip(numbers, ours, strict=True)
        if theirs[number] and instance[choice] not in theirs[number]
    }
