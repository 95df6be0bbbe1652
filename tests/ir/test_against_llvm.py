"""LLVM is the reader's oracle: a module and LLVM's print of it are one function, and what LLVM rejects is an error."""

from collections import Counter
from dataclasses import fields, is_dataclass
from random import Random

from ir.memory_syntax import memory_syntax
from ir.modules import Writer
from ir.oracle import complaints, reprint
from ir.samples import read

from speccheck.errors import InputError, Unsupported
from speccheck.ir.function import Attribute, Globals, Instruction


def meaning(value):
    """Without what only records how it was written."""
    if isinstance(value, Globals):
        return frozenset(map(meaning, value.values()))
    if isinstance(value, tuple):
        items = tuple(map(meaning, value))
        return frozenset(items) if value and isinstance(value[0], Attribute) else items
    if not is_dataclass(value) or isinstance(value, Attribute):
        return value
    parts = {each.name: getattr(value, each.name) for each in fields(value) if each.compare and each.name != "place"}
    if isinstance(value, Instruction):
        parts |= {"text": "", "flags": frozenset(value.flags)}
    return type(value).__name__, *((name, meaning(part)) for name, part in parts.items())


def outcome(text):
    try:
        return meaning(read(text, memory_syntax()))
    except (InputError, Unsupported) as error:
        return error


def disagreements(count, seed):
    random = Random(seed)
    modules = [Writer(random).module() for _ in range(count)]
    tally, wrong, missed = Counter(), [], []
    for module, (complaint, printed) in zip(modules, reprint(modules), strict=True):
        ours = outcome(module)
        if not complaint:
            tally["read"] += 1
            if isinstance(ours, Exception) or ours != outcome(printed):
                wrong.append((module, printed))
        elif isinstance(ours, InputError):
            tally["rejected"] += 1
        else:
            missed.append(only_what_is_reached(module, ours))
    wrong += [(module, each) for module, each in zip(missed, complaints(missed), strict=True) if each]
    return tally, wrong


def only_what_is_reached(module, ours):
    """The reader never looks at a global or a declaration that the function does not use, so those are made plain."""
    plain = {
        "@g": "@g = global i8 0",
        "@table": "@table = global i8 0",
        "@text": "@text = global i8 0",
        "@callee": "declare void @callee(ptr)",
    }
    lines = module.split("\n")
    for name, line in plain.items():
        if f"'{name}'" not in repr(ours):
            start = "declare" if line.startswith("declare") else f"{name} ="
            lines = [line if each.startswith(start) and name in each else each for each in lines]
    used = "\n".join(each for each in lines if not each.startswith("attributes"))
    lines = [each for each in lines if not each.startswith("attributes") or is_used(each.split()[1], used)]
    return "\n".join(lines)


def is_used(group, text):
    return bool({group, f"#0{group[1:]}"} & set(text.split()))


def test_a_module_reads_as_llvm_prints_it():
    tally, wrong = disagreements(300, seed=1)
    assert wrong == []
    assert tally["read"] > 200
    assert tally["rejected"] > 20
