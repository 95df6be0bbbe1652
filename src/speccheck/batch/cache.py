"""Results kept on disk between runs. Whatever goes wrong with it costs time, never a result."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import sqlite3
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from speccheck.batch.version import solver_builds
from speccheck.compiled import code_version
from speccheck.execute.steps import Memory, MemoryObject
from speccheck.model.semantics.answers import digest
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import Read, Reads
from speccheck.refine.result import DECIDED, Counterexample, Result, Step, Trace
from speccheck.solve.settings import Settings

MOST_RESULTS = 500_000
"""Older ones are dropped."""


def cache_file() -> Path:
    import platformdirs

    return Path(os.environ.get("SPECCHECK_CACHE") or platformdirs.user_cache_dir("speccheck")) / "results-1.sqlite"


class Cache:
    """The results of jobs under one set of settings."""

    def __init__(self, settings: Settings, warn: Callable[[str], None]) -> None:
        self._path = cache_file()
        self._warn = warn
        self._salt = f"{code_version()} {solver_builds()} {settings.solver} {settings.reference} {settings.unroll}\n"
        self._timeout = settings.timeout
        self._database: sqlite3.Connection | None = None
        self._may_rebuild = True
        self._open()

    def get(self, key: str, model: Model | None) -> tuple[Result, Reads] | None:
        """A stored result for a job's key, with its reads, if this model answers them as they were answered then."""
        rows, prefix = [], self._prefix(key)
        with self._guard():
            if self._database:
                query = "SELECT CAST(key AS BLOB), CAST(json AS BLOB), checksum FROM results WHERE key BETWEEN ? AND ?"
                rows = self._database.execute(query, (prefix, f"{prefix}~")).fetchall()
        # Those that hold under any timeout have the shorter keys, and come first.
        for name, data, checksum in sorted(rows, key=lambda row: len(row[0] or b"")):
            # SQLite notices damage to its structure, but not to what a row holds.
            if isinstance(name, bytes) and isinstance(data, bytes) and checksum == zlib.crc32(name + data):
                fields = json.loads(data)
                reads = [tuple(read) for read in json.loads(zlib.decompress(b64decode(fields.pop("reads"))))]
                if name.decode() in self._row_keys(prefix, reads, model):
                    fields["details"]["cached"] = True
                    return _decode(fields), frozenset(reads)
        return None

    def put(self, key: str, model: Model | None, result: Result, reads: Reads) -> None:
        # A result with a place is about bad or unsupported input. It took no solving, so storing it would save nothing.
        if not self._database or result.place:
            return
        ordered = sorted(reads)
        packed = b64encode(zlib.compress(json.dumps(ordered).encode())).decode()
        text = json.dumps(asdict(replace(result, file="", name="", wording="", queries=())) | {"reads": packed})
        # A slow refutation may have cut short its search for plainer inputs or an earlier kind of failure.
        was_hurried = result.verdict == "refuted" and result.seconds >= self._timeout / 4
        is_final = result.verdict in (*DECIDED, "ran") and not was_hurried
        name = self._row_keys(self._prefix(key), ordered, model)[not is_final]
        with self._guard():
            row = (name, text, zlib.crc32((name + text).encode()))
            self._database.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", row)

    def close(self) -> None:
        if self._database:
            with contextlib.suppress(sqlite3.Error):
                self._database.close()
        self._database = None

    def _prefix(self, key: str) -> str:
        return hashlib.sha256((self._salt + key).encode(errors="backslashreplace")).hexdigest()[:40]

    def _row_keys(self, prefix: str, reads: list[Read], model: Model | None) -> tuple[str, str]:
        """For a result that more time would not change, and for one that holds under this timeout alone."""
        final = f"{prefix} {digest(reads, model) if model else ''}"
        return final, f"{final} {float(self._timeout)}"

    def _open(self) -> None:
        with self._guard():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._database = database = sqlite3.connect(self._path, timeout=5, isolation_level=None)
            # With a write-ahead log and no fsync, committing each result is cheap, and survives a killed process.
            database.execute("PRAGMA synchronous = OFF")
            # This fails at once if another run holds the lock, but that run is then setting the same mode.
            with contextlib.suppress(sqlite3.OperationalError):
                database.execute("PRAGMA journal_mode = WAL")
            database.execute("CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, json TEXT, checksum INTEGER)")
            database.execute("DELETE FROM results WHERE rowid <= (SELECT max(rowid) FROM results) - ?", (MOST_RESULTS,))

    @contextlib.contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, UnicodeError) as error:
            self.close()
            if self._may_rebuild and _is_damage(error):
                self._may_rebuild = False
                self._warn(f"the cache {self._path} was damaged, and starts afresh")
                for suffix in ("", "-wal", "-shm"):
                    with contextlib.suppress(OSError):
                        os.unlink(f"{self._path}{suffix}")
                self._open()
            else:
                self._warn(f"going on without the cache {self._path}: {error}")


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # A damaged schema gives a plain error, or a message that is not text.
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return code in damage or isinstance(error, UnicodeError)


def _decode(fields: dict[str, Any]) -> Result:
    if found := fields["counterexample"]:
        traces = {side: _decode_trace(found[side]) for side in ("source", "target") if found[side]}
        memory = found["memory"] and _decode_memory(found["memory"])
        fields["counterexample"] = Counterexample(**found | traces | {"memory": memory})
    return Result(**_with_tuples(fields))


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}


def _decode_memory(fields: dict[str, Any]) -> Memory:
    objects = [MemoryObject(**_with_tuples(each)) for each in fields["objects"]]
    return Memory(**_with_tuples(fields | {"objects": objects}))


def _decode_trace(fields: dict[str, Any]) -> Trace:
    fields["steps"] = tuple(Step(**step) for step in fields["steps"])
    return Trace(**fields)
