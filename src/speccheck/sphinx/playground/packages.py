"""Fetch what the playground serves, with npm and pip themselves, so that a user's mirror and certificates apply."""

from __future__ import annotations

import hashlib
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from speccheck.batch.cache import cache_file
from speccheck.errors import InputError
from speccheck.model.yamlfile import plain
from speccheck.model.yamlload import load_documents

_PYTHON = "3.14"
"""The version that Pyodide runs."""


@dataclass(frozen=True, slots=True)
class Package:
    name: str
    version: str
    sha256: str
    platform: str = ""
    """Of a wheel. A package without one is npm's."""
    files: tuple[str, ...] = ()
    """What the site takes from a package of npm's."""


def pinned(group: str) -> list[Package]:
    file = Path(__file__).with_name("packages.yaml")
    (document,) = load_documents(file.name, file.read_text(encoding="utf-8"))
    entries = plain(document)[group].items()
    return [Package(name, **fields | {"files": tuple(fields.get("files", ()))}) for name, fields in entries]


def fetch(package: Package) -> bytes:
    """The package's archive. It is kept beside the cache of results, so only the first build needs the network."""
    kept = cache_file().with_name("packages") / package.sha256
    if kept.is_file() and hashlib.sha256(data := kept.read_bytes()).hexdigest() == package.sha256:
        return data
    data = _download(package)
    if (found := hashlib.sha256(data).hexdigest()) != package.sha256:
        raise InputError(f"{package.name} {package.version} has the SHA-256 {found}, and not {package.sha256}")
    try:
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(data)
    except OSError as error:
        raise InputError(f"cannot keep {package.name} in {kept.parent}: {error.strerror}") from None
    return data


def _download(package: Package) -> bytes:
    """Neither command runs anything from the package."""
    with tempfile.TemporaryDirectory(prefix="speccheck-package-") as folder:
        if package.platform:
            command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
            command += [f"--platform={package.platform}", f"--python-version={_PYTHON}", f"--dest={folder}"]
            command.append(f"{package.name}=={package.version}")
        elif npm := shutil.which("npm"):
            command = [npm, "pack", "--loglevel=error", "--ignore-scripts", f"--pack-destination={folder}"]
            command.append(f"{package.name}@{package.version}")
        else:
            raise InputError(f"--playground fetches {package.name} with `npm`, which is not on the PATH")
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL)
        if done.returncode:
            said = "\n".join(done.stderr.strip().splitlines()[-4:])
            raise InputError(f"cannot fetch {package.name} {package.version} for the playground:\n{said}")
        (file,) = Path(folder).iterdir()
        return file.read_bytes()
