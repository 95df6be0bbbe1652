"""What is kept of a shipped file is used again only for the same text and the same parser."""

import pytest

from speccheck import compiled


@pytest.fixture
def parsed(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "FOLDER", tmp_path / "kept")
    for name in "ab":
        (tmp_path / name).write_text(name)
    return lambda text, value, parser="a": compiled.compiled("x/y", text, lambda: value, tmp_path / parser)


def test_only_a_change_to_the_text_or_the_parser_is_parsed_again(parsed):
    assert [parsed("one", 1), parsed("one", 2), parsed("two", 3), parsed("two", 4, "b")] == [1, 1, 3, 4]


def test_a_file_that_was_cut_short_is_parsed_again(parsed):
    parsed("one", list(range(99)))
    (kept,) = compiled.FOLDER.iterdir()
    kept.write_bytes(kept.read_bytes()[:50])
    assert parsed("one", 2) == 2


def test_a_folder_that_cannot_be_written_costs_no_result(parsed):
    compiled.FOLDER.write_text("in the way")
    assert [parsed("one", 1), parsed("one", 2)] == [1, 2]
