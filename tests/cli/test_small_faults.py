"""Links, closed streams, pipes and very long reports."""

import os
import subprocess
import sys

import pytest

from speccheck import Options, verify
from speccheck.report.document import Listing, Paragraph, Table
from speccheck.report.markdown import LONGEST, to_markdown

NAME = "a_name_so_long_that_no_line_of_eighty_columns_has_room_for_more"
PAIR = f"define i8 @{NAME}_src() {{\n  ret i8 1\n}}\ndefine i8 @{NAME}_tgt() {{\n  ret i8 2\n}}\n"


def shell(arguments, folder):
    (folder / "pair.ll").write_text(PAIR)
    environment = {name: value for name, value in os.environ.items() if name != "COLUMNS"}
    command = f'"{sys.executable}" -m speccheck verify --jobs 1 {arguments}'
    return subprocess.run(command, shell=True, cwd=folder, env=environment, capture_output=True, text=True, check=False)


def test_linked_folders_are_followed_once_each(tmp_path):
    top, away = tmp_path / "top", tmp_path / "away"
    top.mkdir(), away.mkdir()
    (away / "pair.ll").write_text(PAIR)
    for link, target in ((top / "a", away), (top / "b", away), (away / "back", top)):
        link.symlink_to(target)
    assert [each.file for each in verify(top, options=Options(jobs=1)).results] == [str(top / "a" / "pair.ll")]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [("- <&-", 2, "-: error: cannot read it: standard input is closed\n"), ("pair.ll <&- >&- 2>&-", 1, "")],
)
def test_a_closed_stream_gives_no_traceback(tmp_path, arguments, status, said):
    ran = shell(arguments, tmp_path)
    assert (ran.returncode, ran.stderr) == (status, said)


def test_a_pipe_gets_the_headline_on_one_line(tmp_path):
    assert f"\n{NAME}_src is refuted under llvm-22: the target's result differs\n" in shell("pair.ll", tmp_path).stdout


def test_long_markdown_is_cut_at_a_row_and_says_what_is_left_out():
    table = Table(["name", "verdict"], [[f"row{number}x", "refuted"] for number in range(5000)])
    listings = [Listing(f"case{number}x", ["ret i8 0"] * 20) for number in range(500)]
    text = to_markdown([table, *listings, Paragraph("The conclusion")])
    rows, shown = text.count("x | refuted |\n"), text.count("```text")
    assert LONGEST - 1000 < len(text) <= LONGEST
    assert min(rows, shown) > 100
    assert (text.count("row"), text.count("```")) == (rows + 1, 2 * shown)
    assert "The conclusion" in text
    assert f"{5000 - rows:,} rows and {500 - shown} other parts left out" in text
