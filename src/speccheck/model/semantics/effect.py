"""What one instruction does to given operands: its result's lanes, and the clauses that may hold."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import cache, lru_cache

from speccheck.errors import Unsupported
from speccheck.ir.syntax import Binding, Count, bind
from speccheck.ir.types import I1, ScalarType, Type, lane_types, members
from speccheck.model.language.scope import Context, Scope, Thunk
from speccheck.model.language.values import (
    Action,
    Lanes,
    Mismatch,
    Scalar,
    Value,
    boolean,
    coerce,
    condition,
    describe,
    flatten,
    presences,
)
from speccheck.model.semantics.definition import Body, Clause, Definition, Rule
from speccheck.record import record
from speccheck.term.logic import and_, any_of, ite, not_, or_
from speccheck.term.node import FALSE, Term


@lru_cache(maxsize=8192)
def binding_of(definition: Definition, types: tuple[Type, ...], result: Type | None) -> Binding:
    return bind(definition.signature, types, result)


@record
class Use:
    """A definition as one instruction uses it."""

    definition: Definition
    binding: Binding
    types: Sequence[Type]
    """Of the operands."""
    flags: Mapping[str, Term] = field(default_factory=dict)
    predicate: str | None = None
    names: Mapping[str, Value] = field(default_factory=dict)
    """What its form adds to the scope, such as `offset`."""
    strings: Sequence[str] = ()
    """Its metadata operands."""

    @property
    def flags_off(self) -> tuple[str, ...]:
        """The flags of its definition that it certainly lacks."""
        lacking = (flag for flag in self.definition.signature.flags if self.flags.get(flag, FALSE) is FALSE)
        return tuple([flag for flag in lacking if flag not in self.names and flag not in self.binding.variables])


@record
class Fired:
    """A clause, with the condition under which it holds in one lane."""

    clause: Clause
    condition: Term
    scope: Scope
    body_sources: Mapping[str, Clause]


Doubted = tuple[tuple[object, ...], Term]
"""A `doubt` clause that may hold: its path and which item of its list, and the condition."""


@record
class Effect:
    lanes: Sequence[Scalar]
    fired: list[Fired]
    actions: list[tuple[Term, Action]] = field(default_factory=list)
    """What it does to memory, in order, each with its condition."""
    doubts: list[Doubted] = field(default_factory=list)

    @property
    def ub(self) -> Term:
        return any_of([fired.condition for fired in self.fired if fired.clause.section == "ub"])


Reread = Callable[[int], Callable[[int], Scalar]]
"""From an operand's position to a fresh reading of it, lane by lane."""


def effect(use: Use, operands: Sequence[Sequence[Scalar]], context: Context, reread: Reread | None = None) -> Effect:
    signature, vscale = use.definition.signature, context.host.vscale
    result = use.binding.result
    fields = [lane_types(part, vscale) for part in (members(result) if len(signature.result) > 1 else (result,))]
    count = max(map(len, fields)) if signature.result else max(map(len, operands), default=1) if signature.lifted else 1
    names = instruction_names(use, context) | {"lane_count": count}
    if use.definition.once:
        before_any_lane = _scope(use, names, context)
        names |= {name: before_any_lane[name] for name in use.definition.once}
    columns: list[list[Scalar]] = [[] for _ in signature.result]
    done = Effect([], [])
    if signature.form == "load":
        # All of its lanes come from one look at memory, so its clauses are evaluated once, and give lists.
        loaded = one_lane(
            use, names | _operands(use, operands, 0, reread) | {"lane": 0}, list(fields[0]), context, done
        )
        return replace(done, lanes=loaded)
    scalars = [name for name, lanes in zip(signature.operands, operands, strict=True) if len(lanes) == 1]
    broadcast: dict[str, Value] = {}
    for lane in range(count):
        values = _operands(use, operands, lane, reread) | broadcast
        broadcast = {name: values[name] for name in scalars if name in (*signature.broadcast, *signature.scalars)}
        here = names | values | {"lane": lane}
        if signature.lifted and not isinstance(use.binding.shape, Count):
            # Over an aggregate, the type variable stands for each field's type in turn.
            for name, pattern in signature.operands.items():
                if isinstance(pattern.element, str):
                    here[pattern.element] = values[name].type
        types = [part[min(lane, len(part) - 1)] for part in fields] if signature.result else []
        for column, scalar in zip(columns, one_lane(use, here, types, context, done), strict=True):
            column.append(scalar)
    # A field with fewer lanes than the longest takes the first few.
    lanes = [x for column, part in zip(columns, fields, strict=False) for x in column[: len(part)]]
    return Effect(lanes, done.fired, done.actions, done.doubts)


def instruction_names(use: Use, context: Context) -> dict[str, Value]:
    vscale, shape = context.host.vscale, use.binding.shape
    names: dict[str, Value] = dict.fromkeys(use.definition.signature.flags, False)
    for flag, term in use.flags.items():
        names[flag] = boolean(term)
    for name, bound in use.binding.variables.items():
        names[name] = bound.count * (vscale if bound.scalable else 1) if isinstance(bound, Count) else bound
    names.update(zip(use.definition.signature.strings, use.strings, strict=False))
    vector = isinstance(shape, Count) and shape.vector
    names |= {"vector": vector, "result_type": use.binding.result}
    return names | dict(use.names)


def _operands(use: Use, operands: Sequence[Sequence[Scalar]], lane: int, reread: Reread | None) -> dict[str, Value]:
    """Each is a new object, so that `among` can tell two operands apart even when they are one value."""
    signature, values = use.definition.signature, dict[str, Value]()
    for position, ((name, pattern), lanes) in enumerate(zip(signature.operands.items(), operands, strict=True)):
        is_whole = pattern.count is not None or signature.variables.get(str(pattern.element)) == "whole"
        fetch = reread(position) if reread and name in use.definition.rereads else lanes.__getitem__
        if is_whole:
            values[name] = Lanes(use.types[position], len(lanes), _remembered(fetch, _copied))
        else:
            values[name] = _copied(fetch(lane if len(lanes) > 1 else 0))
    return values


def _copied(scalar: Scalar) -> Scalar:
    return Scalar(scalar.type, scalar.bits, scalar.is_poison)


def _remembered(fetch: Callable[[int], Scalar], change: Callable[[Scalar], Scalar]) -> Callable[[int], Scalar]:
    return cache(lambda index: change(fetch(index)))


# These are asked for only when a clause needs them, since the input may leave them open.
_OF_THE_HOST: dict[str, Thunk] = {
    "vscale": lambda scope: scope.context.host.asked_vscale(),
    "big_endian": lambda scope: scope.context.host.big_endian,
}


def _scope(use: Use, names: dict[str, Value], context: Context) -> Scope:
    definition = use.definition
    lets = {
        **_OF_THE_HOST,
        **definition.body.lets,
        "operands": lambda scope: tuple([scope[x] for x in definition.signature.operands]),
    }
    word = use.predicate
    if definition.predicates and "predicate" in definition.signature.strings:
        # The metadata operand picks the predicate, and the name then stands for that predicate's value.
        word, names = names.get("predicate"), {key: value for key, value in names.items() if key != "predicate"}
    if word:
        lets["predicate"] = definition.predicates[word].run
    return Scope(context, names, lets)


def one_lane(
    use: Use, names: dict[str, Value], types: list[ScalarType], context: Context, done: Effect
) -> list[Scalar]:
    definition = use.definition
    operands = [names[name] for name in definition.signature.operands]
    if definition.rounding:
        context.rounding = definition.rounding.run(_scope(use, names, context))
    for rule in definition.rules:
        for step in rule.before:
            outer = _scope(use, names, context)
            names = names | {name: _before(rule, step, outer, names[name]) for name in definition.signature.operands}
    scope = _scope(use, names, context)
    scope.family = sum(x.bits.shape for x in operands if type(x) is Scalar)
    if Lanes in map(type, operands) and type(names["lane"]) is int:
        scope.family += names["lane"]
    strict = any_of([lane.is_poison for name in definition.strict for lane in flatten(names[name])])
    guards = [(rule, _rule_scope(rule, scope)) for rule in definition.rules if rule.guards]
    for rule, inner in guards:
        _guard(rule, inner, done)
    is_listed = len(types) > 1 or definition.signature.form == "load"
    results = [Scalar(x.type, x.bits, strict) for x in _value(definition.body.value, scope, types, is_listed=is_listed)]
    for rule in definition.rules:
        results = [_after(rule, scope, x) for x in results]
    finished = results
    # One instruction gives one arbitrary value, whichever clause fires in a reading.
    replaced: dict[str, list[Term]] = {}
    off = use.flags_off
    bodies = [(None, definition.body), *((rule, rule.body) for rule in definition.rules if not rule.guards)]
    live = [(owner, body, body.bad.without(off)) for owner, body in bodies]
    for section in ("poison", "undef", "arbitrary", "ub"):
        for owner, body, bad in live:
            clauses = [clause for clause in bad if clause.section == section]
            if not clauses:
                continue
            scope["value"] = finished[0] if len(finished) == 1 else tuple(finished)
            for clause, inner, conditions in _evaluated(clauses, owner, scope, finished):
                if any(term is not FALSE for term in conditions):
                    done.fired.append(Fired(clause, any_of(conditions), inner, body.sources))
                    if section == "poison":
                        finished = [
                            Scalar(x.type, x.bits, or_(x.is_poison, c))
                            for x, c in zip(finished, conditions, strict=False)
                        ]
                    elif section != "ub":
                        earlier = replaced.get(section)
                        replaced[section] = list(map(or_, earlier, conditions)) if earlier else conditions
    # Undef comes last, so that it wins where both hold.
    for section, conditions in reversed(replaced.items()):
        finished = [_replaced(x, c, section, scope) for x, c in zip(finished, conditions, strict=False)]
    if context.memory:
        scope["value"] = finished[0] if len(finished) == 1 else tuple(finished)
        others = [(rule, _rule_scope(rule, scope)) for rule in definition.rules if not rule.guards]
        for body, inner in (*((rule.body, inner) for rule, inner in (*guards, *others)), (definition.body, scope)):
            done.actions.extend(action for clause in body.effects for action in _actions(clause, inner))
            done.doubts.extend(doubts_in(body, inner))
    return finished


def _guard(rule: Rule, scope: Scope, done: Effect) -> None:
    for clause in rule.body.bad:
        if clause.section != "ub":
            raise clause.expression.error("a rule with `guards` is evaluated before the result, so it has only `ub`")
        if (when := holds(clause, clause.run(scope))) is not FALSE:
            done.fired.append(Fired(clause, when, scope, rule.body.sources))
            if scope.context.memory:
                scope.context.memory.rule_out(when)


def _actions(clause: Clause, scope: Scope) -> list[tuple[Term, Action]]:
    listed = presences(tuple(flatten(clause.run(scope))))
    for _, item in listed:
        if not isinstance(item, Action):
            raise clause.expression.error(
                f"`{clause.path}` must give effects, such as write(...), not {describe(item)}"
            )
    return listed


def doubts_in(body: Body, scope: Scope) -> Iterator[Doubted]:
    for clause in body.doubts:
        for index, (there, item) in enumerate(presences(tuple(flatten(clause.run(scope))))):
            if (when := and_(there, holds(clause, item))) is not FALSE:
                yield (clause.path, index), when


def _evaluated(
    clauses: Sequence[Clause], rule: Rule | None, scope: Scope, fields: Sequence[Scalar]
) -> Iterator[tuple[Clause, Scope, list[Term]]]:
    """Each clause, with where it was evaluated and its condition for each field. A rule sees one field at a time."""
    if rule is None or len(fields) < 2:
        inner = _rule_scope(rule, scope) if rule else scope
        yield from ((clause, inner, _conditions(clause, inner, len(fields))) for clause in clauses)
        return
    for position, x in enumerate(fields):
        inner = _rule_scope(rule, scope.child({"value": x}))
        for clause in clauses:
            conditions = [FALSE] * len(fields)
            conditions[position] = holds(clause, clause.run(inner))
            yield clause, inner, conditions


def _replaced(x: Scalar, when: Term, section: str, scope: Scope) -> Scalar:
    free = scope.context.host.free("reading" if section == "undef" else "frozen", x.type, section, scope.family)
    return Scalar(x.type, ite(and_(when, not_(x.is_poison)), free, x.bits), x.poison)


def _rule_scope(rule: Rule, outer: Scope) -> Scope:
    return Scope(outer.context, {}, rule.body.lets, outer)


def _before(rule: Rule, step: Clause, outer: Scope, operand: Value) -> Value:
    def change(x: Scalar) -> Scalar:
        scope = _rule_scope(rule, outer)
        scope["x"], scope.family = x, x.bits.shape
        return _step(step, scope, x)

    return (
        Lanes(operand.type, operand.count, _remembered(operand.lane, change), operand.has)
        if type(operand) is Lanes
        else change(operand)
    )


def _after(rule: Rule, outer: Scope, x: Scalar) -> Scalar:
    scope = None
    for step in rule.after:
        # Most steps change nothing, and then the next can use the same scope.
        if scope is None or scope["value"] is not x:
            scope = _rule_scope(rule, outer.child({"value": x}))
        x = _step(step, scope, x)
    return x


def _step(step: Clause, scope: Scope, before: Scalar) -> Scalar:
    after = typed(step, step.run(scope), before.type)
    return before if after.bits is before.bits else Scalar(before.type, after.bits, before.poison)


def typed(clause: Clause, value: Value, type_: ScalarType) -> Scalar:
    try:
        return coerce(value, type_)
    except Mismatch as mismatch:
        hint = "; it describes the one lane `lane`, as v[lane] does" * isinstance(value, tuple | Lanes)
        raise clause.expression.error(f"`{clause.path}`: {mismatch}{hint}") from None


def _value(clause: Clause | None, scope: Scope, types: list[ScalarType], *, is_listed: bool) -> list[Scalar]:
    if clause is None:
        return []
    value = clause.run(scope)
    parts = value if is_listed else (value,)
    if not isinstance(parts, tuple) or len(parts) != len(types):
        raise clause.expression.error(f"`{clause.path}` must give {len(types)} fields, not {describe(value)}")
    return [typed(clause, part, type_) for part, type_ in zip(parts, types, strict=True)]


def _conditions(clause: Clause, scope: Scope, fields: int) -> list[Term]:
    """One for each field of the result: a clause may give one for all."""
    value = clause.run(scope)
    if isinstance(value, tuple) and len(value) == fields:
        return [typed(clause, part, I1).bits for part in value]
    return [holds(clause, value)] * max(fields, 1)


def holds(clause: Clause, value: Value) -> Term:
    try:
        return condition(value)
    except Mismatch as mismatch:
        raise clause.expression.error(f"`{clause.path}`: {mismatch}") from None


def raised(use: Use, operands: Sequence[Sequence[Scalar]], context: Context) -> Iterator[tuple[Value, dict[str, Term]]]:
    """For each lane: its operands, and the condition under which each clause of `raises` holds."""
    names = instruction_names(use, context)
    for lane in range(max(map(len, operands), default=1)):
        scope = _scope(use, names | _operands(use, operands, lane, None) | {"lane": lane}, context)
        yield scope["operands"], {key: holds(each, each.run(scope)) for key, each in use.definition.raises.items()}


def runs_forever(use: Use, operands: Sequence[Sequence[Scalar]], context: Context) -> Term:
    scope = _scope(use, instruction_names(use, context) | _operands(use, operands, 0, None) | {"lane": 0}, context)
    return any_of([holds(clause, clause.run(scope)) for clause in use.definition.forever.values()])


def requirements(use: Use, operands: Sequence[Sequence[Scalar]], context: Context) -> Iterator[tuple[Clause, Term]]:
    """Each `unsupported` and `requires` clause, with the condition under which it holds."""
    names = instruction_names(use, context) | _operands(use, operands, 0, None) | {"lane": 0}
    scope = _scope(use, names, context)
    return ((clause, holds(clause, clause.run(scope))) for clause in use.definition.requires)


def unmet(use: Use, operands: Sequence[Sequence[Scalar]], context: Context) -> Clause | None:
    """The first `requires` clause that certainly fails. Raises `Unsupported` if an `unsupported` clause may hold."""
    for clause, term in requirements(use, operands, context):
        if clause.section == "unsupported" and term is not FALSE:
            types = ", ".join(map(str, use.types))
            raise Unsupported(f"{use.definition.name} as {use.binding.result} ({types}), by {clause.path}")
        if clause.section == "requires" and term is FALSE:
            return clause
    return None
