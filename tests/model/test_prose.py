"""Generated prose. After a change, run this file as a script to write `prose.md` anew, and read what differs."""

import ast
import re
from pathlib import Path

import pytest

from speccheck.model.catalogue.collection import shipped_catalogue
from speccheck.model.catalogue.column import baseline_model, load_model, resolve_column
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.prose.english import Speaker
from speccheck.model.prose.phrases import fitting, function_phrase, phrases_for
from speccheck.model.prose.sentences import describe, paragraphs
from speccheck.model.prose.spelling import notes, spelling
from speccheck.model.prose.unfolding import substituted
from speccheck.report.check import edits_in_words

GOLDEN = Path(__file__).with_name("prose.md")
DEFINITIONS = """add udiv sdiv shl or trunc fadd fptosi select freeze br extractelement shufflevector noundef
llvm.minnum llvm.maximum llvm.ctlz llvm.fshl llvm.sadd.sat llvm.smul.fix llvm.vp.add
llvm.vector.reduce.add store ptr ending"""
WORDINGS = "select-flags-on-arms select-poison-either-arm shift-overflow-undef samesign-signum undef-frozen"


def golden():
    parts = []
    for name in DEFINITIONS.split():
        parts += [f"## {name}", *(each.replace(". ", ".\n") for each in paragraphs(baseline_model(), name))]
    for name in WORDINGS.split():
        parts += [f"## {name}", "\n".join(f"- {x.path}: {x.text}" for x in edits_in_words(resolve_column(name)))]
    return "\n\n".join(parts) + "\n"


def tree(text):
    return ast.parse(text, mode="eval").body


def prose(name):
    return " ".join(paragraphs(baseline_model(), name))


def test_the_golden_file():
    assert golden() == GOLDEN.read_text(encoding="utf-8")


def test_an_instruction_says_what_its_rules_do():
    assert "If the `nnan` flag is present and there is a NaN in `a`, `b` or the result, the result is poison" in prose(
        "fadd"
    )
    assert "the behaviour is undefined" in prose("load")


def test_poison_that_is_ub_is_not_said_to_give_poison():
    assert prose("udiv").startswith("If `b` is poison or 0, the behaviour is undefined.")
    assert "If `a` is poison, the result is poison." in prose("udiv")


def test_every_instruction_and_attribute_has_a_spelling():
    model = baseline_model()
    spelled = {name: (spelling(model, name), notes(model.syntax.signatures[name])) for name in model.syntax.signatures}
    assert spelled["load"][0] == "%r = load [FLAGS] T, P %p, align ALIGN"
    assert "T is an integer type or a ptr type" in spelled["icmp"][1]


def test_every_function_has_a_phrase():
    model = baseline_model()
    calls = {name: tree(f"{name}({', '.join(each.parameters)})") for name, each in BUILTINS.items()}
    assert [name for name, call in calls.items() if not fitting(call, phrases_for(call))] == []
    called = {used for name in model.tree for used in model.uses(name) if model.kinds[used] in ("function", "hook")}
    assert sorted(name for name in called if not function_phrase(name, model.phrase)) == []


def test_every_clause_of_every_entry_and_wording_has_a_finished_sentence():
    model = baseline_model()
    said = []
    for name in model.tree:
        own = describe(model, name)
        assert {each.path for each in model.expressions(name)} <= {each.path for each in own}
        said += own
    said += [each for name in shipped_catalogue().wordings for each in edits_in_words(resolve_column(name))]
    bare = {re.sub("`[^`]*`", "X", each.text) for each in said}
    assert [text for text in bare if re.search(r"[][{}|_`]|if (always|never)\b", text) or not text.endswith(".")] == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("sdiv(a, b) - 1 == 0", "(the signed quotient of a by b) minus 1 is 0"),
        ("sdiv(a, b - 1) == 0", "the signed quotient of a by (b minus 1) is 0"),
        ("is_nan(a) != is_inf(b)", "exactly one of (a is NaN) and (b is infinite) holds"),
        ("not (is_nan(a) and a < b)", "a is not NaN or a is at least b"),
        ("not flt(a, b)", "a is not below b"),
        ("not 0 < a <= 3", "0 is at least a or a is greater than 3"),
        ("a and (b or c)", "a is true, and either b is true or c is true"),
        ("a and b or c", "both a is true and b is true, or c is true"),
        ("not any(poison(x) for x in v)", "x is not poison for every x in v"),
        ("not all(poison(x) for x in v)", "x is not poison for some x in v"),
        ("not is_mask(a)", "it is not the case that a is zeros, followed by one or more ones"),
        ("unheard_of(a) == 1", "the `unheard_of` of a is 1"),
    ],
)
def test_grouping_and_denial(text, said):
    assert Speaker(str, functions=baseline_model().phrase).statement(tree(text)) == said


def test_a_loop_captures_no_name_that_is_written_into_it():
    written = substituted(tree("any(x == limit for x in v)"), {"limit": tree("x + 1"), "x": tree("0")})
    assert ast.unparse(written) == "any((x' == x + 1 for x' in v))"


def test_a_wordings_function_carries_its_phrase(tmp_path):
    (tmp_path / "w.yaml").write_text(
        "wording: w\nadd:\n  xor.poison.odd: not is_even(a)\n"
        '  is_even: {kind: function, phrase: "{n} [is even|is odd]", parameters: [n], value: n & 1 == 0}\n'
    )
    model = load_model(resolve_column(str(tmp_path / "w.yaml")))
    assert "If `a` is odd, the result is poison." in paragraphs(model, "xor")[-1]


if __name__ == "__main__":
    GOLDEN.write_text(golden(), encoding="utf-8")
