"""`every_int`: what is proved for all widths, what is only bounded, and what must never be proved."""

import random
from functools import partial

import pytest
from folds.checking_folds import SETTINGS, checked, fold

from speccheck import limits
from speccheck.checks.properties.widths.clauses import SymbolicCompiler
from speccheck.checks.properties.widths.streams import Streams
from speccheck.checks.properties.widths.symbolic import SYMBOLIC, Width
from speccheck.execute.inputs import World
from speccheck.execute.side import TARGET, Side
from speccheck.ir.types import IntType
from speccheck.model.catalogue.column import baseline_model
from speccheck.model.catalogue.property import expression_of
from speccheck.model.language import evaluator
from speccheck.model.language.scope import Context, Scope
from speccheck.model.language.values import Scalar
from speccheck.solve.budget import Budget
from speccheck.solve.satisfy import satisfy
from speccheck.term.node import OUTER, Variable, variable

every = partial(fold, types="{T: every_int}")
TWO = "{x: T, y: T}"
ADD_ZERO = every("%r = add $T %x, 0", "ret $T %x")


@pytest.fixture(autouse=True)
def _few_widths(monkeypatch):
    monkeypatch.setattr(limits, "WIDTHS_CHECKED", 6)


@pytest.mark.parametrize(
    "text",
    [
        every("%a = and $T %x, %y; %o = or $T %x, %y; %r = add $T %a, %o", "%r = add $T %x, %y", inputs=TWO),
        every("%a = add nsw $T %x, %y; %r = icmp sgt $T %a, %x", "%r = icmp sgt $T %y, 0", inputs=TWO),
        every("%a = shl $T %x, 3; %r = lshr $T %a, 3", "%r = and $T %x, $M", computed="{M: 'lshr(all_ones(T), 3)'}"),
        every(
            "%r = ashr $T %x, $N",
            "%c = icmp slt $T %x, 0; %r = select i1 %c, $T -1, $T 0",
            computed="{N: 'wrap(width(T) - 1, T)'}",
        ),
        every("%a = mul $T %x, %y; %r = add $T %a, %x", "%a = add $T %y, 1; %r = mul $T %x, %a", inputs=TWO),
        every("%r = sub $T $C, %x", "%r = xor $T %x, $C", constants="{C: T}", given="is_mask(C) and ule(x, C)"),
        every("%f = freeze $T %x; %r = sub $T %f, %f", "ret $T 0"),
        every("%r = call $T @llvm.uadd.sat($T %x, $T -1)", "ret $T -1"),
        every("%r = or $T %x, 1", "", fact="poison(r) or r != 0"),
    ],
)
def test_it_is_proved_for_every_width(text):
    result = checked(text)
    assert (result.verdict, result.message.startswith("at every width")) == ("proved", True)
    assert result.instances[0].startswith("every width")


def test_a_rewrite_that_fails_at_one_odd_width_above_64_is_refuted_there():
    # Only at i67 does this shift reach the sign bit. Below that it is poison.
    source = "%a = shl $T 1, 66; %r = icmp slt $T %a, 0"
    text = every(source, "ret i1 false", inputs="{}", where="width(T) > 7")
    result = checked(text)
    assert (result.verdict, result.instances) == ("refuted", ("i67",))


def test_the_automaton_finds_a_width_that_no_constant_names():
    # 2**width - 1 is a multiple of 23 first at 11 bits.
    source = "%m = mul nuw $T %x, 23; %r = icmp eq $T %m, -1"
    result = checked(every(source, "ret i1 false", inputs="{x: T noundef}", where="width(T) > 5"))
    assert (result.verdict, result.instances) == ("refuted", ("i11",))


def test_a_where_that_stays_open_at_a_symbolic_width_excuses_no_width():
    source = "%m = mul nuw $T %x, 23; %r = icmp eq $T %m, -1"
    result = checked(every(source, "ret i1 false", inputs="{x: T noundef}", where="signed_max(T) > 9"))
    assert (result.verdict, result.instances) == ("refuted", ("i11",))


def test_a_fixed_type_is_never_taken_for_the_symbolic_one():
    odd = "{K: 'wrap(1 if width(U) == width(T) + 1000 else 0, T)'}"
    text = fold("ret $T %x", "%r = add $T %x, $K", types=f"{{T: every_int, U: [{SYMBOLIC}]}}", computed=odd)
    assert checked(text).verdict == "bounded"


def test_a_given_that_needs_several_bits_is_still_proved():
    given = "shl(shl(shl(shl(shl(C, 1), 1), 1), 1), 1) != 0"
    assert checked(every("%r = add $T %x, 0", "ret $T %x", constants="{C: T}", given=given)).verdict == "proved"


@pytest.mark.parametrize(
    "odd", ["width(T) == 67", "T == i67", "signed_max(T) == (1 << 66) - 1", "shl(wrap(1, T), 66) == sign_mask(T)"]
)
def test_a_wording_that_misbehaves_at_one_width_is_refuted_there(odd):
    result = checked(ADD_ZERO, f"replace:\n  add.value: a + b + (1 if {odd} else 0)")
    assert (result.verdict, result.instances) == ("refuted", ("i67",))


@pytest.mark.parametrize(
    "odd",
    [
        "width(T) % 100 == 67",
        "width(T) * width(T) == 4489",
        "lanes(range(width(T))) == 67",
        "width(int_type(width(T) + 1)) == 68",
        "width(concat([a, a])) == 134",
        "unsigned(ctpop(a | ~a)) == 67",
        "width(T) == 1021",
        "T == i1021",
        "width(T) == 30001",
    ],
)
def test_a_wording_that_looks_at_the_width_in_another_way_is_only_bounded(odd, monkeypatch):
    result = checked(ADD_ZERO, f"replace:\n  add.value: a + b + (1 if {odd} else 0)")
    assert result.verdict == "bounded"
    assert result.message.startswith("no counterexample at i1 to i")


def test_what_is_not_decidable_is_bounded_and_says_how_far():
    result = checked(every("%r = call $T @llvm.ctpop($T %x)", "%r = call $T @llvm.ctpop($T %x)"))
    assert result.verdict == "bounded"
    assert result.message.startswith("no counterexample at i1 to i6; the proof for every width cannot follow")


@pytest.mark.parametrize("types", ["{T: every_int, U: every_int}", "{T: every_int, U: wider(T)}"])
def test_two_widths_are_only_bounded(types):
    assert checked(fold("%w = zext $T %x to $U; %r = trunc $U %w to $T", "ret $T %x", types=types)).verdict == "bounded"


def test_widths_that_are_not_valid_ir_are_named():
    result = checked(every("%w = zext i4 %x to $T; %r = trunc $T %w to i4", "ret i4 %x", inputs="{x: i4}"))
    assert (result.verdict, result.instances) == ("proved", ("every width (it is not well formed at i1 to i4)",))


def test_a_given_that_never_holds_is_no_proof():
    assert checked(every("ret $T %x", "ret $T 0", given="x != x")).verdict == "vacuous"


def test_a_fault_at_every_width_is_an_error():
    assert checked(every("%r = add $T %x, %nothing", "ret $T 0")).verdict == "error"


def test_undef_counts_at_every_width():
    assert checked(every("%r = mul $T %x, 2", "%r = add $T %x, %x", where="width(T) > 40")).verdict == "refuted"


def value(generator, depth):
    leaves = ["x", "y", "x", "y", "wrap(1, T)", "wrap(-3, T)", "sign_mask(T)", "wrap(signed_max(T), T)"]
    forms = ["({} + {})", "({} - {})", "({} & {})", "({} | {})", "({} ^ {})", "~{}", "-{}", "({} * 3)", "shl({}, 2)"]
    forms += ["lshr({}, 1)", "ashr({}, 2)", "ashr({}, width(T) - 2)", "shl({}, width(T) - 2)", "sdiv({}, 2)"]
    forms += [
        "srem({}, -4)",
        "smin({}, {})",
        "sext(trunc({}, i2), T)",
        "from_bits(saturate_signed(signed({}) - unsigned({}), T), T)",
    ]
    if not depth:
        return generator.choice(leaves)
    return generator.choice(forms).format(*(value(generator, generator.randrange(depth)) for _ in range(2)))


def condition(generator):
    forms = ["{} == {}", "ult({}, {})", "sle({}, {})", "sadd_overflows({}, {})", "bit({}, 1)", "is_shifted_mask({})"]
    forms += ["signed({}) * -2 < unsigned({}) + 1", "abs(signed({})) >= 1 << (width(T) - 2)", "bit({}, width(T) - 2)"]
    return generator.choice(["", "not "]) + generator.choice(forms).format(value(generator, 2), value(generator, 2))


def term_at(type_, text):
    model = baseline_model()
    names = {name: Scalar(type_, variable(type_.width, OUTER, Variable(name))) for name in "xy"}
    scope = Scope(Context(Side(World(model), TARGET), model.function), names | {"T": type_}, {})
    return evaluator.test(expression_of(text))(scope)


@pytest.mark.parametrize("seed", range(40))
def test_the_automaton_agrees_with_the_solver_about_the_first_width(seed):
    generator, width, budget = random.Random(seed), Width(), Budget(SETTINGS)
    text = " and ".join(condition(generator) for _ in range(3))
    with evaluator.evaluated_by(partial(SymbolicCompiler, width)):
        formula = term_at(SYMBOLIC, text)
    streams = Streams(width, budget)
    first = streams.first_width(formula)
    widths = range(width.floor, (first or width.floor + 3) + 1)
    assert not streams.unknown
    assert next((n for n in widths if satisfy(term_at(IntType(n), text), budget)), None) == first, text
