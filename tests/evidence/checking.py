"""The whole pipeline, from a file's text to a verdict, in this process."""

from speccheck.checks.verify import VerifyJob
from speccheck.ir.find import find_pairs
from speccheck.model.catalogue.column import resolve_column
from speccheck.solve.settings import Settings


def pair_in(text):
    (pair,) = find_pairs("pair.ll", text.encode()).pairs
    return pair


def verify(text, wording="llvm-22", **settings):
    return verify_pair(pair_in(text), wording, **settings)


def verify_pair(pair, wording="llvm-22", **settings):
    return VerifyJob(pair, resolve_column(wording)).run(Settings(**{"timeout": 20.0} | settings))


def function(name, head, body):
    """`head` is a `define` line without the name, as in `i8 (i8 %x) nounwind`. A `;` in the body starts a line."""
    before, _, after = head.partition(" (")
    return f"define {before} @{name}({after} {{\n" + body.replace("; ", "\n") + "\n}\n"


def outcome(head, source, target, wording="llvm-22", *, target_head=None, module="", **settings):
    """The verdict or, for `refuted`, the kind of failure."""
    text = module + function("src", head, source) + function("tgt", target_head or head, target)
    result = verify(text, wording, **settings)
    assert result.verdict != "error", result.message
    return result.failure or result.verdict
