"""Bad YAML gets its place, its cause and the line underlined. To accept new messages, set SPECCHECK_BLESS=1."""

import os
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from model.faults import FAULTS
from model.fuzzing import case

from speccheck.api.check import plan_check
from speccheck.model.catalogue.column import Source, read_source, wordings_in
from speccheck.model.yamlfile import plain
from speccheck.refine.result import error_result
from speccheck.report.errors import error_listings
from speccheck.report.text import to_text
from speccheck.solve.settings import Settings

GOLDEN = Path(__file__).with_name("diagnostics.txt")


def told(text):
    Path("w.yaml").write_text(text)
    plan = plan_check("w.yaml")
    results = [error_result(fault, "", "", "") for fault in plan.faults]
    results += [job.run(Settings()) for job in plan.jobs if job.file == "w.yaml"]
    return to_text(error_listings(results), width=1000)


def test_each_fault_is_told_its_place_and_cause(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    messages = {name: told(text) for name, text in FAULTS.items()}
    text = "\n".join(f"# {name}\n{message}" for name, message in messages.items())
    if os.environ.get("SPECCHECK_BLESS"):
        GOLDEN.write_text(text)
    assert text == GOLDEN.read_text()
    assert [name for name, message in messages.items() if not message.startswith("w.yaml:")] == []


CLEAN = "wording: w\ntext: é\nreplace:\n  select.strict: [a, b]\n  phi.strict: [a, b]\n"
SAVED = {
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0").encode(),
    "tab after a colon": CLEAN.replace(": [", ":\t[").encode(),
    "Markdown fence": f"```yaml\n{CLEAN}```\n".encode(),
    "markers": f"%YAML 1.1\n---\n{CLEAN}...\n---\n".encode(),
    "anchor": CLEAN.replace("[a, b]", "*both").replace("*both", "&both [a, b]", 1).encode(),
    "flow style": "{wording: w, text: é, replace: {select.strict: [a, b], phi.strict: [a, b]}}".encode(),
    "block list": CLEAN.replace(" [a, b]", "\n  - a\n  - b").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(how, tmp_path):
    def said(source):
        (wording,) = wordings_in(source).values()
        return wording.name, wording.text, [(edit.path.value, plain(edit.value)) for edit in wording.edits]

    (tmp_path / "w.yml").write_bytes(SAVED[how])
    assert said(read_source(tmp_path / "w.yml")) == said(Source("clean", CLEAN))


def test_mutated_files_get_a_verdict_or_a_refusal():
    tally = Counter()
    for number in range(30):
        survive, text = case(Random(number))
        tally.update(set(survive(text)))
    assert min(tally["refused"], tally["proved"], tally["error"]) >= 1
