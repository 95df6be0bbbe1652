"""The data layout: byte order, pointer widths, and the size and alignment of each type, by LLVM's rules."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from speccheck.errors import InputError
from speccheck.ir.types import ArrayType, FloatType, ScalarType, StructType, Type, VectorType, VoidType
from speccheck.record import record


class Alignment(NamedTuple):
    """In bytes."""

    abi: int
    preferred: int


class PointerLayout(NamedTuple):
    width: int = 64
    index_width: int = 64
    """Of the offsets that address arithmetic uses, and of the address itself."""
    alignment: Alignment = Alignment(8, 8)
    non_integral: bool = False
    """Whether its bits may change over time, or leave out some of its state."""
    null_is_zero: bool = True


Alignments = tuple[tuple[int, Alignment], ...]
"""By width in bits, narrowest first."""


def _natural(*widths: int) -> Alignments:
    return tuple((width, Alignment(width // 8, width // 8)) for width in widths)


@record
class Layout:
    """The defaults are those of a module with no `target` lines. Sizes and offsets are in bytes unless they say so."""

    big_endian: bool | None = False
    """None where the input does not show its layout. Every other field is then a guess too."""
    pointers: tuple[tuple[int, PointerLayout], ...] = ((0, PointerLayout()),)
    """By address space. See `pointer`."""
    integers: Alignments = (*_natural(8, 16, 32), (64, Alignment(4, 8)))
    floats: Alignments = _natural(16, 32, 64, 128)
    vectors: Alignments = _natural(64, 128)
    aggregates: Alignment = Alignment(1, 8)
    vectors_align_as_elements: bool = False
    function_alignment: int = 1
    """Of a pointer to a function."""
    functions_keep_alignment: bool = False
    """Whether such a pointer is also as aligned as its function says."""
    alloca_space: int = 0
    program_space: int = 0
    globals_space: int = 0

    def pointer(self, space: int = 0) -> PointerLayout:
        """An address space that the layout does not describe is laid out as space 0."""
        return next((found for number, found in self.pointers if number == space), self.pointers[0][1])

    def size_in_bits(self, type_: Type, vscale: int = 1) -> int:
        """A vector's lanes are packed. An aggregate's size includes its padding."""
        match type_:
            case VectorType(count, element, scalable):
                return count * (vscale if scalable else 1) * self.size_in_bits(element)
            case ArrayType(count, inner):
                return 8 * count * self.allocation_size(inner, vscale)
            case StructType():
                return 8 * vscale_of(type_, vscale) * _lay_out(self, type_).size
            case VoidType():
                return 0
        return type_.stored_bits

    def store_size(self, type_: Type, vscale: int = 1) -> int:
        """How many bytes a store may overwrite."""
        return -(-self.size_in_bits(type_) // 8) * vscale_of(type_, vscale)

    def allocation_size(self, type_: Type, vscale: int = 1) -> int:
        """The distance between two neighbours in an array."""
        return _round_up(self.store_size(type_), self.alignment(type_)) * vscale_of(type_, vscale)

    def field_offsets(self, type_: StructType, vscale: int = 1) -> tuple[int, ...]:
        scale = vscale_of(type_, vscale)
        return tuple(offset * scale for offset in _lay_out(self, type_).offsets)

    def alignment(self, type_: Type) -> int:
        """The ABI's, which a load or store has unless it says otherwise."""
        return self._alignment(type_).abi

    def preferred_alignment(self, type_: Type) -> int:
        """What an `alloca` or a global's definition has unless it says otherwise."""
        return self._alignment(type_).preferred

    def _alignment(self, type_: Type) -> Alignment:
        match type_:
            case ArrayType(_, element):
                return self._alignment(element)
            case StructType(_, packed):
                own = _lay_out(self, type_).alignment
                return Alignment(1 if packed else max(own, self.aggregates.abi), max(own, self.aggregates.preferred))
        if isinstance(type_, ScalarType) and type_.space is not None:
            return self.pointer(type_.space).alignment
        bits = self.size_in_bits(type_)
        if not isinstance(type_, FloatType | VectorType):
            return next((found for width, found in self.integers if width >= bits), self.integers[-1][1])
        if listed := dict(self.floats if isinstance(type_, FloatType) else self.vectors).get(bits):
            return listed
        if isinstance(type_, VectorType) and self.vectors_align_as_elements:
            return self._alignment(type_.element)
        natural = 1 << (self.store_size(type_) - 1).bit_length()
        return Alignment(natural, natural)


DEFAULT_LAYOUT = Layout()
UNSEEN_LAYOUT = Layout(big_endian=None)


def vscale_of(type_: Type, vscale: int) -> int:
    """What a type's size is multiplied by. The fields of a struct in memory are all scalable, or none is."""
    match type_:
        case VectorType(scalable=True):
            return vscale
        case ArrayType(_, inner) | StructType((inner, *_)) if vscale != 1:
            return vscale_of(inner, vscale)
    return 1


def _round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


class _StructLayout(NamedTuple):
    offsets: tuple[int, ...]
    size: int
    alignment: int


@lru_cache(maxsize=1024)
def _lay_out(layout: Layout, struct: StructType) -> _StructLayout:
    offsets, end, widest = [], 0, 1
    for field in struct.fields:
        alignment = 1 if struct.packed else layout.alignment(field)
        offsets.append(_round_up(end, alignment))
        end, widest = offsets[-1] + layout.allocation_size(field), max(widest, alignment)
    return _StructLayout(tuple(offsets), _round_up(end, widest), widest)


_NUMBER = "[0-9]{1,20}"
_LARGEST = 2**24 - 1
_SCALARS = re.compile(rf"([ifv])({_NUMBER})((?::{_NUMBER}){{1,2}})")
_AGGREGATES = re.compile(rf"a0*((?::{_NUMBER}){{1,2}})")
_POINTERS = re.compile(rf"p([uezo]*)({_NUMBER})?(?:\(\w+\))?:({_NUMBER})((?::{_NUMBER}){{1,3}})")
_NON_INTEGRAL = re.compile(rf"ni(?::(?!0+\b){_NUMBER})+")
_SPACES = re.compile(rf"([APG])({_NUMBER})")
_FUNCTIONS = re.compile(rf"F([in])({_NUMBER})")
_FOR_CODE_GENERATION = re.compile(r"m:[aelmowx]|n0*[1-9][0-9]*(?::0*[1-9][0-9]*)*|s.*")


@lru_cache(maxsize=256)
def parse_layout(text: str) -> Layout:
    """The string of a `target datalayout` line. An error has no place."""
    layout, non_integral = DEFAULT_LAYOUT, list[int]()
    for part in text.split("-") if text else ():
        if any(len(number) > 8 or int(number) > _LARGEST for number in re.findall("[1-9][0-9]*", part)):
            raise InputError(f"`{part[:40]}` in the data layout is wrong: its numbers must be below 2^24")
        if _NON_INTEGRAL.fullmatch(part):
            non_integral += _numbers(part[2:])
        elif not _FOR_CODE_GENERATION.fullmatch(part):
            layout = _with_part(layout, part)
    for space in non_integral:
        layout = _with_pointer(layout, space, layout.pointer(space)._replace(non_integral=True))
    return layout


def _with_part(layout: Layout, part: str) -> Layout:
    if part in ("e", "E"):
        return replace(layout, big_endian=part == "E")
    if re.fullmatch(f"S{_NUMBER}", part):
        # The stack's alignment must be valid, but says nothing of any one object.
        _alignments(part, [int(part[1:])])
        return layout
    if part == "ve":
        return replace(layout, vectors_align_as_elements=True)
    if (match := _SCALARS.fullmatch(part)) and int(match[2]):
        width, alignment = int(match[2]), _alignments(part, _numbers(match[3]))
        if match[1] == "f":
            return replace(layout, floats=_with_width(layout.floats, width, alignment))
        if match[1] == "v":
            return replace(layout, vectors=_with_width(layout.vectors, width, alignment))
        if width == 8 and alignment.abi != 1:
            raise InputError(f"`{part}` in the data layout is wrong: an i8 is aligned to 8 bits")
        return replace(layout, integers=_with_width(layout.integers, width, alignment))
    if match := _AGGREGATES.fullmatch(part):
        abi, *preferred = _numbers(match[1])
        return replace(layout, aggregates=_alignments(part, [abi or 8, *preferred]))
    if (match := _POINTERS.fullmatch(part)) and int(match[3]):
        space, width = int(match[2] or 0), int(match[3])
        alignments = _numbers(match[4])
        index_width = alignments.pop() if len(alignments) == 3 else width
        non_integral = "u" in match[1] or "e" in match[1]
        if 0 < index_width <= width and (space or not non_integral):
            pointer = PointerLayout(
                width, index_width, _alignments(part, alignments), non_integral, "o" not in match[1]
            )
            return _with_pointer(layout, space, pointer)
    if match := _SPACES.fullmatch(part):
        space = int(match[2])
        if match[1] == "A":
            return replace(layout, alloca_space=space)
        return replace(layout, program_space=space) if match[1] == "P" else replace(layout, globals_space=space)
    if match := _FUNCTIONS.fullmatch(part):
        abi = _alignments(part, [int(match[2])]).abi
        return replace(layout, function_alignment=abi, functions_keep_alignment=match[1] == "n")
    raise InputError(f"`{part[:40]}` is not a valid part of a data layout")


def _numbers(text: str) -> list[int]:
    """Of `:8:16`."""
    return [int(number) for number in text.split(":")[1:]]


def _alignments(part: str, bits: list[int]) -> Alignment:
    if any(each.bit_count() != 1 or not 8 <= each < 2**16 for each in bits) or bits[-1] < bits[0]:
        rule = "alignments are in bits, each a power of two from 8 up, and the preferred one is not the smaller"
        raise InputError(f"`{part}` in the data layout is wrong: {rule}")
    return Alignment(bits[0] // 8, bits[-1] // 8)


def _with_width(table: Alignments, width: int, alignment: Alignment) -> Alignments:
    return tuple(sorted((dict(table) | {width: alignment}).items()))


def _with_pointer(layout: Layout, space: int, pointer: PointerLayout) -> Layout:
    return replace(layout, pointers=tuple(sorted((dict(layout.pointers) | {space: pointer}).items())))
