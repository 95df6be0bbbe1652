# The floating-point environment: the constrained intrinsics, each derived from its plain operation, and `get.rounding`.

current_rounding:
  kind: function
  says: >-
    The rounding mode at run time. It is a hidden input, which a call that may write can change. A number above 4 is a
    mode of the target's own: its low byte says how it rounds, and the rest what `llvm.get.rounding` calls it.
  phrase: "the rounding mode at run time"
  parameters: []
  value: unsigned(environment("rounding mode", i40))

rounding_number:
  kind: function
  says: The mode that a rounding operand names.
  phrase: "the rounding mode that {mode} names"
  parameters: [mode]
  value: >-
    0 if mode == "round.towardzero" else 1 if mode == "round.tonearest" else 2 if mode == "round.upward"
    else 3 if mode == "round.downward" else 4 if mode == "round.tonearestaway" else min(current_rounding() % 256, 4)

is_exact_result:
  kind: function
  says: Whether an operation, which gives these results when it rounds upward and downward, raises no exception.
  phrase: "an operation that gives {upward} rounded up and {downward} rounded down [raises no|raises an] exception"
  parameters: [upward, downward]
  # Flushing would change the operands, and make a tiny result inexact.
  value: >-
    feq(upward, downward) and (is_normal(upward) or is_zero(upward))
    and part_of_attribute("denormal_fpenv", "input") == ""

with-rounding:
  kind: derivation
  langref: constrainedfp
  says: The operand does not set the mode. It promises what the mode is, unless it is `round.dynamic`.
  checked_on: [llvm.experimental.constrained.rint]
  strings:
    mode: [round.tonearest, round.dynamic, round.downward, round.upward, round.towardzero, round.tonearestaway]
  rounding: rounding_number(mode)
  ub:
    other_mode: has_attribute("strictfp") and mode != "round.dynamic" and rounding_number(mode) != current_rounding()

with-exceptions:
  kind: derivation
  langref: constrainedfp
  says: A NaN result is quiet, and the operand says how far exceptions must be kept.
  checked_on: [llvm.experimental.constrained.floor]
  strings:
    exceptions: [fpexcept.ignore, fpexcept.maytrap, fpexcept.strict]
  value: constrained_result(plain)
  raises:
    watched: exceptions != "fpexcept.ignore"
    kept: exceptions == "fpexcept.strict"

constrained_result:
  kind: function
  says: A constrained intrinsic never gives a signalling NaN.
  phrase: "{x}, made quiet if it is a signalling NaN"
  parameters: [x]
  value: quieted(x) if is_float(x) else x

with-condition:
  kind: derivation
  langref: fcmp_md_cc
  says: A comparison's predicate as a metadata string.
  without: [predicates.true, predicates.false]
  strings:
    predicate: [oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno]

with-either-zero:
  kind: derivation
  says: In IEEE 754-2008, which these follow, the zeros are not ordered, and a signalling NaN is never skipped.
  choose: {picks_first: i1}
  value: >-
    nan_rule(preferred_nan(a), [a, b]) if is_signalling(a) or is_signalling(b)
    else (a if picks_first else b) if is_zero(a) and is_zero(b) else plain

always-signalling:
  kind: derivation
  langref: floatnan
  says: A constrained power does not take a signalling NaN for a quiet one.
  without: [choose.signals]
  let: {signals: true}

with-denormals:
  kind: derivation
  langref: denormal_fp_math
  says: A subnormal rounds to zero in the default mode, but not in every other, so there it matters whether it is flushed.
  denormals: {}

llvm.get.rounding:
  langref: int_get_rounding
  result: i32
  unsupported:
    default_environment: not has_attribute("strictfp")
  value: wrap(current_rounding() if current_rounding() <= 4 else max(current_rounding() // 256, 5), i32)

llvm.experimental.constrained.fadd:
  langref: llvm-experimental-constrained-fadd-intrinsic
  from: fadd
  by: [with-rounding, with-exceptions]
  laws: [commutative]
  raises:
    never: is_exact_result(fadd(a, b, "upward"), fadd(a, b, "downward"))

llvm.experimental.constrained.fsub:
  langref: llvm-experimental-constrained-fsub-intrinsic
  from: fsub
  by: [with-rounding, with-exceptions]
  raises:
    never: is_exact_result(fsub(a, b, "upward"), fsub(a, b, "downward"))

llvm.experimental.constrained.fmul:
  langref: llvm-experimental-constrained-fmul-intrinsic
  from: fmul
  by: [with-rounding, with-exceptions]
  laws: [commutative]
  raises:
    never: is_exact_result(fmul(a, b, "upward"), fmul(a, b, "downward"))

llvm.experimental.constrained.fdiv:
  langref: llvm-experimental-constrained-fdiv-intrinsic
  from: fdiv
  by: [with-rounding, with-exceptions]
  raises:
    never: is_exact_result(fdiv(a, b, "upward"), fdiv(a, b, "downward"))

llvm.experimental.constrained.frem:
  langref: llvm-experimental-constrained-frem-intrinsic
  from: frem
  by: [with-rounding, with-exceptions]
  without: [ub.other_mode]

llvm.experimental.constrained.fma:
  langref: llvm-experimental-constrained-fma-intrinsic
  from: llvm.fma
  by: [with-rounding, with-exceptions]
  laws: [commutative]
  raises:
    never: is_exact_result(fma(a, b, c, "upward"), fma(a, b, c, "downward"))

llvm.experimental.constrained.fmuladd:
  langref: llvm-experimental-constrained-fmuladd-intrinsic
  from: llvm.fmuladd
  by: [with-rounding, with-exceptions]
  laws: [commutative]

llvm.experimental.constrained.sqrt:
  langref: llvm-experimental-constrained-sqrt-intrinsic
  from: llvm.sqrt
  by: [with-rounding, with-exceptions]
  raises:
    never: is_exact_result(sqrt(x, "upward"), sqrt(x, "downward"))

llvm.experimental.constrained.fptoui:
  langref: llvm-experimental-constrained-fptoui-intrinsic
  from: fptoui
  by: [with-exceptions]

llvm.experimental.constrained.fptosi:
  langref: llvm-experimental-constrained-fptosi-intrinsic
  from: fptosi
  by: [with-exceptions]

llvm.experimental.constrained.uitofp:
  langref: llvm-experimental-constrained-uitofp-intrinsic
  from: uitofp
  by: [with-rounding, with-exceptions]
  raises:
    never: is_exact_result(to_float(unsigned(x), U, "upward"), to_float(unsigned(x), U, "downward"))
  fast_math: {}

llvm.experimental.constrained.sitofp:
  langref: llvm-experimental-constrained-sitofp-intrinsic
  from: sitofp
  by: [with-rounding, with-exceptions]
  raises:
    never: is_exact_result(to_float(signed(x), U, "upward"), to_float(signed(x), U, "downward"))
  fast_math: {}

llvm.experimental.constrained.fptrunc:
  langref: llvm-experimental-constrained-fptrunc-intrinsic
  from: fptrunc
  by: [with-rounding, with-exceptions]
  raises:
    never: is_exact_result(convert(x, U, "upward"), convert(x, U, "downward"))

llvm.experimental.constrained.fpext:
  langref: llvm-experimental-constrained-fpext-intrinsic
  from: fpext
  by: [with-exceptions]
  raises:
    never: not is_signalling(x)

llvm.experimental.constrained.fcmp:
  langref: llvm-experimental-constrained-fcmp-and-llvm-experimental-constrained-fcmps-intrinsics
  from: fcmp
  by: [with-condition, with-exceptions]
  raises:
    never: not is_signalling(a) and not is_signalling(b)

llvm.experimental.constrained.fcmps:
  langref: llvm-experimental-constrained-fcmp-and-llvm-experimental-constrained-fcmps-intrinsics
  from: fcmp
  by: [with-condition, with-exceptions]
  raises:
    never: not unordered

llvm.experimental.constrained.pow:
  langref: llvm-experimental-constrained-pow-intrinsic
  from: llvm.pow
  by: [always-signalling, with-rounding, with-exceptions]

llvm.experimental.constrained.powi:
  langref: llvm-experimental-constrained-powi-intrinsic
  from: llvm.powi
  by: [always-signalling, with-rounding, with-exceptions]

llvm.experimental.constrained.ldexp:
  langref: llvm-experimental-constrained-ldexp-intrinsic
  from: llvm.ldexp
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.sin:
  langref: llvm-experimental-constrained-sin-intrinsic
  from: llvm.sin
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.cos:
  langref: llvm-experimental-constrained-cos-intrinsic
  from: llvm.cos
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.tan:
  langref: llvm-experimental-constrained-tan-intrinsic
  from: llvm.tan
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.asin:
  langref: llvm-experimental-constrained-asin-intrinsic
  from: llvm.asin
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.acos:
  langref: llvm-experimental-constrained-acos-intrinsic
  from: llvm.acos
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.atan:
  langref: llvm-experimental-constrained-atan-intrinsic
  from: llvm.atan
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.atan2:
  langref: llvm-experimental-constrained-atan2-intrinsic
  from: llvm.atan2
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.sinh:
  langref: llvm-experimental-constrained-sinh-intrinsic
  from: llvm.sinh
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.cosh:
  langref: llvm-experimental-constrained-cosh-intrinsic
  from: llvm.cosh
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.tanh:
  langref: llvm-experimental-constrained-tanh-intrinsic
  from: llvm.tanh
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.exp:
  langref: llvm-experimental-constrained-exp-intrinsic
  from: llvm.exp
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.exp2:
  langref: llvm-experimental-constrained-exp2-intrinsic
  from: llvm.exp2
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.log:
  langref: llvm-experimental-constrained-log-intrinsic
  from: llvm.log
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.log10:
  langref: llvm-experimental-constrained-log10-intrinsic
  from: llvm.log10
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.log2:
  langref: llvm-experimental-constrained-log2-intrinsic
  from: llvm.log2
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.rint:
  langref: llvm-experimental-constrained-rint-intrinsic
  from: llvm.rint
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.lrint:
  langref: llvm-experimental-constrained-lrint-intrinsic
  from: llvm.lrint
  by: [with-denormals, with-rounding, with-exceptions]

llvm.experimental.constrained.llrint:
  langref: llvm-experimental-constrained-llrint-intrinsic
  from: llvm.llrint
  by: [with-denormals, with-rounding, with-exceptions]

llvm.experimental.constrained.nearbyint:
  langref: llvm-experimental-constrained-nearbyint-intrinsic
  from: llvm.nearbyint
  by: [with-rounding, with-exceptions]

llvm.experimental.constrained.maxnum:
  langref: llvm-experimental-constrained-maxnum-intrinsic
  from: llvm.maxnum
  by: [with-either-zero, with-exceptions]

llvm.experimental.constrained.minnum:
  langref: llvm-experimental-constrained-minnum-intrinsic
  from: llvm.minnum
  by: [with-either-zero, with-exceptions]

llvm.experimental.constrained.maximum:
  langref: llvm-experimental-constrained-maximum-intrinsic
  from: llvm.maximum
  by: [with-exceptions]

llvm.experimental.constrained.minimum:
  langref: llvm-experimental-constrained-minimum-intrinsic
  from: llvm.minimum
  by: [with-exceptions]

llvm.experimental.constrained.ceil:
  langref: llvm-experimental-constrained-ceil-intrinsic
  from: llvm.ceil
  by: [with-exceptions]

llvm.experimental.constrained.floor:
  langref: llvm-experimental-constrained-floor-intrinsic
  from: llvm.floor
  by: [with-exceptions]

llvm.experimental.constrained.round:
  langref: llvm-experimental-constrained-round-intrinsic
  from: llvm.round
  by: [with-exceptions]

llvm.experimental.constrained.roundeven:
  langref: llvm-experimental-constrained-roundeven-intrinsic
  from: llvm.roundeven
  by: [with-exceptions]

llvm.experimental.constrained.lround:
  langref: llvm-experimental-constrained-lround-intrinsic
  from: llvm.lround
  by: [with-exceptions]

llvm.experimental.constrained.llround:
  langref: llvm-experimental-constrained-llround-intrinsic
  from: llvm.llround
  by: [with-exceptions]

llvm.experimental.constrained.trunc:
  langref: llvm-experimental-constrained-trunc-intrinsic
  from: llvm.trunc
  by: [with-exceptions]
