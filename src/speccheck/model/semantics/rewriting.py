"""Read the entry `rewriting`: the identities that each rewrite flag permits, and who must carry the flag."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, get_args

from speccheck.errors import InputError, nearest
from speccheck.ir.syntax import Signature
from speccheck.model.language.expression import parse_expression
from speccheck.model.semantics.reads import recording
from speccheck.model.semantics.signature import words
from speccheck.model.yamlfile import Fields, Node, Text, choice_of, fields_of, text_of, texts_of
from speccheck.record import record

Carriers = Literal["all", "outermost"]
_IDENTITY = re.compile(r"(.+?)(<?)->(.+?)(?:\sif\s+(\w+(?:\s+and\s+\w+)*))?\s*", re.DOTALL)


@record
class Operation:
    opcode: str
    operands: tuple[Tree, ...]


Tree = Operation | str | float
"""One side of an identity. A string is a variable, which stands for any operand."""


@record
class Identity:
    """In one direction."""

    path: str
    flag: str
    also: tuple[str, ...]
    """The further flags that it needs."""
    before: Operation
    after: Tree


@record
class Rewriting:
    identities: tuple[Identity, ...]
    carriers: Mapping[str, Carriers]
    """For each rewrite flag."""
    inherited: tuple[str, ...]
    complete_for: Mapping[str, tuple[frozenset[str], ...]]
    open_ended: tuple[str, ...]
    leeway: Mapping[str, tuple[str, ...]]
    barriers: frozenset[str]


def read_rewriting(entry: Fields, signatures: Mapping[str, Signature]) -> Rewriting:
    def by_flag(key: str) -> Mapping[str, Node]:
        section = fields_of(entry.get(key), f"`{key}`")
        for text in section.keys.values():
            if key != "carriers" and text.value not in carriers:
                raise InputError(f"say under `carriers` which instructions must carry `{text.value}`", text.place)
        return section.values

    def flags(node: Node | None, what: str) -> tuple[str, ...]:
        for text in texts_of(node, what):
            # This only refuses a fault when a wording is loaded. As a read, any new instruction would change it.
            with recording(alone=True):
                is_taken = any(text.value in signature.flags for signature in signatures.values())
            if not is_taken:
                raise InputError(f"no instruction takes the flag `{text.value}`", text.place)
        return tuple(text.value for text in texts_of(node, what))

    carriers = {flag: choice_of(node, f"`{flag}`", get_args(Carriers)) for flag, node in by_flag("carriers").items()}
    identities = [
        identity
        for flag, section in by_flag("identities").items()
        for name, node in fields_of(section, f"`{flag}`").values.items()
        for identity in _identities(f"rewriting.identities.{flag}.{name}", flag, node, signatures)
    ]
    groups = {flag: fields_of(node, f"`{flag}`") for flag, node in by_flag("complete_for").items()}
    return Rewriting(
        tuple(identities),
        carriers,
        flags(entry.get("inherited"), "`inherited`"),
        {flag: tuple(frozenset(words(each, name)) for name in each.values) for flag, each in groups.items()},
        flags(entry.get("open_ended"), "`open_ended`"),
        {flag: flags(node, f"`{flag}`") for flag, node in by_flag("leeway").items()},
        frozenset(words(entry, "barriers")),
    )


def _identities(path: str, flag: str, node: Node, signatures: Mapping[str, Signature]) -> Iterator[Identity]:
    text = text_of(node, f"`{path}`")
    match = _IDENTITY.fullmatch(text.value)
    if match is None:
        raise InputError("an identity is written `A -> B` or `A <-> B`, with `if FLAG and FLAG` if need be", text.place)
    needed = (flag, *(match[4] or "").split()[::2])

    def tree(part: ast.expr) -> Tree:
        match part:
            case ast.Name(name):
                return name
            case ast.Constant(int() | float() as number):
                return float(number)
            case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
                return -float(number)
            case ast.Call(ast.Name(name), operands, []):
                return Operation(_opcode(name, len(operands), needed, signatures, text), tuple(map(tree, operands)))
        raise InputError(
            f"an identity holds instructions, variables and numbers, not `{ast.unparse(part)}`", text.place
        )

    left, right = (tree(parse_expression(Text(match[n].strip(), text.span), f"`{path}`").tree) for n in (1, 3))
    for before, after in ((left, right), (right, left))[: 2 if match[2] else 1]:
        if not isinstance(before, Operation):
            raise InputError("what an identity rewrites must be an instruction", text.place)
        if extra := Counter(_variables(after)) - Counter(_variables(before)):
            reason = "each use of an undef value may read it differently, so a step cannot add one"
            raise InputError(f"`{min(extra)}` is used more often after the step than before: {reason}", text.place)
        yield Identity(path, flag, needed[1:], before, after)


def _opcode(name: str, count: int, flags: tuple[str, ...], signatures: Mapping[str, Signature], text: Text) -> str:
    """An intrinsic is named without its `llvm.`."""
    signature = signatures.get(name) or signatures.get(f"llvm.{name}")
    if signature is None:
        known = [each.removeprefix("llvm.") for each in signatures]
        raise InputError(f"there is no instruction `{name}`{nearest(name, known)}", text.place)
    types = {*signature.operands.values(), *signature.result}
    is_plain = signature.lifted and not (signature.immediates or signature.predicates)
    if not is_plain or len(types) != 1 or len(signature.result) != 1 or list(signature.variables.values()) != ["float"]:
        raise InputError(f"`{name}` cannot stand in an identity: it must take and yield one float type", text.place)
    if count != len(signature.operands):
        raise InputError(f"`{name}` takes {len(signature.operands)} operands, not {count}", text.place)
    if missing := set(flags).difference(signature.flags):
        raise InputError(f"`{name}` does not take `{min(missing)}`", text.place)
    return signature.name


def _variables(tree: Tree) -> list[str]:
    if isinstance(tree, Operation):
        return [name for operand in tree.operands for name in _variables(operand)]
    return [tree] if isinstance(tree, str) else []
