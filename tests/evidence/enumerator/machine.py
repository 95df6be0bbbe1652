"""Every run of one function, on given arguments and with given answers from its callees."""

from itertools import product
from typing import NamedTuple

from evidence.enumerator import callees, floats
from evidence.enumerator.instructions import results
from evidence.enumerator.values import UB, OutOfReach, attributed, constant, frozen, is_defined
from evidence.programs import NOT_WRITING

_MOST_STEPS = 60_000
_MOST_CALLS = 12
_MOST_BLOCKS = 40


class State(NamedTuple):
    """What one instruction hands to the next."""

    names: dict
    calls: tuple = ()
    """The observed ones, each as its callee and its argument."""
    picks: frozenset = frozenset()
    """What has been frozen so far, as pairs of a place and what was picked there."""


class Outcome(NamedTuple):
    """What can be observed of a run that has no UB."""

    calls: tuple
    ending: str
    result: frozenset | None


def _beneath(function, *ops):
    """The names from which the operands of these kinds of instruction are computed."""
    made = {each.name: each for each in function.instructions()}
    waiting, found = [each for each in function.instructions() if each.op in ops], set()
    while waiting:
        new = ({operand.value for operand in waiting.pop().operands} & made.keys()) - found
        found |= new
        waiting += map(made.get, new)
    return found


class Machine:
    def __init__(self, function, rules, *, is_source):
        self.function, self.rules, self.is_source, self.steps = function, rules, is_source, 0
        # The source makes its choices late, once it has seen the target's readings, unless a `freeze` lies above them.
        choosing = {each.name for each in function.instructions() if is_source and floats.chooses(each.op, each.flags)}
        self.late = choosing - _beneath(function, "freeze")
        self.branches_on_late_choice = bool(self.late & _beneath(function, "br", "switch"))
        unobserved = any(each.op == "call" and each.detail in NOT_WRITING for each in function.instructions())
        self.decides_late = bool(self.late) or unobserved

    def runs(self, arguments, answers):
        """For each run, what it froze and its outcome, which is `UB` or an `Outcome`."""
        names = {
            each.value: attributed(value, attributes, each.type)
            for (each, attributes), value in zip(self.function.parameters, arguments, strict=True)
        }
        self.answers, self.found, self.on_path = answers, set(), {}
        if UB in names.values():
            return {(frozenset(), UB)}
        self.run("entry", 0, State(names))
        return self.found

    def undefined(self):
        self.found.add((frozenset(), UB))

    def each_pick(self, state, place, options):
        """Picks are noted only to group the runs that differ by late decisions alone."""
        if len(options) == 1 or not self.decides_late or place in self.late:
            return [(state, each) for each in options]
        return [(state._replace(picks=state.picks | {(place, each)}), each) for each in options]

    def each_read(self, state, place, operands):
        each = ([state.names[v.value]] if isinstance(v.value, str) else constant(v, self.rules) for v in operands)
        return self.each_pick(state, place, list(product(*each)))

    def end(self, state, ending, result=None, site=(), *, silent=False):
        forbidden = {"forever": {"willreturn"}, "unwinds": {"nounwind"}, "returns": {"noreturn"}}[ending]
        forbidden |= {"mustprogress"} if silent else set()
        if result == UB or forbidden & {*site, *self.function.attributes}:
            self.undefined()
        else:
            self.found.add((state.picks, Outcome(state.calls, ending, result)))

    def jump(self, origin, label, before):
        phis = [each for each in self.function.blocks[label] if each.op == "phi"]
        for state, values in self.each_read(before, label, [phi.operands[phi.detail.index(origin)] for phi in phis]):
            names = state.names | {phi.name: value for phi, value in zip(phis, values, strict=True)}
            key = label, state._replace(names=frozenset(names.items()))
            if key not in self.on_path:
                self.on_path[key] = True
                self.run(label, len(phis), state._replace(names=names))
                self.on_path[key] = False
            elif self.on_path[key]:
                self.end(state, "forever", silent=True)

    def run(self, label, position, before):
        self.steps += 1
        if self.steps > _MOST_STEPS or len(before.calls) > _MOST_CALLS or sum(self.on_path.values()) > _MOST_BLOCKS:
            raise OutOfReach
        instruction = self.function.blocks[label][position]
        op, operands, _, name, _, _ = instruction
        for state, values in self.each_read(before, (label, position), operands):
            if op == "unreachable":
                self.undefined()
            elif op == "ret":
                self.end(state, "returns", attributed(values[0], self.function.result, self.function.type))
            elif op in ("br", "switch"):
                self.branch(label, instruction, state, values)
            else:
                if op == "call":
                    state, options = self.call(instruction, state, values)
                else:
                    options = results(instruction, values, self.rules)
                for after, result in self.each_pick(state, name, options):
                    if result == UB:
                        self.undefined()
                    else:
                        self.run(label, position + 1, after._replace(names=after.names | {name: result}))

    def branch(self, label, instruction, before, values):
        op, operands, _, _, _, labels = instruction
        if not operands:
            self.jump(label, labels[0], before)
        elif is_defined(values[0]) or "branch-poison-jumps" in self.rules:
            cases = [case.value for case in operands[1:]] if op == "switch" else [(0,)]
            for state, tested in self.each_pick(before, (label, op), frozen(values[0], operands[0].type)):
                self.jump(label, labels[cases.index(tested) + 1 if tested in cases else 0], state)
        else:
            self.undefined()

    def call(self, call, state, values):
        """Ends the runs in which it does not return. For the others, the state after it and its possible results."""
        asked = self.answers, call, state.calls, self.rules
        if call.detail in NOT_WRITING:
            endings, options = callees.unobserved_call(*asked, values[0], is_source=self.is_source)
        else:
            ending, result = callees.observed_call(*asked)
            endings, options = {ending}, [result]
            state = state._replace(calls=(*state.calls, (call.detail, values[0] if values else None)))
        for ending in endings:
            if ending == UB or (ending == "returns" and "noreturn" in call.flags):
                self.undefined()
            elif ending != "returns":
                self.end(state, ending, site=call.flags)
        return state, options if "returns" in endings else []
