"""The outcomes in a grid of special values."""

import itertools

import pytest

from speccheck.checks.diff import grid
from speccheck.checks.diff.grid import VALUES, GridJob, grid_axes
from speccheck.model.catalogue.column import baseline_model, resolve_column
from speccheck.solve.settings import Settings


def grids(name, wording="llvm-22"):
    found = GridJob(name, resolve_column(wording)).run(Settings(60)).details["grids"]
    return {key: dict(zip(itertools.product(VALUES, repeat=2), cells, strict=True)) for key, cells in found.items()}


@pytest.mark.parametrize(
    ("name", "wording", "variant", "operands", "outcomes"),
    [
        ("llvm.minnum", "llvm-22", "", ("0.0", "-0.0"), ["-0.0"]),
        ("llvm.minnum", "llvm-22", "", ("1.0", "sNaN"), ["qNaN"]),
        ("llvm.minnum", "minmax-zero-either", "", ("0.0", "-0.0"), ["0.0", "-0.0"]),
        ("llvm.minnum", "minmax-snan-either", "", ("1.0", "sNaN"), ["1.0", "qNaN"]),
        ("fadd", "llvm-22", "", ("1.0", "sNaN"), ["sNaN", "qNaN"]),
        ("fadd", "llvm-22", "ninf", ("1.0", "inf"), ["poison"]),
        ("fadd", "fmf-violation-undef", "ninf", ("1.0", "inf"), ["undef"]),
        ("fadd", "fmf-violation-frozen", "ninf", ("1.0", "inf"), ["many"]),
        ("fcmp", "llvm-22", "uno", ("sNaN", "1.0"), ["true"]),
        ("select", "select-poison-cond-ub", "c = poison", ("1.0", "1.0"), ["UB"]),
        ("select", "select-poison-cond-picks", "c = poison", ("1.0", "poison"), ["1.0", "poison"]),
    ],
)
def test_a_cell(name, wording, variant, operands, outcomes):
    assert grids(name, wording)[variant][operands] == outcomes


def test_the_solver_finds_what_the_trials_miss(monkeypatch):
    expected = grids("llvm.maximum")
    monkeypatch.setattr(grid, "_TRIAL_RUNS", 1)
    assert grids("llvm.maximum") == expected


def test_what_is_not_modelled_has_no_grid():
    assert list(grids("fmul")) == ["", "nnan", "ninf", "nsz"]
    assert grids("llvm.atan2") == {}


def test_types_decide_which_definitions_have_one():
    model = baseline_model()
    assert grid_axes(model, "select") == grid_axes(model, "fcmp") == ["a", "b"]
    assert not any(grid_axes(model, name) for name in ("add", "fneg", "llvm.fma", "fast_math", "shufflevector"))
