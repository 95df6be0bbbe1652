"""Every way in which one clause of `semantics/` is removed, negated or perturbed, and the model that results."""

import ast
from dataclasses import dataclass

from speccheck.errors import InputError
from speccheck.model.catalogue.column import baseline_model
from speccheck.model.language.expression import parse_expression
from speccheck.model.semantics import schema
from speccheck.model.semantics.derivation import Derived, with_derived
from speccheck.model.semantics.edits import Change, leaves
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.typecheck import check_model
from speccheck.model.yamlfile import Fields, Items, Text, plain

# These say how an entry is written or what is claimed of it, and not what it means.
# fmt: off
NOT_CLAUSES = {
    "kind", "langref", "says", "phrase", "aliases", "laws", "form", "lifted", "types", "operands", "result", "flags",
    "floats_only", "strings", "immediates", "broadcast", "scalars", "argument", "from", "by", "without", "checked_on",
    "spelling", "fields", "stored", "guards", "settles",
}
# fmt: on


@dataclass(frozen=True)
class Mutant:
    clause: str
    how: str
    edits: tuple
    """Paths, each with its new text or list of texts, or `None` to remove it."""

    @property
    def name(self):
        return f"{self.clause} {self.how}"

    @property
    def entry(self):
        return self.edits[0][0][0]

    @property
    def section(self):
        return self.edits[0][0][1]


def all_mutants():
    """Each item holds candidates in order. A clause's type is not written, so the first that type-checks is used."""
    model = baseline_model()
    # What a derived definition inherits is mutated where it is written.
    written = {name: entry.written if isinstance(entry, Derived) else entry for name, entry in model.tree.items()}
    found = [each for path, node in leaves(written) for each in _of_leaf(model, path, node)]
    own = [name for name in model.named("instruction", "attribute") if not isinstance(model.tree[name], Derived)]
    return found + [each for name in own for each in _of_strictness(model, name)]


def _of_leaf(model, path, node):
    clause, section, written = ".".join(path), path[1], plain(node)

    def becomes(how, new):
        return Mutant(clause, how, ((path, new),))

    removed = [becomes("removed", None)]
    if section in NOT_CLAUSES or section == "strict" or (section == "parameters" and model.kinds[path[0]] != "rule"):
        return []
    if section == "identities":
        return [removed]
    if section == "carriers":
        return [[becomes("as outermost", "outermost")]]
    if section in (
        "inherited",
        "complete_for",
        "open_ended",
        "leeway",
        "barriers",
        "pins",
        "rereads",
        "once",
        "opaque",
        "shorthands",
        *schema.WORD_LISTS,
    ):
        rest = {item: tuple(other for other in written if other != item) for item in written}
        return [[Mutant(f"{clause}.{item}", "removed", ((path, rest[item]),))] for item in written]
    if section == "yields":
        # Its clauses name `argument`, which only `yields` brings into scope.
        (operand,) = model.syntax.signatures[path[0]].operands
        return [[Mutant(clause, "negated", ((path, "false"), ((path[0], "let", "argument"), operand)))]]
    if section in ("last", *schema.SWITCHES):
        return [[becomes("negated", "false" if written == "true" else "true")]]
    if section == "undef_constant":
        return [[becomes(f"as {other}", other)] for other in schema.UNDEF_CONSTANT if other != written]
    if section == "words":
        return [[becomes("plus one", str(int(written) + 1))]]
    if section in schema.FREE:
        return [
            [Mutant(clause, f"fixed at {n}", ((path, None), ((path[0], "let", path[2]), f"from_bits({n}, {written})")))]
            for n in (0, -1)
        ]
    if model.kinds.get(section) == "rule" and len(path) == 2:
        if not model.tree[section].get("flags"):
            return [removed]
        # To remove the rule would take its flags out of the syntax, which any use of one would notice.
        return [[Mutant(clause, "checking nothing", (((*path, "checks"), "[]"),))]]
    assert section in schema.EXPRESSIONS or model.kinds.get(section) == "rule", f"no mutation is known for {clause}"
    changed = [becomes(how, text) for how, text in _perturbations(parse_expression(node, clause).tree)]
    if section == "let":
        changed = [*_with_poison_kept(model, path, written), *changed]
    is_case = section == "let" and len(path) == 4
    if section == "effects":
        return [removed]
    if section in (*schema.BAD, "before", "after") or is_case or model.kinds.get(section) == "rule":
        return [removed, changed]
    return [changed]


def _perturbations(tree):
    text = ast.unparse(tree)
    if isinstance(tree, ast.Tuple):
        fields = [ast.unparse(field) for field in tree.elts]
        yield "negated", f"({', '.join(f'not ({field})' for field in fields)})"
        yield "with its low bit flipped", f"({', '.join(f'from_bits(bits({f}) ^ 1, {f})' for f in fields)})"
        return
    if isinstance(tree, ast.List):
        yield ("emptied", "[]") if tree.elts else ("as all operands", "operands")
        return
    yield "negated", f"not ({text})"
    if "undef(" in text:
        # The language lets `undef(...)` be a reason for UB, and never its negation.
        yield "as true", "true"
    yield "plus one", f"({text}) + 1"
    yield "with its low bit flipped", f"from_bits(bits({text}) ^ 1, {text})"
    if isinstance(tree, ast.IfExp):
        yield "with its branches swapped", ast.unparse(ast.IfExp(tree.test, tree.orelse, tree.body))
    yield "emptied", "[]"
    yield "reversed", f"reversed({text})"
    yield "as zero", "0"


def _with_poison_kept(model, path, written):
    """The value's low bit is flipped, while the clauses that ask whether it is poison go on asking of the old one."""
    asked = f"poison({path[-1]})"
    others = [
        (other, text.replace(asked, f"poison({written})"))
        for other, node in leaves({path[0]: model.tree[path[0]]})
        if isinstance(text := plain(node), str) and asked in text
    ]
    flipped = (path, f"from_bits(bits({written}) ^ 1, {written})")
    return [Mutant(".".join(path), "with its low bit flipped", (flipped, *others))] if others else []


def _of_strictness(model, name):
    """Every operand changes sides, whether `strict` is written or left to its default."""
    definition = model.definition(name)
    signature, strict = definition.signature, definition.strict
    for operand in signature.operands if signature.result else ():
        if operand not in signature.immediates:
            changed = tuple(each for each in signature.operands if (each in strict) != (each == operand))
            how = "removed" if operand in strict else "added"
            yield [Mutant(f"{name}.strict.{operand}", how, (((name, "strict"), changed),))]


def _changed(fields, keys, node):
    inner = _changed(fields.get(keys[0]) or Fields({}, {}, fields.span), keys[1:], node) if keys[1:] else node
    return fields.changed(keys[0], Text(keys[0], fields.span), inner)


def model_of(mutant):
    """`None` if it does not load or type-check."""
    tree, changes = dict(baseline_model().tree), []
    for path, new in mutant.edits:
        span = tree[path[0]].span
        node = (
            Items(tuple(Text(item, span) for item in new), span) if isinstance(new, tuple) else new and Text(new, span)
        )
        entry = tree[path[0]]
        tree[path[0]] = _changed(entry.written if isinstance(entry, Derived) else entry, path[1:], node)
        changes.append(Change(mutant.name, "replace", path, node))
    try:
        model = Model(with_derived(tree), changes)
        if mutant.section in schema.CONDITIONS:
            # The type check would try the definition at just those types which it was not written for.
            model.definition(mutant.entry)
        else:
            check_model(model, {mutant.entry})
    except InputError:
        return None
    return model
