wording: arbitrary-fp
question: small-floats
status: merged
links: [https://llvm.org/docs/LangRef.html#llvm-convert-to-arbitrary-fp-intrinsic]
text: |
  ``llvm.convert.to.arbitrary.fp`` and ``llvm.convert.from.arbitrary.fp`` convert between a float and a format of four,
  six or eight bits that is held in an integer. A value is first rounded to the format's precision. If it is then too
  large, it saturates where that is asked for, and otherwise becomes an infinity, or poison if the format has none.
add:
  small_format:
    kind: function
    says: >-
      The exponent bits, fraction bits and bias of a format, and what it keeps for NaN: the top exponent as in IEEE 754,
      the one largest magnitude, the negative zero, or nothing.
    parameters: [name]
    value: >-
      (5, 2, 15, "ieee") if name == "Float8E5M2" else (5, 2, 16, "negative zero") if name == "Float8E5M2FNUZ"
      else (4, 3, 7, "ieee") if name == "Float8E4M3" else (4, 3, 7, "largest") if name == "Float8E4M3FN"
      else (4, 3, 8, "negative zero") if name == "Float8E4M3FNUZ"
      else (4, 3, 11, "negative zero") if name == "Float8E4M3B11FNUZ" else (3, 4, 3, "ieee") if name == "Float8E3M4"
      else (3, 2, 3, "nothing") if name == "Float6E3M2FN" else (2, 3, 1, "nothing") if name == "Float6E2M3FN"
      else (2, 1, 1, "nothing") if name == "Float4E2M1FN" else (8, 0, 127, "largest")

  small_width:
    kind: function
    says: Each format has a sign bit, but for the one that has no fraction.
    parameters: [name]
    value: small_format(name)[0] + small_format(name)[1] + min(small_format(name)[1], 1)

  shifted_exponent:
    kind: function
    says: A float times 2 to the power `n`. It is exact, because the result has more exponent bits than any type of LLVM.
    parameters: [x, n]
    let:
      wide: convert(x, float_type(16, fraction_width(x)))
    value: from_bits(bits(wide) + wrap(n * (1 << fraction_width(x)), bits(wide)), wide) if is_normal(wide) else wide

  llvm.convert.to.arbitrary.fp:
    langref: llvm-convert-to-arbitrary-fp-intrinsic
    types: {T: float, U: int}
    operands: {x: T, saturates: i1}
    result: U
    immediates: [saturates]
    strings:
      format: &names
        [Float8E5M2, Float8E5M2FNUZ, Float8E4M3, Float8E4M3FN, Float8E4M3FNUZ, Float8E4M3B11FNUZ, Float8E3M4,
         Float8E8M0FNU, Float6E3M2FN, Float6E2M3FN, Float4E2M1FN]
      mode: [round.tonearest, round.downward, round.upward, round.towardzero, round.tonearestaway]
    unsupported:
      # It has no zero and no sign, and the text does not say what such values become.
      exponent_only: format == "Float8E8M0FNU"
    requires:
      width: width(U) == small_width(format)
    rounding: rounding_number(mode)
    let:
      e: small_format(format)[0]
      f: small_format(format)[1]
      for_nan: small_format(format)[3]
      # With one more exponent bit there is room above the largest number, and the codes below it are the format's own.
      roomy: float_type(e + 1, f)
      code: unsigned(bits(fabs(convert(shifted_exponent(x, small_format(format)[2] - exponent_bias(roomy)), roomy))))
      largest: (1 << e + f) - 1 - (1 << f if for_nan == "ieee" else 1 if for_nan == "largest" else 0)
      overflows: code > largest
      size: (largest if saturates else largest + 1) if overflows else code
      is_negative: sign_bit(x) and not (for_nan == "negative zero" and size == 0)
      nan: >-
        bits(nan_rule(preferred_nan(float_type(e, f)), [x])) if for_nan == "ieee"
        else concat([choose(i1), wrap(-1, int_type(e + f))]) if for_nan == "largest" else wrap(1 << e + f, U)
    value: nan if is_nan(x) else concat([is_negative, wrap(size, int_type(e + f))])
    poison:
      no_nan: is_nan(x) and for_nan == "nothing"
      no_infinity: not is_nan(x) and overflows and not saturates and for_nan != "ieee"
    denormals: {}
    laws: [speculatable]

  llvm.convert.from.arbitrary.fp:
    langref: llvm-convert-from-arbitrary-fp-intrinsic
    types: {T: int, U: float}
    operands: {x: T}
    result: U
    strings:
      format: *names
    requires:
      width: width(T) == small_width(format)
    let:
      e: small_format(format)[0]
      f: small_format(format)[1]
      for_nan: small_format(format)[3]
      size: slice(x, 0, e + f)
      # Read with one more exponent bit, every code is a finite number. A format with no fraction has no subnormals either.
      finite: >-
        from_bits(concat([sign_bit(x), false, size]), float_type(e + 1, f)) if f > 0
        else from_bits(concat([false, wrap(unsigned(x) + 1, i9), false]), float_type(9, 1))
      power: exponent_bias(finite) - small_format(format)[2] - (0 if f > 0 else 1)
      as_ieee: from_bits(x, float_type(e, f))
      is_a_nan: size == -1 if for_nan == "largest" else for_nan == "negative zero" and sign_bit(x) and size == 0
      number: >-
        convert(as_ieee, U) if for_nan == "ieee" else preferred_nan(U) if is_a_nan
        else convert(shifted_exponent(finite, power), U)
    value: nan_rule(number, [as_ieee] if f > 0 else [])
    denormals: {}
    fast_math: {}
    laws: [speculatable]
expect:
  small-floats-have-their-largest-values: proved
  small-floats-round-and-overflow: proved
  small-float-survives-a-round-trip: proved
