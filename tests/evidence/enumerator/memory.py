"""One run of a function over a tiny memory.

Only bitwise operations touch the data, so each bit of a value is undef on its own and a mask can say which are.
"""

from collections import defaultdict
from typing import NamedTuple

from evidence.enumerator.values import POISON, UB, OutOfReach

_ADDRESSES = 1 << 64
_FIRST_LOCAL = 1 << 40


class Number(NamedTuple):
    bits: int
    """Zero where it is undef."""
    undef: int = 0


class Pointer(NamedTuple):
    address: int
    owner: str | None = None
    """The object that it may access."""
    origin: str | None = None
    """The parameter that it is based on."""


class Byte(NamedTuple):
    bits: int = 0
    undef: int = 0
    poison: int = 0
    part_of: Pointer | None = None


class Object(NamedTuple):
    start: int
    content: tuple
    alive: bool = True
    read_only: bool = False
    is_local: bool = False

    def contains(self, address, size=0):
        return self.start <= address and address + size <= self.start + len(self.content)


class World(NamedTuple):
    """All that the caller decides."""

    objects: dict
    arguments: dict


class Outcome(NamedTuple):
    result: object
    memory: dict
    """The bytes of each of the caller's objects."""


UNINITIALISED, POISON_BYTE = Byte(undef=255), Byte(poison=255)


class _Undefined(Exception):
    pass


class _Unpicked(Exception):
    """The run needs one more frozen value, which may be any of these."""


def _require(condition):
    if not condition:
        raise _Undefined


def _encoded(value, size):
    if value == POISON:
        return [POISON_BYTE] * size
    if isinstance(value, Pointer):
        return [Byte(value.address >> 8 * n & 255, part_of=value) for n in range(size)]
    return [Byte(value.bits >> 8 * n & 255, value.undef >> 8 * n & 255) for n in range(size)]


def _decoded(held, type_):
    if any(byte.poison for byte in held):
        return POISON
    if type_.is_pointer:
        if held[0].part_of and held == _encoded(held[0].part_of, len(held)):
            return held[0].part_of
        raise OutOfReach
    return Number(*(sum(byte[field] << 8 * n for n, byte in enumerate(held)) for field in (0, 1)))


def _bitwise(op, a, b):
    if op == "xor":
        undef = a.undef | b.undef
        return Number((a.bits ^ b.bits) & ~undef, undef)
    combine = {"and": int.__and__, "or": int.__or__}[op]
    surely = combine(a.bits, b.bits)
    return Number(surely, combine(a.bits | a.undef, b.bits | b.undef) & ~surely)


class _Run:
    def __init__(self, function, world, picks):
        self.function, self.picks = function, iter(picks)
        self.objects, self.values = dict(world.objects), {}
        self.memory = {name: list(each.content) for name, each in world.objects.items()}
        self.promises = {parameter.value: given.words for parameter, given in function.parameters}
        self.touched = defaultdict(set)
        """For each byte: the origins through which it has been accessed, each with whether that was a write."""
        for parameter, given in function.parameters:
            self.values[parameter.value] = self.passed(parameter.value, world.arguments[parameter.value], given)

    def passed(self, name, value, given):
        if isinstance(value, Pointer):
            is_broken = {"nonnull": value.address == 0, "align 2": value.address % 2}
            value = POISON if any(map(is_broken.get, given.words)) else value._replace(origin=name)
        if given.noundef:
            _require(value != POISON and not getattr(value, "undef", 0))
        if "dereferenceable(2)" in given.words:
            _require(value != POISON and value.owner)
            _require(self.objects[value.owner].alive and self.objects[value.owner].contains(value.address, 2))
        return value

    def pick(self, ways):
        if (picked := next(self.picks, None)) is None:
            raise _Unpicked(ways)
        return picked

    def value(self, operand):
        if isinstance(operand.value, str):
            return self.values[operand.value]
        (written,) = operand.value
        if written == POISON:
            return POISON
        if operand.type.is_pointer:
            return Pointer(written)
        mask = (1 << operand.type.width) - 1
        return Number(0, mask) if written == "undef" else Number(written & mask)

    def reach(self, pointer, size, alignment, *, writes):
        """Where in its object an access lies."""
        _require(pointer != POISON and pointer.owner and pointer.address % alignment == 0)
        found = self.objects[pointer.owner]
        _require(found.contains(pointer.address, size) and (found.alive or (found.is_local and not writes)))
        _require(not writes or not (found.read_only or "readonly" in self.promises.get(pointer.origin, ())))
        offset = pointer.address - found.start
        for at in range(offset, offset + size):
            earlier = self.touched[pointer.owner, at]
            for origin, wrote in earlier:
                if (wrote or writes) and origin != pointer.origin:
                    _require(not any("noalias" in self.promises.get(each, ()) for each in (origin, pointer.origin)))
            earlier.add((pointer.origin, writes))
        return slice(offset, offset + size)

    def read(self, pointer, size, alignment=1):
        span = self.reach(pointer, size, alignment, writes=False)
        return self.memory[pointer.owner][span] if self.objects[pointer.owner].alive else [POISON_BYTE] * size

    def write(self, pointer, held, alignment=1):
        span = self.reach(pointer, len(held), alignment, writes=True)
        self.memory[pointer.owner][span] = held

    def allocate(self, instruction):
        (size, alignment), name = instruction.detail, instruction.name
        # No access asks for more than two, so the lowest bit is all of the address that can matter.
        start = _FIRST_LOCAL + 64 * len(self.objects) + (self.pick((0, 1)) if alignment == 1 else 0)
        is_marked = any(
            each.op == "lifetime.start" and each.operands[0].value == name for each in self.function.instructions()
        )
        self.objects[name] = Object(start, (UNINITIALISED,) * size, alive=not is_marked, is_local=True)
        self.memory[name] = [UNINITIALISED] * size
        return Pointer(start, name)

    def advanced(self, base, index, stride, flags):
        offset = (index - _ADDRESSES * (index >> 63)) * stride
        address = base.address + offset
        if "inbounds" in flags and index:
            found = self.objects.get(base.owner)
            if not (found and found.contains(base.address) and found.contains(address)):
                return POISON
        if "nuw" in flags and base.address + index * stride >= _ADDRESSES:
            return POISON
        return base._replace(address=address % _ADDRESSES)

    def transfer(self, op, to, given, length):
        _require(length != POISON)
        if size := length.bits:
            self.reach(to, size, 1, writes=True)
            held = _encoded(given, 1) * size if op == "memset" else self.read(given, size)
            _require(op != "memcpy" or to.owner != given.owner or not 0 < abs(to.address - given.address) < size)
            self.write(to, held)

    def is_local(self, value):
        return isinstance(value, Pointer) and value.owner and self.objects[value.owner].is_local

    def frozen(self, value, width):
        bits, undef = Number(0, (1 << width) - 1) if value == POISON else value
        return Number(self.pick([bits | n for n in range(undef + 1) if n & ~undef == 0])) if undef else value

    def step(self, instruction):
        op, operands, type_, _, flags, detail = instruction
        given = list(map(self.value, operands))
        match op:
            case "alloca":
                return self.allocate(instruction)
            case "load":
                return _decoded(self.read(given[0], type_.width // 8, detail), type_)
            case "store":
                return self.write(given[1], _encoded(given[0], operands[0].type.width // 8), detail)
            case "memset" | "memcpy" | "memmove":
                return self.transfer(op, *given)
            case "lifetime.start" | "lifetime.end":
                name = given[0].owner
                self.objects[name] = self.objects[name]._replace(alive=op == "lifetime.start")
                self.memory[name] = list(self.objects[name].content)
                return None
            case "freeze":
                return self.frozen(given[0], type_.width)
            case "select":
                return POISON if given[0] == POISON else given[2 - given[0].bits]
            case _ if POISON in given:
                return POISON
            case "getelementptr":
                return self.advanced(given[0], given[1].bits, detail, flags)
            case "icmp":
                if given[0].owner != given[1].owner and any(map(self.is_local, given)):
                    # The answer hangs on where the local lies.
                    raise OutOfReach
                return Number(int(given[0].address == given[1].address))
            case "zext" | "trunc":
                return Number(*(field % (1 << type_.width) for field in given[0]))
        return _bitwise(op, *given)

    def finish(self):
        label = "entry"
        while True:
            *body, last = self.function.blocks[label]
            for instruction in body:
                self.values[instruction.name] = self.step(instruction)
            given = list(map(self.value, last.operands))
            if last.op == "ret":
                break
            _require(POISON not in given)
            label = last.detail[1 - given[0].bits if given else 0]
        return Outcome(given[0], {name: held for name, held in self.memory.items() if not self.objects[name].is_local})


def outcomes(function, world, *, every_pick=True):
    """`UB` or an `Outcome`, for each way to fix the frozen values: all of them, or the least and the greatest."""
    waiting = [()]
    while waiting:
        picks = waiting.pop()
        try:
            yield _Run(function, world, picks).finish()
        except _Undefined:
            yield UB
        except _Unpicked as unpicked:
            (ways,) = unpicked.args
            waiting += [(*picks, way) for way in (ways if every_pick else (ways[0], ways[-1]))]
