"""How an instruction or attribute is written in IR, from its signature."""

from __future__ import annotations

from speccheck.ir.syntax import Pattern, Signature
from speccheck.model.semantics.model import Model

_KINDS = {
    "int": "an integer type",
    "float": "a float type",
    "scalar": "an integer or float type",
    "any": "any type",
    "whole": "any type",
    "lanes": "a number of lanes",
    "lanes_or_scalar": "a number of lanes, or none for a scalar",
}
_ARGUMENTS = {
    "none": "",
    "range": "(T LOW, HIGH)",
    "classes": "(CLASS...)",
    "integer": "(N)",
    "bytes": "(BYTES)",
    "optional_bytes": "[(BYTES)]",
    "alignment": " BYTES",
    "type": "(TYPE)",
    "offsets": "((LOW, HIGH), ...)",
    "captures": "(COMPONENT, ...)",
}


def _kind(kind: str) -> str:
    """It may be a type that YAML declares, or a choice such as `int or ptr`."""
    return " or ".join(_KINDS.get(each, f"a {each} type") for each in kind.split(" or "))


def _type(pattern: Pattern) -> str:
    return str(pattern.element) if pattern.count is None else f"<{pattern.count} x {pattern.element}>"


def spelling(model: Model, name: str) -> str:
    """`%r = add [FLAGS] T %a, %b`."""
    signature = model.syntax.signatures[name]
    if attribute := model.syntax.attributes.get(name):
        return name + _ARGUMENTS[attribute.argument]
    values = {each: each.upper() if each in signature.immediates else f"%{each}" for each in signature.operands}
    typed = ", ".join(f"{_type(pattern)} {values[each]}" for each, pattern in signature.operands.items())
    typed += "".join(f', metadata !"{each.upper()}"' for each in signature.strings)
    types = [_type(pattern) for pattern in signature.result]
    result = f"{{{', '.join(types)}}}" if types[1:] else types[0] if types else "void"
    words = " [FLAGS]" * bool(signature.flags) + " PREDICATE" * bool(signature.predicates)
    named = "%r = " * bool(types)
    match signature.form:
        case "intrinsic" | "call":
            callee = f"{name}({typed})" if signature.form == "intrinsic" else "f(...)"
            return f"{named}call{words} {result} @{callee}"
        case "binary":
            return f"{named}{name}{words} {typed.partition(', ')[0]}, {list(values.values())[-1]}"
        case "phi":
            return f"{named}{name}{words} {result} [ {', '.join(values.values())}, %block ], ..."
        case "br" | "switch":
            return f"{name} {typed}, label %block, ..."
        case "ret" | "unreachable":
            return f"{name} {typed}".strip()
        case "load":
            return f"{named}{name}{words} {result}, {typed}, align ALIGN"
        case "store":
            return f"{name}{words} {typed}, align ALIGN"
        case "alloca":
            return f"{named}{name} TYPE, {typed}, align ALIGN"
        case "address":
            return f"{named}{name}{words} TYPE, {typed}, INDEX..."
        case "attribute" | "library":
            return ""
        case "result_first":
            return f"{named}{name}{words} {result}, {typed}"
        case form:
            return f"{named}{name}{words} {typed}" + {"cast": f" to {result}", "indexed": ", INDEX..."}.get(form, "")


def notes(signature: Signature) -> list[str]:
    """What the placeholders of its spelling stand for."""
    lines = [f"{name} is {_kind(kind)}" for name, kind in signature.variables.items()]
    lines += [f"FLAGS: {' '.join(signature.flags)}"] * bool(signature.flags)
    lines += [f"{name.upper()}: {' '.join(allowed)}" for name, allowed in signature.strings.items()]
    lines += [f"PREDICATE: {' '.join(signature.predicates)}"] * bool(signature.predicates)
    return lines + ["On vectors, it acts on each lane"] * (signature.lifted and bool(signature.operands))
