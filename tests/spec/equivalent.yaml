# Mutants that mean what the baseline means, so that nothing can notice them. Each clause stays because it does matter
# under a wording that edits its neighbour, or because the definition would be misread without it.
- reason: the one operand that counts is the result, so flipping or checking it twice is the same as once
  mutants:
    - select.fast_math.flips removed
    - select.fast_math.flips as all operands
    - phi.fast_math.flips removed
    - phi.fast_math.flips as all operands
    - phi.fast_math.checks removed
    - call.fast_math.flips removed
    - call.fast_math.flips as all operands
    - call_argument.fast_math.flips_result removed
    - call_argument.fast_math.flips_result negated
- reason: it restates the rule's default, so that it survives a wording which changes that default
  mutants:
    - select.fast_math.flips_result removed
    - phi.fast_math.flips_result removed
- reason: poison in this operand is UB, so the result is never seen
  mutants:
    - noundef.strict.x added
    - br.strict.c added
    - load.strict.p added
    - llvm.experimental.vp.reverse.strict.evl added
    - llvm.experimental.vp.splice.strict.evl_a added
    - llvm.experimental.vp.splice.strict.evl_b added
    - llvm.vp.cttz.elts.strict.evl added
    - llvm.masked.expandload.strict.mask added
    - llvm.matrix.column.major.load.strict.p added
    - llvm.matrix.column.major.load.strict.stride added
    - alloca.strict.count removed
    - call_pointer.strict.p added
    - dereferenceable.strict.x removed
    - dereferenceable_or_null.strict.x removed
    - sret.strict.x removed
    - byval.strict.x added
    - switch.strict.c added
    - udiv.strict.b removed
    - sdiv.strict.b removed
    - urem.strict.b removed
    - srem.strict.b removed
    - llvm.sdiv.fix.strict.b removed
    - llvm.udiv.fix.strict.b removed
    - llvm.sdiv.fix.sat.strict.b removed
    - llvm.udiv.fix.sat.strict.b removed
- reason: it is a rule's default, and everything that takes the rule gives a value of its own
  mutants:
    - reading.parameters.size negated
    - writing.parameters.size negated
    - dereferencing.parameters.size negated
    - dereferencing.parameters.on_entry negated
    - dereferencing.parameters.is_writable negated
    - freeing.parameters.pointer as the last operand
    - allocating.parameters.passed as all operands
    - allocating.parameters.is_of_c negated
    - allocating.parameters.keeps_books negated
- reason: it restates the rule's default
  mutants:
    - llvm.memmove.writing.pointer removed
- reason: the bits are arbitrary, and stay so
  mutants:
    - llvm.experimental.widenable.condition.value negated
    - llvm.allow.ubsan.check.value negated
    - llvm.experimental.get.vector.length.let.preferred plus one
    - llvm.vector.partial.reduce.add.let.homes reversed
    - outside_byte.let.provenance plus one
    - outside_byte.let.poison_bits plus one
    - plain_byte.value with its low bit flipped
    - uninitialised_byte.value with its low bit flipped
    - padding_byte.value with its low bit flipped
- reason: a mark is only compared with other marks
  mutants:
    - width_mark.value plus one
- reason: it is the value of a lane that is poison
  mutants:
    - reading-below-length.let.otherwise with its low bit flipped
- reason: a sum of integers has no order, and that of floats is left unknown
  mutants:
    - llvm.vector.partial.reduce.add.let.terms reversed
- reason: each byte of a device is an input of its own
  mutants:
    - load.let.device reversed
