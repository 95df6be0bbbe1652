"""The laws of bytes, after MiniRust, and those of a declared type."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from speccheck.checks.laws.operands import declare, refine_lane
from speccheck.execute.inputs import World
from speccheck.execute.outcome import Outcome
from speccheck.ir.function import Block, Function, Instruction, Local, Parameter
from speccheck.ir.layout import Layout
from speccheck.ir.types import FLOAT_TYPES, I1, VOID, IntType, StructType, Type, VectorType
from speccheck.model.language.scope import Context
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.hooks import answer
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.typecheck import sample_type
from speccheck.refine.facts import check_fact
from speccheck.refine.refinement import Finding, Rewrite, check_refinement
from speccheck.solve.budget import Budget
from speccheck.term.logic import and_, implies
from speccheck.term.node import FALSE, Term

Part = tuple[str, Callable[[], Finding]]
_I8, _I16, _I64 = map(IntType, (8, 16, 64))


class _Accesses:
    """Writes functions that load and store through one pointer."""

    def __init__(self, model: Model, *, big_endian: bool) -> None:
        self.model, self.layout = model, Layout(big_endian)
        declared = {model.syntax.types[name].spelling: sample_type(model, name) for name in model.named("type")}
        self.pointer = Local(declared["pointer"], "%p")
        self.declared: list[Type] = [type_ for spelling, type_ in declared.items() if spelling != "none"]

    def store(self, value: Local) -> Instruction:
        name = self.model.of_form("store").name
        text = f"{name} {value.type} {value.name}, {self.pointer.type} %p"
        return Instruction(name, VOID, (value, self.pointer), text=text, align=1)

    def load(self, value: Local) -> Instruction:
        name = self.model.of_form("load").name
        text = f"{value.name} = {name} {value.type}, {self.pointer.type} %p"
        return Instruction(name, value.type, (self.pointer,), value.name, text=text, align=1)

    def function(self, inputs: Sequence[Local], steps: Sequence[Instruction], result: Local | None) -> Function:
        return replace(_function(self.model, [*inputs, self.pointer], steps, result), layout=self.layout)


def _function(model: Model, inputs: Sequence[Local], steps: Sequence[Instruction], result: Local | None) -> Function:
    name = model.of_form("ret").name
    end = Instruction(name, VOID, (result,) if result else (), text=f"{name} {result.name if result else 'void'}")
    parameters = tuple(Parameter(each.type, each.name) for each in inputs)
    return Function("law", result.type if result else VOID, parameters, (Block("%entry", (*steps, end)),))


def parts_of_bytes(kind: str, model: Model, budget: Budget, *, undef: bool) -> Iterator[Part]:
    for big_endian in (False, True):
        write = _Accesses(model, big_endian=big_endian)
        for label, rewrite in _OF_BYTES[kind](write, undef):
            yield label + ", big-endian" * big_endian, partial(check_refinement, rewrite, budget)


def _types(write: _Accesses) -> list[Type]:
    """One with spare bits, one of several bytes, packed lanes, padding, and each declared type."""
    return [I1, _I16, VectorType(2, IntType(4)), StructType((_I8, FLOAT_TYPES["half"])), *write.declared]


def _decode_undoes_encode(write: _Accesses, undef: bool) -> Iterator[tuple[str, Rewrite]]:
    for type_ in _types(write):
        x, loaded = Local(type_, "%x"), Local(type_, "%r")
        through = write.function([x], [write.store(x), write.load(loaded)], loaded)
        direct = write.function([x], [write.store(x)], x)
        setup = partial(declare, (), [x], undef=undef)
        yield str(type_), Rewrite(through, direct, write.model, setup)
        yield str(type_), Rewrite(direct, through, write.model, setup)


def _encode_undoes_decode(write: _Accesses, _: bool) -> Iterator[tuple[str, Rewrite]]:
    for type_ in (each for each in _types(write) if each != I1 and not isinstance(each, StructType)):
        loaded = Local(type_, "%r")
        both = write.function([], [write.load(loaded), write.store(loaded)], None)
        yield str(type_), Rewrite(both, write.function([], [write.load(loaded)], None), write.model)


def _decode_monotone(write: _Accesses, undef: bool) -> Iterator[tuple[str, Rewrite]]:
    pairs: list[tuple[Type, Type]] = [(_I8, I1), (_I8, _I16), (_I16, VectorType(2, _I8))]
    for stored, type_ in (*pairs, *(pair for each in write.declared for pair in ((_I64, each), (each, _I64)))):
        inputs, loaded = [Local(stored, "%x"), Local(stored, "%x.refined")], Local(type_, "%r")
        source, target = (write.function(inputs, [write.store(x), write.load(loaded)], loaded) for x in inputs)
        for what in ("poison", "undef") if undef else ("poison",):
            setup = partial(refine_lane, (), inputs, 0, 0, what, undef=undef)
            yield f"{stored} as {type_}", Rewrite(source, target, write.model, setup)


_OF_BYTES = {
    "decode-undoes-encode": _decode_undoes_encode,
    "encode-undoes-decode": _encode_undoes_decode,
    "decode-monotone": _decode_monotone,
}


def parts_of_type(kind: str, name: str, model: Model, budget: Budget) -> list[Part]:
    """Of any three values that an argument can have."""
    inputs = [Local(sample_type(model, name), f"%{each}") for each in "xyz"]
    function = _function(model, inputs, [], None)

    def plain(world: World) -> Term:
        for position, each in enumerate(inputs):
            world.input(position, each.name, each.type, undef=False, poison=False)
        return FALSE

    def fact(run: Outcome) -> list[Term]:
        assert run.heap
        values: list[Scalar] = [value.lanes[0] for _, _, value in run.defined]
        x, y, z = values
        if kind == "reflexive":
            return [run.heap.refines(x, x)]
        if kind == "transitive":
            return [implies(and_(run.heap.refines(x, y), run.heap.refines(y, z)), run.heap.refines(x, z))]
        return [answer(model.declared(name).laws[kind], Context(run.side, model.function), values).holds]

    return [(str(inputs[0].type), partial(check_fact, Rewrite(function, function, model, plain), fact, budget))]
