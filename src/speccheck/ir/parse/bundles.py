"""Read operand bundles. On an assumption each states an attribute, and on an opaque call it has unknown effects."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.errors import UnknownIntrinsic, Unsupported
from speccheck.ir import vocabulary
from speccheck.ir.function import Bits, Operand
from speccheck.ir.parse.attributes import applies
from speccheck.ir.parse.scope import Scope
from speccheck.ir.syntax import Signature
from speccheck.ir.types import I1, IntType

# How many operands may follow the value. An alignment may come with an offset.
_ARGUMENTS = {"none": (0,), "bytes": (1,), "alignment": (1, 2)}


def parse_bundles(
    scope: Scope, signature: Signature, arguments: Sequence[Operand]
) -> tuple[tuple[str, tuple[Operand, ...]], ...]:
    """From the bracket after a call. An assumption is an intrinsic that takes one condition and yields nothing."""
    cursor, module = scope.cursor, scope.module
    assumes = signature.form == "intrinsic" and not signature.result and [each.type for each in arguments] == [I1]
    cursor.expect("[")
    if cursor.token == "]":
        raise cursor.expected("an operand bundle")
    bundles = []
    for _ in cursor.items("]"):
        start, name = cursor.at, cursor.string()
        status = vocabulary.BUNDLES.get(name, "refused" if name in vocabulary.VALUE_ATTRIBUTES else None)
        syntax = module.syntax.attributes.get(name)
        counts = _ARGUMENTS.get(syntax.argument) if syntax and status != "refused" else None
        if signature.form == "call" and status in (None, "compared"):
            cursor.expect("(")
            bundles.append((name, tuple(scope.typed_operand() for _ in cursor.items(")"))))
            continue
        if not assumes or not (counts or status == "inert"):
            # On an intrinsic, another wording may define it.
            refusal = UnknownIntrinsic if signature.form == "intrinsic" else Unsupported
            raise refusal(f'the operand bundle "{name}"', cursor.place(start))
        cursor.expect("(")
        operands = tuple(scope.typed_operand() for _ in cursor.items(")"))
        if arguments[0] != Bits(I1, 1):
            raise cursor.error("an assumption with operand bundles must have the condition `true`", start)
        if not counts:
            continue
        if len(operands) - 1 not in counts:
            raise cursor.unsupported(f'the operand bundle "{name}" with {len(operands)} operands', start)
        if not applies(module, name, operands[0].type):
            raise cursor.error(f"`{name}` does not apply to {operands[0].type}", start)
        if not all(isinstance(each.type, IntType) for each in operands[1:]):
            raise cursor.error(f'after its value, the bundle "{name}" takes integers', start)
        bundles.append((name, operands))
    return tuple(bundles)
