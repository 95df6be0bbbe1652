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
    - switch.strict.c added
    - udiv.strict.b removed
    - sdiv.strict.b removed
    - urem.strict.b removed
    - srem.strict.b removed
    - llvm.sdiv.fix.strict.b removed
    - llvm.udiv.fix.strict.b removed
    - llvm.sdiv.fix.sat.strict.b removed
    - llvm.udiv.fix.sat.strict.b removed
    - llvm.experimental.vp.reverse.strict.evl added
    - llvm.experimental.vp.splice.strict.evl_a added
    - llvm.experimental.vp.splice.strict.evl_b added
- reason: each byte of a device is an input of its own
  mutants:
    - load.let.device reversed
