"""Which laws each definition of a model must keep."""

from __future__ import annotations

from speccheck.checks.bearing import entries_of_calls, may_call
from speccheck.ir.syntax import TERMINATORS
from speccheck.model.semantics.about_memory import entries_of_memory, is_about_memory
from speccheck.model.semantics.derivation import Derived, origins, own_part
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
    "decode-undoes-encode": "A `{}` of what was just stored, as the same type, gives that value and no other.",
    "encode-undoes-decode": "A store of what `{}` has just read there may be dropped.",
    "decode-monotone": "Refining what was stored refines what `{}` reads of it, as any type.",
    "reflexive": "Each `{}` refines itself.",
    "transitive": "What refines a refinement of a `{}` refines that too.",
}
OF_BYTES = ("decode-undoes-encode", "encode-undoes-decode", "decode-monotone")
_DECLARED = "What the type `{}` states as its law `KIND` holds of all its values."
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
    """Of these instructions, attributes and types, or of all."""
    return [
        Law(kind, name, _statement(model, kind, name).format(name))
        for name in definitions or (*model.syntax.signatures, *model.syntax.types)
        for kind in _kinds(model, name)
    ]


def _statement(model: Model, kind: str, name: str) -> str:
    if name in model.syntax.types:
        return _DECLARED.replace("KIND", kind) if kind in model.declared(name).laws else STATEMENTS[kind]
    if kind == "monotone" and model.syntax.signatures[name].form == "call":
        return _MONOTONE_CALL
    return _DROPPED_ATTRIBUTE if kind == "flag-droppable" and name in model.syntax.attributes else STATEMENTS[kind]


def _kinds(model: Model, name: str) -> list[str]:
    if name in model.syntax.types:
        declared = model.declared(name)
        return [*["reflexive", "transitive"] * bool(declared.refines), *declared.laws]
    signature, entry = model.syntax.signatures[name], model.tree[name]
    is_attribute, is_opaque = name in model.syntax.attributes, entry.get("opaque") is not None
    if signature.form == "attribute" and not is_attribute:
        # It is a step of a call, and the call's laws cover it.
        return []
    if signature.form == "library":
        return []
    if not _has_own_laws(model, name):
        return [kind for kind in LAWS if kind in words(own_part(entry), "laws") and not _is_plain_edited(model, name)]
    if (
        is_attribute
        and is_about_memory(model, name)
        and not any(entry.get(key) for key in (*BAD, *model.named("rule")))
    ):
        # What it promises is said by the hooks, of whole functions.
        return []
    varying = [operand for operand in signature.operands if operand not in signature.immediates]
    has_clauses = any(entry.get(section) for section in BAD)
    is_computed = not is_opaque and signature.form not in ("call", *TERMINATORS)
    takes_both = signature.lifted and not signature.vectors_only and not is_about_memory(model, name)
    applies = {
        # An intrinsic with a `doubt` is modelled for some operands only, and this law is about all of them.
        "monotone": bool(varying) and not (signature.form == "intrinsic" and entry.get("doubt")),
        # An attribute that gives another value, or a flag that has an effect, is more than a promise.
        "flag-droppable": not entry.get("effects") and (is_attribute or bool(signature.flags)),
        "inhabited": not is_opaque and bool(signature.result or has_clauses),
        **{kind: kind in words(entry, "laws") for kind in LAWS},
        # A definition that uses its lane's number does not claim to treat all lanes alike.
        "lanewise": is_computed and takes_both and bool(varying) and not model.mentions(name, "lane(?:_count)?"),
        **dict.fromkeys(OF_BYTES, signature.form == "load"),
    }
    return [kind for kind in STATEMENTS if applies.get(kind)]


def _has_own_laws(model: Model, name: str) -> bool:
    """The laws of a derived definition follow from those of its plain one and from its derivations.

    So each derivation is checked on a few definitions only, and an edit to a plain one is judged there alone.
    """
    entry = model.tree[name]
    if not isinstance(entry, Derived):
        return True
    if entry.edits or any(change.path == (name,) for change in model.changes):
        return True
    is_listed = any(name in words(model.tree[each], "checked_on") for each in origins(entry)[1:])
    return (entry.has_own_clauses or is_listed) and not _is_plain_edited(model, name)


def _is_plain_edited(model: Model, name: str) -> bool:
    """Whether a derived definition is edited only by way of its plain one."""
    plain, *derivations = origins(model.tree[name])
    return model.is_edited(plain) and not any(change.path[0] in (name, *derivations) for change in model.changes)


def has_undef(model: Model) -> bool:
    """Whether an operand can be undef. It can then be undef in some bits only, as `and undef, 1` is."""
    return model.options.undef_inputs or model.options.undef_constant == "undef"


def entries_in(law: Law, model: Model) -> list[str]:
    """Those that the functions built to check it use."""
    if law.definition in model.syntax.types:
        return [law.definition]
    signature = model.syntax.signatures[law.definition]
    used = [law.definition, *(entries_of_calls(model) if may_call(model, law.definition) else ())]
    used += entries_of_memory(model) if is_about_memory(model, law.definition) else []
    forms = ["br"] * (signature.form == "phi") + ["indexed"] * (len(signature.result) > 1)
    forms += ["store"] * (law.kind in OF_BYTES)
    return used + [name for form in forms for name in model.with_form(form)]


def entries_around(model: Model) -> list[str]:
    """Those that `entries_in` may give for any law, other than its own definition."""
    forms = [name for form in ("br", "indexed", "store") for name in model.with_form(form)]
    return [*entries_of_calls(model), *entries_of_memory(model), *forms]
