# Conversions beyond `fptrunc` and `fpext`.

llvm.fptrunc.round:
  langref: llvm-fptrunc-round-intrinsic
  from: fptrunc
  strings:
    mode: [round.tonearest, round.downward, round.upward, round.towardzero, round.tonearestaway]
  rounding: rounding_number(mode)
  laws: [speculatable]

llvm.convert.to.fp16:
  langref: int_convert_to_fp16
  types: {T: float}
  operands: {x: T}
  result: i16
  lifted: false
  value: bits(denormal_result(nan_rule(convert(x, half), [x])))
  denormals: {}
  laws: [speculatable]

llvm.convert.from.fp16:
  langref: int_convert_from_fp16
  types: {T: float}
  operands: {x: i16}
  result: T
  lifted: false
  let:
    number: denormal_operand(from_bits(x, half))
  value: nan_rule(convert(number, T), [number])
  denormals: {}
  fast_math: {}
  laws: [speculatable]
