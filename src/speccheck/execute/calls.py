"""Opaque calls, whose outcome is an input that both sides share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from speccheck.execute.doubts import Remedy
from speccheck.execute.endings import end, forbidden
from speccheck.execute.history import ENVIRONMENT, OUT_OF_REACH, Access, History, access_of, access_of_call
from speccheck.execute.instructions import Stepper
from speccheck.execute.outcome import CallMade, Record
from speccheck.execute.side import SOURCE, Side, Value, rename_lane
from speccheck.execute.state import State, joined_components
from speccheck.ir import vocabulary
from speccheck.ir.callees import is_pinned, known_meaning
from speccheck.ir.function import Attribute, Call, Instruction
from speccheck.ir.types import I1, VOID, IntType, lane_types
from speccheck.model.language.scope import FreeKind, Scope
from speccheck.model.language.values import Scalar, select
from speccheck.model.semantics.effect import holds
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import memoised
from speccheck.model.semantics.schema import NO_WRITE
from speccheck.record import record
from speccheck.term.bits import concat, extract, zero_extend
from speccheck.term.domains import mix
from speccheck.term.logic import and_, any_of, ite, not_, truth
from speccheck.term.node import FALSE, TRUE, Domain, Term, const
from speccheck.term.rewrite import apply

_SEED = IntType(16)


@record
class _Answer:
    """What a callee does."""

    forever: Term
    unwinds: Term
    ub: Term
    lanes: Sequence[Scalar]


@record
class Promises:
    """What a call's attributes say of its callee."""

    attributes: tuple[Attribute, ...]
    access: Access
    harmless: bool
    """Whether it always comes back without UB."""


def is_oddity(function: str) -> bool:
    """Whether an unknown function says where memory, or the result of an unobserved call, is not a plain value."""
    return function.endswith((" poison", " undef", " written_as"))


def is_opaque(model: Model, instruction: Instruction) -> bool:
    definition = model.definition(instruction.opcode)
    return definition.signature.form == "call" or definition.opaque is not None


def promises(stepper: Stepper, instruction: Instruction) -> Promises:
    assert instruction.call
    model = stepper.model
    built_in = map(Attribute, model.definition(instruction.opcode).opaque or ())
    attributes = (*instruction.call.function_attributes, *built_in)
    clause = model.options.harmless_call
    harmless = holds(clause, clause.run(Scope(stepper.context(attributes), {}, {}))) is TRUE
    return Promises(attributes, access_of_call(attributes, instruction.operands), harmless)


def _in_its_function(stepper: Stepper, instruction: Instruction, promised: Promises) -> Promises:
    """A function's own `memory` binds its calls. A callee that does more is UB there, and so is not harmless."""
    bound = access_of(stepper.function.attributes)
    if stepper.pointers:
        bound = stepper.pointers.calls.for_callees(bound, promised.access)
    allowed = promised.access & bound
    if allowed == promised.access:
        return promised
    if stepper.model.is_opaque(instruction.opcode):
        stepper.side.doubt(f"whether `memory` allows {instruction.opcode}", "proving")
        return promised
    return Promises(promised.attributes, allowed, harmless=False)


def call(stepper: Stepper, instruction: Instruction, state: State) -> Sequence[Scalar]:
    """Narrows the state to the runs in which the call returns."""
    assert instruction.call
    if instruction.call.bundles:
        return _with_bundles(stepper, instruction, state)
    if not stepper.pointers or not instruction.call.pointer:
        return _call(stepper, instruction, state)
    pointer = stepper.pointers.calls.called(instruction, state)
    ways = stepper.pointers.calls.functions_at(pointer, instruction)
    forks, lanes = [state.fork(when) for when, _ in ways], list[Scalar]()
    for (when, each), fork in zip(ways, forks, strict=True):
        result = _call(stepper, each, fork, [pointer] if each is instruction else [])
        lanes = [select(when, a, b) for a, b in zip(result, lanes, strict=True)] if lanes else list(result)
    state.guard = any_of([fork.guard for fork in forks])
    state.components = joined_components([when for when, _ in ways], forks)
    return lanes


def _with_bundles(stepper: Stepper, instruction: Instruction, state: State) -> Sequence[Scalar]:
    """An unknown bundle is a call of its own, before the real one and after. The callee's `memory` is not its."""
    site = instruction.call
    assert site
    if site.has_own_memory:
        stepper.side.doubt("whether a call's own `memory` binds its operand bundles", "neither")

    def effects(moment: str) -> None:
        for tag, operands in site.bundles:
            if tag in vocabulary.BUNDLES:
                stepper.side.doubt(f'what the bundle "{tag}" does', "proving")
            name = f'the bundle "{tag}" {moment} {site.callee}'
            event = Call(name, ((),) * len(operands), tuple(map(Attribute, ("nounwind", "willreturn"))))
            _call(stepper, Instruction(instruction.opcode, VOID, operands, call=event, text=name), state)

    effects("before")
    lanes = call(stepper, replace(instruction, call=replace(site, bundles=())), state)
    effects("after")
    return lanes


def _call(stepper: Stepper, instruction: Instruction, state: State, called: Sequence[Scalar] = ()) -> Sequence[Scalar]:
    """The pointer that is `called`, if any, is compared as one more argument."""
    assert instruction.call
    model, site = stepper.model, instruction.call
    pointers = stepper.pointers
    if pointers and (defined := pointers.library.call(instruction, state)) is not None:
        return defined
    # A proof holds for every callee. A refutation may need one that the real callee is not.
    if meaning := known_meaning(instruction):
        stepper.side.doubt(meaning, "proving")
    promised = _in_its_function(stepper, instruction, promises(stepper, instruction))
    types = tuple(operand.type for operand in instruction.operands)
    arguments = stepper.arguments(instruction, state, on_intrinsic=False)
    passed = [_flagged(stepper, instruction, position, lanes, state) for position, lanes in enumerate(arguments)]
    if pointers:
        promised = replace(
            promised, access=pointers.calls.for_arguments(promised.access, [x for each in passed for x in each], state)
        )
    observed = bool(promised.access.writes)
    if is_pinned(instruction):
        # Other threads may see its arguments, even where this one has no use for its result.
        observed = True
        stepper.side.doubt(f"what other threads see of {site.callee}", "proving")
    lanes = [*(lane for each in passed for lane in each), *called]
    sent, callee = lanes, None
    if pointers:
        callee = pointers.calls.call(
            instruction, passed, lanes, promised.attributes, promised.access, state, observed=observed
        )
        sent = lanes if observed else pointers.calls.seen_by(callee, lanes, promised.access)
    # Flags look at what is passed. If poison could not stand for a NaN there, refining an argument would add poison.
    if stepper.side.role is SOURCE and (instruction.flags or not observed):
        sent = [_for_poison(stepper.side, lane) for lane in sent]
    position, reads_environment = state.get(History).count(), ENVIRONMENT in promised.access.reads
    made = CallMade(state.guard, site.callee, position, sent, types, observed, callee, reads_environment)
    if observed:
        answer = _nth_answer(stepper, instruction, promised, state)
    else:
        answer = _pure_answer(stepper, instruction, made, promised, state)
    stepper.calls.append(made)
    unwinds = and_(not_(answer.forever), answer.unwinds) if model.options.calls_unwind else FALSE
    returns = not_(any_of((answer.forever, unwinds)))
    ending = {"forever": answer.forever, "unwinds": unwinds}
    endings = [(answer.ub, "UB"), (answer.forever, "runs forever"), (unwinds, "unwinds")]
    record = Record(state.guard, instruction.text, VOID, lanes, instruction=instruction, branches=endings)
    stepper.records.append(record)
    stepper.ub.append(and_(state.guard, answer.ub))
    end(
        stepper,
        f"the call of {site.callee}",
        state.guard,
        promised.attributes,
        returns=returns,
        observed=truth(observed),
        **ending,
    )
    # While a callee runs, the caller counts as making progress: only the callee's own attributes say otherwise.
    end(stepper, f"@{stepper.function.name}", state.guard, stepper.function.attributes, observed=TRUE, **ending)
    stepper.unwound.append(and_(state.guard, unwinds))
    if pointers:
        thrown = (
            callee.may_throw()
            if callee and not observed and not forbidden(stepper, promised.attributes, unwinds=TRUE)
            else ()
        )
        pointers.end(and_(state.guard, unwinds), state, returns=False, thrown=thrown)
    state.guard = and_(state.guard, returns)
    given = [callee.heap.from_outside(lane, callee.after) for lane in answer.lanes] if callee else answer.lanes
    result = (
        _result(stepper, instruction, stepper.yielded(instruction, arguments, given), sent[: len(lanes)], state)
        if given
        else ()
    )
    if pointers and callee:
        pointers.calls.tie_doubts(site.callee, callee.key)
    return result


def _result(
    stepper: Stepper, instruction: Instruction, given: Sequence[Scalar], sent: Sequence[Scalar], state: State
) -> Sequence[Scalar]:
    model = stepper.model
    names = {"arguments": tuple(stepper.side.reread(sent)) if instruction.flags or _asks_about_arguments(model) else ()}
    result = stepper.apply(model.of_form("call"), instruction, [given], state, types=(instruction.type,), names=names)
    return stepper.result(instruction, result, state)


@memoised
def _asks_about_arguments(model: Model) -> bool:
    """Whether the entry `call` looks at them even without flags. Reading them once more makes the query larger."""
    clauses = model.expressions(model.of_form("call").name)
    return any(not model.rule(clause.section) and "arguments" in clause.expression.names() for clause in clauses)


def _flagged(
    stepper: Stepper, instruction: Instruction, position: int, lanes: Sequence[Scalar], state: State
) -> Sequence[Scalar]:
    definition = stepper.model.definition(f"{stepper.model.of_form('call').name}_argument")
    if not lanes or not (instruction.flags or stepper.model.is_edited(definition.name)):
        return lanes
    assert instruction.call
    attached, types = instruction.call.argument_attributes[position], (instruction.operands[position].type,)
    names = {"subject": stepper.pointers.heap.subject(lanes[0], attached)} if stepper.pointers else {}
    lanes = stepper.apply(definition, instruction, [lanes], state, types=types, names=names)
    stepper.records[-1] = replace(stepper.records[-1], is_attribute=True)
    return lanes


def _nth_answer(stepper: Stepper, instruction: Instruction, promised: Promises, state: State) -> _Answer:
    """UB in the callee needs no input here: a target that makes a call which the source does not is wrong already."""
    assert instruction.call
    world, callee = stepper.world, instruction.call.callee
    history, access = state.get(History), promised.access
    state.put(history.after_call(callee, frozenset() if Attribute(NO_WRITE) in promised.attributes else access.writes))
    if access.reads.isdisjoint(access.writes) and max(history.count(callee)) > history.start:
        # It cannot see its own writes, so it may be bound to repeat them, and its result too.
        stepper.side.doubt(f"whether a second call of {callee} repeats the first", "proving")
    answer = None
    for count, when in history.count(callee).items():
        name = f"call {count + 1} of {callee}"
        given = world.input(
            (name, instruction.type), name, instruction.type, undef=world.model.options.undef_call_results
        )
        lanes = stepper.as_a_whole(instruction.type, stepper.side.input(given).lanes)
        this = _Answer(world.switch(f"{name} runs forever"), world.switch(f"{name} unwinds"), FALSE, lanes)
        if answer:
            lanes = [select(when, a, b) for a, b in zip(this.lanes, answer.lanes, strict=True)]
            this = _Answer(
                ite(when, this.forever, answer.forever), ite(when, this.unwinds, answer.unwinds), FALSE, lanes
            )
        answer = this
    assert answer
    return answer


def _for_poison(side: Side, lane: Scalar) -> Scalar:
    """The source may pass any value for poison: poison itself, and undef where there is such a thing."""
    if lane.is_poison is FALSE:
        return lane
    kind: FreeKind = "reading" if side.world.model.options.undef_constant == "undef" else "choose"
    # At 0, which is where one reading stands for all, it passes the poison on, as the target does.
    stays, filler = not_(side.free(kind, I1, "is filled", 0)), side.free(kind, lane.type, "filler", 0)
    return Scalar(lane.type, ite(lane.is_poison, filler, lane.bits), and_(lane.is_poison, stays))


def _seed(stepper: Stepper, callee: str) -> list[Term]:
    """What a callee chooses, as `freeze` does. It matters only where the target calls it more than once."""
    side, about = stepper.side, f"whether {callee} answers equal calls alike"
    if Remedy.CALLEES_CHOOSE in side.world.remedies:
        side.doubt(about, "proving")
        return [side.free("frozen", _SEED, f"{callee} chooses", 0)]
    is_again = side.role is not SOURCE and any(each.callee == callee for each in stepper.calls)
    if is_again and stepper.model.options.calls_choose:
        side.doubt(about, "refuting", Remedy.CALLEES_CHOOSE)
    return []


def _function_name(instruction: Instruction, made: CallMade) -> str:
    """Where the types may differ from call to call, equal bits of other types are other arguments."""
    assert instruction.call
    if instruction.call.fixed_arguments is None and not instruction.call.pointer:
        return made.callee
    return f"{made.callee} as {instruction.type} ({', '.join(map(str, made.types))})"


def _pure_answer(
    stepper: Stepper, instruction: Instruction, made: CallMade, promised: Promises, state: State
) -> _Answer:
    side, options = stepper.side, stepper.model.options
    passed = made.arguments
    # One reading decides whether it returns and another gives its result, and no one choice may suit both.
    about = "whether a call reads an undef argument once"
    if Remedy.PINNED_ARGUMENTS in side.world.remedies:
        if side.role is not SOURCE:
            passed = side.pin(passed, state.guard)
            side.doubt(about, "refuting")
    elif side.role is SOURCE and not promised.harmless and Value(passed).has_readings and side.choices_beneath(passed):
        side.doubt(about, "proving", Remedy.PINNED_ARGUMENTS)
    access, callee = promised.access, made.callee_in_memory
    if callee and callee.heap.is_exact and "read" in callee.kinds:
        # It is passed the byte that it reads, so an earlier call counts only if it wrote that one.
        access &= Access(OUT_OF_REACH, OUT_OF_REACH)
    hidden = (state.get(History).seen_by(access), *_seed(stepper, made.callee))

    def point(lanes: Sequence[Scalar]) -> tuple[Term, ...]:
        plain = ((lane.is_poison, ite(lane.is_poison, const(lane.type.width, 0), lane.bits)) for lane in lanes)
        return *hidden, *(term for both in plain for term in both)

    # Where control goes is settled by one reading, while each use of the result reads the arguments anew.
    fix = side.renamer(side.role.reading)
    once = point([rename_lane(lane, fix) for lane in passed])
    function = _function_name(instruction, made)
    forever, unwinds, ub = (
        FALSE if promised.harmless else apply(f"{function} {way}", 1, once) for way in ("forever", "unwinds", "ub")
    )
    lanes, at = [], point(passed)
    for index, type_ in enumerate(lane_types(instruction.type, side.vscale)):
        bits, name = apply(f"{function} {index}", type_.width, at), f"{function} {index}"
        if options.undef_call_results and options.undef_inputs and not stepper.world.without_undef:
            stored = type_.stored_bits
            mask = apply(f"{name} undef", stored if options.undef_by_bit else 1, at)
            free = zero_extend(side.free("reading", type_, name, 0), stored)
            mixed = mix(Domain(zero_extend(bits, stored), mask), free)
            bits = mixed if stored == bits.width else concat(extract(bits, bits.width - 1, stored), mixed)
        lanes.append(Scalar(type_, bits, apply(f"{name} poison", 1, at)))
    return _Answer(forever, unwinds, ub, stepper.as_a_whole(instruction.type, lanes))
