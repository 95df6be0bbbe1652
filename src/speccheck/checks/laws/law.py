"""Which laws each definition of a model must keep."""

from __future__ import annotations

from speccheck.checks.bearing import entries_of_calls, may_call
from speccheck.ir.syntax import TERMINATORS
from speccheck.model.semantics.derivation import Derived, origins
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.schema import BAD, LAWS
from speccheck.model.semantics.signature import words
from speccheck.record import record

STATEMENTS = {
    "monotone": "Refining an operand of `{}` (poison to anything, undef to a value) refines its result.",
    "flag-droppable": "Dropping a flag of `{}` is a refinement.",
    "inhabited": "Some input to `{}` gives a defined result, and each of its clauses can fire.",
    "speculatable": "`{}` has no UB, whatever its operands are.",
    "commutative": "The first two operands of `{}` may swap.",
    "lanewise": "`{}` on a vector is the same as on each lane alone.",
}
_DROPPED_ATTRIBUTE = "Dropping the attribute `{}` is a refinement."
# A call with `nnan` is not monotone: a poison argument breaks no flag, but the NaN that it may become does.
_MONOTONE_CALL = "Refining an argument of an opaque `{}` without flags refines the call."


@record
class Law:
    kind: str
    definition: str
    says: str

    @property
    def name(self) -> str:
        return f"law.{self.kind}.{self.definition}"


def laws_of(model: Model, *definitions: str) -> list[Law]:
    """Of these instructions and attributes, or of all."""
    return [
        Law(kind, name, _statement(model, kind, name).format(name))
        for name in definitions or model.syntax.signatures
        for kind in _kinds(model, name)
    ]


def _statement(model: Model, kind: str, name: str) -> str:
    if kind == "monotone" and model.syntax.signatures[name].form == "call":
        return _MONOTONE_CALL
    return _DROPPED_ATTRIBUTE if kind == "flag-droppable" and name in model.syntax.attributes else STATEMENTS[kind]


def _kinds(model: Model, name: str) -> list[str]:
    signature, entry = model.syntax.signatures[name], model.tree[name]
    is_attribute, is_opaque = name in model.syntax.attributes, entry.get("opaque") is not None
    if signature.form == "attribute" and not is_attribute:
        # It is a step of a call, and the call's laws cover it.
        return []
    if not _has_own_laws(model, name):
        return []
    varying = [operand for operand in signature.operands if operand not in signature.immediates]
    has_clauses = any(entry.get(section) for section in BAD)
    is_computed = not is_opaque and signature.form not in ("call", *TERMINATORS)
    takes_both = signature.lifted and not signature.vectors_only
    applies = {
        "monotone": bool(varying),
        "flag-droppable": is_attribute or bool(signature.flags),
        "inhabited": not is_opaque and bool(signature.result or has_clauses),
        **{kind: kind in words(entry, "laws") for kind in LAWS},
        # A definition that uses its lane's number does not claim to treat all lanes alike.
        "lanewise": is_computed and takes_both and bool(varying) and not model.mentions(name, "lane(?:_count)?"),
    }
    return [kind for kind in STATEMENTS if applies[kind]]


def _has_own_laws(model: Model, name: str) -> bool:
    """The laws of a derived definition follow from those of its plain one and from its derivations.

    So each derivation is checked on a few definitions only, and an edit to a plain one is judged there alone.
    """
    entry = model.tree[name]
    if not isinstance(entry, Derived):
        return True
    plain, *derivations = origins(entry)
    own_changes = [change.path for change in model.changes if change.path[0] == name]
    if (name,) in own_changes or entry.edits:
        return True
    if (
        model.is_edited(plain)
        and not own_changes
        and not any(change.path[0] in derivations for change in model.changes)
    ):
        return False
    return entry.has_own_clauses or any(name in words(model.tree[each], "checked_on") for each in derivations)


def has_undef(model: Model) -> bool:
    """Whether an operand can be undef. It can then be undef in some bits only, as `and undef, 1` is."""
    return model.options.undef_inputs or model.options.undef_constant == "undef"


def entries_in(law: Law, model: Model) -> list[str]:
    """Those that the functions built to check it use."""
    signature = model.syntax.signatures[law.definition]
    used = [law.definition, *(entries_of_calls(model) if may_call(model, law.definition) else ())]
    forms = ["br"] * (signature.form == "phi") + ["indexed"] * (len(signature.result) > 1)
    return used + [name for form in forms for name in model.with_form(form)]
