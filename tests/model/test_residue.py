"""Two models share a property's result only when nothing that it can reach differs."""

import json

import pytest

from speccheck.model.catalogue.collection import properties_in
from speccheck.model.catalogue.column import Source, baseline_model, column_of, load_model
from speccheck.model.catalogue.reach import reach_of

SELECT = {"inputs": {"c": "i1", "x": "half"}, "source": "%r = select i1 %c, half %x, half 1.0"}
FLAGGED = SELECT | {"flags": {"F": ["ninf"]}, "source": "%r = select $F i1 %c, half %x, half 1.0"}
ADD = {"inputs": {"x": "i8"}, "source": "%r = add i8 %x, 1"}
ON_ARMS = {"replace": {"select.fast_math.checks": ["a", "b"]}}
NEW_FLAG = {"add.flags": ["odd"], "add.let.is_odd": "odd and bit(a, 0)"}
SIGN_BLIND = {"replace": {"options.same_result": "is_float(source) or bits(source) == bits(target)"}}


@pytest.mark.parametrize(
    ("edits", "prop", "affected"),
    [
        (ON_ARMS, SELECT, False),
        (ON_ARMS, FLAGGED, True),
        (ON_ARMS, SELECT | {"source": "%r = select fast i1 %c, half %x, half 1.0"}, True),
        (ON_ARMS, SELECT | {"each": {"F": ["nnan"]}, "source": FLAGGED["source"]}, True),
        (ON_ARMS, SELECT | {"source": "%r = select nsz i1 %c, half %x, half 1.0"}, False),
        ({"replace": {"fast_math.let.breaks_nnan": "not nnan"}}, SELECT, True),
        ({"replace": {"select.let.takes_first": "not c"}}, SELECT, True),
        ({"replace": {"select.strict": []}}, SELECT, True),
        ({"add": NEW_FLAG | {"add.poison.odd": "is_odd"}}, ADD, False),
        ({"add": NEW_FLAG | {"add.poison.odd": "is_odd or a == 0"}}, ADD, True),
        ({"add": NEW_FLAG | {"add.poison.odd": "not is_odd"}}, ADD, True),
        ({"add": NEW_FLAG | {"add.poison.odd": "any(odd for odd in [true])"}}, ADD, True),
        ({"add": NEW_FLAG}, ADD | {"source": "%r = add odd i8 %x, 1"}, True),
        ({"replace": {"nan_rule.let.fallback": "fneg(preferred_nan(result))"}}, SELECT, False),
        ({"replace": {"nan_rule.let.fallback": "nan"}}, SELECT | {"source": "%r = fadd half %x, %x"}, True),
        (
            {"replace": {"llvm.smax.value": "a"}},
            ADD | {"each": {"K": ["s"]}, "source": "call i8 @llvm.${K}max.i8()"},
            True,
        ),
        ({"replace": {"ret.value": "from_bits(0, x)"}}, ADD, True),
        (SIGN_BLIND, ADD, False),
        (SIGN_BLIND, ADD | {"types": {"T": "values"}}, True),
        ({"replace": {"options.same_result": "true"}}, ADD, True),
        ({"replace": {"options.poison_per_lane": "false"}}, ADD, False),
        ({"replace": {"options.poison_per_lane": "false"}}, ADD | {"types": {"T": "ints"}}, True),
        ({"replace": {"options.undef_inputs": "false"}}, ADD, True),
        ({"replace": {"options.calls_unwind": "false"}}, ADD, False),
        ({"replace": {"options.calls_unwind": "false"}}, ADD | {"source": "call void @llvm.trap()"}, True),
    ],
)
def test_what_a_wording_can_affect(edits, prop, affected):
    model = load_model(column_of(Source("w", json.dumps({"wording": "w", **edits})), "w"))
    reach = reach_of(properties_in(Source("p", json.dumps({"property": "p", "fact": "true", **prop})))["p"])
    assert (reach.fingerprint(model) != reach.fingerprint(baseline_model())) == affected
