"""The site never touches a file that it did not write."""

import pytest

from speccheck.errors import InputError
from speccheck.sphinx.site.folder import MANIFEST, claim, publish


def fill(folder, **files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir() if path.name != MANIFEST}


def test_a_folder_with_other_things_or_a_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds `thesis`"):
        claim(fill(tmp_path / "mine", thesis="draft"))
    with pytest.raises(InputError, match="cannot write"):
        claim(tmp_path / "mine" / "thesis")
    assert contents(tmp_path / "mine") == {"thesis": "draft"}


def test_a_rebuild_drops_its_own_stale_files_alone(tmp_path):
    site = fill(tmp_path / "site", **{".nojekyll": "mine"})
    claim(site)
    publish(fill(tmp_path / "first", index="1", stale="1", **{".nojekyll": ""}), site)
    fill(site, CNAME="mine")
    claim(site)
    publish(fill(tmp_path / "second", index="2"), site)
    assert contents(site) == {".nojekyll": "mine", "CNAME": "mine", "index": "2"}
    with pytest.raises(InputError, match="overwrite `CNAME`"):
        publish(fill(tmp_path / "third", index="3", CNAME="3"), site)
    assert contents(site)["index"] == "2"


def test_a_manifest_cannot_reach_outside(tmp_path):
    fill(tmp_path, outside="kept")
    site = fill(tmp_path / "site", **{MANIFEST: f"../outside\n{tmp_path / 'outside'}\n\n"})
    publish(fill(tmp_path / "built", index="1"), site)
    assert (tmp_path / "outside").read_text() == "kept"
