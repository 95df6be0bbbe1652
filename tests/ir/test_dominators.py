"""Dominance against its definition."""

from random import Random

from speccheck.ir.dominators import Dominators


def reached(successors, without):
    seen, waiting = set(), [0]
    while waiting:
        node = waiting.pop()
        if node != without and node not in seen:
            seen.add(node)
            waiting += successors[node]
    return seen


def test_a_node_dominates_those_that_cannot_be_reached_without_it():
    random = Random(0)
    for _ in range(1500):
        nodes = range(random.randint(1, 12))
        successors = [random.choices(nodes, k=random.randint(0, 3)) for _ in nodes]
        dominators = Dominators(successors)
        for above in nodes:
            assert {below for below in nodes if not dominators.dominates(above, below)} == reached(successors, above)
