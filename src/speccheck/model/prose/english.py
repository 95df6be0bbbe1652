"""English for expressions and definitions, from the same trees that the solver and the interpreter read.

Names and literals stand between backticks; nothing else is markup.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping

from speccheck.model.language.builtins import BUILTINS
from speccheck.model.language.expression import callee
from speccheck.model.semantics.definition import Clause, Definition
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.signature import words
from speccheck.record import record

# fmt: off
_SYMBOLS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "mod", ast.LShift: "<<", ast.RShift: ">>",
    ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.Eq: "is", ast.NotEq: "is not", ast.Lt: "<", ast.LtE: "<=",
    ast.Gt: ">", ast.GtE: ">=", ast.In: "is in", ast.NotIn: "is not in", ast.USub: "-", ast.Invert: "~",
}
# fmt: on
_DENIALS = ((" is ", " is not "), (" fits ", " does not fit "), (" has ", " does not have "))
OPENINGS = {
    "ub": "The behaviour is undefined if {}.",
    "poison": "The result is poison if {}.",
    "undef": "The result is undef if {}.",
    "arbitrary": "The result is one arbitrary value if {}.",
    "requires": "It is well formed only if {}.",
    "unsupported": "It is not modelled if {}.",
    "value": "The result is {}.",
    "before": "First, each operand `x` becomes {}.",
    "after": "Then `value`, the result, becomes {}.",
    "applies": "It applies if {}.",
}


@record
class Sentence:
    path: str
    text: str


def _is_statement(node: ast.expr) -> bool:
    """Whether its phrase has a verb."""
    builtin = BUILTINS.get(callee(node)) if isinstance(node, ast.Call) else None
    verbs = (" is ", " has ", " fits ", " <", " >", " hold")
    return isinstance(node, ast.Compare) or bool(builtin and any(verb in builtin.phrase for verb in verbs))


def _needs_brackets(part: ast.expr, whole: ast.expr) -> bool:
    """Where a reader could not otherwise tell what belongs to what."""
    is_open = isinstance(part, ast.BinOp) or (isinstance(part, ast.Call) and len(part.args) > 1)
    match whole:
        case _ if isinstance(part, ast.BoolOp | ast.IfExp):
            return True
        case ast.UnaryOp(ast.Not()):
            return isinstance(part, ast.BinOp | ast.Compare)
        case ast.BinOp() | ast.UnaryOp():
            return is_open or _is_statement(part)
        case ast.Compare():
            builtin = BUILTINS.get(callee(part)) if isinstance(part, ast.Call) else None
            return _is_statement(part) or bool(builtin and ", " in builtin.phrase)
        case ast.Call(ast.Name("any" | "all")):
            return False
        case ast.Call():
            return _is_statement(part) or (is_open and not _is_statement(whole))
    return False


def phrase(node: ast.expr, name: Callable[[str], str] = "`{}`".format, flags: frozenset[str] = frozenset()) -> str:
    def say(part: ast.expr, *, nested: bool = True) -> str:
        text = phrase(part, name, flags)
        return f"({text})" if nested and _needs_brackets(part, node) else text

    match node:
        case ast.Name(word):
            return f"{name(word)} is set" if word in flags else name(word)
        case ast.Constant(value):
            return f"`{value}`" if isinstance(value, str) else str(value)
        case ast.BoolOp(op, parts):
            return (" and " if isinstance(op, ast.And) else " or ").join(map(say, parts))
        case ast.UnaryOp(ast.Not(), ast.Subscript() as item):
            return f"{say(item)} is false"
        case ast.UnaryOp(ast.Not(), operand):
            text = say(operand)
            simple = isinstance(operand, ast.Name) or (
                isinstance(operand, ast.Call) and callee(operand) not in ("any", "all")
            )
            verbs = [pair for pair in _DENIALS if text.count(pair[0]) == 1] if simple else []
            return text.replace(*verbs[0]) if len(verbs) == 1 else f"not {text}"
        case ast.UnaryOp(op, operand):
            return _SYMBOLS[type(op)] + say(operand)
        case ast.BinOp(left, op, right):
            return f"{say(left)} {_SYMBOLS[type(op)]} {say(right)}"
        case ast.Compare(left, ops, rest):
            return " ".join(
                [say(left), *(f"{_SYMBOLS[type(op)]} {say(side)}" for op, side in zip(ops, rest, strict=True))]
            )
        case ast.IfExp(test, then, otherwise):
            return f"{say(then)} if {say(test, nested=False)}, and otherwise {say(otherwise, nested=False)}"
        case ast.List(parts) | ast.Tuple(parts):
            return f"[{', '.join(map(say, parts))}]" if parts else "nothing"
        case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
            return f"({say(item, nested=False)}, for each {_loops(loops, say)})"
        case ast.Subscript(sequence, ast.Slice()):
            return f"`{ast.unparse(node)}`"
        case ast.Subscript(sequence, position):
            return f"item {say(position)} of {say(sequence)}"
        case ast.Call(ast.Name("any" | "all" as which), [ast.ListComp(item, loops) | ast.GeneratorExp(item, loops)]):
            return f"for {'some' if which == 'any' else 'every'} {_loops(loops, say)}, {say(item, nested=False)}"
        case ast.Call(ast.Name("fold"), [steps], [start]):
            return (
                f"the last {name(start.arg or '')}, which starts as {say(start.value)} and becomes in turn {say(steps)}"
            )
        case ast.Call(ast.Name(function), args):
            if builtin := BUILTINS.get(function):
                count = len(builtin.parameters)
                values = ["0", *map(say, args[:count])][-count:]
                mode = "".join(f" (in the rounding mode {say(each)})" for each in args[count:])
                return builtin.phrase.format(**dict(zip(builtin.parameters, values, strict=False))) + mode
            return f"`{function}` of {' and '.join(map(say, args))}"
    return f"`{ast.unparse(node)}`"


def _loops(loops: list[ast.comprehension], say: Callable[[ast.expr], str]) -> str:
    return " and ".join(
        f"{say(loop.target)} in {say(loop.iter)}" + "".join(f" where {say(test)}" for test in loop.ifs)
        for loop in loops
    )


def sentence(clause: Clause, flags: frozenset[str] = frozenset()) -> Sentence:
    text, last = phrase(clause.expression.tree, flags=flags), clause.path.rpartition(".")[2]
    if clause.section in OPENINGS:
        return Sentence(clause.path, OPENINGS[clause.section].format(text))
    if clause.section == "predicates":
        return Sentence(clause.path, f"The predicate `{last}` holds if {text}.")
    return Sentence(clause.path, f"`{last}` means: {text}.")


def _listed(names: tuple[str, ...], joiner: str) -> str:
    quoted = [f"`{name}`" for name in names]
    return f"{', '.join(quoted[:-1])} {joiner} {quoted[-1]}" if len(quoted) > 1 else quoted[0]


def _strictness(definition: Definition) -> str:
    strict, operands = definition.strict, definition.signature.operands
    if not strict:
        return "No poison operand spreads by itself."
    if any(operands[name].count is not None for name in strict):
        return f"The whole result is poison if any lane of {_listed(strict, 'or')} is."
    return f"The result is poison if {_listed(strict, 'or')} is."


def _operand_sentences(definition: Definition) -> list[Sentence]:
    name, sentences = definition.name, []
    if definition.signature.result and definition.signature.operands and definition.opaque is None:
        sentences.append(Sentence(f"{name}.strict", _strictness(definition)))
    if definition.pins:
        sentences.append(
            Sentence(f"{name}.pins", f"Every use sees the same reading of {_listed(definition.pins, 'and')}.")
        )
    if definition.rereads:
        sentences.append(Sentence(f"{name}.rereads", f"Each lane reads {_listed(definition.rereads, 'and')} anew."))
    if definition.once:
        sentences.append(Sentence(f"{name}.once", f"All lanes share one {_listed(definition.once, 'and')}."))
    if definition.opaque is not None:
        known = f", with {_listed(definition.opaque, 'and')}" if definition.opaque else ""
        sentences.append(Sentence(f"{name}.opaque", f"It is an opaque call{known}."))
    return sentences


def describe(model: Model, name: str) -> list[Sentence]:
    """One sentence for each clause of an entry. Those of the rules and functions that it uses are their own."""
    kind = model.kinds[name]
    sentences = _operand_sentences(model.definition(name)) if kind in ("instruction", "attribute") else []
    signature = model.syntax.signatures.get(name)
    written: Mapping[str, object] = model.clauses(name)
    flags = frozenset(signature.flags if signature else words(model.tree[name], "flags"))
    for clause in model.expressions(name):
        if clause.section in ("choose", "frozen", "shared"):
            how = {
                "choose": "chosen once for all uses",
                "frozen": "frozen",
                "shared": "unknown, but the same on both sides",
            }
            own = clause.path.rpartition(".")[2]
            text = f"`{own}` is a value of {phrase(clause.expression.tree)} that is {how[clause.section]}."
            sentences.append(Sentence(clause.path, text))
        else:
            sentences.append(sentence(clause, flags))
    if kind in ("options", "rewriting"):
        described = {each.path for each in sentences} | {f"{name}.{key}" for key in ("kind", "says", "langref")}
        for path, value in written.items():
            if path not in described:
                shown = ", ".join(value) if isinstance(value, list) else value
                sentences.append(Sentence(path, f"`{path.rpartition('.')[2]}` is `{shown}`."))
    return sentences
