"""What the rewrite flags must not prove or refute. `spec/properties/examples/rewrite-flags.yaml` has what they do."""

import pytest

from speccheck.checks.properties.job import PropertyJob
from speccheck.errors import InputError
from speccheck.model.catalogue.column import Source, column_of, load_model, resolve_column
from speccheck.solve.settings import Settings


def verdict(source, target, column=None, inputs="half noundef"):
    def lines(text):
        return "".join(f"  {line.strip()}\n" for line in text.split(";"))

    text = f"property: p\ninputs: {{a: {inputs}, b: {inputs}, c: {inputs}}}\n"
    text += f"source: |\n{lines(source)}target: |\n{lines(target)}"
    return PropertyJob(Source("p.yaml", text), "p", column or resolve_column("llvm-22")).run(Settings(120)).verdict


FUSED = "%r = call half @llvm.fma(half %a, half %b, half %c)"
UNSETTLED = {
    "the target gains a flag": (
        "%t = fmul contract half %a, %b; %r = fadd contract half %t, %c",
        FUSED.replace("call", "call reassoc"),
    ),
    "a regrouped sum may overflow": (
        "%t = fadd reassoc ninf half %a, %b; %r = fadd reassoc ninf half %t, %c",
        "%t = fadd ninf half %b, %c; %r = fadd half %a, %t",
    ),
    "a negation stands between": (
        "%t = fmul contract half %a, %b; %n = fneg half %t; %r = fadd contract half %n, %c",
        "%n = fneg half %a; %r = call half @llvm.fma(half %n, half %b, half %c)",
    ),
    "a constant is split": (
        "%t = fmul reassoc half %a, 5.0; %r = fmul reassoc half %t, 9.0",
        "%t = fmul half %a, 3.0; %r = fmul half %t, 15.0",
    ),
    "two constants are evened out": (
        "%p = fadd reassoc half %a, 1.0; %q = fadd reassoc half %b, 3.0; %r = fadd reassoc half %p, %q",
        "%p = fadd half %a, 2.0; %q = fadd half %b, 2.0; %r = fadd half %p, %q",
    ),
    "three constants are folded exactly": (
        "%p = fadd reassoc half %a, 4096.0; %q = fadd reassoc half %p, 2.0; %r = fadd reassoc half %q, 0xH0400",
        "%r = fadd half %a, 4100.0",
    ),
    "a fence is dropped": (
        "%t = fadd reassoc half %a, %b; %f = call half @llvm.arithmetic.fence(half %t); %r = fadd reassoc half %f, %c",
        "%t = fadd reassoc half %a, %b; %r = fadd reassoc half %t, %c",
    ),
    "contraction cancels": ("%t = fadd contract half %a, %b; %r = fsub contract half %t, %b", "ret half %a"),
    "a product is distributed": (
        "%t = fadd reassoc half %a, %b; %r = fmul reassoc half %t, %c",
        "%p = fmul half %a, %c; %q = fmul half %b, %c; %r = fadd half %p, %q",
    ),
}


@pytest.mark.parametrize("name", UNSETTLED)
def test_what_the_identities_do_not_settle_stays_unknown(name):
    assert verdict(*UNSETTLED[name]) == "unknown"


def test_an_inner_instruction_with_another_use_stays():
    source = "%t = fmul contract half %a, %b; %s = fadd contract half %t, %c; %r = fdiv half %s, %t"
    target = "%t = fmul half %a, %b; %s = call half @llvm.fma(half %a, half %b, half %c); %r = fdiv half %s, %t"
    assert verdict(source, target) == "proved"


def test_vectors_and_splats_are_rewritten():
    source = "%r = fdiv arcp <2 x half> %a, splat (half 5.0)"
    assert verdict(source, "%r = fmul arcp <2 x half> %a, splat (half 0xH3266)", inputs="<2 x half>") == "proved"


def adding(identity):
    return column_of(Source("w.yaml", f"wording: w\nadd:\n  rewriting.identities.afn.new: {identity}\n"), "w")


def test_a_wording_adds_an_identity():
    source = "%t = call afn half @llvm.exp(half %a); %r = call afn half @llvm.log(half %t)"
    assert verdict(source, "ret half %a") == "unknown"
    assert verdict(source, "ret half %a", adding("log(exp(a)) -> a")) == "proved"


@pytest.mark.parametrize(
    ("identity", "cause"),
    [
        ("pow(a, 2.0) -> fmul(a, a)", "`a` is used more often"),
        ("fadd(a, b) -> c", "`c` is used more often"),
        ("fadd(a, 0.0) <-> a", "must be an instruction"),
        ("fadd(a, b) = fadd(b, a)", "is written `A -> B`"),
        ("fad(a, b) -> a", "no instruction `fad`"),
        ("fadd(a) -> a", "takes 2 operands"),
        ("add(a, b) -> a", "one float type"),
        ("fadd(a, b) -> a if nsw", "does not take `nsw`"),
        ("fadd(a, b) -> a + b", "instructions, variables and numbers"),
    ],
)
def test_a_faulty_identity_is_refused_with_its_line(identity, cause):
    with pytest.raises(InputError, match=cause) as error:
        load_model(adding(identity))
    assert error.value.place.line == 3
