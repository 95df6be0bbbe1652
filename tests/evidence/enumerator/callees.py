"""What an opaque callee may do. Its answers are inputs, which both sides share and which are filled in on demand."""

from evidence.enumerator.values import PLAIN, POISON, UB, inputs
from evidence.programs import NOT_WRITING, SIDE_EFFECT

_EITHER_BIT = (frozenset([(0,)]), frozenset([(1,)]))


class Unanswered(Exception):
    """A run has reached a call whose answer is not yet among the inputs. It holds a key, and each possible answer."""


def _answer(answers, key, call, rules):
    """An ending, or else a tuple of the values among which the callee picks its result."""
    try:
        return answers[key]
    except KeyError:
        pass
    as_alive2 = "alive2" in rules
    ways = [(each,) for each in inputs(call.type, PLAIN if as_alive2 else rules)] if call.type else [(None,)]
    if call.detail == SIDE_EFFECT:
        # It is opaque, but `willreturn nounwind`.
        ways.append(UB)
    elif "speculatable" not in NOT_WRITING.get(call.detail, ""):
        ways += ["forever"] if as_alive2 else ["forever", "unwinds"]
        # A writing callee needs no UB here: a target that makes a call which its source does not is wrong already.
        ways += [UB] if call.detail in NOT_WRITING else []
    if call.detail in NOT_WRITING and not as_alive2:
        ways.append(_EITHER_BIT)
    raise Unanswered(key, ways)


def observed_call(answers, call, earlier, rules):
    """The ending and the result. A callee's nth call has one answer, whatever it is passed."""
    answer = _answer(answers, (call.detail, [callee for callee, _ in earlier].count(call.detail)), call, rules)
    return (answer, None) if isinstance(answer, str) else ("returns", answer[0])


def unobserved_call(answers, call, earlier, rules, argument, *, is_source):
    """The endings that some reading of the argument leads to, and the results among which the callee picks.

    The answer is a function of the reading and, if the callee can read memory, of how many calls have written to it.
    """
    reads = "memory(read)" in NOT_WRITING[call.detail]
    writes = sum(callee != SIDE_EFFECT for callee, _ in earlier) if reads else 0
    if is_source and (POISON,) in argument:
        # The source may pass any value in place of poison.
        argument = argument | {(0,), (1,)}
    given = [_answer(answers, (call.detail, writes, each), call, rules) for each in sorted(argument, key=str)]
    returning = [each for each in given if not isinstance(each, str)]
    endings = {each if isinstance(each, str) else "returns" for each in given}
    return endings, {frozenset().union(*(each[pick] for each in returning)) for pick in (0, -1)}
