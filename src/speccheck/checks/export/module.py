"""The functions of an export, gathered in one module."""

from __future__ import annotations

import re
from collections.abc import Sequence

from speccheck.checks.export.functions import Case, Written
from speccheck.errors import Unsupported
from speccheck.ir.entities import entity_name


def described(case: Case) -> str:
    flags = [f"{name} = {' '.join(chosen) or 'none'}" for name, chosen in case.flags.items()]
    return ", ".join(filter(None, (case.instance.label, *flags)))


def comment(text: str) -> str:
    return "; " + " ".join(text.split())


class Module:
    def __init__(self) -> None:
        self._parts: list[str] = []
        self._declared: dict[str, str] = {}
        self._names: set[str] = set()
        self._target: list[str] | None = None
        """The lines that give the data layout and the triple. They come first, and hold for every function."""

    def new_name(self, *words: str) -> str:
        wanted = re.sub(r"[^0-9A-Za-z]+", "_", " ".join(words)).strip("_")
        name = next(
            each for n in range(1, len(self._names) + 2) if (each := wanted + f"_{n}" * (n > 1)) not in self._names
        )
        self._names.add(name)
        return name

    def add(self, lines: Sequence[str], uses: Sequence[Written] = ()) -> None:
        """A callee that an earlier part declared in another way, such as at another type, gets a new name."""
        text, own = "\n".join(lines), dict[str, str]()
        for declaration in (each for function in uses for each in function.declarations):
            name = entity_name(declaration) or ""
            if own.setdefault(name, declaration) != declaration:
                raise Unsupported(f"two sides that declare {name} differently")
        target = sorted(own.pop(name) for name in list(own) if own[name].startswith("target "))
        if uses and self._target is None:
            self._target = target
            self._parts += ["\n".join(target)]
        if uses and target != self._target:
            raise Unsupported("another data layout or triple than an earlier rewrite of the file")
        for name, declaration in own.items():
            if self._declared.setdefault(name, declaration) != declaration:
                old, new = re.compile(rf"{re.escape(name)}(?![\w.])"), f"{name}.{len(self._declared)}"
                text, self._declared[new] = old.sub(new, text), old.sub(new, declaration)
        self._parts.append(text)

    def text(self) -> str:
        return "\n\n".join(filter(None, (*self._parts, "\n".join(self._declared.values())))) + "\n"
