wording: dependence-masks-of-addresses
question: new-intrinsics
status: merged
links: [https://github.com/llvm/llvm-project/pull/188248, https://github.com/llvm/llvm-project/pull/197437]
text: |
  ``loop.dependence.war.mask`` and ``raw.mask`` take two addresses as unsigned integers. They enable the lanes that lie
  within the distance between the two, and are poison unless that is a whole number of elements.
format: 2
replace:
  llvm.loop.dependence.war.mask:
    types: {T: int, S: int, N: lanes}
    operands: {a: T, b: T, size: S}
    result: <N x i1>
    immediates: [size]
    unsupported:
      no_size: size == 0
    let:
      distance: abs(unsigned(b) - unsigned(a))
    value: uge(a, b) or unsigned(size) * lane < distance
    poison:
      partial: distance % unsigned(size) != 0
    laws: [speculatable]
  llvm.loop.dependence.raw.mask:
    types: {T: int, S: int, N: lanes}
    operands: {a: T, b: T, size: S}
    result: <N x i1>
    immediates: [size]
    unsupported:
      no_size: size == 0
    let:
      distance: abs(unsigned(b) - unsigned(a))
    value: a == b or unsigned(size) * lane < distance
    poison:
      partial: distance % unsigned(size) != 0
    laws: [speculatable]
expect:
  dependence-masks-of-constants: proved
