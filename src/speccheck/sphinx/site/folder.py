"""Put a built site into the user's folder, touching no file that an earlier site did not write."""

from __future__ import annotations

import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from speccheck.errors import InputError, Place

MANIFEST = ".speccheck-site"


@contextlib.contextmanager
def _as_input_error(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot write the site there: {cause}", Place(str(folder))) from None


def claim(folder: Path) -> None:
    """Raises `InputError` unless the folder is new, is an earlier site, or holds only hidden files such as `.git`."""
    with _as_input_error(folder):
        folder.mkdir(parents=True, exist_ok=True)
        others = sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))
        if others and not (folder / MANIFEST).is_file():
            raise InputError(
                f"this folder holds `{others[0]}` and is no speccheck site; name a new or empty one", Place(str(folder))
            )
        if not os.access(folder, os.W_OK):
            raise PermissionError("Permission denied")


def publish(built: Path, folder: Path) -> None:
    with _as_input_error(folder):
        manifest = folder / MANIFEST
        listed = manifest.read_text(encoding="utf-8").splitlines() if manifest.is_file() else []
        # The list of files may come from someone else's checkout, so names that lead out of the folder are ignored.
        old = {name for name in listed if folder.resolve() in (folder / name).resolve().parents}
        new = {path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file()}
        theirs = {name for name in new - old if os.path.lexists(folder / name)}
        if clashes := sorted(name for name in theirs if not name.startswith(".")):
            raise InputError(f"the site would overwrite `{clashes[0]}`, which it did not write", Place(str(folder)))
        new -= theirs
        # List the old files and the new before touching any, so that an interrupted build can be run again.
        _write(manifest, old | new)
        for name in old - new:
            (folder / name).unlink(missing_ok=True)
        for name in new:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(built / name, folder / name)
        _write(manifest, new)


def _write(manifest: Path, names: set[str]) -> None:
    manifest.write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")
