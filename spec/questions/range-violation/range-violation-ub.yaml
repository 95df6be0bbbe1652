wording: range-violation-ub
question: range-violation
status: historical
links: [https://reviews.llvm.org/D141386]
text: |
  Behaviour is undefined if a value with ``!range`` or ``range(...)`` is poison or lies outside the range, whether or
  not anything uses it. The old rule covered only the metadata, since the attribute came later.
remove: [range.poison.outside]
add:
  range.ub.poison: poison(x)
  range.ub.outside: not poison(x) and not inside
expect:
  unused-range-constrains-operand: proved
  call-with-range-is-speculated: refuted
  call-gains-known-range: refuted
