wording: vector-poison-whole
format: 2
question: vector-poison
status: rejected
links:
  - https://stackoverflow.com/questions/30742113
  - https://github.com/llvm/llvm-project/issues/222554
  - https://github.com/llvm/llvm-project/issues/99268
text: |
  If one lane of a vector argument, constant or result is poison, all of its lanes are.
replace:
  options.poison_per_lane: false
expect:
  flag-in-one-lane-speaks-for-another: proved
  scalar-passes-through-a-lane: refuted
  law.lanewise.*: refuted
  # These cannot tell one poison lane from many.
  law.lanewise.noundef: proved
  law.lanewise.returned: proved
