"""Compile the entries of `semantics/`: each clause is parsed, its names are resolved, and it gets its path."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from speccheck import limits
from speccheck.errors import InputError, Place, nearest
from speccheck.ir.syntax import Signature
from speccheck.ir.types import FloatType
from speccheck.model.language.builtins import BUILTINS, free_value
from speccheck.model.language.evaluator import evaluator
from speccheck.model.language.expression import check_names, check_undef_tests, parse_expression
from speccheck.model.language.scope import Scope, Thunk
from speccheck.model.language.values import Mismatch, Scalar, Value, condition, same_type
from speccheck.model.semantics import schema
from speccheck.model.semantics.clause import Clause as Clause
from speccheck.model.semantics.clause import Conditions
from speccheck.model.semantics.signature import identifier, is_true, operand_names, words
from speccheck.model.yamlfile import Fields, Node, Text, choice_of, fields_of, plain, string_of, texts_of
from speccheck.record import record
from speccheck.term.bits import extract
from speccheck.term.logic import ite, or_
from speccheck.term.node import FALSE, Term

LANE_NAMES = ("operands", "lane", "lane_count", "vector", "vscale", "big_endian", "result_type")
"""In scope in every definition and rule."""
ENDING_NAMES = ("returns", "unwinds", "forever", "observed")
PLACES = ("on_intrinsic", "on_argument", "on_parameter", "on_result", "on_allocation", "from_metadata", "in_assumption")
"""Where an attribute stands."""
_FORM_NAMES = {
    "indexed": ("offset",),
    "call": ("arguments",),
    "library": ("callee", "call", "arguments", "label"),
    "load": ("align",),
    "store": ("align",),
    "alloca": ("align", "element_size"),
    "address": ("indices", "strides", "field_offsets"),
    "attribute": (*PLACES, "subject"),
}
_ARGUMENT_NAMES = {
    "range": ("ranges",),
    **dict.fromkeys(("classes", "integer", "bytes"), ("number",)),
    "alignment": ("number", "offset"),
    "type": ("type_size", "type_store_size", "type_alignment"),
}
PREDEFINED = frozenset().union(LANE_NAMES, ENDING_NAMES, *_FORM_NAMES.values(), *_ARGUMENT_NAMES.values())
"""Every name that the engine puts in some scope. A stored wording's own value of such a name is renamed."""


@record
class Body:
    """What instructions, rules and functions have in common."""

    lets: Mapping[str, Thunk]
    sources: Mapping[str, Clause]
    """The clause behind each `let` that is one expression."""
    bad: Conditions
    value: Clause | None
    effects: Sequence[Clause]
    doubts: Sequence[Clause]


@record
class Rule:
    """Steps and clauses that many instructions share, with the parameters that one of them gives it."""

    name: str
    parameters: tuple[str, ...]
    body: Body
    before: Sequence[Clause]
    after: Sequence[Clause]
    guards: bool
    """Whether its `ub` clauses come before the instruction's value, which may then take them not to hold."""


@record
class Function:
    name: str
    parameters: tuple[str, ...]
    body: Body

    def __call__(self, caller: Scope, arguments: Sequence[Value]) -> Value:
        if len(arguments) != len(self.parameters):
            raise Mismatch(f"write {self.name}({', '.join(self.parameters)})")
        scope = Scope(caller.context, dict(zip(self.parameters, arguments, strict=True)), self.body.lets)
        # By its own arguments where they say something, so that `x - y` and `x + -y` make the same NaN choice.
        shapes = [_size(each).shape for each in arguments if type(each) is Scalar and each.bits.marks]
        scope.family = sum(shapes) if shapes else caller.family
        if not self.body.value or self.body.doubts or any(clause.section == "ub" for clause in self.body.bad):
            raise Mismatch(f"only the engine can call `{self.name}`")
        value = self.body.value.run(scope)
        for clause in self.body.bad:
            value = _spoiled(same_type(value)[0], clause, scope)
        return value


def _spoiled(x: Scalar, clause: Clause, scope: Scope) -> Scalar:
    """A function's value under one of its `poison` or `undef` clauses."""
    scope["value"] = x
    try:
        when = condition(clause.run(scope))
    except Mismatch as mismatch:
        raise clause.expression.error(f"`{clause.path}`: {mismatch}") from None
    if clause.section == "poison":
        return Scalar(x.type, x.bits, or_(x.is_poison, when))
    if when is FALSE:
        return x
    return Scalar(
        x.type, ite(when, scope.context.host.free("reading", x.type, "undef", scope.family), x.bits), x.poison
    )


def _size(x: Scalar) -> Term:
    return extract(x.bits, x.bits.width - 2, 0) if isinstance(x.type, FloatType) else x.bits


@dataclass(frozen=True, slots=True, eq=False)
class Definition:
    """An instruction, an intrinsic, or an attribute of a value."""

    signature: Signature
    body: Body
    rules: Sequence[Rule]
    predicates: Mapping[str, Clause]
    requires: Sequence[Clause]
    """What limits its uses: the `unsupported` clauses, then the `requires` ones."""
    strict: tuple[str, ...]
    pins: tuple[str, ...]
    settles: tuple[str, ...]
    rereads: tuple[str, ...]
    once: tuple[str, ...]
    """The free values and `let`s that all lanes share."""
    laws: tuple[str, ...]
    opaque: tuple[str, ...] | None
    """For an intrinsic that is an opaque call: the function attributes that it always has."""
    applies: Clause | None
    rounding: Clause | None
    raises: Mapping[str, Clause]
    """How far its floating-point exceptions count, by the keys of `schema.RAISES`."""
    forever: Mapping[str, Clause]
    """When it never returns."""
    last: bool
    yields: bool
    langref: str
    says: str
    place: Place

    @property
    def name(self) -> str:
        return self.signature.name


class Compiler:
    """For one entry, with the names that its expressions may use."""

    def __init__(self, name: str, entry: Fields, names: Collection[str], functions: Collection[str]) -> None:
        self.name, self.entry = name, entry
        self.functions = {*BUILTINS, *functions}
        self.names = set(names)
        self.operands = list(fields_of(entry.get("operands"), "`operands`").values)
        for section in ("let", *schema.FREE):
            for key in fields_of(entry.get(section), f"`{section}`").keys.values():
                if identifier(key, "a value") in self.names or key.value == "value":
                    raise InputError(f"`{key.value}` already means something else here", key.place)
                self.names.add(key.value)

    def clause(self, node: Node, *segments: str, also: Collection[str] = ()) -> Clause:
        path = ".".join((self.name, *segments))
        expression = parse_expression(node, f"`{path}`")
        check_names(expression, {*self.names, *also}, self.functions, self.operands)
        check_undef_tests(expression, allowed_when=True if segments[0] in ("ub", "undef") else None)
        if segments[0] == "poison" and expression.text.replace(" ", "") == "poison(value)":
            raise expression.error(
                "this says that the result is poison if it is poison: "
                "name the selection under `let`, and use that name here and in `value`"
            )
        return Clause(path, segments[0], expression, evaluator(expression))

    def section(self, section: str, also: Collection[str] = ()) -> dict[str, Clause]:
        node = self.entry.get(section)
        if (
            section in (*schema.BAD, *schema.CONDITIONS, *schema.MEMORY)
            and node
            and plain(node)
            and not isinstance(node, Fields)
        ):
            raise InputError(f"each clause has a name, as in `{self.name}.{section}.NAME: CONDITION`", node.place)
        written = fields_of(node, f"`{self.name}.{section}`")
        return {key: self.clause(node, section, key, also=also) for key, node in written.values.items()}

    def made_once(self) -> tuple[str, ...]:
        """What `once` names is worked out before any lane, so it may use only types and other such names."""
        once = texts_of(self.entry.get("once"), "`once`")
        written = {
            key: node
            for section in ("let", *schema.FREE)
            for key, node in fields_of(self.entry.get(section), f"`{section}`").values.items()
        }
        of_one_lane = {*self.operands, *written, "operands", "lane", "value"} - {text.value for text in once}
        for text in once:
            if text.value not in written:
                raise InputError(
                    f"there is no `let` or free value `{text.value}`{nearest(text.value, written)}", text.place
                )
            if used := of_one_lane & parse_expression(written[text.value], f"`{text.value}`").names():
                raise InputError(
                    f"`{text.value}` is made once for all lanes, so it cannot use `{min(used)}`", text.place
                )
        return tuple(text.value for text in once)

    def body(self) -> Body:
        lets: dict[str, Thunk] = {}
        sources, needs = {}, {}
        for key, node in fields_of(self.entry.get("let"), "`let`").values.items():
            if isinstance(node, Fields):
                cases = [self.clause(case, "let", key, name, also=["value"]) for name, case in node.values.items()]
                lets[key] = _listing(cases)
            else:
                cases = [self.clause(node, "let", key, also=["value"])]
                lets[key], sources[key] = cases[0].run, cases[0]
            needs[key] = {name: case for case in cases for name in case.expression.names()}
        for kind in schema.FREE:
            lets |= {key: _free(kind, key, clause) for key, clause in self.section(kind).items()}
        written = self.entry.get("value")
        value = self.clause(written, "value") if written else None
        if value:
            needs["value"] = dict.fromkeys(value.expression.names(), value)
        refuse_cycles(needs)
        bad = [clause for kind in schema.BAD for clause in self.section(kind, ["value"]).values()]
        parameters = self.entry.get("parameters")
        own = ("value", *lets, *(parameters.values if isinstance(parameters, Fields) else ()))
        conditions = Conditions(self.name, bad, {name: sources.get(name) for name in own})
        effects, doubts = (list(self.section(key, ["value"]).values()) for key in schema.MEMORY)
        return Body(lets, sources, conditions, value, effects, doubts)


def _listing(cases: Sequence[Clause]) -> Thunk:
    return lambda scope: tuple([case.run(scope) for case in cases])


def _free(kind: str, name: str, type_: Clause) -> Thunk:
    def draw(scope: Scope) -> Value:
        try:
            return free_value(scope, kind, type_.run(scope), name)  # type: ignore[arg-type]
        except Mismatch as mismatch:
            raise type_.expression.error(str(mismatch)) from None

    return draw


def refuse_cycles(needs: Mapping[str, Mapping[str, Clause]]) -> None:
    """`needs` gives, for each name, the names that it mentions and where."""
    import graphlib

    try:
        order = list(graphlib.TopologicalSorter(needs).static_order())
    except graphlib.CycleError as error:
        first, second = error.args[1][:2]
        raise needs[second][first].expression.error(f"`{second}` is defined in terms of itself") from None
    depths: dict[str, int] = {}
    for name in order:
        depths[name] = 1 + max((depths[other] for other in needs.get(name, ())), default=0)
        if depths[name] > limits.NESTING:
            clause = next(iter(needs[name].values()))
            raise clause.expression.error(f"`let`s are nested more than {limits.NESTING} deep, which is the limit")


def compile_function(name: str, entry: Fields, functions: Collection[str]) -> Function:
    parameters = tuple(identifier(text, "a parameter") for text in texts_of(entry.get("parameters"), "`parameters`"))
    if schema.kind_of(entry) == "function":
        entry.need("value", f"the function `{name}`")
    return Function(name, parameters, Compiler(name, entry, parameters, functions).body())


def compile_rule(name: str, entry: Fields, functions: Collection[str]) -> Rule:
    parameters = tuple(fields_of(entry.get("parameters"), "`parameters`").values)
    compiler = Compiler(name, entry, [*LANE_NAMES, *words(entry, "flags"), *parameters], functions)
    body = compiler.body()
    outside = Compiler(name, Fields({}, {}, entry.span), [*LANE_NAMES, *words(entry, "flags")], functions)
    defaults = {
        key: outside.clause(node, "parameters", key, also=["value"])
        for key, node in fields_of(entry.get("parameters"), "`parameters`").values.items()
    }
    before, after = compiler.section("before", ["x"]), compiler.section("after", ["value"])
    guards = is_true(entry.get("guards"), "`guards`")
    return Rule(name, parameters, _given(body, defaults), list(before.values()), list(after.values()), guards)


def _given(body: Body, parameters: Mapping[str, Clause]) -> Body:
    """A rule's parameters speak of the instruction, so they are evaluated in its scope."""

    def outside(clause: Clause) -> Thunk:
        return lambda scope: clause.run(scope if scope.parent is None else scope.parent)

    lets = {**body.lets, **{key: outside(clause) for key, clause in parameters.items()}}
    return replace(body, lets=lets, sources={**body.sources, **parameters})


def compile_definition(
    signature: Signature, entry: Fields, functions: Collection[str], rule: Callable[[str], Rule | None]
) -> Definition:
    name, operands = signature.name, signature.operands
    names = [
        *LANE_NAMES,
        *signature.variables,
        *signature.flags,
        *signature.strings,
        *_FORM_NAMES.get(signature.form, ()),
    ]
    names += _ARGUMENT_NAMES.get(string_of(entry.get("argument"), "`argument`"), ())
    names += ["predicate"] * bool(signature.predicates) + ["argument"] * is_true(entry.get("yields"), "`yields`")
    for operand in fields_of(entry.get("operands"), "`operands`").keys.values():
        if operand.value in names or operand.value == "value":
            raise InputError(f"`{operand.value}` already means something else here", operand.place)
    if schema.kind_of(entry) == "attribute" and not entry.get("value"):
        (unchanged,) = fields_of(entry.get("operands"), "`operands`").keys.values()
        entry = entry.changed("value", Text("value", unchanged.span), unchanged)
    compiler = Compiler(name, entry, [*names, *operands], functions)
    if entry.get("opaque"):
        for written in entry.keys.values():
            if written.value in ("value", "strict", "pins", "rereads", *schema.BAD) or rule(written.value):
                message = f"`{written.value}` has no effect beside `opaque`: such a call follows the entry `call`"
                raise InputError(message, written.place)
    elif signature.result:
        entry.need("value", f"`{name}`, which has a result,")
    elif entry.get("value"):
        entry.need("result", f"`{name}`, which has a value,")
    elif about_result := [key for key in schema.BAD if key != "ub" and entry.get(key)]:
        entry.need("result", f"`{name}`, which has `{about_result[0]}` clauses,")
    rules = []
    for key, node in entry.values.items():
        if used := rule(key):
            given = fields_of(node, f"`{name}.{key}`")
            given.allow(used.parameters, f"the rule `{key}`")
            overrides = {
                each: compiler.clause(value, key, each, also=["value"]) for each, value in given.values.items()
            }
            rules.append(replace(used, body=_given(used.body, overrides)))
    applies, rounding = entry.get("applies"), entry.get("rounding")
    if applies and signature.form not in ("attribute", "library"):
        raise InputError("`applies` belongs to an attribute, or to the form `library`", applies.place)
    if (forever := entry.get("forever")) and (signature.lifted or entry.get("opaque") or entry.get("laws")):
        raise InputError("`forever` needs `lifted: false`, and no `opaque` or `laws`", forever.place)
    if forever and signature.form != "intrinsic":
        raise InputError("only an intrinsic can have `forever`", forever.place)
    fields_of(entry.get("raises"), "`raises`").allow(schema.RAISES, "`raises`")
    return Definition(
        signature,
        compiler.body(),
        rules,
        compiler.section("predicates"),
        [clause for section in schema.CONDITIONS for clause in compiler.section(section).values()],
        operand_names(entry, "strict", operands) if entry.get("strict") else tuple(operands),
        operand_names(entry, "pins", operands),
        operand_names(entry, "settles", operands),
        operand_names(entry, "rereads", operands),
        compiler.made_once(),
        tuple(choice_of(text, "a law", schema.LAWS) for text in texts_of(entry.get("laws"), "`laws`")),
        words(entry, "opaque") if entry.get("opaque") else None,
        compiler.clause(applies, "applies") if applies else None,
        compiler.clause(rounding, "rounding") if rounding else None,
        compiler.section("raises"),
        compiler.section("forever"),
        is_true(entry.get("last"), "`last`"),
        is_true(entry.get("yields"), "`yields`"),
        string_of(entry.get("langref"), "`langref`"),
        string_of(entry.get("says"), "`says`"),
        entry.place,
    )
