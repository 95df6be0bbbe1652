"""Check what follows from a wording of LLVM's LangRef."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from speccheck.api.check import check
    from speccheck.api.diff import diff
    from speccheck.api.export import export
    from speccheck.api.flags import flags
    from speccheck.api.impact import impact
    from speccheck.api.infer import infer
    from speccheck.api.review import review
    from speccheck.api.verify import verify
    from speccheck.batch.options import Options
    from speccheck.errors import InputError
    from speccheck.refine.result import Counterexample, Result
    from speccheck.report.checked import CheckReport
    from speccheck.report.report import Report

__version__ = "0.1.0"
__all__ = [
    "CheckReport",
    "Counterexample",
    "InputError",
    "Options",
    "Report",
    "Result",
    "check",
    "diff",
    "export",
    "flags",
    "impact",
    "infer",
    "review",
    "verify",
]

# Imported on first use, so that `speccheck --help` loads none of them.
_HOMES = {
    "CheckReport": "report.checked",
    "Counterexample": "refine.result",
    "InputError": "errors",
    "Options": "batch.options",
    "Report": "report.report",
    "Result": "refine.result",
    "check": "api.check",
    "diff": "api.diff",
    "export": "api.export",
    "flags": "api.flags",
    "impact": "api.impact",
    "infer": "api.infer",
    "review": "api.review",
    "verify": "api.verify",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
