"""The enumerator gives the answers that the definition of refinement names, and is independent of the checker."""

from pathlib import Path

import pytest
from evidence.brute_force import enumerated
from evidence.programs import (
    BOOL,
    FLOAT,
    INFINITY,
    QUIET,
    SIDE_EFFECT,
    SIGN,
    Attributes,
    Function,
    Instruction,
    Operand,
    Type,
)

VECTOR, INDEX = Type(1, scalable=True), Type(3)
RETURNS = ("nounwind", "willreturn")
X, BIT = Operand(FLOAT, "%x"), Operand(BOOL, "%x")
ZERO, MINUS_ZERO, ONE, UNDEF = (Operand(FLOAT, (each,)) for each in (0, SIGN, 4, "undef"))
SIGNALLING, QUIETED = (Operand(FLOAT, (INFINITY | payload,)) for payload in (1, QUIET | 1))


def function(parameter, *steps, returning=None, vscale_range=None):
    """A step is an opcode, a type, operands, flags and a detail. A number as an operand names a step."""
    block = []
    for op, type_, operands, *rest in steps:
        given = tuple(block[each].result if isinstance(each, int) else each for each in operands)
        block.append(Instruction(op, given, type_, f"%v{len(block)}" if type_ else None, *rest))
    result = returning or block[-1].result
    blocks = {"entry": (*block, Instruction("ret", (result,)))}
    return Function(((parameter, Attributes(noundef=parameter != X)),), blocks, result.type, vscale_range=vscale_range)


def refines(source, target):
    return not enumerated(source, target, "llvm-22", bool)[0]


def test_it_imports_nothing_of_the_checker():
    here = Path(__file__).parent
    files = [here / "programs.py", *here.glob("enumerator/*.py"), *here.glob("generator/*.py")]
    lines = [line for file in files for line in file.read_text().splitlines() if line.startswith(("from ", "import "))]
    ours = {line.split()[1].split(".")[1] for line in lines if line.startswith("from evidence")}
    assert ours == {"programs", "enumerator", "generator"}
    assert not any("speccheck" in line for line in lines)


def test_the_source_chooses_after_the_target_reads():
    product, plain = function(X, ("fmul", FLOAT, (X, ONE))), function(X, returning=X)
    assert refines(product, plain) and not refines(plain, product)


def test_a_choice_beneath_freeze_is_frozen():
    either_zero, varying = ("fadd", FLOAT, (ZERO, ZERO), ("nsz",)), function(X, ("copysign", FLOAT, (ZERO, UNDEF)))
    frozen = function(X, either_zero, ("freeze", FLOAT, (0,)))
    assert refines(function(X, either_zero), varying) and not refines(frozen, varying)
    assert refines(frozen, function(X, returning=MINUS_ZERO))


@pytest.mark.parametrize(("operand", "is_allowed"), [(SIGNALLING, True), (QUIETED, False)])
def test_a_signalling_nan_comes_only_from_an_operand(operand, is_allowed):
    assert refines(function(X, ("fadd", FLOAT, (operand, ONE))), function(X, returning=SIGNALLING)) == is_allowed


def test_two_calls_may_become_one_but_one_may_not_become_two():
    call = ("call", BOOL, (BIT,), RETURNS, "@pure")
    once, twice = function(BIT, call, ("xor", BOOL, (0, 0))), function(BIT, call, call, ("xor", BOOL, (0, 1)))
    assert refines(twice, once) and not refines(once, twice)


@pytest.mark.parametrize(
    ("callee", "flags", "may_go", "may_come"),
    [("@pure", (), False, False), ("@pure", RETURNS, True, False), ("@harmless", (), True, True)],
)
def test_an_unused_call(callee, flags, may_go, may_come):
    calling, plain = function(BIT, ("call", BOOL, (BIT,), flags, callee), returning=BIT), function(BIT, returning=BIT)
    assert (refines(calling, plain), refines(plain, calling)) == (may_go, may_come)


@pytest.mark.parametrize(("callee", "operands", "may_move"), [(SIDE_EFFECT, (), True), ("@g", (BIT,), False)])
def test_a_reading_call_moves_only_past_what_writes_nothing(callee, operands, may_move):
    reads, other = ("call", BOOL, (BIT,), RETURNS, "@reader"), ("call", None, operands, RETURNS, callee)
    before = function(BIT, reads, other, returning=Operand(BOOL, "%v0"))
    assert refines(before, function(BIT, other, reads)) == may_move


@pytest.mark.parametrize(("vscale_range", "can_be"), [(None, True), ((1, 4), False)])
def test_vscale_is_a_power_of_two_only_under_a_range(vscale_range, can_be):
    steps = ("vscale", INDEX, ()), ("icmp", BOOL, (0, Operand(INDEX, (3,))), (), "eq")
    is_three = function(Operand(VECTOR, "%x"), *steps, vscale_range=vscale_range)
    never = function(Operand(VECTOR, "%x"), returning=Operand(BOOL, (0,)), vscale_range=vscale_range)
    assert refines(is_three, never) != can_be
