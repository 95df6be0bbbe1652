"""The job that has LLVM make a function's target: with llvmlite's passes, or with the author's own `opt`."""

from __future__ import annotations

import re
import subprocess
from dataclasses import replace
from functools import cache
from typing import Any

from speccheck.checks.answering import answer
from speccheck.errors import InputError
from speccheck.ir.find import find_pairs
from speccheck.ir.pair import Pair, Snippet
from speccheck.ir.standalone import standalone
from speccheck.record import record
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.settings import Settings

DEFAULT_PASSES = "simplifycfg,instcombine<no-verify-fixpoint>"
"""What llvmlite runs, as `opt` spells it."""


@record
class Opt:
    path: str
    passes: str = DEFAULT_PASSES


@record
class OptimiseJob:
    """`proved` means only that there is a target: `pair_from` gives it."""

    source: Snippet
    opt: Opt | None = None

    @property
    def file(self) -> str:
        return self.source.file

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def wording(self) -> str:
        return ""

    @property
    def module(self) -> str:
        return standalone(self.source)

    def key(self) -> str:
        import llvmlite

        return repr(("optimise", llvmlite.__version__, self.opt, self.module))

    def run(self, settings: Settings) -> Result:
        return answer(self, settings, self._work)

    def _work(self, result: Result, budget: Budget) -> Result:
        with budget.stage("optimising"):
            text = run_opt(self.opt, self.module, budget.left()) if self.opt else _run_llvmlite(self.module)
        try:
            functions = find_pairs(self.file, text.encode(), lone_functions=True).unpaired
        except InputError:
            functions = ()
        target = next((function for function in functions if function.name == self.name), None)
        if target is None:
            raise Undecided(f"the optimiser's output has no @{self.name}")
        details = {"lines": target.lines, "context": target.context}
        return replace(result, verdict="ran", details=details)


def pair_from(source: Snippet, optimised: Result) -> Pair:
    lines, context = (
        tuple((number, text) for number, text in optimised.details[part]) for part in ("lines", "context")
    )
    return Pair(source.name, source, Snippet(f"{source.file} (optimised)", source.name, lines, context))


def run_opt(opt: Opt, module: str, seconds: float) -> str:
    """Raises `Undecided` with what went wrong."""
    command = [opt.path, "-S", f"-passes={opt.passes}"]
    try:
        child = subprocess.run(command, input=module.encode(), capture_output=True, timeout=seconds, check=False)
    except subprocess.TimeoutExpired:
        raise Undecided(f"{opt.path} ran out of time") from None
    except OSError as error:
        raise Undecided(f"cannot run {opt.path}: {error.strerror}") from None
    if child.returncode:
        said = _cause(child.stderr.decode(errors="replace")) or f"its status was {child.returncode}"
        raise Undecided(f"{opt.path} failed: {said}")
    return child.stdout.decode(errors="replace")


def _cause(said: str) -> str:
    """LLVM's places are in a module that the user never sees."""
    found = re.search(r"error: (.*)", said) or re.search(r"(\S.*)", said)
    return found[1] if found else ""


@cache
def _machine() -> Any:
    from llvmlite import binding

    binding.initialize_native_target()
    return binding.Target.from_default_triple().create_target_machine()


def _run_llvmlite(text: str) -> str:
    from llvmlite import binding

    try:
        module = binding.parse_assembly(text, binding.create_context())
        module.verify()
    except RuntimeError as error:
        raise Undecided(f"LLVM cannot read it: {_cause(str(error))}") from None
    passes = binding.create_new_module_pass_manager()
    passes.add_simplify_cfg_pass()
    passes.add_instruction_combine_pass()
    passes.run(module, binding.create_pass_builder(_machine(), binding.create_pipeline_tuning_options()))
    return str(module)
