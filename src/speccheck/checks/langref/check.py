"""The job that runs one example of a LangRef source, and says whether it is wrong, stale or unparseable."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Literal

from speccheck.checks.answering import answer, with_finding
from speccheck.checks.langref.examples import LOCAL, Example, Statement
from speccheck.checks.langref.stated import UNDEFINED, Stated
from speccheck.checks.newer_syntax import ADVICE, read_or_advise
from speccheck.errors import InputError, Place, UnknownSyntax, Unsupported
from speccheck.execute.flow import instructions_of
from speccheck.execute.outcome import Outcome
from speccheck.execute.validate import validate
from speccheck.ir.function import Attribute, Function
from speccheck.ir.pair import Line, Snippet
from speccheck.ir.reader import read_fragment, read_function, read_type
from speccheck.ir.types import FloatType, IntType, Type, lane_types
from speccheck.ir.vocabulary import WELL_DEFINED
from speccheck.model.catalogue.column import Column, load_model
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.refine.byte_order import with_byte_order
from speccheck.refine.facts import check_example, check_fact, yielding
from speccheck.refine.gate import judge, weakest
from speccheck.refine.refinement import Finding, Rewrite, check_refinement
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings
from speccheck.term.floats import is_nan
from speccheck.term.logic import not_, or_
from speccheck.term.node import Term

Fault = Literal["wrong", "stale", "unparseable"]


@record
class ExampleJob:
    """A faulty example is `refuted`, and the result's details list its `faults`."""

    file: str
    example: Example
    column: Column
    document: str = ""
    """The file that the example's lines are in, if `file` is a patch."""
    may_be_new: bool = False
    """Whether a word that we lack may be a feature that we do not model, and so no fault."""
    exact_decimals: bool = True
    """LLVM 22 refuses a decimal that its float type cannot hold. The main branch rounds it."""

    @property
    def name(self) -> str:
        return self.example.statement.text

    @property
    def wording(self) -> str:
        return self.column.label

    def key(self) -> str:
        return repr(("langref", self.file, self.document, self.example, self.may_be_new, self.exact_decimals))

    def run(self, settings: Settings) -> Result:
        result = answer(self, settings, self._check)
        return replace(result, place=Place(self.document or self.file, self.example.statement.line))

    def _check(self, result: Result, budget: Budget) -> Result:
        model, faults, messages = load_model(self.column), list[Fault](), []
        if error := _syntax_error(self.example.statement, model, budget, exact_decimals=self.exact_decimals):
            is_foreign = isinstance(error, UnknownSyntax)
            result = replace(result, foreign_syntax=is_foreign)
            if is_foreign and self.may_be_new:
                advice = error.message.partition(ADVICE)[2]
                return replace(
                    result, verdict="unsupported", message="we have no definition for it" + (advice and ADVICE + advice)
                )
            faults.append("unparseable")
            messages.append(error.message)
        try:
            # Reading is more lenient here, so a constant that LLVM refuses does not hide a second fault.
            fault, finding = _judge(self.example, model, budget)
        except Unsupported:
            if not error:
                raise
            fault, finding = None, Finding("unsupported")
        if fault:
            faults.append(fault)
            messages.append(f"read leniently, {finding.message}" if error else finding.message)
        if not faults:
            return with_finding(result, finding)
        refuted = finding if fault else replace(judge((), holds=False), failure=None)
        return replace(with_finding(result, refuted), message="; ".join(messages), details={"faults": faults})


def _lines(statements: Sequence[Statement]) -> list[Line]:
    """A block may define a name twice, or number its values anyhow. A function may not."""
    names: dict[str, str] = {}
    seen: set[str] = set()
    lines = []
    for statement in statements:
        seen.update(LOCAL.findall(statement.code))
        code = LOCAL.sub(lambda name: names.get(name[0], _unnumbered(name[0])), statement.code)
        if name := statement.name:
            names[name] = _unnumbered(name) + f".line{statement.line}" * (name in seen)
            seen.add(name)
        lines.append((statement.line, f"{names[name]} = {code}" if name else code))
    return lines


def _unnumbered(name: str) -> str:
    return f"%.{name[1:]}" if name[1:].isdigit() else name


def _syntax_error(statement: Statement, model: Model, budget: Budget, *, exact_decimals: bool) -> InputError | None:
    """By the rules of a whole function, which are LLVM's. Those of a fragment allow `NaN` and round decimals."""
    lines = _lines([statement])
    try:
        fragment = read_or_advise(lambda each: read_fragment(lines, "", each.syntax), model)
        _refuse_opaque_calls(fragment, model)
        validate(fragment, model, budget)
        # `%x = i32 1` is the LangRef's shorthand, and leaves nothing but the return.
        if len(fragment.blocks[0].instructions) > 1:
            parameters = ", ".join(f"{each.type} {each.name}" for each in fragment.parameters)
            whole = ((0, f"define void @example({parameters}) {{"), *lines, (0, "ret void"), (0, "}"))
            read_function(Snippet("", "example", whole), model.syntax, exact_decimals=exact_decimals)
    except InputError as error:
        return error
    return None


def _refuse_opaque_calls(function: Function, model: Model) -> None:
    for instruction in instructions_of(function):
        if instruction.call and model.syntax.signatures[instruction.opcode].form == "call":
            raise Unsupported(f"what {instruction.call.callee} returns")


def _function(example: Example, model: Model) -> Function:
    try:
        function = read_fragment(_lines([*example.needs, example.statement]), "", model.syntax)
    except InputError as error:
        raise Unsupported(f"it needs line {error.place.line}, which does not parse: {error.message}") from None
    _refuse_opaque_calls(function, model)
    # An example that names no value for an input speaks of ordinary values.
    defined = (Attribute(WELL_DEFINED),)
    return replace(function, parameters=tuple(replace(each, attributes=defined) for each in function.parameters))


def _judge(example: Example, model: Model, budget: Budget) -> tuple[Fault | None, Finding]:
    function, stated = _function(example, model), example.stated
    assert stated
    stated = replace(stated, results=tuple(_from_bits(result, function.type) for result in stated.results))
    try:
        if stated.type and read_type(stated.type) != function.type:
            return "wrong", judge((), holds=False, note=f"its type is {function.type}, where {stated.type} is stated")
        finding = _holds(function, stated, model, budget)
    except InputError as error:
        return "wrong", judge((), holds=False, note=f"it cannot yield {stated}: {error.message}")
    if finding.verdict != "refuted":
        return None, finding
    if rounded := _rounded(function, stated, finding, model, budget):
        return None, replace(rounded, message="to the digits that are stated")
    # The text around it may have set the byte order.
    if (big := _holds(with_byte_order(function, big_endian=True), stated, model, budget)).verdict == "proved":
        return None, replace(big, message="on a big-endian target")
    has_pointer = any(lane.space is not None for each in function.parameters for lane in lane_types(each.type))
    if function.parameters and (has_pointer or not example.inputs_are_free):
        names = ", ".join(parameter.name for parameter in function.parameters)
        raise Unsupported(f"it depends on {names}, of which lines that are not seen or not run may say more")
    return _fault(function, stated, finding, model, budget)


def _from_bits(result: str, type_: Type) -> str:
    """A digit for each bit, all 0 or 1, is too large to be a decimal."""
    is_bits = isinstance(type_, IntType) and len(result) == type_.width > 1 and not result.strip("01")
    return hex(int(result, 2)) if is_bits else result


def _rounded(function: Function, stated: Stated, finding: Finding, model: Model, budget: Budget) -> Finding | None:
    """A proof, if the stated decimal is the first digits, three or more, of the one float that it yields."""
    example = finding.counterexample
    outcome = example.source.outcome if example and example.source else ""
    if not isinstance(function.type, FloatType) or len(stated.results) > 1:
        return None
    if not all(re.fullmatch(r"-?\d+\.\d+(?:[eE][-+]?\d{1,4})?", each) for each in (outcome, *stated.results)):
        return None
    written = Decimal(stated.results[0])
    _, digits, exponent = written.as_tuple()
    is_near = len(digits) >= 3 and digits[-1] and abs(Decimal(outcome) - written) < Decimal(1).scaleb(int(exponent))
    exact = check_example(function, [outcome], model, budget) if is_near else None
    return exact if exact and exact.verdict == "proved" else None


def _holds(function: Function, stated: Stated, model: Model, budget: Budget) -> Finding:
    if stated.is_partial and UNDEFINED not in stated.results:
        return _can_yield(function, stated.results, model, budget)
    if stated.results == (UNDEFINED,):
        findings = [check_example(function, [result], model, budget) for result in ("undef", "ub")]
        return next((each for each in findings if each.verdict != "refuted"), findings[0])
    results = ["undef" if result == UNDEFINED else result for result in stated.results]
    finding = check_example(function, results, model, budget)
    if finding.verdict != "refuted" or any(word in result for result in results for word in ("ub", "undef", "poison")):
        return finding
    allowed = _is_allowed(function, results, model, budget)
    return allowed if allowed.verdict != "refuted" else finding


def _can_yield(function: Function, results: Sequence[str], model: Model, budget: Budget) -> Finding:
    """Poison and UB allow any result, but that is not what `can be` means."""
    findings = (check_refinement(Rewrite(function, yielding(function, each, model), model), budget) for each in results)
    finding = weakest(findings)
    if example := finding.counterexample:
        message = f"it cannot yield {example.target.outcome if example.target else 'that'}"
        return replace(finding, counterexample=replace(example, target=None, note=""), message=message)
    for worst in ("poison", "ub"):
        if worst not in results and check_example(function, [worst], model, budget).verdict == "proved":
            return check_example(function, results, model, budget)
    return finding


def _is_allowed(function: Function, results: Sequence[str], model: Model, budget: Budget) -> Finding:
    """Whether it yields a defined value, and may yield each of these. A stated NaN stands for any."""
    type_ = function.type
    any_nan = isinstance(type_, FloatType) and not type_.stores_leading_bit and list(results) == ["nan"]

    def is_defined(run: Outcome) -> list[Term]:
        facts = [not_(run.ub), *(not_(or_(lane.is_poison, run.side.differs(lane))) for lane in run.result)]
        return [*facts, is_nan(type_.format, run.result[0].bits)] if any_nan and isinstance(type_, FloatType) else facts

    finding = check_fact(Rewrite(function, function, model), is_defined, budget, ub_excuses=False)
    for result in () if any_nan else results:
        if finding.verdict == "proved":
            finding = check_refinement(Rewrite(function, yielding(function, result, model), model), budget)
    return replace(finding, message="other results are allowed too") if finding.verdict == "proved" else finding


def _unsigned(result: str, type_: Type, stated: Stated) -> str:
    """Integers are printed signed, which misleads beside an example of unsigned arithmetic."""
    if isinstance(type_, IntType) and type_.width <= 128 and result[0] == "-" and stated.results[0].isdigit():
        return f" ({int(result) + (1 << type_.width)} unsigned)"
    return ""


def _fault(function: Function, stated: Stated, finding: Finding, model: Model, budget: Budget) -> tuple[Fault, Finding]:
    """With a message that says what it does yield."""
    example = finding.counterexample
    outcome = example.source.outcome if example and example.source else ""
    for result in filter(None, ("poison", outcome.replace("UB", "ub"))):
        try:
            is_all = check_example(function, [result], model, budget).verdict == "proved"
        except InputError:
            continue
        if is_all:
            is_stale = result == "poison" and stated.results in ((UNDEFINED,), ("undef",), ("ub",))
            does = "is UB" if result == "ub" else f"yields {result}{_unsigned(result, function.type, stated)}"
            return "stale" if is_stale else "wrong", replace(finding, message=f"it {does}, where {stated} is stated")
    inputs = ", ".join(f"{name} = {value}" for name, value in example.inputs.items()) if example else ""
    return "wrong", replace(finding, message=f"with {inputs}, {finding.message}" if inputs else finding.message)
