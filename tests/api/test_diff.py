import json

import pytest

import speccheck
from speccheck.checks.diff.job import DiffJob
from speccheck.cli.main import run
from speccheck.model.catalogue.column import resolve_column
from speccheck.solve.settings import Settings

OPTIONS = speccheck.Options(timeout=60)


@pytest.fixture
def mine(tmp_path):
    def write(edits):
        path = tmp_path / "mine.yaml"
        path.write_text(f"wording: mine\n{edits}\n")
        return str(path)

    return write


def relations(a, b):
    return {each.name: each.relation for each in speccheck.diff(a, b, options=OPTIONS).differences}


def test_the_stricter_side_has_the_witness(capsys):
    assert run(["diff", "select-flags-on-result", "select-flags-on-arms", "--format", "json"]) == 0
    document = json.loads(capsys.readouterr().out)
    (select,) = document["differences"]
    assert (document["equal"], select["relation"], list(select["witnesses"])) == (False, "b_stricter", ["b"])
    assert select["clauses"] == {"select.fast_math.checks": {"a": "[value]", "b": "[a, b]"}}
    assert select["witnesses"]["b"]["target"]["outcome"] == "poison"
    assert "$F" not in json.dumps(select)
    assert "<2 x half>" in select["types"]
    assert relations("select-flags-on-arms", "llvm-22") == {"select": "a_stricter"}


def test_another_formula_is_proved_equal(capsys):
    assert run(["diff", "llvm-22", "select-flags-before-and-after"]) == 0
    assert "The two are equal. 1 definition" in capsys.readouterr().out
    assert relations("llvm-22", "select-flags-on-result") == {}


@pytest.mark.parametrize(
    ("edits", "wanted"),
    [
        ("replace: {add.value: b + a}", {"add": "equal"}),
        ("replace: {xor.value: a | b}", {"xor": "incomparable"}),
        ("remove: [add.poison.nuw]", {"add": "a_stricter"}),
        ("replace: {icmp.predicates.sle: 'slt(a, b)'}", {"icmp": "incomparable"}),
        ("add: {xor.poison.lane: lane == 1}", {"xor": "b_stricter"}),
        ("add: {xor.poison.wide: width(T) == 24}", {"xor": "b_stricter"}),
        ("add: {xor.poison.asked: 'has_attribute(\"fussy\")'}", {"xor": "b_stricter"}),
        ("add: {xor.poison.lane: lane == 5}", {"xor": "b_stricter"}),
        ("add: {xor.poison.wide: width(T) > 128}", {"xor": "b_stricter"}),
        ("add: {fneg.poison.narrow: fraction_width(T) == 7}", {"fneg": "b_stricter"}),
        ("add: {llvm.is.fpclass.poison.odd: classes == 512}", {"llvm.is.fpclass": "b_stricter"}),
        ('add: {xor.poison.asked: \'attribute("mode") not in ["", "plain"]\'}', {"xor": "b_stricter"}),
        (
            "add: {llvm.cos.poison.zero: is_zero(value)}",
            dict.fromkeys(("llvm.cos", "llvm.experimental.constrained.cos"), "b_stricter_or_equal"),
        ),
        ("add: {llvm.vscale.poison.long: vscale > 4}", {"llvm.vscale": "b_stricter"}),
        ("add: {xor.poison.order: big_endian}", {"xor": "b_stricter"}),
        ("add: {llvm.abs.ub.min: min_is_poison}", {"llvm.abs": "b_stricter"}),
        ("replace: {range.applies: not on_argument}", {"range": "a_stricter"}),
        ("remove: [br.ub.undef]", {"br": "a_stricter"}),
        ("remove: [ending.ub.nounwind]", {"ending": "a_stricter"}),
        ("replace: {options.harmless_call: 'false'}", {"options.harmless_call": "differs"}),
        ("replace: {options.unsupported_gains: [memory]}", {"options.unsupported_gains": "differs"}),
        ("add: {fneg.poison.afn: afn}", {"fneg": "undecided", "llvm.vp.fneg": "undecided"}),
        ("remove: [llvm.bitreverse]", {"llvm.bitreverse": "only_a", "llvm.vp.bitreverse": "only_a"}),
    ],
)
def test_relations(mine, edits, wanted):
    assert relations("llvm-22", mine(edits)) == wanted


def test_one_difference_is_not_blamed_on_another(mine):
    edits = "replace: {add.value: b + a, options.poison_per_lane: false}\nadd: {ret.ub.poison: poison(x)}"
    assert relations("llvm-22", mine(edits)) == {
        "add": "equal",
        "ret": "b_stricter",
        "options.poison_per_lane": "b_stricter",
    }


def test_options_are_never_equal():
    assert relations("undef-frozen", "undef-removed") == {"options.undef_constant": "b_stricter"}
    assert relations("llvm-22", "undef-frozen") == {
        "options.undef_inputs": "differs",
        "options.undef_constant": "a_stricter",
    }
    assert relations("llvm-22", "nan-sign-blind") == {"options.same_result": "a_stricter"}


def test_a_new_flag_is_other_syntax(mine):
    found = speccheck.diff("llvm-22", mine("add: {xor.flags: [fussy], xor.poison.fussy: fussy and a == b}"))
    (xor,) = found.differences
    assert (xor.relation, xor.syntax, found.equal, found.status) == ("equal", [[], ["`fussy`"]], False, 0)


def test_running_out_of_time_is_no_proof():
    job = DiffJob("select", resolve_column("select-flags-on-arms"), resolve_column("llvm-22"))
    assert job.run(Settings(timeout=1e-9)).verdict == "unknown"


def test_statuses(mine):
    assert run(["diff", "llvm-22", mine("add: {fneg.poison.afn: afn}")]) == 3
    assert run(["diff", "llvm-22", "no-such-wording"]) == 2


def test_a_family_that_hangs_on_unknown_functions_is_reported_once(mine, capsys):
    assert run(["diff", mine("add: {'llvm.{cos,exp}.poison.zero': is_zero(value)}"), "llvm-22"]) == 3
    assert "llvm.cos and llvm.exp: A stricter or equal" in capsys.readouterr().out


def test_a_change_to_a_family_is_said_once_in_words(tmp_path, capsys):
    (tmp_path / "w.yaml").write_text("""wording: w
remove: ["llvm.{s,u}{mul,div}.fix.ub.overflow"]
add:
  "llvm.s{mul,div}.fix.poison.overflow": not fits_signed(rounded, T)
  "llvm.u{mul,div}.fix.poison.overflow": not fits_unsigned(rounded, T)
  "llvm.{s,u}mul.fix.laws": [speculatable]
""")
    assert run(["diff", "llvm-22", str(tmp_path / "w.yaml")]) == 0
    out = capsys.readouterr().out
    assert out.count("Overflow gave UB, and now gives poison.") == out.count("A has UB where B has none") == 1
    assert "fits_" not in out
