"""The widths, lengths and immediates at which an edited definition may do something that the usual samples miss."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from speccheck.ir.syntax import SCALAR, Count
from speccheck.ir.types import FLOAT_TYPES, FloatType, IntType, Type
from speccheck.model.language.expression import is_type_name
from speccheck.model.semantics.comparison import is_written_alike
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.typecheck import Pools, Sample, samples

Size = Type | Count
_KINDS: dict[type, tuple[str, ...]] = {
    IntType: ("int", "scalar", "any"),
    FloatType: ("float", "scalar", "any"),
    Count: ("lanes", "lanes_or_scalar"),
}
_ABOUT_TYPES = frozenset({"width", "fraction_width", "exponent_bias"})
_ABOUT_LANES = frozenset({"lanes", "lane", "lane_count"})
_WIDEST, _MOST_LANES = 257, 33
_MOST_IMMEDIATES = 24


def _new_tests(name: str, model: Model, other: Model) -> Iterator[tuple[set[str], set[int]]]:
    """Each comparison that `other` does not make: the names and numbers in it, and in the `let`s beneath it."""
    if name not in model.tree or is_written_alike(name, model, other):
        return
    old = {text for text, _ in _comparisons(other, name)} if name in other.tree else ()
    lets = [each for part in (name, *model.uses(name)) for each in model.expressions(part) if each.section == "let"]
    for text, node in _comparisons(model, name):
        if text not in old:
            parts, waiting = list(ast.walk(node)), list(lets)
            for part in parts:
                for let in [each for each in waiting if each.path.endswith(f".{getattr(part, 'id', '')}")]:
                    waiting.remove(let)
                    parts += ast.walk(let.expression.tree)
            numbers = {part.value for part in parts if isinstance(part, ast.Constant) and type(part.value) is int}
            yield {part.id for part in parts if isinstance(part, ast.Name)}, numbers


def _comparisons(model: Model, name: str) -> list[tuple[str, ast.AST]]:
    return [(_dumped(node), node) for node in model.nodes(name) if isinstance(node, ast.Compare)]


# Many definitions use one function, and so have the very same nodes.
_dumped = lru_cache(maxsize=4096)(ast.dump)


def notable_sizes(name: str, model: Model, other: Model) -> list[Size]:
    """The sizes round each new bound on a width or a length: `width(T) > 32` gives i32 and i33."""
    variables = model.syntax.signatures[name].variables
    lengths = _ABOUT_LANES | {variable for variable, kind in variables.items() if kind in _KINDS[Count]}
    sizes: list[Size] = []
    for names, numbers in _new_tests(name, model, other):
        near = sorted({number + step for number in numbers for step in (-1, 0, 1, 2)})
        sizes += [FLOAT_TYPES.get(word) or IntType(int(word[1:])) for word in sorted(names) if is_type_name(word)]
        if names & _ABOUT_TYPES:
            sizes += [IntType(n) for n in near if 0 < n <= _WIDEST and (n in numbers or n - 1 in numbers)]
            sizes += FLOAT_TYPES.values()
        if names & lengths:
            sizes += [Count(n) for n in near if 0 < n <= _MOST_LANES]
    if model.mentions(name, "is_scalable") and not (name in other.tree and other.mentions(name, "is_scalable")):
        sizes.append(Count(2, scalable=True))
    return list(dict.fromkeys(sizes))


def samples_at(model: Model, name: str, sizes: Sequence[Size], pools: Pools, shape: Count = SCALAR) -> Iterator[Sample]:
    """For each size, the first sample that has it in each place where it can stand."""
    definition = model.definition(name)
    variables = definition.signature.variables
    for size in sizes:
        kinds = [kind for kind in _KINDS[type(size)] if kind in variables.values()]
        widened = {**pools, **{kind: (size, *pools[kind]) for kind in kinds}}
        for variable in (variable for variable, kind in variables.items() if kind in kinds):
            found = samples(model, definition, widened, shape, partial(_has, variable, size))
            yield from itertools.islice((each for each in found if each.binding.variables.get(variable) == size), 1)
        if (
            isinstance(size, Count)
            and definition.signature.lifted
            and model.mentions(name, "is_scalable", *_ABOUT_LANES)
        ):
            yield from itertools.islice(samples(model, definition, pools, size), 1)


def _has(variable: str, size: Size, bound: Mapping[str, Size]) -> bool:
    return bound[variable] == size


def with_notable_immediates(sample: Sample, usual: int, name: str, model: Model, other: Model) -> Sample:
    """The sample with its first few immediates, and those within one of a number that an edit compares with."""
    if len(sample.immediates) <= usual:
        return sample
    tests = [numbers for a, b in ((model, other), (other, model)) for _, numbers in _new_tests(name, a, b)]
    near = {number + step for numbers in tests for number in numbers for step in (-1, 0, 1)}
    more = [each for each in sample.immediates[usual:] if any(near.intersection(lanes) for lanes in each.values())]
    return replace(sample, immediates=(*sample.immediates[:usual], *more[:_MOST_IMMEDIATES]))
