"""Each rule of the simplifier is proved by the solver."""

from term import rules

from speccheck.term import arithmetic, rewrite
from speccheck.term.node import const


def test_every_rule_is_reached_by_a_case_that_the_solver_proves():
    findings = rules.prove_rules()
    assert findings.wrong == []
    assert findings.unreached() == [], "add the constructor, or a constant that the rule needs, to tests/term/rules.py"


def test_a_wrong_rule_is_found(monkeypatch):
    def careless(a, b):
        return const(a.width, 1) if a is b else arithmetic.udiv(a, b)

    monkeypatch.setitem(rewrite._PLAIN, "udiv", careless)
    findings = rules.Findings()
    rules.Explorer([rules.primitive("udiv", (4, 4), 4)], findings, (), every_way=False).explore()
    assert findings.wrong
    assert any(line.startswith("smulo") for line in findings.unreached())
