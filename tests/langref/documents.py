"""Small LangRef sources in both markups, and patches to them."""

import difflib
from pathlib import Path

import pytest

from speccheck.checks.langref.check import ExampleJob
from speccheck.checks.langref.document import CodeBlock
from speccheck.checks.langref.examples import examples_in
from speccheck.checks.langref.gaps import outcome
from speccheck.model.catalogue.column import resolve_column
from speccheck.solve.settings import Settings

DEBIAN = Path("/usr/share/doc/llvm-22-doc/html/_sources/LangRef.rst.txt")
needs_debian = pytest.mark.skipif(not DEBIAN.is_file(), reason="Debian's llvm-22-doc is not installed")


def section(name, syntax, prose, examples, markup="rst", kind="Instruction"):
    if markup == "md":
        return (
            f"(i_{name})=\n\n#### '`{name}`' {kind}\n\n##### Syntax:\n\n```\n{syntax}\n```\n\n"
            f"##### Semantics:\n\n{prose.replace('``', '`')}\n\n##### Example:\n\n```llvm\n{examples}\n```\n\n"
        )

    def heading(title, char):
        return f"{title}\n{char * len(title)}\n\n"

    def code(text):
        return "".join(f"      {line}\n" for line in text.split("\n")) + "\n"

    title, part = f"'``{name}``' {kind}", '"'
    return (
        f".. _i_{name}:\n\n{heading(title, '^')}{heading('Syntax:', part)}::\n\n{code(syntax)}"
        f"{heading('Semantics:', part)}{prose}\n\n{heading('Example:', part)}.. code-block:: llvm\n\n{code(examples)}"
    )


def document(markup="rst"):
    """Every example in it is right, and every syntax line complete."""
    top = "### Arithmetic\n\n" if markup == "md" else "Arithmetic\n----------\n\n"
    return top + "".join(
        section(*parts, markup)
        for parts in (
            (
                "shl",
                "<result> = shl <ty> <a>, <b>\n<result> = shl nuw nsw <ty> <a>, <b>",
                "Bits move up.\n\nOne.\n\nTwo.\n\nToo long a ``shl`` gives poison.\n\nThree.\n\nFour.\n\nNo more.",
                "<result> = shl i8 3, 1 ; yields i8: 6\n<result> = shl i8 3, 9 ; yields poison\n%y = shl i8 %x, 1",
            ),
            (
                "lshr",
                "<result> = lshr [exact] <ty> <a>, <b>",
                "Bits move down.",
                "%a = lshr i8 64, 1\n;\n;\n;\n;\n%b = lshr i8 %a, 1 ; yields i8 16\n%c = lshr i8 %b, 4 ; yields i8 1",
            ),
            (
                "select",
                "<result> = select [fast-math flags] selty <c>, <ty> <a>, <ty> <b>",
                "The flags of a ``select`` see its result.",
                "%r = select nnan i1 true, half 1.0, half 0xH7E00 ; yields half 1.0",
            ),
        )
    )


def line_of(text, part):
    (number,) = [number for number, line in enumerate(text.split("\n"), 1) if part in line]
    return number


def diff(old, new, name="docs/LangRef.rst", context=3):
    lines = difflib.unified_diff(old.splitlines(True), new.splitlines(True), f"a/{name}", f"b/{name}", n=context)
    return "".join(lines)


def run_last(code, wording="llvm-22", **block):
    """The result of the last example in some lines, or nothing if it states none."""
    *_, example = examples_in(CodeBlock(tuple(enumerate(code.split("\n"), 1)), **block))
    return ExampleJob("doc", example, resolve_column(wording)).run(Settings()) if example.stated else None


def judged(code, wording="llvm-22", **block):
    result = run_last(code, wording, **block)
    return outcome(result) if result else "unstated"
