"""One side of a rewrite, at one instance and one choice of flags, as a function that LLVM can read."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from speccheck.checks.export.emitter import Emitter
from speccheck.checks.properties.named_values import intermediates, values_named, word_for
from speccheck.checks.properties.premises import lane_scopes
from speccheck.errors import Unsupported
from speccheck.execute.flow import instructions_of
from speccheck.execute.inputs import World
from speccheck.execute.side import SOURCE, Side
from speccheck.ir.entities import entity_name
from speccheck.ir.function import Function, Instruction, Operand, Symbol
from speccheck.ir.printer import format_operand
from speccheck.ir.types import I1, VOID, Type, VectorType
from speccheck.model.catalogue.instances import Instance, functions
from speccheck.model.catalogue.property import Property, expression_of
from speccheck.model.language.evaluator import evaluated_by, evaluator
from speccheck.model.language.expression import Expression
from speccheck.model.language.values import Scalar, same_type
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.term.node import TRUE, const

_DEFINED = "noundef"
_ODD_INPUT = re.compile(r"not (?:undef|poison)\((\w+)\)")


@record
class Case:
    instance: Instance
    flags: Mapping[str, Sequence[str]]
    """The members of each `$F`."""
    constants: Mapping[str, int] | None = None
    """The bits of each constant, in every lane. Without them, the constants are parameters."""


@record
class Written:
    header: str
    """What follows the function's name."""
    type: Type
    body: Sequence[str]
    own: Sequence[str]
    """The lines of the body that the property has, without those made from its expressions."""
    declarations: Sequence[str]
    assumed_of: Sequence[str]
    """The values that an `assume` or `noundef` keeps from being poison, which the `given` does not."""

    @property
    def is_ruled_out(self) -> bool:
        """Whether the `given` plainly fails, as it may for a choice of flags."""
        return any(line.endswith("@llvm.assume(i1 false)") and line not in self.own for line in self.body)

    def named(self, name: str) -> list[str]:
        return [f"define {self.type} @{name}{self.header} {{", *self.body, "}"]


def conjuncts(prop: Property) -> list[Expression]:
    """The parts of its `given` that must all hold."""

    def parts(node: ast.expr) -> Iterator[ast.expr]:
        is_conjunction = isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And)
        yield from (part for each in getattr(node, "values", ()) for part in parts(each)) if is_conjunction else [node]

    return [expression_of(ast.unparse(part)) for each in prop.given.values() for part in parts(each.tree)]


class _Writer:
    def __init__(self, prop: Property, case: Case, model: Model, *, is_source: bool) -> None:
        words = {name[1:]: " ".join(flags) for name, flags in case.flags.items()}
        spelled = replace(case.instance, words={**case.instance.words, **words})
        sides = functions(prop, spelled, model.syntax)
        self.prop, self.case, self.model, self.is_source = prop, case, model, is_source
        self.function: Function = sides[0 if is_source else -1]
        self.lines = spelled.lines(prop.source if is_source else prop.target)
        self.taken = {*(name for side in sides for name in intermediates(side)), *(f"%{x}" for x in prop.inputs)}
        self.taken |= {block.label for side in sides for block in side.blocks}
        self.emitter = Emitter(model, {*self.taken, *(f"%{name}" for name in prop.constants)})
        self.world = World(model)
        self.world.flag_sets = {name: dict.fromkeys(flags, TRUE) for name, flags in case.flags.items()}
        self.types: dict[str, Type] = {name: case.instance.type_of(text) for name, text in prop.constants.items()}
        self.types |= {each.name[1:]: each.type for each in self.function.parameters}
        self.spellings = {name: self._parameter_for(name) for name in (*prop.constants, *prop.inputs)}
        for each in instructions_of(self.function) if is_source else ():
            if each.name and word_for(each.name) not in (*self.types, *prop.computed):
                self.types[word_for(each.name)], self.spellings[word_for(each.name)] = each.type, each.name
        self._values: dict[str, Scalar] = {}

    def _parameter_for(self, name: str) -> str:
        return f"%{name}" + ".constant" * (name in self.prop.constants and f"%{name}" in self.taken)

    def _value(self, name: str) -> list[Scalar]:
        if name not in self._values:
            if name in self.prop.computed:
                self._values[name] = self._evaluated(self.prop.computed[name])
            else:
                x = self.emitter.holding(self.spellings[name], self.types[name])
                fixed = (self.case.constants or {}).get(name)
                self._values[name] = x if fixed is None else Scalar(x.type, const(x.type.width, fixed))
        return [self._values[name]]

    def _leaves(self, expression: Expression) -> set[str]:
        """The constants, inputs and values that it depends on."""
        names = values_named(expression)
        if "lane" in names or expression.names() & {"poison", "undef"} - names:
            raise Unsupported(f"`{expression.text}`, which IR cannot state", expression.origin.place)
        inner = [self._leaves(self.prop.computed[name]) for name in names & self.prop.computed.keys()]
        return (names & self.types.keys()).union(*inner)

    def _shape(self, expression: Expression) -> VectorType | None:
        types = [self.types[name] for name in self._leaves(expression) if name not in (self.case.constants or ())]
        return next((each for each in types if isinstance(each, VectorType)), None)

    def _evaluated(self, expression: Expression) -> Scalar:
        named = {name: partial(self._value, name) for name in (*self.types, *self.prop.computed)}
        (scope,) = lane_scopes(expression, self.case.instance, Side(self.world, SOURCE), named)
        with evaluated_by(self.emitter.compiler):
            return same_type(evaluator(expression)(scope))[0]

    def _assume(self, expression: Expression) -> None:
        emitter = self.emitter
        emitter.shape = self._shape(expression)
        if (term := self._evaluated(expression).bits) is not TRUE:
            holds = emitter.operand(term)
            if emitter.shape:
                holds = emitter.add(f"call i1 @llvm.vector.reduce.and({emitter.shaped(I1)} {holds})")
            emitter.lines.append(f"call void @llvm.assume(i1 {holds})")

    def _operand(self, operand: Operand) -> str:
        if not isinstance(operand, Symbol):
            return format_operand(operand)
        self.emitter.shape = operand.type if isinstance(operand.type, VectorType) else None
        (x,) = self._value(operand.name[1:])
        return self.emitter.operand(x.bits, x.type)

    def _instruction(self, each: Instruction) -> str:
        """In LLVM's own spelling, since a property may use Alive2's, or a float literal that LLVM would refuse."""
        signature, call = self.model.syntax.signatures[each.opcode], each.call
        plain = list(map(self._operand, each.operands))
        literals = {at for at, name in enumerate(signature.operands) if name in signature.immediates}
        literals.update(range(1, len(plain)) if signature.form == "switch" else ())
        for at, (operand, text) in enumerate(zip(each.operands, plain, strict=True)):
            if at in literals and isinstance(operand, Symbol) and text.startswith("%"):
                raise Unsupported(
                    f"`{operand.name}` where IR needs a literal: list its values under `each`", each.place
                )
        typed = [f"{operand.type} {text}" for operand, text in zip(each.operands, plain, strict=True)]
        head = " ".join(filter(None, (each.opcode, *each.flags, each.predicate)))
        labels = [f"label {label}" for label in each.labels]
        is_bare = not (each.attributes or each.metadata) and not (
            call and (any(call.argument_attributes) or call.function_attributes or call.bundles or call.strings)
        )
        match signature.form if is_bare else None:
            case "binary":
                text = f"{head} {', '.join([typed[0], *plain[1:]])}"
            case "typed" | "indexed" | "br":
                text = f"{head} {', '.join([*typed, *map(str, each.indices), *labels])}"
            case "cast":
                text = f"{head} {typed[0]} to {each.type}"
            case "intrinsic":
                text = f"{' '.join(('call', *each.flags))} {each.type} @{each.opcode}({', '.join(typed)})"
            case "phi":
                text = f"{head} {each.type} " + ", ".join(
                    f"[ {x}, {y} ]" for x, y in zip(plain, each.labels, strict=True)
                )
            case "ret":
                text = f"{head} {typed[0] if typed else VOID}"
            case _:
                symbols = {x.name: text for x, text in zip(each.operands, plain, strict=True) if isinstance(x, Symbol)}
                text = re.sub(
                    r"\$\w+", lambda found: symbols.get(found[0], found[0]), re.sub(r"^%\S+ = ", "", each.text)
                )
        if re.search(r"\$\w", text):
            raise Unsupported("a symbolic constant inside another constant", each.place)
        return f"{each.name} = {text}" if each.name else text

    def _declarations(self) -> list[str]:
        declared = {name: text.strip() for _, text in self.lines if (name := entity_name(text))}
        for each in instructions_of(self.function):
            if each.call and each.call.callee.startswith("@") and not each.call.callee.startswith("@llvm."):
                types = ", ".join(str(operand.type) for operand in each.operands)
                declared.setdefault(each.call.callee, f"declare {each.type} {each.call.callee}({types})")
        return list(declared.values())

    def _header(self, defined: Sequence[str]) -> str:
        prop, instance = self.prop, self.case.instance
        parameters = []
        for name, text in prop.inputs.items():
            spelled = instance.spelled(text)
            parameters.append(f"{spelled}{f' {_DEFINED}' * (name in defined and _DEFINED not in spelled)} %{name}")
        for name in prop.constants if self.case.constants is None else ():
            parameters.append(f"{self.types[name]} {_DEFINED} {self.spellings[name]}")
        return " ".join([f"({', '.join(parameters)})", *(instance.fill(text.value) for text in prop.attributes)])

    def written(self) -> Written:
        prop, blocks = self.prop, self.function.blocks
        odd = {each: found[1] for each in conjuncts(prop) if (found := _ODD_INPUT.fullmatch(each.text))}
        defined = [name for name in odd.values() if name in prop.inputs]
        texts = {each.text for each, name in odd.items() if name in defined}
        assumed = [each for each in conjuncts(prop) if each.text not in texts] if self.is_source else []
        late = [each for each in assumed if self._leaves(each) - {*prop.inputs, *prop.constants}]
        if late and len(blocks) > 1:
            raise Unsupported("a `given` about a value of a source that has several blocks")
        for each in (each for each in assumed if each not in late):
            self._assume(each)
        own, start = [], int(len(blocks) > 1)
        for block in blocks:
            own += [f"{block.label[1:]}:"] * start
            own += [f"  {self._instruction(each)}" for each in block.instructions]
        body = [*own[:start], *(f"  {line}" for line in self.emitter.lines)]
        known = {*prop.inputs, *prop.constants}
        for line in own[start:]:
            body.append(line)
            # Each `assume` stands as early as it can: one after a call says nothing of a run that stops in the call.
            known.add(word_for(line.split()[0]) if " = " in line else "")
            before = len(self.emitter.lines)
            for each in [each for each in late if self._leaves(each) <= known]:
                late.remove(each)
                self._assume(each)
            body += [f"  {each}" for each in self.emitter.lines[before:]]
        values = {*defined, *(name for each in assumed for name in self._leaves(each))} - prop.constants.keys()
        exposed = [
            self.spellings[x] for x in sorted(values) if x not in prop.inputs or _DEFINED not in prop.inputs[x].value
        ]
        return Written(
            self._header(defined),
            self.function.type,
            _renumbered(body, self.taken),
            _renumbered(own, self.taken),
            self._declarations(),
            exposed,
        )


def _renumbered(lines: Sequence[str], taken: Collection[str]) -> list[str]:
    """LLVM wants numbered values in order, and a property need not have them so."""
    prefix = "v"
    while any(f"%{prefix}{name[1:]}" in taken for name in taken if name[1:].isdigit()):
        prefix += "v"
    return [re.sub(r"(%|^)(\d+)\b", rf"\1{prefix}\2", line) for line in lines]


def written(prop: Property, case: Case, model: Model, *, is_source: bool) -> Written:
    """Raises `Unsupported` for what IR cannot state."""
    return _Writer(prop, case, model, is_source=is_source).written()
