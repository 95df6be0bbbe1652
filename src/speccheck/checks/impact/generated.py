"""Small functions round an edited instruction, made from its signature, for LLVM's optimiser to fold."""

from __future__ import annotations

import itertools
import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction

from speccheck.checks.laws.probes import Probe, few_samples, law_samples, probes
from speccheck.errors import InputError
from speccheck.ir.function import Bits, Instruction, Local, Operand, Poison, Splat, Undef
from speccheck.ir.pair import Snippet
from speccheck.ir.printer import format_operand
from speccheck.ir.syntax import SCALAR, Count, bind
from speccheck.ir.types import VOID, FloatType, IntType, Type, VectorType, is_scalable
from speccheck.model.semantics.derivation import origins
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.term import softfloat

FILE = "(generated)"
_FORMS = ("binary", "typed", "cast", "intrinsic")
"""The forms that stand on one line of their own. The starter set has the control flow."""
_FOR_EDITED, _FOR_USERS = 600, 200
"""About how many functions are shared among the edited instructions, and among those that use something edited."""
_FEWEST, _MOST = 24, 120
"""For one edited instruction."""
_TRIES = 6
_SHAPES = ("alone", "alone", "alone", "again", "again", "compared", "compared", "frozen", "guarded")


@record
class _Body:
    instructions: Sequence[Instruction]
    guarded: bool = False
    """Whether they run under a branch. LLVM hoists what it takes to have no UB."""


def generated_functions(edited: Collection[str], baseline: Model, model: Model) -> list[Snippet]:
    """`edited` names entries. A rule, a function or a derivation is tried through the instructions that use it."""
    known = [name for name in baseline.named("instruction") if name in model.tree]
    own = [name for name in known if name in edited]
    shared = set(edited).difference(own)
    users = [
        name
        for name in known
        if name not in edited
        and not shared.isdisjoint(origins(model.tree[name])[1:] or model.uses(name) | baseline.uses(name))
    ]
    shares = {name: max(_FEWEST, min(_MOST, _FOR_EDITED // len(own))) for name in own}
    shares |= {name: max(1, min(_FEWEST, _FOR_USERS // len(users))) for name in users}
    # LLVM refuses to define a function whose name starts with `llvm.`.
    bodies = {
        f"{name.replace('.', '-')}.{number}": body
        for name, share in shares.items()
        for number, body in enumerate(_bodies(name, share, baseline, model), 1)
    }
    return [Snippet(FILE, name, tuple(enumerate(_function(name, body, baseline), 1))) for name, body in bodies.items()]


def _bodies(name: str, share: int, baseline: Model, model: Model) -> list[_Body]:
    """Distinct ones, the same on each run. They use the baseline's syntax, which is what LLVM can read."""
    if baseline.syntax.signatures[name].form not in _FORMS or baseline.is_opaque(name):
        return []
    chance, found = random.Random(name), dict[str, _Body]()
    if not (choices := _probes(name, baseline, model)):
        return []
    for attempt in range(share * _TRIES):
        # The narrowest types are the quickest to decide, so they get most of the turns.
        probe = chance.choice(choices[0] if attempt % 3 < 2 else chance.choice(choices))
        body = _body(probe, attempt, chance)
        found.setdefault(repr((body.guarded, [each.text for each in body.instructions])), body)
        if len(found) == share:
            break
    return list(found.values())


def _probes(name: str, baseline: Model, model: Model) -> list[list[Probe]]:
    """For each sample of types, its predicates and immediates. Sizes that the edits mention are among the samples."""
    definition = baseline.definition(name)
    is_alike = model.syntax.signatures[name] == definition.signature
    samples = law_samples(model, model.definition(name), SCALAR) if is_alike else few_samples(baseline, definition)
    samples = [*samples, *few_samples(baseline, definition, Count(2))[: definition.signature.lifted]]
    found = [
        [each for each in probes(baseline, definition, sample) if not (each.function_attributes or each.big_endian)]
        for sample in samples
        if not any(map(is_scalable, (*sample.types, sample.binding.result)))
    ]
    return list(filter(None, found))


def _body(probe: Probe, attempt: int, chance: random.Random) -> _Body:
    """One use, with no flag, one or all. Its result is returned, used in the same way again, compared or frozen."""
    flags = chance.choice([(), probe.flags, *((flag,) for flag in probe.flags)])
    # A wording that adds poison or UB makes a source easier to refine. It shows in a fold that counts on there being
    # none, as when a freeze moves to the operands or a branch goes. So the first functions are always of those kinds.
    if attempt < 2:
        shape, first = ("frozen", "guarded")[attempt], probe.instruction(dict(probe.operands), ())
    else:
        shape, first = chance.choice(_SHAPES), probe.instruction(_operands(probe.operands, attempt, chance), flags)
    if not first.name:
        return _Body([first])
    result = Local(first.type, first.name)
    fed = [name for name, operand in probe.operands.items() if operand.type == result.type]
    match shape:
        case "again" if fed:
            operands = _operands(probe.operands, attempt, chance) | {chance.choice(fed): result}
            return _Body([first, probe.instruction(operands, flags, "%r2")])
        case "compared" if tests := list(_tests(probe.model, result, chance)):
            return _Body([first, chance.choice(tests)])
        case "frozen":
            return _Body([first, *itertools.islice(_freezes(probe.model, result), 1)])
    return _Body([first], guarded=shape == "guarded")


def _operands(arguments: Mapping[str, Local], attempt: int, chance: random.Random) -> dict[str, Operand]:
    """In turn: one constant, all constants, one constant, and any mix of constants and repeated arguments."""
    operands: dict[str, Operand] = dict(arguments)
    names = list(arguments)
    match attempt % 4:
        case 1:
            operands |= {name: _corner(arguments[name], chance) for name in names}
        case 3:
            for name, argument in arguments.items():
                alike = [each for each in arguments.values() if each.type == argument.type]
                operands[name] = chance.choice([*alike, _corner(argument, chance)])
        case _ if names:
            name = chance.choice(names)
            operands[name] = _corner(arguments[name], chance)
    return operands


def _corner(value: Local, chance: random.Random) -> Operand:
    """A constant at which folds tend to fire. Zero is in most of them, so it comes up most."""
    type_ = value.type
    lane = type_.element if isinstance(type_, VectorType) else type_
    if isinstance(lane, IntType):
        sign = 1 << (lane.width - 1)
        numbers = [each % (2 * sign) for each in (0, 0, 0, 1, 1, -1, -1, 2, sign, sign - 1, lane.width - 1, lane.width)]
    elif isinstance(lane, FloatType):
        fmt = lane.format
        one, two = (softfloat.from_fraction(fmt, Fraction(each)) for each in (1, 2))
        sizes = (0, 0, one, fmt.infinity)
        numbers = [*sizes, *(fmt.sign | each for each in sizes), two, 1, fmt.nan, fmt.infinity + 1]
        numbers = list(map(lane.encoded, numbers))
    else:
        return value
    constants = [Bits(lane, each) for each in numbers]
    whole = [Splat(type_, each) for each in constants] if isinstance(type_, VectorType) else constants
    return chance.choice([*whole, Undef(type_), Poison(type_)])


def _tests(model: Model, value: Local, chance: random.Random) -> Iterator[Instruction]:
    """Comparisons of a value with a constant. LLVM folds them by what it knows of the value's range or class."""
    for name in model.with_form("binary"):
        signature = model.syntax.signatures[name]
        if not signature.predicates:
            continue
        try:
            type_ = bind(signature, (value.type, value.type)).result
        except InputError:
            continue
        constant = format_operand(_corner(value, chance))
        text = f"%r2 = {name} {chance.choice(signature.predicates)} {value.type} {value.name}, {constant}"
        yield Instruction(name, type_, (value,), "%r2", text=text)


def _freezes(model: Model, value: Local) -> Iterator[Instruction]:
    """The instructions that take one value of any type, and do not pass its poison on."""
    for name in model.with_form("typed"):
        signature = model.syntax.signatures[name]
        if len(signature.operands) == 1 and "any" in signature.variables.values() and not model.definition(name).strict:
            yield Instruction(name, value.type, (value,), "%r2", text=f"%r2 = {name} {value.type} {value.name}")


def _function(name: str, body: _Body, model: Model) -> list[str]:
    used = itertools.chain(*(each.operands for each in body.instructions))
    computed = {each.name for each in body.instructions}
    arguments = {f"{each.type} {each.name}": None for each in used if type(each) is Local and each.name not in computed}
    lines, last = [each.text for each in body.instructions], body.instructions[-1]
    type_: Type = last.type if last.name else VOID
    branch, phi, ret = (model.of_form(form).name for form in ("br", "phi", "ret"))
    if body.guarded:
        arguments |= dict.fromkeys(["i1 %guard", f"{type_} %skipped"])
        lines = ["entry:", f"{branch} i1 %guard, label %then, label %join", "then:", *lines, f"{branch} label %join"]
        lines += ["join:", f"%joined = {phi} {type_} [ {last.name}, %then ], [ %skipped, %entry ]"]
    ending = f"{ret} {type_} {'%joined' if body.guarded else last.name or ''}".strip()
    return [f"define {type_} @{name}({', '.join(arguments)}) {{", *lines, ending, "}"]
