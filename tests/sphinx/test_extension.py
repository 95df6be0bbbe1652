"""The extension in somebody else's project."""

import io
import os
import re
import textwrap

import pytest
from bs4 import BeautifulSoup
from sphinx.application import Sphinx
from sphinx.errors import ConfigError
from sphinx.util.console import strip_escape_sequences
from sphinx.util.docutils import docutils_namespace, patch_docutils

from speccheck import shipped

CONF = """
extensions = ["speccheck.sphinx", "myst_parser"]
speccheck_paths = ["spec"]
nitpicky = True
"""
PROPERTY = """\
inputs: {{x: i8}}
source: "%r = add i8 %x, 0"
target: "%r = add i8 %x, {0}"
expect: proved
"""
WORDING = "wording: mine\nquestion: ours\ntext: Zero is ``bad``.\nadd:\n  llvm.bswap.poison.zero: x == {}\n"


class Project:
    def __init__(self, folder):
        self.folder = folder
        (folder / "spec").mkdir()
        self.write("conf.py", CONF)
        self.write("index.rst", "Home\n====\n\n.. toctree::\n   :glob:\n\n   *\n")

    def write(self, name, text):
        path = self.folder / name
        later = path.stat().st_mtime + 1000 if path.exists() else None
        path.write_text(text)
        if later:
            os.utime(path, (later, later))

    def rst(self, name, text):
        self.write(f"{name}.rst", f"Title\n=====\n\n{text}")

    def build(self, builder="html", parallel=1, **defined):
        """Gives the warnings, and keeps the names of the documents that were read."""
        warnings, out = io.StringIO(), self.folder / "_out"
        with patch_docutils(self.folder), docutils_namespace():
            app = Sphinx(
                self.folder, self.folder, out, out / "trees", builder, defined, None, warnings, parallel=parallel
            )
            app.connect("env-before-read-docs", lambda app, env, names: setattr(self, "read", set(names)))
            app.build()
        return strip_escape_sequences(warnings.getvalue()).replace(f"{self.folder}{os.sep}", "").splitlines()

    def page(self, name):
        return BeautifulSoup((self.folder / "_out" / f"{name}.html").read_text(encoding="utf-8"), "html.parser")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def in_place(name, addend, options=""):
    return f".. speccheck:property:: {name}\n{options}\n{textwrap.indent(PROPERTY.format(addend), '   ')}"


def test_directives_and_roles_in_both_languages(project):
    project.rst(
        "shown",
        ".. speccheck:definition:: select\n   :laws:\n   :grid:\n   :wording: select-flags-on-arms\n\n"
        ".. speccheck:question:: select-fast-math-scope\n   :only: phi-to-select-keeps-flags\n   :wordings:\n\n"
        + in_place("zero", 0),
    )
    roles = {
        "definition": "select",
        "clause": "select.fast_math.checks",
        "question": "select-fast-math-scope",
        "wording": "select-flags-on-arms",
        "property": "zero",
    }
    links = " ".join(f"{{speccheck:{role}}}`{name}`" for role, name in roles.items())
    project.write("links.md", f"# Links\n\n{links}\n\n```{{speccheck:property}} phi-to-select-keeps-flags\n```\n")
    assert project.build() == []
    shown, linking = project.page("shown"), project.page("links")
    assert "[a, b]" in shown.find(id="select.fast_math.checks").text
    assert shown.select_one(".sc-differs")
    assert [cell.text for cell in shown.select(".sc-matrix td")] == ["proved", "proved", "refuted", "refuted"]
    assert shown.find(id="property-zero").select_one(".sc-verdict").text == "proved"
    targets = [link["href"].split("#") for link in linking.select_one("#links > p").select("a")]
    assert len(targets) == len(roles) and all(file == "shown.html" and shown.find(id=at) for file, at in targets)
    assert linking.select_one(".sc-verdict").text == "proved"
    assert project.build("text") == []
    assert "phi-to-select-keeps-flags" in (project.folder / "_out" / "shown.txt").read_text(encoding="utf-8")


def test_the_manuals_examples_hold(project):
    manual = (shipped.DOCS / "site.md").read_text(encoding="utf-8")
    project.rst("a", "\n".join(re.findall(r"```rst\n(.*?)```", manual, re.DOTALL)))
    project.write("b.md", "# B\n\n" + re.search(r"````markdown\n(.*?)````\n", manual, re.DOTALL)[1])
    assert project.build() == []
    verdicts = project.page("a").select("#property-twice-is-a-shift .sc-verdicts .sc-verdict")
    assert [each.text for each in verdicts] == ["refuted", "proved"]
    assert project.page("b").select_one(".sc-refuted")


def line_of(project, file, text):
    return next(n for n, line in enumerate((project.folder / file).read_text().splitlines(), 1) if text in line)


def test_a_failed_expect_warns_at_its_line_on_every_build(project):
    project.rst("a", "Text.\n\n.. note::\n\n" + textwrap.indent(in_place("one", 1, "   :under: undef-frozen\n"), "   "))
    project.write("b.md", f"# B\n\n```{{speccheck:property}} two\n:under: undef-frozen\n\n{PROPERTY.format(2)}```\n")
    project.write("c.md", f"# C\n\n```{{speccheck:property}}\nproperty: three\n{PROPERTY.format(3)}```\n")
    expected = [
        f"{file}:{line_of(project, file, 'expect:')}: WARNING: `{name}` is refuted under llvm-22, not proved"
        " as expected [speccheck.expect]"
        for file, name in (("a.rst", "one"), ("b.md", "two"), ("c.md", "three"))
    ]
    assert project.build() == expected
    assert project.build() == expected


def test_an_expect_in_a_wordings_file_or_in_an_option(project):
    project.write("spec/mine.yaml", WORDING.format(0) + "expect:\n  law.monotone.llvm.bswap: refuted\n")
    project.rst("a", ".. speccheck:question:: ours\n   :only: law.*\n")
    project.rst("b", ".. speccheck:property:: phi-to-select-keeps-flags\n   :under: select-flags-on-arms=proved\n")
    first, second = project.build()
    assert first.startswith("spec/mine.yaml:7: WARNING: `law.monotone.llvm.bswap` is proved under mine, not refuted")
    assert second.startswith("b.rst:4: WARNING: `phi-to-select-keeps-flags` is refuted under select-flags-on-arms")


def test_bad_input_is_a_warning_with_its_line(project):
    project.rst("a", ".. speccheck:definition:: selct\n")
    project.rst("b", ".. speccheck:question:: undeff\n")
    project.rst("c", in_place("bad", 0).replace("inputs", "imputs"))
    project.rst("d", in_place("bad", "%y"))
    project.rst("e", ".. speccheck:property::\n")
    project.rst("f", ":speccheck:clause:`no.such`\n")
    patterns = [
        r"a.rst:4: .*did you mean `select`",
        r"b.rst:4: .*did you mean `undef`",
        r"c.rst:6: .*did you mean `inputs`",
        r"d.rst:8: .*%y",
        r"e.rst:4: .*name a property",
        r"f.rst:4: .*no.such",
    ]
    warnings = project.build()
    assert len(warnings) == len(patterns), warnings
    assert all(re.match(pattern, warning) for pattern, warning in zip(patterns, warnings, strict=True)), warnings


def test_a_change_of_yaml_rebuilds_the_pages_that_use_it(project):
    project.write("spec/mine.yaml", WORDING.format(0))
    project.rst("uses", ".. speccheck:definition:: llvm.bswap\n   :wording: mine\n")
    project.rst("plain", "Text.\n")
    assert project.build() == project.build() == []
    assert project.read == set()
    project.write("spec/new.yaml", "wording: another\n")
    assert project.build() == [] and project.read == {"uses"}
    project.write("spec/mine.yaml", WORDING.format(77))
    assert project.build() == [] and project.read == {"uses"}
    assert "x == 77" in project.page("uses").text


def test_a_parallel_build_solves_in_its_workers(project, empty_cache):
    for number in range(8):
        project.rst(
            f"p{number}", f":speccheck:property:`n{(number + 1) % 8}`\n\n" + in_place(f"n{number}", number // 7)
        )
    (warning,) = project.build(parallel=2)
    assert warning.startswith("p7.rst:11: WARNING: `n7` is refuted")
    assert project.page("p7").select_one("a[href='p0.html#property-n0']")
    assert [project.page(f"p{n}").select_one(".sc-verdict").text for n in range(8)] == ["proved"] * 7 + ["refuted"]
    assert project.build(parallel=2) == [warning] and project.read == {"p7"}


def test_settings_may_come_from_the_command_line(project):
    project.rst("a", in_place("zero", 0))
    assert project.build(speccheck_timeout="7.5", speccheck_jobs="1", speccheck_paths="spec") == []
    assert project.page("a").select_one(".sc-verdict").text == "proved"


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ({"speccheck_paths": "wordings"}, "speccheck_paths names `wordings`, but there is no such file or folder"),
        ({"speccheck_jobs": "many"}, "speccheck_jobs must be a number above 0"),
        ({"speccheck_timeout": "0"}, "speccheck_timeout must be a number above 0"),
    ],
)
def test_a_bad_setting_is_one_clear_error(project, setting, said):
    with pytest.raises(ConfigError, match=said):
        project.build(**setting)


def test_the_default_theme_marks_no_lexer_error_and_text_keeps_words_whole(project):
    project.rst(
        "a",
        ".. speccheck:definition:: llvm.experimental.constrained.fadd\n\n.. speccheck:definition:: select\n\n"
        ".. speccheck:question:: select-fast-math-scope\n   :only: phi-to-* select-ignores-* example-select-f*\n"
        "   :wordings:\n\n.. speccheck:property:: example-select-fast-math\n",
    )
    assert project.build() == project.build("text") == []
    assert project.page("a").select(".highlight .k") and not project.page("a").select(".err")
    lines = (project.folder / "_out/a.txt").read_text(encoding="utf-8").splitlines()
    assert any(re.match(r'\| "phi-to-select-keeps-flags".*proved.*refuted', line) for line in lines)
    assert any("If the" in line and "flag is present" in line for line in lines if line.startswith("|"))
