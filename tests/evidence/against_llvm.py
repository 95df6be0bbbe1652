"""Each definition on constants: what LLVM's folder yields, or else its JIT, must refine what we say.

The cases come from the model, so a new definition is covered as soon as it is declared.
"""

import random
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import cycle, islice

from evidence import llvm_child
from evidence.checking import verify
from evidence.enumerator.integers import signed
from term.operators import draw

from speccheck.ir.function import Bits
from speccheck.ir.printer import format_operand
from speccheck.ir.syntax import Count
from speccheck.ir.types import FLOAT_TYPES, VOID, FloatType, IntType, StructType, VectorType, lane_types
from speccheck.model.catalogue.column import baseline_model
from speccheck.model.semantics.about_memory import is_about_memory
from speccheck.model.semantics.derivation import origins
from speccheck.model.semantics.typecheck import POOLS, samples

_POOLS = {
    **POOLS,
    "int": tuple(map(IntType, (1, 3, 8, 8, 16, 32, 32, 33, 64, 64, 128))),
    "float": tuple(FLOAT_TYPES.values()),
}
_FEW = {
    **POOLS,
    "int": (IntType(32), IntType(8)),
    "float": (FLOAT_TYPES["float"],),
    "lanes": tuple(map(Count, (2, 4, 1))),
}
_FEWEST = _FEW | {"scalar": (IntType(8), FLOAT_TYPES["half"]), "lanes": tuple(map(Count, (2, 1)))}
_LENGTHS = {"lanes": POOLS["lanes"], "scalar": (IntType(8),)}
_STRAIGHT = ("binary", "typed", "cast", "indexed", "intrinsic")
_IN_THE_JIT = {"i1", "i8", "i16", "i32", "i64", "half", "float", "double"}
# So that `llvm.vscale` is a constant.
_ATTRIBUTES = "vscale_range(2, 2)"


@dataclass
class Case:
    signature: object
    sample: object
    words: list
    """Flags and predicate."""
    operands: list
    """Each as its lanes: bits, or `poison`."""
    route: str = ""
    answer: str = ""
    verdict: str = "unreached"

    @property
    def result(self):
        return self.sample.binding.result

    @property
    def constants(self):
        return [_constant(*each) for each in zip(self.sample.types, self.operands, strict=True)]

    @property
    def is_plain(self):
        return all(isinstance(lane, int) for operand in self.operands for lane in operand)

    @property
    def is_known_departure(self):
        """Those that `docs/evidence.md` lists."""
        if self.route == "JIT" and self.signature.name.endswith(("minnum", "maxnum", ".fmin", ".fmax")):
            fmt = lane_types(self.result)[0].format
            floats = [x for t, lanes in zip(self.sample.types, self.operands, strict=True) for x in lanes
                      if isinstance(lane_types(t)[0], FloatType)]  # fmt: skip
            return any(x & ~fmt.sign > fmt.infinity and not x & fmt.quiet for x in floats)
        if (self.signature.name, self.route) != ("llvm.ldexp", "folder"):
            return False
        width = lane_types(self.sample.types[1])[0].width
        return any(n != "poison" and not -(2**31) <= signed(n, width) < 2**31 for n in self.operands[1])

    def instruction(self, values=None):
        values, name, words = values or self.constants, self.signature.name, " ".join(self.words)
        typed = ", ".join(f"{type_} {value}" for type_, value in zip(self.sample.types, values, strict=True))
        first = self.sample.types[0] if values else None
        return ("" if self.result == VOID else "%r = ") + {
            "binary": f"{name} {words} {first} {', '.join(values)}",
            "typed": f"{name} {words} {typed}",
            "cast": f"{name} {words} {typed} to {self.result}",
            "indexed": f"{name} {typed}, 0",
            "intrinsic": f"call {words} {self.result} @{name}({typed})",
        }[self.signature.form]

    def function(self, name, body=None):
        body = body or f"{self.instruction()}\nret {self.result}{'' if self.result == VOID else ' %r'}"
        return f"define {self.result} @{name}() {_ATTRIBUTES} {{\n{body}\n}}\n"

    def refined_by(self, body):
        return verify(self.function("src") + self.function("tgt", body), timeout=3)

    def __str__(self):
        return f"{' '.join(self.instruction().split())}: LLVM's {self.route} gives `{self.answer}`"


def _constant(type_, lanes):
    if set(lanes) == {"poison"}:
        return "poison"
    if not isinstance(type_, VectorType | StructType):
        return format_operand(Bits(type_, lanes[0]))
    rest = iter(lanes)
    parts = type_.fields if isinstance(type_, StructType) else lane_types(type_)
    inner = ", ".join(f"{part} {_constant(part, [next(rest) for _ in lane_types(part)])}" for part in parts)
    return f"{{ {inner} }}" if isinstance(type_, StructType) else f"<{inner}>"


def _lane(type_, generator, *, immediate, after):
    if generator.random() < 0.03:
        return "poison"
    if immediate and isinstance(type_, IntType):
        return generator.randrange(generator.choice((2, 4, 9, 1024))) % (1 << type_.width)
    if isinstance(type_, IntType) and generator.random() < 0.25:
        # Most other values are out of range for an index or a shift.
        return generator.randrange(4) % (1 << type_.width)
    if after and generator.random() < 0.15:
        return after[-1] ^ generator.choice((0, 1, 1 << (type_.width - 1)))
    return draw(type_.width, type_.format if isinstance(type_, FloatType) else None, generator)


def _lanes_of(sample):
    return {str(lane) for type_ in (*sample.types, sample.binding.result) for lane in lane_types(type_)}


def cases_of(model, definition, count, generator):
    """Try for `count`, and one for each flag and predicate. A definition that gets none shows as unreached."""
    signature = definition.signature
    # Every combination of types is tried, so a definition with many type variables gets few of each.
    pools = _POOLS if len(signature.variables) < 3 else _FEW if len(signature.variables) < 4 else _FEWEST
    if signature.immediates and not signature.lifted and pools is _POOLS:
        # Each sample costs a search for immediates that suit it.
        pools = pools | {"lanes": POOLS["lanes"][:5]}
    # Some need one length to be a multiple of another, which few lengths cannot give.
    scalars = list(samples(model, definition, pools)) or list(samples(model, definition, pools | _LENGTHS))
    is_alike = signature.vectors_only or not signature.lifted
    vectors = scalars if is_alike else list(samples(model, definition, pools, Count(2)))
    chosen = [*scalars, *scalars, *vectors]
    chosen = [each for each in chosen if "ptr" not in _lanes_of(each)]
    # Every other case is at types that any back end supports.
    common = [each for each in chosen if _lanes_of(each) <= {"i32", "i64", "float", "double"}]
    widest = [each for each in scalars if _lanes_of(each) <= {"i64", "double"}]
    turns = cycle([common or chosen, chosen, widest or common or chosen, chosen])
    flags = [(), (), *((flag,) for flag in generator.sample(signature.flags, len(signature.flags)))]
    wanted = max(count, len(flags), len(signature.predicates))
    if origins(model.tree[definition.name]):
        # It shares its clauses with a plain definition, which gets the full number.
        flags, wanted = flags[1:], count // 3
    for flag, predicate in islice(zip(cycle(flags), cycle(signature.predicates or [""])), wanted):
        for _ in range(60 if chosen else 0):
            sample, drawn, operands = generator.choice(next(turns)), defaultdict(list), []
            if not set(flag) <= set(sample.flags):
                continue
            for name, type_ in zip(signature.operands, sample.types, strict=True):
                operands.append([])
                for lane in lane_types(type_):
                    value = _lane(lane, generator, immediate=name in signature.immediates, after=drawn[lane])
                    # A length past the end is UB, and LLVM's answer would then confirm nothing.
                    value = generator.choice((1, 2, 2)) if name.startswith("evl") else value
                    drawn[lane] += [value] * isinstance(value, int)
                    operands[-1].append(value)
            case = Case(signature, sample, [*flag, predicate], operands)
            _mend_immediates(case, definition, generator)
            yield case
            break


def _mend_immediates(case, definition, generator):
    """Where the definition refuses those that were drawn, take some that it is known to accept."""
    signature = case.signature
    for name, type_, lanes in zip(signature.operands, case.sample.types, case.operands, strict=True):
        if name in signature.immediates and isinstance(type_, FloatType):
            # Only LLVM knows which floats an immediate may be. Zero is among them.
            lanes[:] = [0]
    given = {name: lanes for name, lanes in zip(signature.operands, case.operands, strict=True)
             if name in signature.immediates}  # fmt: skip
    may_be_refused = definition.requires or any("poison" in lanes for lanes in given.values())
    if given and may_be_refused and case.refined_by("unreachable").verdict == "error":
        for name, lanes in generator.choice(case.sample.immediates).items():
            given[name][:] = ["poison" if lane is None else lane for lane in lanes]


def _runner(case, name):
    """A function that stores each lane of the result. Its operands pass through memory, so that nothing folds."""
    lines, values = [], []
    for n, (operand, type_, value) in enumerate(
        zip(case.signature.operands, case.sample.types, case.constants, strict=True)
    ):
        values.append(value if operand in case.signature.immediates else f"%v{n}")
        lines += [f"%p{n} = alloca {type_}", f"store volatile {type_} {value}, ptr %p{n}"]
        lines.append(f"%v{n} = load volatile {type_}, ptr %p{n}")
    lines.append(case.instruction(values))
    parts = [(case.result, "%r")]
    if isinstance(case.result, StructType):
        parts = [(type_, f"%f{n}") for n, type_ in enumerate(case.result.fields)]
        lines += [f"%f{n} = extractvalue {case.result} %r, {n}" for n in range(len(parts))]
    lanes = [(type_, part, at) for type_, part in parts for at in range(len(lane_types(type_)))]
    for n, (type_, part, at) in enumerate(lanes):
        lane = lane_types(type_)[at]
        picked = (
            f"extractelement {type_} {part}, i32 {at}" if isinstance(type_, VectorType) else f"freeze {type_} {part}"
        )
        lines += [f"%l{n} = {picked}", f"%b{n} = bitcast {lane} %l{n} to i{lane.width}"]
        lines.append(f"%w{n} = {'zext' if lane.width < 128 else 'bitcast'} i{lane.width} %b{n} to i128")
        lines.append(f"%o{n} = getelementptr i8, ptr %out, i32 {llvm_child.LANE_BYTES * n}")
        lines.append(f"store i128 %w{n}, ptr %o{n}, align 1")
    return f"define void @{name}(ptr %out) {{\n" + "\n".join(lines) + "\nret void\n}\n"


def _judge(case, route, answer):
    case.route, case.answer = route, answer
    result = case.refined_by(answer)
    case.verdict = result.verdict if result.verdict != "error" else f"error: {result.message}"


def _answers(groups, request):
    """Each case with LLVM's answer. Where LLVM aborts on a group, its cases are tried again type by type."""
    again = defaultdict(list)
    for cases, answer in zip(groups, llvm_child.ask(list(map(request, groups))), strict=True):
        for n, case in enumerate(cases):
            if isinstance(answer, dict):
                yield case, answer[f"f{n}"]
            elif answer:
                case.verdict, case.answer = "rejected", answer
            else:
                again[case.signature.name, case.sample.types, case.result].append(case)
    if any(cases not in groups for cases in again.values()):
        yield from _answers(list(again.values()), request)


def _for_the_folder(cases):
    return "".join(case.function(f"f{n}") for n, case in enumerate(cases)), None


def _for_the_jit(cases):
    lanes = {f"f{n}": len(lane_types(case.result)) for n, case in enumerate(cases)}
    return "".join(map(_runner, cases, lanes)), lanes


def _can_run(case):
    lanes = _lanes_of(case.sample)
    if case.verdict != "unreached" or not case.is_plain or case.result == VOID or not lanes <= _IN_THE_JIT:
        return False
    return case.refined_by("unreachable").verdict == "refuted"


@dataclass
class Comparison:
    cases: list = field(default_factory=list)
    names: list = field(default_factory=list)
    """Of all instructions and attributes."""

    def reached(self, *routes):
        """The definitions for which LLVM gave a value that we allow, and we do not allow everything."""
        names = set()
        for case in self.cases:
            if case.verdict == "proved" and case.route in routes and case.signature.name not in names:
                worst = "unreachable" if case.result == VOID else f"ret {case.result} poison"
                names |= {case.signature.name} if case.refined_by(worst).verdict == "refuted" else set()
        return names

    def unreached(self):
        """One that is derived from a plain operation is confirmed with it: the examples test the derivation."""
        unreached = set(self.names) - self.reached("folder", "JIT")
        return sorted(name for name in unreached if not origins(baseline_model().tree[name]))

    def disagreements(self):
        allowed = ("proved", "unknown", "unsupported", "unreached", "rejected")
        return [case for case in self.cases if case.verdict not in allowed and not case.is_known_departure]


def _is_unknown(model, signature):
    return signature.lifted and model.mentions(signature.name, "unknown")


def compare(count, seed=0):
    model = baseline_model()
    names, groups = [each for each in model.named("instruction", "attribute") if not is_about_memory(model, each)], []
    for definition in map(model.definition, names):
        if (
            definition.signature.form in _STRAIGHT
            and definition.opaque is None
            and not definition.signature.strings
            and any(samples(model, definition))
        ):
            groups.append(list(cases_of(model, definition, count, random.Random(f"{definition.name} {seed}"))))
    for case, (first, *_) in _answers(groups, _for_the_folder):
        if first.startswith("ret "):
            _judge(case, "folder", first)
    # Of a function whose values are not modelled, the JIT could confirm nothing.
    modelled = [cases for cases in groups if cases and not _is_unknown(model, cases[0].signature)]
    for case, lanes in _answers(
        [found for cases in modelled if (found := list(filter(_can_run, cases)))], _for_the_jit
    ):
        _judge(case, "JIT", f"ret {case.result} {_constant(case.result, lanes)}")
    return Comparison([case for cases in groups for case in cases], names)
