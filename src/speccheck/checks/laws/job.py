"""The laws of a model, and the job that checks one of them."""

from __future__ import annotations

from speccheck.ir.syntax import TERMINATORS
from speccheck.ir.types import IntType
from speccheck.model.catalogue.column import Column, load_model
from speccheck.model.catalogue.reach import same_on_integers
from speccheck.model.semantics.derivation import Derived, origins
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.schema import BAD, LAWS
from speccheck.model.semantics.signature import words
from speccheck.record import record
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings

STATEMENTS = {
    "monotone": "Refining an operand of `{}` (poison to anything, undef to a value) refines its result.",
    "flag-droppable": "Dropping a flag of `{}` is a refinement.",
    "inhabited": "Some input to `{}` gives a defined result, and each of its clauses can fire.",
    "speculatable": "`{}` has no UB, whatever its operands are.",
    "commutative": "The first two operands of `{}` may swap.",
    "lanewise": "`{}` on a vector is the same as on each lane alone.",
}
_DROPPED_ATTRIBUTE = "Dropping the attribute `{}` is a refinement."
# With flags it does not hold: they look at arguments whose poison does not spread.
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
        # One that asks which lane it is in does not claim to treat them alike.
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
    """Whether an operand can be undef. If one can, it can be partly so, whatever holds for arguments."""
    return model.options.undef_inputs or model.options.undef_constant == "undef"


def may_call(model: Model, name: str) -> bool:
    return model.syntax.signatures[name].form == "call" or model.tree[name].get("opaque") is not None


def shared_by_laws(model: Model) -> list[str]:
    """The entries that the laws of any definition may depend on. Those of calls depend on more."""
    return ["options", *model.with_form("ret"), *model.with_form("indexed")]


def law_fingerprint(model: Model, law: Law) -> tuple[object, ...]:
    """Equal in two models if the law must have the same result in both, `has_undef` aside."""
    signature = model.syntax.signatures[law.definition]
    forms = {"ret"}
    options = model.option_fingerprints
    patterns = (*signature.operands.values(), *signature.result)
    has_floats = any(
        signature.variables.get(str(each.element)) != "int" and not isinstance(each.element, IntType)
        for each in patterns
    )
    # These two compare no results.
    compares = law.kind not in ("inhabited", "speculatable")
    same = compares and (options["same_result"] if has_floats else same_on_integers(model))
    parts = [same, model.fingerprint(law.definition)]
    if may_call(model, law.definition):
        forms |= {"call", "attribute"}
        parts += [model.fingerprint("options"), model.fingerprint("ending")]
    if law.kind == "lanewise" and len(signature.result) > 1:
        forms.add("indexed")
    if law.kind == "lanewise" or not signature.lifted or model.mentions(law.definition, "vector", "lane(?:_count)?"):
        parts.append(options["poison_per_lane"])
    parts += [model.fingerprint(name) for form in sorted(forms) for name in model.with_form(form)]
    return tuple(parts)


@record
class LawJob:
    law: Law
    column: Column

    @property
    def file(self) -> str:
        return load_model(self.column).tree[self.law.definition].span.file

    @property
    def name(self) -> str:
        return self.law.name

    @property
    def wording(self) -> str:
        return self.column.label

    def key(self) -> str:
        return repr(("law", self.column.digest, self.law.name))

    def run(self, settings: Settings) -> Result:
        from speccheck.checks.answering import answer
        from speccheck.checks.laws.statements import parts_of
        from speccheck.checks.properties.job import check_parts

        def work(result: Result, budget: Budget) -> Result:
            parts = parts_of(self.law, load_model(self.column), budget)
            return check_parts(parts, result, budget, otherwise="none of the sample types suits its definition")

        return answer(self, settings, work)
