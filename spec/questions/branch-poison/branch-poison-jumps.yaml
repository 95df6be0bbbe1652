wording: branch-poison-jumps
question: branch-poison
status: historical
links: [https://reviews.llvm.org/D76973, https://reviews.llvm.org/D29015]
text: |
  ``br`` and ``switch`` freeze their condition and go where the frozen value says, so neither has undefined behaviour.
  Other uses of the condition do not see that value.
remove: ["{br,switch}.ub"]
replace:
  "{br,switch}.pins": [c]
  "{br,switch}.value": filled(c)
expect:
  branch-drops-freeze: proved
  switch-drops-freeze: proved
  unswitch-without-freeze: proved
  branch-substitutes-equal-value: refuted
  branch-condition-is-defined: refuted
