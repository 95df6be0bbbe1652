"""The strict reader: text in, verified functions out."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from speccheck.errors import NOWHERE, InputError, Place, Unsupported
from speccheck.ir.entities import entity_name
from speccheck.ir.function import Block, Function, Instruction, Local, Operand, Parameter
from speccheck.ir.pair import Line, Pair, Snippet
from speccheck.ir.parse import alive2
from speccheck.ir.parse.constants import parse_loose_constant
from speccheck.ir.parse.cursor import Cursor
from speccheck.ir.parse.functions import parse_function
from speccheck.ir.parse.module import Module, PaddingFound, Paddings, index_entities
from speccheck.ir.parse.types import parse_result_type
from speccheck.ir.parse.verify import check_callees
from speccheck.ir.syntax import Syntax
from speccheck.ir.types import Type

__all__ = ["read_constant", "read_fragment", "read_function", "read_pair", "read_type"]

_T = TypeVar("_T")
_NO_SYNTAX = Syntax({}, {}, frozenset())
_PADDED_STRUCTS = 16


def read_function(snippet: Snippet, syntax: Syntax, *, symbols: bool = False, exact_decimals: bool = False) -> Function:
    """With `symbols`, `$C` is a constant, `$F` a set of flags, and floats are as in `read_constant`.

    With `exact_decimals`, `float 0.1` is an error, as in LLVM 22. Otherwise it is rounded, as in LLVM main.
    """
    return _read([snippet], syntax, symbols=symbols, exact_decimals=exact_decimals)[0]


def read_fragment(
    lines: Sequence[Line],
    file: str,
    syntax: Syntax,
    *,
    parameters: Sequence[Parameter] | None = None,
    symbols: bool = False,
) -> Function:
    """Instructions or blocks with no `define`, among which there may be declarations.

    Without `parameters`, the free names are the inputs, in order of first use. Without a final `ret`, the last value
    is the result.
    """
    declares = [entity_name(text) is not None and not text.lstrip().startswith("define") for _, text in lines]
    context = tuple(line for line, flag in zip(lines, declares, strict=True) if flag)
    own = tuple(line for line, flag in zip(lines, declares, strict=True) if not flag)
    return _read([Snippet(file, "fragment", own, context)], syntax, parameters=parameters, symbols=symbols)[0]


def read_pair(pair: Pair, syntax: Syntax) -> tuple[Function, Function]:
    """Source and target, with one signature. Two fragments share their free names as inputs."""
    if pair.fault:
        raise InputError(*pair.fault)
    source, target = _read([pair.source, pair.target], syntax)
    if _is_fragment(pair.source) and _is_fragment(pair.target):
        source, target = _share_inputs(source, target)
    _check_signatures(source, target)
    for block in (*source.blocks, *target.blocks):
        for instruction in block.instructions:
            if instruction.call and instruction.call.callee[1:].strip('"') in (source.name, target.name):
                raise Unsupported("a call of the rewrite's other side", instruction.place)
    return source, target


def read_type(text: str, syntax: Syntax = _NO_SYNTAX) -> Type:
    return _read_alone(text, Module("", syntax), parse_result_type)


def read_constant(text: str, type_: Type, syntax: Syntax) -> Operand:
    """As LLVM spells it or as reports print it, with any decimal rounded to the type. An error has no place.

    The lanes of a scalable vector may be listed, for any `vscale`.
    """
    module = Module("", syntax, loose_floats=True, loose_values=True)
    return _read_alone(text, module, lambda cursor, _: parse_loose_constant(cursor, module, type_))


def _read_alone(text: str, module: Module, parse: Callable[[Cursor, Module], _T]) -> _T:
    cursor = Cursor("", [(1, text.replace("\n", " "))])
    try:
        found = parse(cursor, module)
        if cursor.token:
            raise cursor.expected("nothing more")
    except InputError as error:
        raise type(error)(error.message, NOWHERE) from None
    except Unsupported as error:
        raise Unsupported(error.construct) from None
    except PaddingFound:
        raise InputError("a constant has no padding") from None
    return found


def _is_fragment(snippet: Snippet) -> bool:
    tokens = (Cursor(snippet.file, [line]).token for line in snippet.lines)
    return next(filter(None, tokens), "") != "define"


def _read(
    snippets: Sequence[Snippet],
    syntax: Syntax,
    *,
    parameters: Sequence[Parameter] | None = None,
    symbols: bool = False,
    exact_decimals: bool = False,
) -> list[Function]:
    printed = any(alive2.is_printed(snippet.lines) for snippet in snippets)
    paddings: Paddings = {}
    while True:
        functions: list[Function] = []
        kept: Paddings = {}
        module: Module | None = None
        try:
            for snippet in snippets:
                entities, before = index_entities(snippet.context), module
                module = Module(snippet.file, syntax, entities, symbols, symbols, False, printed, snippet.header_shown)
                module.paddings, module.kept_fields, module.exact_decimals = paddings, kept, exact_decimals
                if before and _share_nodes(before, module):
                    module.distinct_nodes = before.distinct_nodes
                result = functions[0].type if functions else None
                functions.append(parse_function(module, snippet.name, snippet.lines, parameters, result))
        except PaddingFound as found:
            if found.written in paddings or len(paddings) == _PADDED_STRUCTS:
                place = Place(snippet.file, snippet.lines[0][0])
                raise Unsupported("a struct that Alive2 printed with padding", place) from None
            paddings[found.written] = found.kept
            continue
        assert module is not None
        check_callees([block for function in functions for block in function.blocks], module.signature("call").name)
        if printed:
            _refuse_hidden_padding(module, functions)
        return functions


def _share_nodes(first: Module, second: Module) -> bool:
    """Whether two functions take their distinct metadata nodes from the same lines, and so can number them alike."""
    common = first.distinct_nodes.keys() & second.entities.keys()
    return bool(common) and all(first.entities[name] == second.entities[name] for name in common)


def _refuse_hidden_padding(module: Module, functions: Sequence[Function]) -> None:
    """Padding that is taken for a field would be compared when the struct is returned or passed."""
    for function in functions:
        calls = [instruction for block in function.blocks for instruction in block.instructions if instruction.call]
        for type_ in {function.type, *(operand.type for call in calls for operand in call.operands)}:
            if alive2.may_hide_padding(module, type_):
                raise Unsupported(f"{type_} as Alive2 prints it, where a field may be padding", function.place)


def _check_signatures(source: Function, target: Function) -> None:
    def differ(what: str, ours: object, theirs: object) -> InputError:
        same = source.name == target.name
        first, second = ("the source", "the target") if same else (f"@{source.name}", f"@{target.name}")
        return InputError(f"{what} is {ours} in {first} and {theirs} in {second}", target.place)

    if len(source.parameters) != len(target.parameters):
        raise differ("the number of parameters", len(source.parameters), len(target.parameters))
    for number, (ours, theirs) in enumerate(zip(source.parameters, target.parameters, strict=True), 1):
        if ours.type != theirs.type:
            raise differ(f"parameter {number} ({theirs.name})", ours.type, theirs.type)
    if source.type != target.type:
        raise differ("the result", source.type, target.type)
    if source.variadic != target.variadic:
        raise differ("`...`", *("present" if each.variadic else "absent" for each in (source, target)))
    orders = source.layout.big_endian, target.layout.big_endian
    if set(orders) == {True, False}:
        raise differ("the byte order", *("big-endian" if each else "little-endian" for each in orders))


def _definitions(function: Function) -> dict[str, Instruction]:
    return {each.name: each for block in function.blocks for each in block.instructions if each.name}


def _merged(copies: Sequence[Instruction], source: Block, target: Block) -> Iterator[Instruction]:
    """Each copy comes after as many calls and stores as it does in the source, unless it is needed sooner."""
    names = {each.name for each in copies}
    waiting, effects = deque[tuple[int, Instruction]](), 0
    for each in source.instructions:
        if each.name in names:
            waiting.append((effects, each))
        else:
            effects += bool(each.call or not each.name)
    effects = 0
    for each in target.instructions:
        bundled = [operand for _, operands in each.call.bundles for operand in operands] if each.call else []
        used = (*each.operands, *bundled, each.call and each.call.pointer)
        needed = names.intersection(operand.name for operand in used if isinstance(operand, Local))
        while waiting and (waiting[0][0] <= effects or needed or each is target.instructions[-1]):
            copy = waiting.popleft()[1]
            names.discard(copy.name)
            needed.discard(copy.name)
            yield copy
        yield each
        effects += bool(each.call or not each.name)


def _share_inputs(source: Function, target: Function) -> tuple[Function, Function]:
    """A target may also use what its source defines, and then gets a copy of those instructions."""
    ours, theirs = _definitions(source), _definitions(target)
    inputs = {parameter.name: parameter for parameter in source.parameters}
    borrowed: set[str] = set()
    for parameter in target.parameters:
        known = ours[parameter.name] if parameter.name in ours else inputs.setdefault(parameter.name, parameter)
        if known.type != parameter.type:
            message = f"{parameter.name} is {known.type} in the source and {parameter.type} in the target"
            raise InputError(message, target.place)
        if parameter.name in ours:
            borrowed.add(parameter.name)
    copied = []
    for name, instruction in reversed(ours.items()):
        if name in borrowed:
            if len(source.blocks) > 1 or name in theirs:
                raise InputError(f"the target needs the source's {name}: write its definition out", target.place)
            borrowed.update(operand.name for operand in instruction.operands if isinstance(operand, Local))
            copied.append(instruction)
    for name in inputs:
        if name in theirs:
            raise InputError(f"{name} is an input of the source, so the target cannot define it", theirs[name].place)
    entry = Block(target.blocks[0].label, tuple(_merged(copied[::-1], source.blocks[0], target.blocks[0])))
    parameters = tuple(inputs.values())
    target = replace(target, parameters=parameters, blocks=(entry, *target.blocks[1:]))
    return replace(source, parameters=parameters), target
