"""Small sites, each built once."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from speccheck.cli.main import run
from speccheck.cli.site import command_help
from speccheck.sphinx.site.build import build_site
from speccheck.sphinx.site.findings import Extent

MARKUP = "<img src=x onerror=window.injected=1>"

# Every field that takes free text tries to be markup.
PROPOSAL = """\
question: mul-wraps
title: Is {markup} a `title`?
text: "{markup}"
links: ["javascript:window.injected=1"]
---
wording: mul-never-wraps
question: mul-wraps
links: ['https://example.org/"onmouseover="window.injected=1', "JAVASCRIPT:window.injected=1"]
text: |
  A ``shl`` that loses a set bit is *poison*. {markup}

  .. raw:: html

     {markup}

  .. include:: {secret}

  `click <javascript:window.injected=1>`_, :download:`{secret}`, |missing|, dangling_ and **unclosed
add:
  shl.poison.loses_bits: lshr(a << b, b) != a
  llvm.smaller:
    says: "{markup}"
    langref: '"><img src=x onerror=window.injected=1>'
    types: {{T: float}}
    operands: {{a: T, b: T}}
    result: T
    value: a if flt(a, b) else b
expect:
  twice-is-a-shift: refuted
---
property: twice-is-a-shift
says: "{markup}"
theme: "../{markup}"
inputs: {{x: i8}}
source: |
  %"{markup}" = mul i8 %x, 2 ; {markup}
target: |
  %r = shl i8 %x, 1
"""


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not os.environ.get("SPECCHECK_TEST_BROWSER"):
        pytest.skip("run `make test-browser`")
    assert program, "there is no Chromium on PATH"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def select_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("select-site")
    extent = Extent(catalogue=False, folds=False)
    build_site(folder, ["select-fast-math-scope"], extent=extent, commands=command_help())
    return folder


@pytest.fixture(scope="session")
def proposal_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private-folder")
    (folder / "secret.txt").write_text("the-secret-text")
    file = folder / "my wording.yaml"
    file.write_text(PROPOSAL.format(markup=MARKUP, secret=folder / "secret.txt"))
    return file


@pytest.fixture(scope="session")
def proposal_site(tmp_path_factory, proposal_file):
    folder = tmp_path_factory.mktemp("proposal-site")
    assert run(["site", str(proposal_file), "-o", str(folder), "--alone", "--jobs", "2"]) == 0
    return folder
