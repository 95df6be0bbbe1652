"""Read the attributes whose arguments have a structure. Each gets one canonical form, however it was spelled."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from speccheck.ir import vocabulary
from speccheck.ir.function import Attribute
from speccheck.ir.parse.cursor import Cursor

MEMORY, CAPTURES, DENORMAL, ALLOCKIND = "memory", "captures", "denormal_fpenv", "allockind"

# The index of a kind of access is a mask: 1 for reading and 2 for writing.
_ACCESS = ("none", "read", "write", "readwrite")
_LOCATIONS = ("argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1", "other")


def _memory(masks: Iterable[int]) -> Attribute:
    return Attribute(
        MEMORY, parts=tuple((location, _ACCESS[mask]) for location, mask in zip(_LOCATIONS, masks, strict=True))
    )


def _memory_at(access: str, *locations: str) -> Attribute:
    return _memory(_ACCESS.index(access) * (location in locations) for location in _LOCATIONS)


OLD_MEMORY = {
    "readnone": _memory_at("none"),
    "readonly": _memory_at("read", *_LOCATIONS),
    "writeonly": _memory_at("write", *_LOCATIONS),
    "argmemonly": _memory_at("readwrite", "argmem"),
    "inaccessiblememonly": _memory_at("readwrite", "inaccessiblemem"),
    "inaccessiblemem_or_argmemonly": _memory_at("readwrite", "argmem", "inaccessiblemem"),
}
"""The function attributes that `memory` replaced."""


def take_memory(cursor: Cursor) -> Attribute:
    """From its parenthesis."""
    cursor.expect("(")
    if cursor.token == ")":
        raise cursor.expected("a kind of access")
    default = 0
    masks: dict[str, int] = {}
    for _ in cursor.items(")"):
        location = None
        if cursor.ahead() == ":":
            location = vocabulary.ALIVE2_SPELLINGS.get(cursor.token, cursor.token)
            if location not in _LOCATIONS:
                raise cursor.expected("a location of memory")
            cursor.take()
            cursor.take()
        if location is None and masks:
            raise cursor.error("the access for all other memory must come first")
        mask = _ACCESS.index(_one_of(cursor, _ACCESS))
        if location is None:
            default = mask
        else:
            # Alive2 lists globals apart from other memory. Here they are one location, which gets the access of both.
            masks[location] = mask | (masks.get(location, 0) if location == "other" else 0)
    return _memory(masks.get(location, default) for location in _LOCATIONS)


_COMPONENTS = ("address_is_null", "address", "read_provenance", "provenance")
_IMPLIED = {"address": "address_is_null", "provenance": "read_provenance"}


def _captures(other: Iterable[str], ret: Iterable[str]) -> Attribute:
    def spelled(written: set[str]) -> str:
        written |= {_IMPLIED[each] for each in written if each in _IMPLIED}
        return " ".join(each for each in _COMPONENTS if each in written) or "none"

    return Attribute(CAPTURES, parts=(("other", spelled(set(other))), ("ret", spelled(set(ret)))))


OLD_CAPTURES = {"nocapture": _captures((), ())}


def take_captures(cursor: Cursor) -> Attribute:
    """From its parenthesis. Without `ret:`, the result captures what everything else does."""
    start = cursor.at
    cursor.expect("(")
    lists: list[list[str]] = [[]]
    for _ in cursor.items(")"):
        if len(lists) == 1 and cursor.accept("ret"):
            cursor.expect(":")
            lists.append([])
        lists[-1].append(_one_of(cursor, ("none", *_COMPONENTS)))
    if not lists[-1] or any("none" in each and len(each) > 1 for each in lists):
        raise cursor.error(f"{CAPTURES} takes either `none` or a list of components", start)
    return _captures(lists[0], lists[-1])


_MODES = ("ieee", "preservesign", "positivezero", "dynamic")
_OLD_MODES = {"": "ieee", "preserve-sign": "preservesign", "positive-zero": "positivezero"}
OLD_DENORMAL = ("denormal-fp-math", "denormal-fp-math-f32")
"""The string attributes that `denormal_fpenv` replaced: for all types, and for `float`."""


def _denormal(general: list[str], for_float: list[str] | None) -> Attribute:
    """Each list is an output mode and an input mode, or one mode for both."""
    own = for_float or general
    modes = general[0], general[-1], own[0], own[-1]
    return Attribute(DENORMAL, parts=tuple(zip(("output", "input", "float_output", "float_input"), modes, strict=True)))


def denormal_samples() -> list[Attribute]:
    """Each mode that flushes, for operands and results together."""
    return [_denormal([mode], None) for mode in _MODES if mode != "ieee"]


def take_denormal(cursor: Cursor) -> Attribute:
    """From the parenthesis of `denormal_fpenv(dynamic, float: preservesign|ieee)`."""

    def modes() -> list[str]:
        return [_one_of(cursor, _MODES), *([_one_of(cursor, _MODES)] if cursor.accept("|") else ())]

    cursor.expect("(")
    general, for_float = ["ieee"], None
    only_float = cursor.token == "float"
    if not only_float:
        general = modes()
    if only_float or cursor.accept(","):
        cursor.expect("float")
        cursor.expect(":")
        for_float = modes()
    cursor.expect(")")
    return _denormal(general, for_float)


def denormal_of_strings(values: Mapping[str, str]) -> Attribute | None:
    """From the values of `OLD_DENORMAL`, such as `preserve-sign,ieee`. None if a mode is not valid."""
    lists = []
    for name in OLD_DENORMAL:
        written = values.get(name, "").removesuffix(",").split(",")
        if len(written) > 2 or any(mode not in (*_OLD_MODES, "ieee", "dynamic") for mode in written):
            return None
        lists.append([_OLD_MODES.get(mode, mode) for mode in written])
    return _denormal(lists[0], lists[1] if values.get(OLD_DENORMAL[1]) else None)


_ALLOCATION_KINDS = ("alloc", "realloc", "free", "uninitialized", "zeroed", "aligned")


def take_allockind(cursor: Cursor) -> Attribute:
    """From the parenthesis of `allockind("alloc,zeroed")`."""
    cursor.expect("(")
    start, kinds = cursor.at, set(cursor.string().split(","))
    if not kinds.issubset(_ALLOCATION_KINDS) or len(kinds.intersection(_ALLOCATION_KINDS[:3])) != 1:
        raise cursor.error(f"{ALLOCKIND} takes one of alloc, realloc and free, and how the memory is filled", start)
    cursor.expect(")")
    return Attribute(ALLOCKIND, parts=tuple((kind, str(kind in kinds).lower()) for kind in _ALLOCATION_KINDS))


def _one_of(cursor: Cursor, words: tuple[str, ...]) -> str:
    if cursor.token not in words:
        raise cursor.expected(", ".join(f"`{word}`" for word in words[:-1]) + f" or `{words[-1]}`")
    return cursor.take()


DEFAULTS = frozenset(
    {_memory_at("readwrite", *_LOCATIONS), _captures(_COMPONENTS, _COMPONENTS), _denormal(["ieee"], None)}
)
"""Writing one of these is the same as writing nothing."""


def intersect(one: Attribute, other: Attribute) -> Attribute:
    """What two `memory` attributes, or two `captures`, both allow."""
    pairs = [(ours, theirs) for (_, ours), (_, theirs) in zip(one.parts, other.parts, strict=True)]
    if one.name == MEMORY:
        return _memory(_ACCESS.index(ours) & _ACCESS.index(theirs) for ours, theirs in pairs)
    return _captures(*(set(ours.split()) & set(theirs.split()) for ours, theirs in pairs))


def join(first: tuple[Attribute, ...], second: tuple[Attribute, ...]) -> tuple[Attribute, ...]:
    """Both apply, as on a call and its callee. So two ranges both stay, and two `memory` attributes become one."""
    if not second:
        return first
    joined: dict[object, Attribute] = {}
    for attribute in first + second:
        key = attribute.name if attribute.name in (MEMORY, CAPTURES) else attribute
        known = joined.setdefault(key, attribute)
        if known != attribute:
            joined[key] = intersect(known, attribute)
    return tuple(joined.values())
