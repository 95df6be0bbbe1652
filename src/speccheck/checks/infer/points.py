"""Values to try for a rewrite's parameters."""

from __future__ import annotations

import random
from collections.abc import Sequence
from itertools import product

from speccheck.solve.samples import corners
from speccheck.term.node import Term

Point = tuple[int, ...]
"""A value for each parameter."""


def samples(parameters: Sequence[Term], most: int, literals: Sequence[int]) -> list[Point]:
    """Every point, if there are few enough."""
    generator = random.Random(0)
    if 1 << sum(var.width for var in parameters) <= most:
        points = list(product(*(range(1 << var.width) for var in parameters)))
        return generator.sample(points, len(points))

    def draw(var: Term, earlier: Sequence[int]) -> int:
        near = [n + step for n in (*literals, *earlier) for step in (-1, 0, 0, 1)] + [~n for n in earlier]
        small, any_ = generator.randrange(var.width + 1), generator.getrandbits(var.width)
        ways = (generator.choice(corners(var.width, var.data.hint)), generator.choice(near or [any_]), small)
        return generator.choice((*ways, ways[0], any_, any_)) % (1 << var.width)

    points = []
    for _ in range(most):
        point: Point = ()
        for var in parameters:
            point = (*point, draw(var, point))
        points.append(point)
    return points


def around(parameters: Sequence[Term], point: Point) -> list[Point]:
    """The point and some neighbours, which show where a boundary runs."""
    generator, points = random.Random(0), [point]
    for index, (var, value) in enumerate(zip(parameters, point, strict=True)):
        flips = [value ^ 1 << generator.randrange(var.width) for _ in range(2)]
        for other in (value - 1, value + 1, value ^ 1 << var.width - 1, *flips):
            points.append((*point[:index], other % (1 << var.width), *point[index + 1 :]))
    return points
