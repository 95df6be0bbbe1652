"""Random functions over memory, on inputs that give no UB: what LLVM's JIT returns and leaves must be what we allow.

Both pointer arguments point into one buffer. The enumerator only picks the inputs, and says which bytes are defined.
"""

import random
import sys
from dataclasses import dataclass

from evidence import llvm_child
from evidence.checking import verify
from evidence.enumerator.memory import Byte, Number, Object, Outcome, Pointer, World
from evidence.enumerator.memory_refinement import defined_outcome
from evidence.generator.memory import random_pair
from evidence.programs import Function, definition_text

_SIZE, _START = 8, 4096
_BUFFER = f"<{_SIZE} x i8>"


def _vector(values):
    return f"<{', '.join(f'i8 {value}' for value in values)}>"


@dataclass
class Case:
    seed: int
    function: Function
    world: World
    outcome: Outcome

    def setup(self, buffer):
        """Lines that fill the buffer, and define each parameter under its own name."""
        lines = [f"store {_BUFFER} {_vector(each.bits for each in self.world.objects['A'].content)}, ptr {buffer}"]
        for parameter, _ in self.function.parameters:
            given = self.world.arguments[parameter.value]
            is_pointer = parameter.type.is_pointer
            made = f"getelementptr i8, ptr {buffer}, i64" if is_pointer else f"or {parameter.type} 0,"
            lines.append(f"{parameter.value} = {made} {given.address - _START if is_pointer else given.bits}")
        return "\n".join(lines)

    def runner(self):
        """It calls the function, so that the code is compiled for unknown pointers. The buffer is the first lane."""
        type_, arguments = self.function.type, ", ".join(str(each) for each, _ in self.function.parameters)
        return definition_text(self.function, f"body{self.seed}") + (
            f"define void @f{self.seed}(ptr %out) {{\n{self.setup('%out')}\n"
            f"%r = call {type_} @body{self.seed}({arguments})\n"
            f"%lane = getelementptr i8, ptr %out, i64 {llvm_child.LANE_BYTES}\n"
            f"store {type_} %r, ptr %lane\nret void\n}}\n"
        )

    def pair(self, result, left):
        """The function on its input, with the buffer returned too; and a target that returns these."""
        type_, (_, entry, *body, ret, _) = self.function.type, definition_text(self.function, "src").splitlines()
        both = f"{{ {type_}, {_BUFFER} }}"
        source = [f"define {both} @src() {{", entry, f"%buffer = alloca {_BUFFER}", self.setup("%buffer"), *body]
        source += [
            f"%left = load {_BUFFER}, ptr %buffer",
            f"%first = insertvalue {both} poison, {ret.split('ret ')[1]}, 0",
        ]
        source += [f"%both = insertvalue {both} %first, {_BUFFER} %left, 1", f"ret {both} %both", "}"]
        target = [f"define {both} @tgt() {{", f"ret {both} {{ {type_} {result}, {_BUFFER} {_vector(left)} }}", "}\n"]
        return "\n".join(source + target)


def _case(seed):
    function, draw = random_pair(seed)[0], random.Random(seed)
    for _ in range(0 if function.type.is_pointer else 20):
        buffer = Object(_START, tuple(Byte(draw.randrange(256)) for _ in range(_SIZE)))
        arguments = {name: Pointer(_START + draw.randrange(_SIZE), "A") for name in ("%p", "%q")}
        arguments |= {name: Number(draw.randrange(limit)) for name, limit in (("%x", 256), ("%c", 2), ("%i", 4))}
        world = World({"A": buffer}, arguments)
        # The checker is given no parameters, so their attributes must not be what makes a value poison.
        bare = tuple((each, given._replace(words=())) for each, given in function.parameters)
        outcome = defined_outcome(function, world)
        if outcome and outcome == defined_outcome(function._replace(parameters=bare), world):
            return Case(seed, function, world, outcome)
    return None


def _judged(case, lanes):
    left, result = list(lanes[0].to_bytes(llvm_child.LANE_BYTES, sys.byteorder)[:_SIZE]), lanes[1]
    verdict = verify(text := case.pair(result, left), timeout=5).verdict
    if verdict != "proved":
        return verdict, None if verdict == "unknown" else f"; memory {case.seed}: the JIT's answer is {verdict}\n{text}"
    # A checker that saw UB, or poison everywhere, would allow any answer. So a defined byte is changed.
    before, after = case.world.objects["A"].content, case.outcome.memory["A"]
    defined = [n for n, byte in enumerate(after) if not byte.undef and not byte.poison]
    if not defined or any(each.op == "freeze" for each in case.function.instructions()):
        return "allowed", None
    left[max(defined, key=lambda n: before[n] != after[n])] ^= 1
    if verify(text := case.pair(result, left), timeout=5).verdict == "proved":
        return "too lax", f"; memory {case.seed}: a wrong byte is proved\n{text}"
    return "allowed, and a wrong byte is not", None


def compare(seeds):
    """For each seed whose function has an input without UB: the verdict, and a complaint if it is wrong."""
    cases = list(filter(None, map(_case, seeds)))
    answers = llvm_child.ask([(case.runner(), {f"f{case.seed}": 2}) for case in cases])
    for case, answer in zip(cases, answers, strict=True):
        if isinstance(answer, dict):
            yield _judged(case, answer[f"f{case.seed}"])
        else:
            yield "not run", f"; memory {case.seed}: LLVM fails with {answer}\n{case.runner()}"
