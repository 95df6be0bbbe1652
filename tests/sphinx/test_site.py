"""What the site's pages hold."""

import json
import random
import re
import shlex
import shutil
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from docutils import nodes

import speccheck
from speccheck.cli.main import COMMANDS, run
from speccheck.errors import InputError
from speccheck.model.catalogue.column import baseline_model, resolve_column
from speccheck.report.conclusion import conclude
from speccheck.report.report import differs
from speccheck.sphinx.definitions import clause_table, introduction, semantics
from speccheck.sphinx.reproduce import Reproducer
from speccheck.sphinx.site.build import build_site
from speccheck.sphinx.site.findings import Extent
from speccheck.sphinx.site.manual import copy_manual

QUESTION = "questions/select-fast-math-scope.html"


def read(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def verdicts(page, name):
    row = next(row for row in page.select(".sc-matrix tbody tr") if row.th.code.text == name)
    headings = [heading.text.split()[0] for heading in row.find_parent("table").select("thead th")[1:]]
    return dict(zip(headings, row.select("td"), strict=True))


def test_the_front_page_gives_each_wordings_cost(select_site):
    page = read(select_site / "index.html")
    costs = {card.a.text: card.select_one(".sc-cost").text for card in page.select(".sc-card")}
    assert "No verdict differs" in costs["select-flags-on-result"]
    assert "Breaks 1 law" in costs["select-flags-on-arms"]
    cells = verdicts(page, "phi-to-select-keeps-flags")
    assert cells["select-flags-on-result"].text == "proved"
    assert cells["select-flags-on-arms"].text == "refuted"


def test_differing_rows_come_first_and_every_refutation_has_its_own_counterexample(select_site):
    page = read(select_site / QUESTION)
    parted = [len({cell.text for cell in row.select("td")}) > 1 for row in page.select(".sc-matrix tbody tr")]
    assert parted == sorted(parted, reverse=True) and parted[0] and not parted[-1]
    for row in page.select(".sc-matrix tbody tr"):
        name = row.th.code.text
        for wording, cell in verdicts(page, name).items():
            if cell.text == "refuted":
                headline = page.find(id=cell.a["href"][1:]).p
                assert headline.code.text == name and wording in [link.text for link in headline.select("a")]


@pytest.mark.parametrize("name", ["phi-to-select-keeps-flags", "select-to-maxnum-keeps-ninf", "law.monotone.select"])
def test_the_command_under_a_counterexample_reproduces_it(select_site, capsys, name):
    reason = next(each for each in read(select_site / QUESTION).select(".sc-reason") if each.code.text == name)
    run(shlex.split(reason.pre.text)[1:])
    printed = " ".join(capsys.readouterr().out.split())
    assert f"{name} is refuted under" in printed
    assert all(" ".join(value.text.split()) in printed for value in reason.select(".sc-inputs code"))


@pytest.mark.parametrize("site", ["select_site", "proposal_site"])
def test_no_internal_link_is_broken(request, site):
    folder = request.getfixturevalue(site)
    texts = {path: path.read_text(encoding="utf-8") for path in folder.rglob("*.html") if path.parent.name != "_static"}
    anchors = {path: re.findall(r'<[^<>]* id="([^"]*)"', text) for path, text in texts.items()}
    checked, resolved = 0, cache(lambda parent, path: (parent / unquote(path)).resolve(strict=True))
    for path, text in texts.items():
        assert len(anchors[path]) == len(set(anchors[path])), path
        for address in map(urlsplit, set(re.findall(r'<[^<>]* (?:href|src)="([^"]*)"', text))):
            if not address.scheme:
                home = resolved(path.parent, address.path) if address.path else path
                assert not address.fragment or unquote(address.fragment) in anchors[home], (path, address)
                checked += 1
    assert checked > 500


def test_an_instruction_has_anchors_laws_and_a_marked_grid(select_site):
    page = read(select_site / "instructions/select.html")
    assert "poison(chosen)" in page.find(id="select.poison.chosen_arm").text
    assert page.select_one("a[href$='LangRef.html#i-select']")
    law = page.find(id="property-law.monotone.select").parent
    assert [badge.text for badge in law.select(".sc-verdict")] == ["proved", "refuted"]
    grid = page.select_one("details .sc-figure:has(.sc-rival)")
    assert "nnan" in grid.p.text
    rows = {row.th.text: row.select("td") for row in grid.select("tbody tr")}
    assert [cell.text for cell in rows["1.0"][4:]] == ["1.0", "1.0 AB: poison", "1.0 AB: poison", "1.0 B: poison"]
    assert ["sc-differs" in cell.get("class", ()) for cell in rows["1.0"]] == [False] * 5 + [True] * 3


def test_the_reference_has_every_command_and_the_gaps_their_witnesses(select_site):
    page = read(select_site / "commands.html")
    assert [heading.contents[0] for heading in page.select("article h2")] == [f"speccheck {name}" for name in COMMANDS]
    assert "--timeout" in page.find(id="speccheck-check").text
    assert {"proved", "refuted"} <= {badge.text for badge in read(select_site / "gaps.html").select(".sc-verdict")}


def test_a_proposal_comes_first_with_its_cost_and_edits(proposal_site):
    card = read(proposal_site / "index.html").select_one(".sc-card")
    assert card.p.text.startswith("mul-never-wraps")
    assert re.search(r"Outlaws \d+ real fold", card.text) and "Refutes" in card.text
    assert "+ shl.poison.loses_bits: lshr(a << b, b) != a" in card.text
    page = read(proposal_site / "questions/mul-wraps.html")
    assert "speccheck check 'my wording.yaml' --only twice-is-a-shift" in page.text
    assert "broken by shl.poison.loses_bits" in read(proposal_site / "folds/mul-never-wraps.html").text


def test_an_intrinsic_that_a_proposal_adds_gets_a_page_and_by_its_types_a_grid(proposal_site):
    page = read(proposal_site / "instructions/llvm.smaller.html")
    row = next(row for row in page.select(".sc-grid tbody tr") if row.th.text == "0.0")
    assert [cell.text for cell in row.select("td")] == ["-inf", "-0.0", "0.0", "0.0", "0.0", "qNaN", "sNaN", "poison"]
    assert not read(proposal_site / "instructions/shl.html").select(".sc-grid")


def test_a_proposals_text_stays_text(proposal_site):
    showing = 0
    for path in proposal_site.rglob("*"):
        assert path.is_dir() or b"the-secret-text" not in path.read_bytes()
        if path.suffix == ".html" and "injected" in path.read_text(encoding="utf-8"):
            page = read(path)
            assert not page.select("[onerror], [onmouseover], [href^='javascript' i]"), path
            showing += "<img src=x onerror=window.injected=1>" in page.text
    assert showing >= 3


def test_the_authors_folder_is_not_published(proposal_site, proposal_file):
    for path in proposal_site.rglob("*.html"):
        assert str(proposal_file.parent / "my") not in path.read_text(encoding="utf-8"), path


def test_a_second_build_replaces_the_first_and_a_warning_stops_it(tmp_path):
    wording, folder, docs = tmp_path / "w.yaml", tmp_path / "site", tmp_path / "docs"
    extent = Extent(catalogue=False, folds=False)
    for name in ("first", "second"):
        wording.write_text(f"wording: {name}\nadd:\n  llvm.bswap.poison.zero: x == 0\n")
        build_site(folder, [wording], extent=extent, docs=None)
        assert [path.name for path in (folder / "questions").iterdir()] == [f"{name}.html"]
    docs.mkdir()
    (docs / "index.md").write_text("# Manual\n\n[fine](../README.md) and [broken](missing.md)\n")
    with pytest.raises(InputError, match=r"manual/index.md:3: .*missing.md") as caught:
        build_site(folder, [wording], extent=extent, docs=docs)
    assert "README" not in caught.value.message
    assert not (folder / "manual").exists()


def test_bad_input_is_refused_before_anything_is_built(tmp_path, capsys):
    (tmp_path / "w.yaml").write_text("wording: w\nreplace:\n  selct.value: a\n")
    assert run(["site", str(tmp_path / "w.yaml"), "-o", str(tmp_path / "site"), "--alone"]) == 2
    assert "w.yaml:3" in "".join(capsys.readouterr().err.split())
    assert run(["site", "-o", str(tmp_path)]) == 2
    assert "is no speccheck site" in " ".join(capsys.readouterr().err.split())


def test_the_manual_follows_its_index(tmp_path):
    docs = tmp_path / "docs"
    docs.mkdir()
    for name in "abcd":
        (docs / f"{name}.md").write_text(f"# {name}\n")
    (docs / "index.md").write_text("# Manual\n\nSee [b](b.md).\n\n| [d](d.md) | [c](c.md#top) | [x](x.md) |\n")
    assert copy_manual(docs, tmp_path / "out") == [f"manual/{name}" for name in ("index", "d", "c", "b", "a")]


def commands_of(folder):
    """Each command that reproduces a verdict, with that verdict and the files that are offered beside it."""
    for path in [*sorted(folder.glob("*/*.html")), folder / "gaps.html"]:
        if "sc-command" not in path.read_text(encoding="utf-8"):
            continue
        for command in read(path).select(".sc-command"):
            words, holder = shlex.split(command.pre.text)[1:], command.parent
            files = [path.parent / unquote(each["href"]) for each in holder.select(":scope > .sc-offers .sc-download")]
            if words[0] == "check":
                yield words, files, [holder.select_one(".sc-headline .sc-verdict").text]
            elif words[0] == "verify" and holder.name == "details":
                yield words, files, [each.text for each in holder.summary.select(".sc-verdict")]


@pytest.mark.parametrize("site", ["select_site", "proposal_site"])
def test_a_sample_of_the_commands_gives_the_verdicts_shown(request, site, tmp_path, monkeypatch, capsys, empty_cache):
    kinds = {}
    for each in commands_of(request.getfixturevalue(site)):
        kinds.setdefault((each[0][0], *sorted(file.name for file in each[1] if file.suffix == ".yaml")), []).append(
            each
        )
    assert len(kinds) >= (2 if site == "select_site" else 4)
    chance = random.Random(1)
    for number, (words, files, shown) in enumerate(x for each in kinds.values() for x in chance.choices(each, k=3)):
        (folder := tmp_path / str(number)).mkdir()
        monkeypatch.chdir(folder)
        for file in files:
            shutil.copy(file, folder)
        capsys.readouterr()
        assert run([*words, "--format", "json", "-j1"]) in (0, 1), words
        results = json.loads(capsys.readouterr().out)["results"]
        assert [x["verdict"] for x in results if words[0] == "verify" or x["wording"] == words[1]] == shown, words


def test_a_command_and_a_blamed_clause_are_those_of_the_wording_that_was_clicked(select_site):
    page = read(select_site / QUESTION)
    cells = verdicts(page, "phi-to-select-keeps-flags")
    refuted = {wording: page.find(id=cell.a["href"][1:]) for wording, cell in cells.items() if cell.text == "refuted"}
    assert len(refuted) == 2
    for wording, reason in refuted.items():
        assert shlex.split(reason.pre.text)[2] == wording
        clause = page.find(id=reason.select_one(".sc-why a")["href"][1:])
        assert clause.find_parent(class_="sc-card").p.text.startswith(wording) and "+ select." in clause.text


def test_the_current_wording_has_a_card_like_its_rivals(select_site, proposal_site):
    for path, name, said in (
        (select_site / QUESTION, "select-flags-on-result", "there is a NaN in the result"),
        (proposal_site / "questions/mul-wraps.html", "llvm-22", "none of the clauses"),
    ):
        card = next(card for card in read(path).select(".sc-card") if card.p.text.startswith(f"{name} current"))
        assert said in card.text


def test_a_facts_counterexample_states_the_fact(select_site):
    reasons = read(select_site / QUESTION).select(".sc-reason")
    reason = next(each for each in reasons if each.code.text == "select-ignores-unchosen-value")
    assert "The fact is that, in every run, r is not poison" in reason.text


def test_every_fold_whose_verdict_changes_is_on_a_page(proposal_site, proposal_file):
    found = speccheck.impact(proposal_file)
    page = read(proposal_site / "folds/mul-never-wraps.html")
    shown = [each.code.text for each in page.select(".sc-headline, summary")]
    assert len(shown) > 3 and sorted(shown) == sorted(row[0].name for row in found.rows if differs(row))
    assert f"Outlaws {len(found.broken)} real folds" in read(proposal_site / "index.html").text


def test_a_proposals_front_page_leads_with_the_conclusion_of_review(proposal_site, proposal_file):
    wanted = conclude(speccheck.review(proposal_file)).text.replace(str(proposal_file), "mul-never-wraps")
    first = read(proposal_site / "index.html").select_one("article h2").find_next_sibling()
    assert first.text.split() == wanted.replace("`", "").split()


def test_the_front_page_shows_an_example_that_alone_changes(tmp_path):
    (tmp_path / "w.yaml").write_text(
        "wording: w\nremove: [llvm.lrint.arbitrary.misfit]\n"
        "add:\n  llvm.lrint.poison.misfit: is_nan(x) or not fits_signed(whole, U)\n"
    )
    build_site(tmp_path / "site", [tmp_path / "w.yaml"], extent=Extent(catalogue=False, folds=False), docs=None)
    page = read(tmp_path / "site/index.html")
    assert verdicts(page, "example-rounding-to-integer")["w"].text == "refuted"
    assert "Refutes 1 property" in page.text and "No verdict differs" not in page.text


def test_a_wording_that_includes_a_path_can_be_downloaded_and_run(tmp_path, monkeypatch):
    for folder, text in (
        ("a", "wording: inner\nadd: {xor.poison.same: a == b}"),
        ("b", "wording: outer\nincludes: [../a/w.yaml]"),
    ):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "w.yaml").write_text(text)
    column = resolve_column(str(tmp_path / "b/w.yaml"))
    reproducer = Reproducer.serving([part.source for part in column.parts], playground=False)
    for path, text in reproducer.files(column.parts).items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text)
    for folder in "ab":
        shutil.rmtree(tmp_path / folder)
    monkeypatch.chdir(tmp_path / "files")
    assert [part.name for part in resolve_column(reproducer.argument(column)).parts] == ["inner", "outer"]


def test_the_tutorial_is_one_click_away_and_an_instruction_leads_with_the_baseline(select_site):
    assert read(select_site / "index.html").select_one("article a[href='manual/tutorial.html']")
    page = read(select_site / "instructions/select.html")
    assert page.select_one("article h2").text.startswith("Semantics under llvm-22")
    assert not page.select_one(".sc-grid").select(".sc-rival")


def test_memory_has_reference_pages():
    model = baseline_model()
    for name in (*model.named("type", "hook"), "load", "store", "llvm.memcpy", "heap_allocation"):
        rows = list(clause_table(model, name).findall(nodes.row))[1:]
        worded = {row[0].astext().split()[0] for row in rows if row[1].astext()}
        assert {clause.path for clause in model.expressions(name)} <= worded
        assert semantics(model, name) and introduction(model, name).children
