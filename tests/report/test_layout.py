import json
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from report.examples import REFUTED, hostile, results

from speccheck.errors import Place
from speccheck.refine.result import Counterexample, Result, Step, Trace
from speccheck.report.counterexample import refutation
from speccheck.report.data import to_json
from speccheck.report.document import Listing, Paragraph, Span, Table, visible
from speccheck.report.errors import error_listing
from speccheck.report.markdown import to_markdown
from speccheck.report.pairs import verify_blocks
from speccheck.report.report import Report
from speccheck.report.text import to_text
from speccheck.report.verdicts import matrix, refutations

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def row(name, *verdicts):
    return tuple(Result("a.ll", name, f"w{column}", verdict) for column, verdict in enumerate(verdicts))


def test_a_matrix_leads_with_what_differs():
    rows = [row("same", "proved", "proved"), row("splits", "proved", "refuted"), row("bad", "refuted", "refuted")]
    assert to_text([matrix("scope", ["on-result", "on-arms"], rows)]) == (
        "scope   on-result  on-arms\nsplits  proved     refuted\n2 more agree: 1 proved, 1 refuted\n"
    )
    assert to_markdown([matrix("scope", ["x", "y"], rows[:2])]) == (
        "| scope | x | y |\n| --- | --- | --- |\n| `splits` | proved | **refuted** |\n\n1 more agrees: 1 proved\n"
    )


@given(st.integers(1, 12), st.integers(1, 70), st.integers(1, 70))
def test_a_matrix_fits_80_columns_and_loses_nothing(columns, header_size, name_size):
    headers = [chr(ord("A") + column) * header_size for column in range(columns)]
    rows = [row("n" * name_size, *["unsupported"] * columns)]
    text = to_text([matrix("title", headers, rows, show=lambda row: True)])
    assert max(map(len, text.splitlines())) <= 80
    assert text.count("unsupported") == columns
    assert all(name in text for name in [*headers, "n" * name_size])


def test_a_counterexample_shows_both_traces_and_the_clause():
    assert to_text([refutation(REFUTED)]).splitlines() == [
        "phi-to-select is refuted under on-arms: the target is more poisonous",
        "  half, flags nnan:  %c = true   %a = 0.0   %b = NaN",
        "  source  br i1 %c, label %then, label %join        %then",
        "          %r = phi nnan half                        0.0",
        "  target  %r = select nnan i1 %c, half %a, half %b  poison",
        "              ^ select.fast_math.checks: %b is NaN",
    ]


def test_columns_share_one_counterexample():
    [block] = refutations([(REFUTED, replace(REFUTED, wording="other"))])
    assert "under on-arms and other:" in to_text([block])


def test_a_long_trace_keeps_the_step_to_blame():
    steps = [Step(f"%v{n} = step", "1", "step.poison" if n == 500 else None) for n in range(1000)]
    text = to_text([refutation(replace(REFUTED, counterexample=Counterexample({}, Trace(tuple(steps), "UB"))))])
    assert len(text.splitlines()) < 30
    assert all(part in text for part in ("%v0 ", "%v500 ", "step.poison", "%v999 ", "... 490 steps", "UB"))


def test_an_error_underlines_its_place_after_a_tab_and_wide_characters():
    listing = error_listing("no such flag", Place("a.ll", 12, 10, 3, "\t%漢字 = x nws y"))
    assert to_text([listing]).splitlines() == [
        "a.ll:12:10: error: no such flag",
        "  12 |  %漢字 = x nws y",
        "     |            ^^^",
    ]


@given(st.integers(0, 5000), st.integers(0, 5000))
def test_an_error_in_a_long_line_shows_the_place(before, after):
    place = Place("a.ll", 1, before + 1, 3, "x" * before + "BAD" + "y" * after)
    _, excerpt, carets = to_text([error_listing("m", place)]).splitlines()
    assert excerpt.index("BAD") == carets.index("^^^")
    assert len(excerpt) <= 80


@given(st.lists(results, min_size=1, max_size=3))
def test_no_result_can_drive_a_terminal_or_break_json(some):
    text = to_text(verify_blocks(Report(("w",), tuple((result,) for result in some))))
    assert text.replace("\n", "").isprintable()
    assert to_json(some).isascii()
    assert [each["name"] for each in json.loads(to_json(some))["results"]] == [result.name for result in some]


def shown(inline):
    assert {child.type for child in inline.children} <= {"text", "code_inline"}
    return "".join(child.content for child in inline.children)


def letters(text):
    return text.replace(" ", "").replace("`", "")


@given(hostile, st.sampled_from(["", "code"]))
def test_text_stays_text_in_markdown(text, style):
    span = Span(f"{text}.", style)
    tokens = GITHUB.parse(to_markdown([Paragraph(span), Table(["a", "b"], [[span, "z"]]), Listing("", [span])]))
    paragraph, _, _, cell, last = (shown(token) for token in tokens if token.type == "inline")
    assert letters(paragraph) == letters(cell) == letters(visible(span.text))
    assert last == "z"
    assert tokens[-1].content == visible(span.text) + "\n"


def test_markdown_notifies_nobody():
    assert to_markdown([Paragraph("@src and #12 and `x`")]) == "`@src` and `#12` and `x`\n"


def test_colour_is_only_added():
    blocks = [refutation(REFUTED)]
    assert "\x1b[1;31mrefuted\x1b[0m" in to_text(blocks, colour=True)
    assert "\x1b" not in to_text(blocks)
