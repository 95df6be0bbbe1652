"""The site in real Chromium, opened from files. These take minutes, so they run by `make test-browser` alone."""

import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

pytestmark = pytest.mark.skipif(not os.environ.get("SPECCHECK_TEST_BROWSER"), reason="run `make test-browser`")
PAGES = [
    "index.html",
    "questions/select-fast-math-scope.html",
    "instructions/select.html",
    "instructions.html",
    "properties.html",
    "properties/select-and-branch.html",
    "coverage.html",
    "gaps.html",
    "commands.html",
    "manual/site.html",
]
UNFOLD = "document.querySelectorAll('details').forEach(each => each.open = true)"


@pytest.fixture
def page(browser):
    """It is offline, and fails its test if a page asks for anything but a file, or if a script fails."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, offline=True, reduced_motion="reduce")
    context.set_default_timeout(90_000)
    page, faults = context.new_page(), []
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or faults.append(request.url))
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    context.close()
    assert faults == []


def test_from_the_front_page_to_the_select_counterexample(page, select_site):
    page.goto((select_site / "index.html").as_uri())
    row = page.locator(".sc-matrix tr", has_text="phi-to-select-keeps-flags")
    expect(row).to_be_in_viewport()
    row.get_by_role("link", name="refuted").first.click()
    reason = page.locator(":target")
    expect(reason).to_be_in_viewport(timeout=60_000)
    expect(reason).to_contain_text("phi-to-select-keeps-flags is refuted under select-flags-on-arms")
    source, target = reason.locator("table.sc-trace").all_inner_texts()
    assert "phi" in source and "poison" not in source and "select" in target and "poison" in target
    assert reason.locator(".sc-trace code .k").count() > 0
    page.evaluate("addEventListener('copy', () => window.copied = document.activeElement.value)")
    reason.locator(".copybtn").click()
    assert page.evaluate("window.copied") == "speccheck check select-flags-on-arms --only phi-to-select-keeps-flags"
    reason.get_by_role("link", name="select.fast_math.checks").click()
    expect(page.locator(":target")).to_contain_text("+ select.fast_math.checks: [a, b]", timeout=60_000)


def test_search(page, select_site):
    page.goto((select_site / "index.html").as_uri())
    page.get_by_role("textbox", name="Search").fill("chosen_arm")
    page.keyboard.press("Enter")
    page.locator("ul.search").get_by_role("link", name="select.poison.chosen_arm").click()
    expect(page.locator(":target")).to_contain_text("poison(chosen)", timeout=60_000)


def test_a_phone_never_scrolls_the_page_sideways(page, select_site):
    page.set_viewport_size({"width": 375, "height": 700})
    for name in PAGES:
        page.goto((select_site / name).as_uri())
        page.evaluate(UNFOLD)
        # furo lets `.content` scroll, which would move all of the text just as the page's own scrolling does.
        overflows = (
            "[document.documentElement, document.querySelector('.content')].map(e => e.scrollWidth - e.clientWidth)"
        )
        assert page.evaluate(overflows) == [0, 0], name


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 375)])
def test_axe_finds_nothing_serious(page, select_site, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    found = {}
    for name in PAGES[:3] + PAGES[3 + (scheme == "dark") :: 2]:
        page.goto((select_site / name).as_uri())
        # Axe takes seconds on a long page, whose later cards are made as the first are.
        page.evaluate(
            "for (const kind of ['.sc-reason', '.sc-property', '.sc-figure', 'tbody tr:nth-child(n+6)'])"
            "  [...document.querySelectorAll(kind)].slice(3).forEach(each => each.remove())"
        )
        for violation in (
            Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
        ):
            if violation["impact"] in ("serious", "critical"):
                found[name, violation["id"]] = [(n["html"], n["failureSummary"]) for n in violation["nodes"][:3]]
    assert found == {}


def test_verdicts_differ_without_colour(page, select_site):
    page.goto((select_site / "index.html").as_uri())
    sign = "element => getComputedStyle(element, '::before').content"
    assert "✓" in page.locator(".sc-proved").first.evaluate(sign)
    assert "✗" in page.locator(".sc-refuted").first.evaluate(sign)


def test_a_proposal_runs_no_script_even_in_search_results(page, proposal_site):
    for name in ("index.html", "questions/mul-wraps.html", "instructions/llvm.smaller.html", "search.html?q=onerror"):
        page.goto(f"{proposal_site.as_uri()}/{name}")
        expect(page.locator("article")).to_contain_text("mul-" if "search" in name else "<img src=x", timeout=60_000)
        assert page.locator("img[src=x]").count() == 0 and page.evaluate("window.injected") is None


WIDTHS = pytest.mark.parametrize("width", [1280, 375])


@WIDTHS
def test_search_puts_a_definition_first(page, select_site, width):
    page.set_viewport_size({"width": width, "height": 700})
    for query, address in (
        ("select", "instructions/select.html"),
        ("@select.v2f32(", "instructions/select.html"),
        ("nnan", "instructions/fast_math.html#fast_math.poison.nnan"),
    ):
        page.goto(f"{select_site.as_uri()}/search.html?q={query}")
        expect(page.locator(".search-summary")).to_contain_text("found", timeout=60_000)
        first = page.locator("#search-results a").first
        expect(first).to_be_in_viewport()
        assert first.get_attribute("href") == address


def test_search_knows_a_mangled_intrinsic(page, proposal_site):
    page.goto(f"{proposal_site.as_uri()}/search.html?q=llvm.smaller.f32")
    page.locator("#search-results a").first.click()
    expect(page.locator("article h1")).to_contain_text("llvm.smaller")


@WIDTHS
def test_five_columns_of_a_matrix_can_be_read_without_scrolling(page, select_site, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.goto((select_site / "index.html").as_uri())
    page.evaluate(
        "document.querySelectorAll('table.sc-matrix tr').forEach(x => x.append(x.lastElementChild.cloneNode(true)))"
    )
    headings = page.locator("table.sc-matrix thead th").all()[1:]
    cells = page.locator("table.sc-matrix tr", has_text="phi-to-select-keeps-flags").locator("td").all()
    assert len(cells) == len(headings) == 5 and len({cell.bounding_box()["y"] for cell in cells}) == 1
    for heading, cell in zip(headings, cells, strict=True):
        above, box, badge = heading.bounding_box(), cell.bounding_box(), cell.locator(".sc-verdict").bounding_box()
        assert abs(above["x"] - box["x"]) < 1 and box["x"] + box["width"] <= width and badge["width"] <= box["width"]
        assert cell.locator(".sc-verdict").evaluate("each => parseFloat(getComputedStyle(each).fontSize)") >= 11


def test_the_keyboard_reaches_the_menu_and_sees_the_copy_button(page, select_site):
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto((select_site / "commands.html").as_uri())
    reached = []
    while "nav-overlay-icon" not in reached and len(reached) < 4:
        page.keyboard.press("Tab")
        reached.append(page.evaluate("document.activeElement.className"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Search")).to_be_in_viewport()
    page.keyboard.press("Escape")
    button = page.locator(".copybtn").first
    button.focus()
    expect(button).to_have_css("opacity", "1")
