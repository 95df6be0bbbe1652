"""What the site's pages hold."""

import re
import shlex
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from speccheck.api.check import plan_check
from speccheck.cli.main import COMMANDS, run
from speccheck.errors import InputError
from speccheck.sphinx.pruning import trimmed, with_tables
from speccheck.sphinx.site.build import build_site
from speccheck.sphinx.site.findings import Extent
from speccheck.sphinx.site.manual import copy_manual

QUESTION = "questions/select-fast-math-scope.html"


def read(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def verdicts(page, name):
    row = next(row for row in page.select(".sc-matrix tbody tr") if row.th.code.text == name)
    headings = [heading.a.text for heading in row.find_parent("table").select("thead th")[1:]]
    return dict(zip(headings, row.select("td"), strict=True))


def test_the_front_page_gives_each_wordings_cost(select_site):
    page = read(select_site / "index.html")
    costs = {card.a.text: card.select_one(".sc-cost").text for card in page.select(".sc-card")}
    assert "No change" in costs["select-flags-on-result"]
    assert "Breaks 1 law" in costs["select-flags-on-arms"]
    cells = verdicts(page, "phi-to-select-keeps-flags")
    assert cells["select-flags-on-result"].text == "proved"
    assert cells["select-flags-on-arms"].text == "refuted"


def test_differing_rows_come_first_and_every_refutation_has_its_own_counterexample(select_site):
    page = read(select_site / QUESTION)
    differs = [len({cell.text for cell in row.select("td")}) > 1 for row in page.select(".sc-matrix tbody tr")]
    assert differs == sorted(differs, reverse=True) and differs[0] and not differs[-1]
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
    checked = 0
    for path, text in texts.items():
        assert len(anchors[path]) == len(set(anchors[path])), path
        for address in map(urlsplit, set(re.findall(r'<[^<>]* (?:href|src)="([^"]*)"', text))):
            if not address.scheme:
                home = (path.parent / unquote(address.path)).resolve() if address.path else path
                assert home.is_file(), (path, address)
                assert not address.fragment or unquote(address.fragment) in anchors[home], (path, address)
                checked += 1
    assert checked > 500


def test_an_instruction_has_anchors_laws_and_a_marked_grid(select_site):
    page = read(select_site / "instructions/select.html")
    assert "poison(chosen)" in page.find(id="select.poison.chosen_arm").text
    assert page.select_one("a[href$='LangRef.html#i-select']")
    law = page.find(id="property-law.monotone.select").parent
    assert [badge.text for badge in law.select(".sc-verdict")] == ["proved", "refuted"]
    grid = page.select_one(".sc-figure")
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
    assert "broken by shl.poison.loses_bits" in page.text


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


def test_trimming_keeps_own_and_expected_rows_with_their_jobs():
    plan = plan_check("vector-poison")
    (before,) = plan.tables
    small = with_tables(plan, [trimmed(before)])
    (after,) = small.tables
    assert len(small.jobs) < len(plan.jobs)
    rows = dict(zip(after.subjects, after.cells, strict=True))
    for subject, cells in zip(before.subjects, before.cells, strict=True):
        if subject.name in before.request.central or cells[1].expected:
            assert [small.jobs[cell.job] for cell in rows[subject]] == [plan.jobs[cell.job] for cell in cells]
