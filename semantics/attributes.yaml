# Attributes of parameters, arguments and results, and the metadata of the same names.

range:
  kind: attribute
  langref: paramattrs
  says: Each item of `ranges` is a lower bound and an excluded upper one. A range may wrap.
  argument: range
  types: {T: int}
  operands: {x: T}
  result: T
  let:
    inside: any(ult(x - bounds[0], bounds[1] - bounds[0]) for bounds in ranges)
  value: x
  poison:
    outside: not inside

nofpclass:
  kind: attribute
  langref: nofpclass
  argument: classes
  words:
    {snan: 1, qnan: 2, ninf: 4, nnorm: 8, nsub: 16, nzero: 32, pzero: 64, psub: 128, pnorm: 256, pinf: 512,
     nan: 3, inf: 516, norm: 264, sub: 144, zero: 96, all: 1023}
  types: {T: any}
  operands: {x: T}
  result: T
  value: x
  poison:
    excluded: is_float(x) and in_classes(x, wrap(number, i32))

noundef:
  kind: attribute
  langref: paramattrs
  last: true                    # so that it sees the poison that other attributes make
  types: {T: any}
  operands: {x: T}
  result: T
  strict: []
  value: x
  ub:
    poison: poison(x)
    undef: undef(x)

returned:
  kind: attribute
  langref: paramattrs
  says: A call yields the argument that has it. In a definition, its clauses apply to the result.
  yields: true
  types: {T: any}
  operands: {x: T}
  result: T
  value: x
  poison:
    other: poison(argument) or not may_be(argument, x)
