"""The options: what is not about one instruction."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from speccheck.model.semantics import schema
from speccheck.model.semantics.clause import Clause
from speccheck.model.semantics.definition import Compiler
from speccheck.model.semantics.signature import is_true, words
from speccheck.model.yamlfile import Fields, choice_of
from speccheck.record import record


@record
class Options:
    poison_inputs: bool
    undef_inputs: bool
    undef_by_bit: bool
    undef_call_results: bool
    undef_memory: bool
    calls_unwind: bool
    calls_choose: bool
    poison_per_lane: bool
    any_vscale: bool
    undef_constant: str
    same_result: Clause
    same_argument: Clause
    harmless_call: Clause
    abi_attributes: tuple[str, ...]
    unsupported_gains: tuple[str, ...]


def compile_options(entry: Fields, functions: Collection[str]) -> Options:
    compiler = Compiler("options", entry, (), functions)

    def clause(key: str, *names: str) -> Clause:
        return compiler.clause(entry.need(key, "`options`"), key, also=names)

    fields: dict[str, Any] = {key: is_true(entry.need(key, "`options`"), f"`{key}`") for key in schema.SWITCHES}
    fields |= {key: clause(key, "source", "target") for key in schema.COMPARISONS}
    fields |= {key: words(entry, key) for key in schema.WORD_LISTS}
    constant = choice_of(entry.need("undef_constant", "`options`"), "`undef_constant`", schema.UNDEF_CONSTANT)
    return Options(**fields, undef_constant=constant, harmless_call=clause("harmless_call"))
