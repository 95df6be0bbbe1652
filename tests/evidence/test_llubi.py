"""What the tests of LLVM's interpreter expect of memory holds here too, but for the differences that are listed."""

from pathlib import Path

import pytest
import yaml

from speccheck.checks.properties.job import PropertyJob
from speccheck.model.catalogue.column import Source, resolve_column
from speccheck.solve.settings import Settings

GROUPS = yaml.safe_load(Path(__file__).with_name("llubi.yaml").read_text(encoding="utf-8"))


def checked(group, fact, wording="llvm-22"):
    """`setup` holds the lines that come before each fact of a group, and `then` those that follow it."""
    body, _, result = fact.rpartition(" -> ")
    lines = "; ".join(filter(None, (group["setup"], body, group.get("then")))).split("; ")
    text = "property: p\nexamples:\n  - |\n" + "".join(f"    {line}\n" for line in lines)[:-1] + f" -> {result}\n"
    return PropertyJob(Source("llubi.yaml", text), "p", resolve_column(wording)).run(Settings())


@pytest.mark.parametrize("group", GROUPS, ids=lambda group: group["about"])
def test_we_agree_with_llubi(group):
    results = {fact: checked(group, fact) for fact in group["agree"]}
    assert {fact: (each.verdict, each.message) for fact, each in results.items() if each.verdict != "proved"} == {}


@pytest.mark.parametrize(("group", "row"), [(group, row) for group in GROUPS for row in group.get("differ", ())])
def test_a_listed_difference_is_one(group, row):
    theirs = f"{row['ours'].rpartition(' -> ')[0]} -> {row['llubi']}"
    assert (checked(group, row["ours"]).verdict, checked(group, theirs).verdict) == ("proved", "refuted")
    assert "wording" not in row or checked(group, theirs, row["wording"]).verdict == "proved"
