"""Whether a target refines its source, on every input in turn.

For all inputs and frozen values of the target, there are frozen values of the source such that, for all readings of
the target, some readings and choices of the source give UB or a match.
"""

from collections import defaultdict
from functools import cache
from itertools import product

from evidence.enumerator.callees import Unanswered
from evidence.enumerator.machine import Machine
from evidence.enumerator.scalable import at_vscale, vscales
from evidence.enumerator.values import PLAIN, POISON, UB, OutOfReach, inputs, is_defined

FAILURES = ("ub", "poison", "undef", "value")


@cache
def _value_matches(source, target, through):
    def allows(at, a, b):
        if POISON in (a, b) or through == "poison":
            return a == POISON or b != POISON
        if through == "value":
            return a == b
        return {each[at] for each in source} != {a} or {each[at] for each in target} <= {b, POISON}

    return all(any(all(map(allows, range(len(t)), s, t)) for s in source) for t in target)


def _matches(source, target, through):
    """With `through` at "poison", say, the later kinds of failure are not looked for."""
    (our_calls, our_ending, ours), (their_calls, their_ending, theirs) = source, target
    if through == "value" and (our_ending, [c for c, _ in our_calls]) != (their_ending, [c for c, _ in their_calls]):
        return False
    values = [(a, b) for (f, a), (g, b) in zip(our_calls, their_calls, strict=False) if f == g]
    return all(_value_matches(a, b, through) for a, b in [*values, (ours, theirs)] if a and b)


def _groups(machine, runs):
    """For each way to fix the frozen values, the outcomes that are still open."""
    if not machine.decides_late:
        return [{outcome} for _, outcome in runs]
    by_picks = defaultdict(set)
    for picks, outcome in runs:
        by_picks[picks].add(outcome)
    # A run that ends early has made only some of the picks, and agrees with every way to make the rest.
    stopped = {picks for picks, outcome in runs if outcome.ending != "returns"}
    complete = [picks for picks in by_picks if picks not in stopped or not any(picks < other for other in by_picks)]
    groups = (by_picks[whole].union(*(by_picks[picks] for picks in stopped if picks < whole)) for whole in complete)
    return set(map(frozenset, groups))


def _readings(outcome):
    """The outcome as each reading sees it."""
    values = [*(argument for _, argument in outcome.calls), outcome.result]
    for *arguments, result in product(
        *([frozenset([each]) for each in value] if value else [None] for value in values)
    ):
        calls = tuple((callee, argument) for (callee, _), argument in zip(outcome.calls, arguments, strict=True))
        yield outcome._replace(calls=calls, result=result)


def _covers(ours, target, through):
    """The source may decide among `ours` anew for each reading of the target."""
    if any(_matches(source, target, through) for source in ours):
        return True
    return len(ours) > 1 and all(any(_matches(s, t, through) for s in ours) for t in _readings(target))


def _kinds(source, target, arguments, answers):
    """How the check fails on these inputs: no kind, or the first that applies."""
    ours = source.runs(arguments, answers)
    if any(outcome == UB for _, outcome in ours):
        return ()
    theirs = target.runs(arguments, answers)
    if any(outcome == UB for _, outcome in theirs):
        return ("ub",)
    ours, theirs = _groups(source, ours), _groups(target, theirs)

    def holds(through, groups=ours):
        return all(any(all(_covers(group, t, through) for t in each) for group in groups) for each in theirs)

    if holds("value"):
        return ()
    if source.branches_on_late_choice and holds("value", [set().union(*ours)]):
        # Each arm may have frozen values of its own, which the groups do not combine.
        raise OutOfReach
    if not holds("poison"):
        return ("poison",)
    if source.decides_late or target.decides_late:
        # Whether the source "can give only one value" is then a matter of taste.
        return ("undef", "value")
    return ("value",) if holds("undef") else ("undef",)


def _arguments(function, rules):
    """Those that `noundef` forbids are left out: the source has UB on them."""
    each = [
        [value for value in inputs(parameter.type, rules) if is_defined(value) or not attributes.noundef]
        for parameter, attributes in function.parameters
    ]
    return product(*each)


def failures(source, target, rules):
    """The kind of failure of each input that fails. Ends with `OutOfReach` unless every input was judged."""
    tried, are_all = vscales(source)
    for vscale in tried:
        ours = Machine(at_vscale(source, vscale), rules, is_source=True)
        theirs = Machine(at_vscale(target, vscale), rules, is_source=False)
        for arguments in _arguments(ours.function, rules):
            waiting = [{}]
            while waiting:
                answers = waiting.pop()
                try:
                    yield from _kinds(ours, theirs, arguments, answers)
                except Unanswered as unanswered:
                    key, ways = unanswered.args
                    waiting += [answers | {key: way} for way in ways]
    if not are_all:
        raise OutOfReach


def behaviours(function):
    """Its outcomes on arguments that are plain numbers, where every callee returns 1. Raises `OutOfReach`."""
    machine = Machine(at_vscale(function, 2), PLAIN, is_source=False)
    answers = defaultdict(lambda: (frozenset([(1,)]),))
    plain = filter(lambda given: all(map(is_defined, given)), _arguments(machine.function, PLAIN))
    return (outcome for given in plain for _, outcome in machine.runs(given, answers))
