# Which NaN a floating-point operation returns.

nan_rule:
  kind: function
  langref: floatnan
  says: Where `result` is a NaN, its sign is free, and its quiet bit and payload are those of any one of the cases.
  phrase: "{result}, where the NaN rule makes any NaN out of {inputs}"
  parameters: [result, inputs]
  choose:
    nan: type_of(result)
  let:
    payloads: "[fraction_as(x, result) for x in flatten(inputs) if is_nan(x)]"
    quiet_bit: fraction(preferred_nan(result))
    cases:
      preferred: fraction(nan) == quiet_bit
      quieted: any(fraction(nan) == payload | quiet_bit for payload in payloads)
      unchanged: any(fraction(nan) == payload for payload in payloads)
    # A choice that is no case stands for this one.
    fallback: preferred_nan(result)
  value: with_nan(result, nan if any(cases) else fallback)

fraction_as:
  kind: function
  says: A NaN's quiet bit and payload in another type. The high bits are the ones kept.
  phrase: "the quiet bit and payload of {x} in {U}"
  parameters: [x, U]
  value: slice(concat([fraction(x), wrap(0, int_type(fraction_width(U)))]), fraction_width(x), fraction_width(U))

quieted:
  kind: function
  says: A NaN with its quiet bit set, and any other float as it is.
  phrase: "the quiet form of {x}"
  parameters: [x]
  value: with_nan(x, from_bits(bits(x) | bits(preferred_nan(x)), x))
