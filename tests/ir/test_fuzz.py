"""Mutated IR: the reader agrees with LLVM's verifier, and nothing but a refusal ever comes out."""

import re
from collections import Counter
from random import Random

from ir.mutate import mangle, mutate
from ir.oracle import complaints
from ir.samples import MODULES, PASTES, find, read, syntax

from speccheck.errors import InputError, Unsupported
from speccheck.ir.reader import read_function, read_pair

# A definition's `requires` rules, which a later layer checks, and declarations that a paste may lack.
CHECKED_ELSEWHERE = re.compile(r"invalid cast opcode|invalid shufflevector operands|use of undefined value '@")
# LLVM accepts these and makes them UB, or ignores them.
REFUSED_ON_PURPOSE = re.compile(r"is called as|cannot carry|neither declared nor")
# Alive2 prints an argument's attributes before its type.
ALIVE2_ARGUMENT = re.compile(r"call .*(?:\(|, )(?:noundef|returned|zeroext|signext|immarg) ")


def outcome(module):
    try:
        read(module, exact_decimals=True)
    except InputError as error:
        return str(error)
    except Unsupported:
        return "unsupported"
    return None


def without_body(module):
    """Every line but those of the function."""
    return re.sub(r"(?ms)^define .*?^\}$", "", module)


def disagreements(count, seed):
    random = Random(seed)
    modules = list(MODULES)
    while len(modules) < count:
        original = random.choice(MODULES)
        module = mutate(original, random)
        # The reader looks only at the lines that a function needs, and takes text around it for prose.
        whole = module.count("define ") == 1 and without_body(module) == without_body(original)
        if whole and not ALIVE2_ARGUMENT.search(module):
            modules.append(module)
    tally, wrong = Counter(), []
    for module, theirs in zip(modules, complaints(modules), strict=True):
        ours = outcome(module)
        tally[ours is None, theirs is None] += 1
        if ours is None and theirs and not CHECKED_ELSEWHERE.search(theirs):
            wrong.append((module, theirs))
        if theirs is None and ours not in (None, "unsupported") and not REFUSED_ON_PURPOSE.search(ours):
            wrong.append((module, ours))
    return tally, wrong


def test_the_reader_accepts_what_llvm_accepts():
    tally, wrong = disagreements(4000, seed=1)
    assert wrong == []
    assert tally[True, True] > 500
    assert tally[False, False] > 500


def survive(text):
    found = find(text, lone_functions=True)
    for pair in found.pairs:
        read_pair(pair, syntax())
    for snippet in found.unpaired:
        read_function(snippet, syntax())


def test_mangled_input_is_read_or_refused_with_a_place():
    random = Random(2)
    tally = Counter()
    for _ in range(5000):
        text = mangle(random.choice(MODULES + PASTES), random)
        try:
            survive(text)
            tally["read"] += 1
        except (InputError, Unsupported) as error:
            tally["refused"] += 1
            assert error.place.file == "t.ll"
            assert error.place.line is None or 1 <= error.place.line <= text.count("\n") + 1
    assert min(tally["read"], tally["refused"]) > 500
