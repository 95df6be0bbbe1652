"""Rebuild terms with parts replaced, simplifying on the way."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from speccheck.term import arithmetic, bits, floats, logic
from speccheck.term.node import Term, node, walk

_PLAIN: dict[str, Callable[..., Term]] = {
    "not": logic.not_,
    "xor": logic.xor,
    "ite": logic.ite,
    "eq": arithmetic.eq,
    "ult": arithmetic.ult,
    "slt": arithmetic.slt,
    "neg": arithmetic.neg,
    "add": arithmetic.add,
    "mul": arithmetic.mul,
    "udiv": arithmetic.udiv,
    "urem": arithmetic.urem,
    "sdiv": arithmetic.sdiv,
    "srem": arithmetic.srem,
    "umulo": arithmetic.umulo,
    "smulo": arithmetic.smulo,
    "shl": bits.shl,
    "lshr": bits.lshr,
    "ashr": bits.ashr,
    "concat": bits.concat,
}


def rebuild(term: Term, args: tuple[Term, ...]) -> Term:
    """The same operation on other arguments."""
    plain = _PLAIN.get(term.op)
    if plain:
        return plain(*args)
    match term.op:
        case "and":
            return logic.all_of(args) if term.width == 1 else logic.and_(*args)
        case "extract":
            return bits.extract(args[0], *term.data)
        case "sext":
            return bits.sign_extend(args[0], term.width)
        case "with_nan":
            return floats.with_nan(term.data, *args)
        case "apply":
            return node("apply", term.width, args, term.data)
    return floats.operation(term.op, term.width, args, term.data)


def transform(roots: Sequence[Term], change: Callable[[Term], Term], marks: int | None = None) -> list[Term]:
    """Apply `change` bottom up to each term that carries one of `marks`, after its arguments have been replaced."""
    done: dict[Term, Term] = {}
    for term in walk(roots, marks):
        args = tuple([done.get(arg, arg) for arg in term.args])
        done[term] = change(term if args == term.args else rebuild(term, args))
    return [done.get(root, root) for root in roots]


def substitute(roots: Sequence[Term], replacements: Mapping[Term, Term], marks: int | None = None) -> list[Term]:
    """Replace terms, all at once. With `marks`, look only beneath terms that carry one of them."""
    if not replacements:
        return list(roots)
    done = dict(replacements)
    for term in walk(roots, marks):
        if term not in done:
            args = tuple([done.get(arg, arg) for arg in term.args])
            if args != term.args:
                done[term] = rebuild(term, args)
    return [done.get(root, root) for root in roots]


def apply(name: str, width: int, args: tuple[Term, ...]) -> Term:
    """A call of an uninterpreted function. Its widths are part of its identity, as if it were overloaded."""
    return node("apply", width, args, (name, width, tuple(arg.width for arg in args)))
