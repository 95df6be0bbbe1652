"""Measure how time and memory grow with the size of a pair, at a usual size and at ten times that.

python bench/growth.py
"""

import sys
import tempfile
from pathlib import Path

from harness import print_table, small_pair, speccheck


def instructions(size, is_target, last="add"):
    """The sides differ in the order of every instruction's operands."""
    lines = ["%v0 = add i32 %x, 0"]
    for n in range(size):
        operands = [f"%v{n}", "%y"][:: -1 if is_target else 1]
        lines.append(f"%v{n + 1} = {('add', 'xor', 'mul')[n % 3]} i32 {', '.join(operands)}")
    return [*lines, f"%r = {last if is_target else 'add'} i32 %v{size}, 1", "ret i32 %r"]


def wrong_at_the_end(size, is_target):
    return instructions(size, is_target, "sub")


def diamonds(size, is_target):
    """Each branch is on the value that the one before it gave."""
    lines = ["%v0 = add i32 %x, 0"]
    for n in range(size):
        doubled, lowered = ("shl i32 {}, 1", "add i32 {}, -3") if is_target else ("mul i32 {}, 2", "sub i32 {}, 3")
        lines += [f"%c{n} = icmp slt i32 %v{n}, %y", f"br i1 %c{n}, label %left{n}, label %right{n}"]
        lines += [f"left{n}:", f"%a{n} = {doubled.format(f'%v{n}')}", f"br label %join{n}"]
        lines += [f"right{n}:", f"%b{n} = {lowered.format(f'%v{n}')}", f"br label %join{n}"]
        lines += [f"join{n}:", f"%v{n + 1} = phi i32 [ %a{n}, %left{n} ], [ %b{n}, %right{n} ]"]
    return [*lines, f"ret i32 %v{size}"]


def stores(size, is_target):
    """The target fills an array from its other end."""
    lines = []
    for n in reversed(range(size)) if is_target else range(size):
        lines += [f"%at{n} = getelementptr i32, ptr %p, i64 {n}", f"store i32 {n}, ptr %at{n}"]
    return [*lines, "ret i32 0"]


def objects(size, is_target):
    """A value passes through each local in turn, and the target has none of them."""
    lines = ["%v0 = add i32 %x, 0"]
    for n in range(0 if is_target else size):
        lines += [f"%s{n} = alloca i32", f"store i32 %v{n}, ptr %s{n}", f"%v{n + 1} = load i32, ptr %s{n}"]
    return [*lines, f"ret i32 %v{0 if is_target else size}"]


def calls(size, is_target):
    lines = ["%v0 = add i32 %x, 0"]
    for n in range(size):
        lines.append(f"%a{n} = {'shl' if is_target else 'mul'} i32 %v{n}, {1 if is_target else 2}")
        lines.append(f"%v{n + 1} = call i32 @f(i32 %a{n})")
    return [*lines, f"ret i32 %v{size}"]


SHAPES = (
    ("instructions", instructions, 500, "proved"),
    ("instructions, the last one wrong", wrong_at_the_end, 500, "refuted"),
    ("diamonds in a row, with undef inputs", diamonds, 10, "proved"),
    ("stores", stores, 10, "proved"),
    ("locals", objects, 10, "proved"),
    ("calls", calls, 10, "proved"),
)


def pair(body, size):
    parameters = "i32 %x, i32 %y" + ", ptr %p" * (body is stores)
    sides = (f"define i32 @{name}({parameters}) {{\n" + "\n".join(body(size, name == "tgt")) for name in ("src", "tgt"))
    return "declare i32 @f(i32)\n" + "".join(f"{side}\n}}\n" for side in sides)


def main():
    rows, wrong = [], False
    with tempfile.TemporaryDirectory() as scratch:
        inputs = []
        for name, body, usual, verdict in SHAPES:
            for size in (usual, 10 * usual):
                inputs.append((f"{size:,} {name}", Path(scratch, f"{len(inputs)}.ll"), verdict))
                inputs[-1][1].write_text(pair(body, size))
        for size in (500, 5000):
            inputs.append((f"{size:,} small files", Path(scratch, str(size)), "proved"))
            inputs[-1][1].mkdir()
            for number in range(size):
                (inputs[-1][1] / f"{number}.ll").write_text(small_pair(number))
        for name, path, verdict in inputs:
            run = speccheck("verify", path, "--format", "json", "--jobs", 2, "--no-cache", "--timeout", 20)
            verdicts = {result["verdict"] for result in run.results}
            wrong |= verdicts != {verdict}
            rows.append([name, f"{run.seconds:.1f} s", f"{run.peak_mib:.0f} MiB", ", ".join(sorted(verdicts))])
    print_table(["input", "elapsed", "largest process", "verdict"], rows)
    return int(wrong)


if __name__ == "__main__":
    sys.exit(main())
