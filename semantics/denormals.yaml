# Denormal modes: `denormal_fpenv(...)`, which LLVM 22 spells `"denormal-fp-math"` and `"denormal-fp-math-f32"`.

denormals:
  kind: rule
  langref: denormal_fp_math
  says: A mode that flushes must read a subnormal operand as zero, and may turn a subnormal result into zero.
  before:
    flush_operand: denormal_operand(x) if part_of_attribute("denormal_fpenv", "input") != "" else x
  after:
    flush_result: denormal_result(value) if part_of_attribute("denormal_fpenv", "output") != "" else value

denormal_operand:
  kind: function
  says: An operand as the input mode has it read.
  phrase: "{x} as the denormal mode for inputs reads it"
  parameters: [x]
  value: flushed_by_mode(x, "input")

denormal_result:
  kind: function
  says: A result, which the output mode may or may not flush.
  phrase: "what the denormal mode for outputs may make of {x}"
  parameters: [x]
  choose: {flushes: i1}
  value: flushed_by_mode(x, "output") if flushes else x

denormal_step:
  kind: function
  says: What one step of a compound operation hands to the next.
  phrase: "{x} as the denormal modes hand it on"
  parameters: [x]
  value: denormal_operand(denormal_result(x)) if part_of_attribute("denormal_fpenv", "input") != "" else x

flushed_by_mode:
  kind: function
  says: A subnormal as the zero that the function's mode for `way` makes of it. A dynamic mode is a hidden input.
  phrase: "{x} as the denormal mode for {way} flushes it"
  parameters: [x, way]
  let:
    part: '"float_" + way if type_of(x) == float else way'
    mode: part_of_attribute("denormal_fpenv", part)
    flushes: shared("denormal " + part + " is flushed", i1) if mode == "dynamic" else mode in ["preservesign", "positivezero"]
    loses_sign: shared("denormal " + part + " loses its sign", i1) if mode == "dynamic" else mode == "positivezero"
    zero: from_bits(0, x) if loses_sign else copysign(0.0, x)
  value: zero if is_float(x) and flushes and is_subnormal(x) else x
