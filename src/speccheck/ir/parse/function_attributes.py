"""Read the attributes of definitions, declarations and call sites, and combine them as LLVM does."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import reduce

from speccheck.errors import InputError, UnknownSyntax, nearest
from speccheck.ir import vocabulary
from speccheck.ir.function import Attribute
from speccheck.ir.parse import structured
from speccheck.ir.parse.attributes import Written, check_clashes, take_value_attribute
from speccheck.ir.parse.cursor import Cursor, is_digits, is_name, is_string, is_word, plain_name, quote
from speccheck.ir.parse.module import Module

CALL_PREFIXES = ("tail", "notail")
PLACEMENT = frozenset({"align", "comdat", "gc", "partition", "section"})
"""What may stand among a function's attributes without being one."""
_STRUCTURED = {
    structured.MEMORY: structured.take_memory,
    structured.DENORMAL: structured.take_denormal,
    structured.ALLOCKIND: structured.take_allockind,
}
_KNOWN = frozenset({"nothrow", *structured.OLD_MEMORY, *vocabulary.FUNCTION_ATTRIBUTES})
_ALIVE2_ON_RESULT = ("inreg", "signext", "zeroext")


@dataclass(slots=True)
class FunctionAttributes:
    attributes: tuple[Attribute, ...] = ()
    """A group that the input does not show is there as an attribute with the group's name: `#3`."""
    align: int | None = None
    on_result: list[Written] = field(default_factory=list)
    """Alive2 prints the result's attributes among the function's."""


@dataclass(slots=True)
class _List:
    """One list of attributes: those written in place, or those of one group. The last of a name wins."""

    named: dict[str, Attribute] = field(default_factory=dict)
    old_memory: list[Attribute] = field(default_factory=list)

    def finish(self) -> dict[str, Attribute]:
        """The old spellings of `memory` narrow each other, and together replace the new one."""
        if self.old_memory:
            self.named[structured.MEMORY] = reduce(structured.intersect, self.old_memory)
        return self.named


def parse_function_attributes(cursor: Cursor, module: Module, *, replaced: bool = False) -> FunctionAttributes:
    """With `replaced`, they stand on an intrinsic's declaration, where LLVM ignores them, so none is refused."""
    found, start = FunctionAttributes(), cursor.at
    in_place, from_groups = _List(), dict[str, Attribute]()
    while cursor.ahead() != ":":
        token = cursor.token
        if is_name(token, "#") and is_digits(token[1:]):
            name = plain_name(cursor.take())
            group = module.entity(name)
            from_groups |= _take_group(group, module, found) if group else {name: Attribute(name)}
        elif token in PLACEMENT:
            _take_placement(cursor, found)
        elif _at_result_attribute(cursor, module):
            found.on_result.append(take_value_attribute(cursor, module))
        elif _at_attribute(cursor, module):
            _take_attribute(cursor, module, in_place)
        else:
            break
    # A group wins over what is written in place, wherever it stands.
    named = in_place.finish() | from_groups
    if named and not replaced:
        _fold_denormal_strings(cursor, module, named, start)
        kept = [each for each in named.values() if each not in structured.DEFAULTS]
        found.attributes = tuple(each for each in kept if _is_kept(cursor, module, each, start))
        check_clashes(cursor, found.attributes, start)
    return found


def _at_result_attribute(cursor: Cursor, module: Module) -> bool:
    token = cursor.token
    if token in _KNOWN or not (token in module.syntax.attributes or token in _ALIVE2_ON_RESULT):
        return False
    if not module.alive2 and module.header_shown:
        raise cursor.error(f"`{token}` is not an attribute of a function; a result's attributes stand before its type")
    return True


def _at_attribute(cursor: Cursor, module: Module) -> bool:
    """After a call, a word may also be the next instruction."""
    token = cursor.token
    if is_string(token) or token in _KNOWN or token in module.syntax.function_attributes:
        return True
    if not is_word(token) or cursor.starts_line:
        return False
    return not (token in module.syntax.signatures or token in CALL_PREFIXES or token in vocabulary.REAL["opcodes"])


def _take_placement(cursor: Cursor, found: FunctionAttributes) -> None:
    word = cursor.take()
    if word == "align":
        cursor.accept("=")
        found.align = cursor.alignment()
    elif word != "comdat":
        cursor.string()
    elif cursor.token == "(":
        cursor.skip_group()


def _take_group(cursor: Cursor, module: Module, found: FunctionAttributes) -> dict[str, Attribute]:
    cursor.expect("attributes")
    cursor.take()
    cursor.expect("=")
    cursor.expect("{")
    own = _List()
    while not cursor.accept("}"):
        if cursor.token == "align":
            _take_placement(cursor, found)
        elif is_word(cursor.token) or is_string(cursor.token):
            _take_attribute(cursor, module, own)
        else:
            raise cursor.expected("an attribute or `}`")
    return own.finish()


def _take_attribute(cursor: Cursor, module: Module, into: _List) -> None:
    start = cursor.at
    if is_string(cursor.token):
        name = cursor.string()
        # In quotes, the name of a real attribute does not have its meaning.
        name = f'"{name}"' if name in _KNOWN else name
        into.named[name] = Attribute(name, text=cursor.string() if cursor.accept("=") else "")
        return
    token = cursor.take()
    name = vocabulary.ALIVE2_SPELLINGS.get(token, token)
    if name in _STRUCTURED:
        into.named[name] = _STRUCTURED[name](cursor)
    elif name in structured.OLD_MEMORY:
        into.old_memory.append(structured.OLD_MEMORY[name])
    elif name in ("personality", "prefix", "prologue", "preallocated"):
        # A type follows, and for most a constant, so there is no reading on.
        raise cursor.unsupported(f"the attribute {name}", start)
    elif name in _KNOWN or name in module.syntax.function_attributes:
        takes_arguments = name not in _KNOWN or name in vocabulary.ALLOWED["with_arguments"]
        numbers = _numbers(cursor) if takes_arguments else ()
        into.named[name] = Attribute(name, _vscale(cursor, numbers, start) if name == "vscale_range" else numbers)
    else:
        hint = nearest(name, {*vocabulary.FUNCTION_ATTRIBUTES, *module.syntax.function_attributes})
        raise UnknownSyntax(f"{quote(name)} is not an attribute of a function{hint}", cursor.place(start))


def _fold_denormal_strings(cursor: Cursor, module: Module, named: dict[str, Attribute], start: int) -> None:
    """Unless the semantics speak of such a string by its own name."""
    old = [name for name in structured.OLD_DENORMAL if name in named and name not in module.syntax.function_attributes]
    if old:
        folded = structured.denormal_of_strings({name: named.pop(name).text or "" for name in old})
        if folded is None:
            modes = "ieee, preserve-sign, positive-zero or dynamic"
            raise InputError(f'"{old[0]}" takes one or two modes, each {modes}', cursor.place(start, cursor.at))
        named.setdefault(structured.DENORMAL, folded)


def _is_kept(cursor: Cursor, module: Module, attribute: Attribute, start: int) -> bool:
    """Raises for one that is refused. A refused string attribute that is switched off is dropped."""
    name = attribute.name
    status = vocabulary.FUNCTION_ATTRIBUTES.get(name) or vocabulary.STRING_ATTRIBUTES.get(name)
    if status != "refused" or name in module.syntax.function_attributes:
        return True
    if attribute.text in ("", "false"):
        return False
    shown = name if attribute.text is None else f'"{name}"="{attribute.text}"'
    also = f' (or "{structured.OLD_DENORMAL[0]}")' * (name == structured.DENORMAL)
    raise cursor.unsupported(f"the attribute {shown}{also}", start)


def _numbers(cursor: Cursor) -> tuple[int, ...]:
    """Of `alignstack=8`, as a group spells it, or of `allocsize(0, 1)`. The word of `uwtable(sync)` is passed over."""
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
