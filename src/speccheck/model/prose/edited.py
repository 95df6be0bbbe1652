"""What a wording's edits say, and how two wordings differ, in generated prose."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from speccheck.model.prose.sentences import Sentence, describe
from speccheck.model.semantics.edits import Change
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import memoised
from speccheck.model.yamlfile import plain
from speccheck.record import record

_NAMED = 3
_OUTCOMES = {"ub": "UB", "poison": "poison", "undef": "undef", "arbitrary": "an arbitrary value"}


@memoised
def _described(model: Model, entry: str) -> list[Sentence]:
    return describe(model, entry) if entry in model.tree else []


def _is_within(path: str, outer: str) -> bool:
    return f"{path}.".startswith(f"{outer}.")


def _saying(described: Sequence[Sentence], path: str) -> list[Sentence]:
    """The sentences in which what is at a path is written out, or else its own."""
    own = [each for each in described if _is_within(each.path, path)]
    # Where a `let` is one part of a value, its own sentence says best what it is.
    passed = ("let", "value") if own else ("let",)
    readers = [
        each for each in described if each.section not in passed and any(_is_within(x, path) for x in each.reads)
    ]
    unread = [each for each in own if not any(each.path in reader.reads for reader in readers)]
    return list(dict.fromkeys([*unread, *readers]))


def describe_edits(model: Model, base: Model, given: Collection[str] = ()) -> list[Sentence]:
    """One sentence for each thing said, but for what the wordings in `given` say. `base` has what the edits remove.

    Its path names every clause that says it, or the first few.
    """
    paths: dict[str, list[str]] = {}
    described: dict[tuple[str, bool], list[Sentence]] = {}
    for change in (change for change in model.changes if change.wording not in given):
        key = entry, is_removed = change.path[0], change.value is None
        if key not in described:
            described[key] = _described(base if is_removed else model, entry)
        for sentence in _removal(change, described[key]) if is_removed else _sentences(model, change, described[key]):
            paths.setdefault(sentence.text, []).append(sentence.path)
    return [Sentence(_joined(list(dict.fromkeys(each))), text) for text, each in paths.items()]


def describe_originals(base: Model, rivals: Sequence[Model]) -> list[Sentence]:
    """What `base` says at the paths that its rivals edit."""
    paths: dict[str, list[str]] = {}
    described: dict[str, list[Sentence]] = {}
    for change in (change for model in rivals for change in model.changes if change not in base.changes):
        if (entry := change.path[0]) not in described:
            described[entry] = _described(base, entry)
        for each in _saying(described[entry], change.name):
            paths.setdefault(each.text, []).append(each.path if _is_within(each.path, change.name) else change.name)
    return [Sentence(_joined(list(dict.fromkeys(each))), text) for text, each in paths.items()]


def _joined(paths: list[str]) -> str:
    return ", ".join(paths) if len(paths) <= _NAMED else f"{paths[0]} and {len(paths) - 1} more"


def _removal(change: Change, before: Sequence[Sentence]) -> list[Sentence]:
    gone = [each for each in before if change.path[1:] and _is_within(each.path, change.name) and not each.is_idle]
    return [Sentence(each.path, f"No longer: {each.text}") for each in gone] or [Sentence(change.name, "Removed.")]


def _sentences(model: Model, change: Change, described: list[Sentence]) -> Iterator[Sentence]:
    name, path = change.name, change.path
    assert change.value is not None
    is_rule = len(path) > 1 and model.kinds.get(path[1]) == "rule"
    said = _saying(described, name)
    if is_rule and len(path) == 2 and change.action == "add":
        yield Sentence(name, f"It follows the rule `{path[1]}`, and takes its flags.")
    if len(path) == 3 and path[1] == "flags":
        yield Sentence(".".join(path[:2]), f"It takes the flag `{path[2]}`.")
    elif not said and not is_rule and len(path) > 1:
        value = plain(change.value)
        yield Sentence(name, f"`{path[-1]}` is `{', '.join(map(str, value)) if isinstance(value, list) else value}`.")
    yield from (Sentence(each.path if _is_within(each.path, name) else name, each.text) for each in said)


@record
class Contrast:
    """One way in which an entry differs between two wordings, A and B."""

    subject: str
    """The same for each member of a family: the clause's path within its entry."""
    summary: str = ""
    """Where a condition only has another outcome: one sentence, with A as the past."""
    texts: tuple[str, str] = ("", "")
    """Otherwise what A says and what B says. One may say nothing."""


def contrasts(a: Model, b: Model, name: str, paths: Collection[str]) -> list[Contrast]:
    """`paths` are the clauses that differ. They may be those of other entries, such as a rule that `name` follows."""
    entries = [entry for entry in {**a.kinds, **b.kinds} if any(_is_within(path, entry) for path in paths)]
    sides: list[dict[str, Sentence]] = [{}, {}]
    for model, side in zip((a, b), sides, strict=True):
        described = {entry: _described(model, entry) for entry in entries}
        own = described.get(name) or _described(model, name)
        for path in paths:
            others = (each for entry in described.values() for each in _saying(entry, path))
            side |= {each.path: each for each in _saying(own, path) or others}
    # A sentence that reads an edited clause on one side alone has its fellow on the other.
    ours, theirs = sides
    for model, side, other in ((a, ours, theirs), (b, theirs, ours)):
        side |= {each.path: each for each in _described(model, name) if each.path in other}
    found = []
    for path in [each for each in ours if each not in theirs]:
        if moved := _moved(a, b, path, [each for each in theirs if each not in ours]):
            found.append(_move(a, name, ours.pop(path), theirs.pop(moved)))
    for path in {**ours, **theirs}:
        first, second = ("" if path not in side or side[path].is_idle else side[path].text for side in sides)
        found += [Contrast(path.removeprefix(f"{name}."), texts=(first, second))] * (first != second)
    return found


def _moved(a: Model, b: Model, path: str, added: Sequence[str]) -> str | None:
    """The clause of B that has this one's name and condition, in another section."""
    entry, section, key = path.rsplit(".", 2) if path.count(".") > 1 else ("", "", "")
    others = (f"{entry}.{each}.{key}" for each in _OUTCOMES if section in _OUTCOMES)
    return next((each for each in others if each in added and b.clauses(entry)[each] == a.clauses(entry)[path]), None)


def _move(model: Model, name: str, before: Sentence, after: Sentence) -> Contrast:
    key, signature = before.path.rpartition(".")[2], model.syntax.signatures.get(name)
    is_flag = signature and key in signature.flags
    what = f"Breaking `{key}`" if is_flag else key.capitalize() if key.isalpha() else f"The case `{key}`"
    return Contrast(key, f"{what} gave {_OUTCOMES[before.section]}, and now gives {_OUTCOMES[after.section]}.")
