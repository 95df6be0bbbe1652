# The fast-math flags, once for every instruction that takes them: flip operands, compute, flip the result, check.

fast_math:
  kind: rule
  langref: fastmath
  flags: [nnan, ninf, nsz, reassoc, arcp, contract, afn]
  floats_only: true
  shorthands:
    fast: [nnan, ninf, nsz, reassoc, arcp, contract, afn]
  parameters:
    flips: operands             # the operands whose zeros `nsz` may flip
    flips_result: true
    checks: operands + [value]  # what `nnan` and `ninf` look at
    approximates: true
  let:
    # A poison operand breaks no flag.
    breaks_nnan: nnan and any(is_float(x) and is_nan(x) and not poison(x) for x in flatten(checks))
    breaks_ninf: ninf and any(is_float(x) and is_inf(x) and not poison(x) for x in flatten(checks))
  before:
    flip_operand: copysign(x, choose(x)) if nsz and is_float(x) and among(x, flips) and is_zero(x) else x
  after:
    # These four permit rewrites, not values: see `rewrite-flags.yaml`. Beyond those, no verdict may rest on them.
    reassoc: approximated(value, "reassoc", reassoc and approximates)
    arcp: approximated(value, "arcp", arcp and approximates)
    contract: approximated(value, "contract", contract and approximates)
    afn: approximated(value, "afn", afn and approximates)
    flip_result: copysign(value, choose(value)) if nsz and flips_result and is_float(value) and is_zero(value) else value
  poison:
    nnan: breaks_nnan
    ninf: breaks_ninf
