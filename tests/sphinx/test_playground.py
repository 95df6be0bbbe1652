"""The playground. What needs Pyodide is fetched and takes a minute, so it runs by `make test-browser` alone."""

import json
import os
import re
import threading
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from speccheck import limits
from speccheck.errors import InputError
from speccheck.model.catalogue.collection import shipped_catalogue
from speccheck.model.catalogue.column import resolve_column
from speccheck.sphinx.playground import link, packages
from speccheck.sphinx.playground.answer import answer
from speccheck.sphinx.site.build import build_site
from speccheck.sphinx.site.findings import Extent

ARMS, PHI = "select-flags-on-arms", "phi-to-select-keeps-flags"
PROPERTY = 'property: mine\ninputs: {x: i8}\nsource: "%r = mul i8 %x, 2"\ntarget: "%r = shl i8 %x, 1"\n'
PAIR = "define i8 @src(i8 %x) {\n  ret i8 %x\n}\ndefine i8 @tgt(i8 %x) {\n  %r = xor i8 %x, 0\n  ret i8 %r\n}\n"
WORDING = "wording: mine\nadd:\n  xor.poison.zero: a == 0\n"


def report(state):
    sent = []
    answer(json.dumps(state), sent.append)
    return json.loads(sent[-1])


def verdicts(state):
    table = next(block for block in report(state)["blocks"] if block["kind"] == "table")
    return [cell[0][0] for cell in table["rows"][0][1:]]


def test_each_kind_of_link_is_answered():
    column, source = resolve_column(ARMS), shipped_catalogue().property_sources[PHI]
    assert (
        verdicts(link.of_rows(column, [PHI]))
        == verdicts(link.of_property(column, source, PHI))
        == ["proved", "refuted"]
    )
    assert verdicts({"check": "pair", "wording": WORDING, "pair": PAIR}) == ["proved", "refuted"]
    assert verdicts({"check": "property", "property": PROPERTY}) == ["proved"]
    assert verdicts(link.of_rows(resolve_column(f"{ARMS}+samesign-signum"), [PHI])) == ["proved", "refuted"]


@pytest.mark.parametrize(
    ("state", "editor", "line"),
    [
        ({"check": "rows", "wording": WORDING.replace("a == 0", "nothing")}, "wording", 3),
        ({"check": "property", "property": PROPERTY.replace("shl", "shll")}, "property", 4),
        ({"check": "pair", "pair": PAIR.replace("ret i8 %r", "ret i8 %q")}, "pair", 6),
    ],
)
def test_an_error_names_its_editor_and_line(state, editor, line):
    assert {(error["editor"], error["line"]) for error in report(state)["errors"]} == {(editor, line)}


def test_a_link_holds_its_state_unless_that_is_too_large():
    state = {"check": "pair", "pair": PAIR + "; \u00e9"}
    assert json.loads(zlib.decompress(urlsafe_b64decode(link.fragment(state) + "=="))) == state
    assert link.fragment({"pair": "x" * limits.LINK_BYTES}) is None


def test_a_package_with_another_hash_is_refused(monkeypatch, empty_cache):
    monkeypatch.setattr(packages, "_download", lambda _: b"something else")
    with pytest.raises(InputError, match="has the SHA-256"):
        packages.fetch(packages.pinned("runtime")[0])


in_a_browser = pytest.mark.skipif(not os.environ.get("SPECCHECK_TEST_BROWSER"), reason="run `make test-browser`")
WAIT = {"timeout": 180_000}


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """It is served from a subfolder, as a project's pages are."""
    root = tmp_path_factory.mktemp("served")
    build_site(root / "site", [ARMS], extent=Extent(catalogue=False, playground=True), docs=None)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site/"
        server.shutdown()


@pytest.fixture(params=[1280, 375])
def page(request, browser, site):
    """It starts with nothing cached, and fails its test if it asks another server for anything, or a script fails."""
    context = browser.new_context(viewport={"width": request.param, "height": 800})
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page, faults = context.new_page(), []
    context.on("request", lambda each: each.url.startswith((site, "data:", "blob:")) or faults.append(each.url))
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    context.close()
    assert faults == []


def shown(page, row):
    expect(page.locator("#status")).to_contain_text("Done in", **WAIT)
    return page.locator("#report tbody tr", has_text=row).locator("td").all_inner_texts()


def write(page, label, text):
    page.get_by_role("textbox", name=label, exact=True).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@in_a_browser
def test_from_a_cold_load_through_an_edit_an_error_stop_and_a_shared_link(page, site):
    page.goto(f"{site}questions/select-fast-math-scope.html")
    page.locator(".sc-reason", has_text=f"{PHI} is refuted under {ARMS}").get_by_role("link", name="Try it").click()
    expect(page.locator("#progress")).to_be_visible()
    assert shown(page, PHI) == ["proved", "refuted"]
    print(f"\nthe first verdict came {page.evaluate('performance.now()') / 1000:.1f} s after the click")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    write(page, "Wording", "wording: mine\nreplace:\n  select.fast_math.checks: [value]\n")
    press(page, "Run")
    assert shown(page, PHI) == ["proved", "proved"]
    print("after an edit:", page.locator("#status").inner_text())

    write(page, "Wording", "wording: mine\nreplace:\n  select.fast_math.checks: [a, nothing]\n")
    press(page, "Run")
    expect(page.locator("#wording .cm-line").nth(2).locator(".cm-lintRange-error")).to_have_text("nothing", **WAIT)

    write(page, "Wording", "wording: wide\nreplace:\n  options.poison_per_lane: false\n")
    page.get_by_label("the catalogue").check()
    press(page, "Run")
    expect(page.locator("#status")).to_contain_text("Checking", **WAIT)
    with page.workers[0].expect_event("close"):
        press(page, "Stop")
    expect(page.locator("#status")).to_have_text("Stopped.")

    write(page, "Wording", WORDING)
    page.get_by_label("a pair").check()
    write(page, "Pair", PAIR)
    press(page, "Run")
    assert shown(page, "src") == ["proved", "refuted"]

    press(page, "Copy link")
    expect(page.locator("#status")).to_have_text("The link is copied.")
    address = page.evaluate("navigator.clipboard.readText()")
    page.goto("about:blank")
    page.goto(address)
    assert shown(page, "src") == ["proved", "refuted"]
    expect(page.locator("#wording")).to_contain_text("xor.poison.zero")


@in_a_browser
def test_text_from_a_link_stays_text_and_a_bad_link_is_refused(page, site):
    markup = "<img src=x onerror=window.injected=1>"
    state = {"check": "pair", "pair": PAIR.replace("%x", f'%"{markup}"'), "wording": f"{WORDING}text: {markup}"}
    page.goto(f"{site}playground.html#{link.fragment(state)}")
    assert shown(page, "src") == ["proved", "refuted"]
    expect(page.locator("#report")).to_contain_text(markup)
    assert page.locator("img[src=x]").count() == 0 and page.evaluate("window.injected") is None
    large = urlsafe_b64encode(zlib.compress(b" " * (limits.LINK_BYTES + 1))).decode().rstrip("=")
    for fragment, why in (
        (large, "over the limit"),
        ("A" * (limits.LINK_CHARACTERS + 1), "characters"),
        ("AAAA", "damaged"),
    ):
        page.goto(f"{site}playground.html#{fragment}")
        expect(page.locator("#status")).to_have_text(re.compile(f"This link was refused: .*{why}"))


@in_a_browser
def test_every_card_has_a_link_and_a_folds_link_gives_its_verdicts(page, site):
    page.goto(f"{site}questions/select-fast-math-scope.html")
    cards = page.locator(".sc-card, .sc-property, .sc-reason")
    assert cards.count() == cards.filter(has=page.locator("a.sc-try")).count() > 30
    page.goto(f"{site}folds/{ARMS}.html")
    page.get_by_role("link", name="Try it").first.click()
    assert shown(page, "") == ["proved", "refuted"]
