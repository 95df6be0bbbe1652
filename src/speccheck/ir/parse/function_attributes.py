"""Read the attributes of definitions, declarations and call sites."""

from __future__ import annotations

from dataclasses import dataclass, field

from speccheck.errors import UnknownSyntax, nearest
from speccheck.ir import words
from speccheck.ir.function import Attribute
from speccheck.ir.parse.attributes import Written, check_clashes, take_value_attribute
from speccheck.ir.parse.cursor import Cursor, is_digits, is_name, is_string, is_word, quote, unescape
from speccheck.ir.parse.module import Module

Memory = tuple[int, ...]
"""For each of `words.MEMORY_LOCATIONS`, an index into `words.MEMORY_ACCESS`."""
_ANY_ACCESS = words.MEMORY_ACCESS.index("readwrite")
_ANY_MEMORY = (_ANY_ACCESS,) * len(words.MEMORY_LOCATIONS)
_KNOWN = frozenset(
    {"memory", "nothrow", *words.OLD_MEMORY_ACCESS, *words.OLD_MEMORY_LOCATIONS}
    | words.FUNCTION_ATTRIBUTES
    | words.UNMODELLED_FUNCTION_ATTRIBUTES
)


@dataclass(slots=True)
class FunctionAttributes:
    named: dict[str, Attribute] = field(default_factory=dict)
    memory: Memory = _ANY_MEMORY
    on_result: list[Written] = field(default_factory=list)
    """Alive2 prints the result's attributes among the function's."""

    def restrict(self, memory: Memory) -> None:
        self.memory = tuple(ours & theirs for ours, theirs in zip(self.memory, memory, strict=True))

    def include(self, other: FunctionAttributes) -> None:
        self.named = other.named | self.named
        self.restrict(other.memory)

    def finish(self) -> tuple[Attribute, ...]:
        """Leave to touch all memory is the same as saying nothing."""
        if self.memory == _ANY_MEMORY:
            return tuple(self.named.values())
        effect = "write" if max(self.memory) > 1 else words.MEMORY_ACCESS[max(self.memory)]
        places = zip(words.MEMORY_LOCATIONS, self.memory, strict=True)
        locations = ",".join(f"{name}={words.MEMORY_ACCESS[access]}" for name, access in places if access)
        return (*self.named.values(), Attribute("memory", text=f"{effect}:{locations}"))


def parse_function_attributes(cursor: Cursor, module: Module, *, intrinsic: bool = False) -> FunctionAttributes:
    """What LLVM prints on the declaration of an `intrinsic` only describes it, so none of that is refused."""
    found, start = FunctionAttributes(), cursor.at
    while cursor.ahead() != ":":
        token = cursor.token
        if is_name(token, "#") and is_digits(token[1:]):
            if group := module.entity(cursor.take()):
                _take_group(group, module, found, intrinsic=intrinsic)
        elif token in words.PLACEMENT:
            _skip_placement(cursor)
        elif token in module.syntax.attributes or token in words.ABI_ATTRIBUTES:
            found.on_result.append(take_value_attribute(cursor, module))
        elif _at_attribute(cursor, module):
            _take_attribute(cursor, module, found, intrinsic=intrinsic)
        else:
            break
    if len(found.named) > 1:
        check_clashes(cursor, tuple(found.named.values()), start)
    return found


def _at_attribute(cursor: Cursor, module: Module) -> bool:
    """After a call, a word may also be the next instruction."""
    token = cursor.token
    if is_string(token) or token in _KNOWN or token in module.syntax.function_attributes:
        return True
    opcode = token in module.syntax.signatures or token in words.CALL_PREFIXES or token in words.UNMODELLED_OPCODES
    return is_word(token) and not cursor.starts_line and not opcode


def _skip_placement(cursor: Cursor) -> None:
    word = cursor.take()
    if cursor.token == "(":
        cursor.skip_group()
    elif word == "align":
        if cursor.accept("=") or is_digits(cursor.token):
            cursor.number()
    elif word in ("gc", "partition", "section"):
        cursor.take()


def _take_group(cursor: Cursor, module: Module, found: FunctionAttributes, *, intrinsic: bool) -> None:
    cursor.expect("attributes")
    cursor.take()
    cursor.expect("=")
    cursor.expect("{")
    while not cursor.accept("}"):
        if cursor.token == "align":
            _skip_placement(cursor)
        elif is_word(cursor.token) or is_string(cursor.token):
            _take_attribute(cursor, module, found, intrinsic=intrinsic)
        else:
            raise cursor.expected("an attribute or `}`")


def _take_attribute(cursor: Cursor, module: Module, found: FunctionAttributes, *, intrinsic: bool) -> None:
    start, token = cursor.at, cursor.take()
    name = words.ALIVE2_SPELLINGS.get(token, token)
    modelled = module.syntax.function_attributes
    if is_string(token):
        name, value = _string(token), ""
        if cursor.accept("="):
            if not is_string(cursor.token):
                raise cursor.expected("a string")
            value = _string(cursor.take())
        if name not in modelled and value not in words.UNMODELLED_STRING_ATTRIBUTES.get(name, (value,)):
            raise cursor.unsupported(f'the attribute "{name}"="{value}"', start)
        # In quotes, the name of a real attribute does not have its meaning.
        if name not in _KNOWN or name in words.UNMODELLED_STRING_ATTRIBUTES:
            found.named[name] = Attribute(name, text=value)
    elif name == "memory":
        found.restrict(_memory(cursor))
    elif name in words.OLD_MEMORY_ACCESS:
        found.restrict((words.MEMORY_ACCESS.index(words.OLD_MEMORY_ACCESS[name]),) * len(_ANY_MEMORY))
    elif name in words.OLD_MEMORY_LOCATIONS:
        allowed = words.OLD_MEMORY_LOCATIONS[name]
        found.restrict(tuple(_ANY_ACCESS * (location in allowed) for location in words.MEMORY_LOCATIONS))
    elif name in words.UNMODELLED_FUNCTION_ATTRIBUTES and name not in modelled and not intrinsic:
        raise cursor.unsupported(f"the attribute {name}", start)
    elif name in _KNOWN or name in modelled:
        numbers = _numbers(cursor)
        found.named[name] = Attribute(name, _vscale(cursor, numbers, start) if name == "vscale_range" else numbers)
    else:
        hint = nearest(name, words.FUNCTION_ATTRIBUTES | modelled)
        raise UnknownSyntax(f"{quote(name)} is not an attribute of a function{hint}", cursor.place(start))


def _string(token: str) -> str:
    return unescape(token).decode(errors="replace")


def _numbers(cursor: Cursor) -> tuple[int, ...]:
    if cursor.accept("="):
        return (cursor.number(),)
    if cursor.token != "(":
        return ()
    if not is_digits(cursor.ahead()):
        cursor.skip_group()
        return ()
    cursor.take()
    return tuple(cursor.number() for _ in cursor.items(")"))


def _vscale(cursor: Cursor, numbers: tuple[int, ...], start: int) -> tuple[int, int]:
    """A maximum of 0 means that there is none."""
    if len(numbers) not in (1, 2):
        raise cursor.error("vscale_range takes a minimum and a maximum", start)
    low, high = numbers[0], numbers[-1]
    if low.bit_count() != 1 or high.bit_count() > 1 or 0 < high < low or max(numbers) >> 32:
        raise cursor.error("vscale_range takes powers of two, the smaller first", start)
    return low, high


def _memory(cursor: Cursor) -> Memory:
    cursor.expect("(")
    if cursor.token == ")":
        raise cursor.expected("a kind of access")
    default = 0
    access: dict[str, int] = {}
    for _ in cursor.items(")"):
        location = None
        if cursor.ahead() == ":":
            location = words.ALIVE2_SPELLINGS.get(cursor.token, cursor.token)
            if location not in words.MEMORY_LOCATIONS:
                raise cursor.expected("a location of memory")
            cursor.take()
            cursor.take()
        if cursor.token not in words.MEMORY_ACCESS:
            raise cursor.expected("`none`, `read`, `write` or `readwrite`")
        if location is None and access:
            raise cursor.error("the access for all other memory must come first")
        kind = words.MEMORY_ACCESS.index(cursor.take())
        if location is None:
            default = kind
        else:
            access[location] = kind | (access.get(location, 0) if location == "other" else 0)
    return tuple(access.get(location, default) for location in words.MEMORY_LOCATIONS)
