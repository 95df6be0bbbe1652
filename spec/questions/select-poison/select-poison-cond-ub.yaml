wording: select-poison-cond-ub
question: select-poison
status: rejected
links: [https://lists.llvm.org/pipermail/llvm-dev/2017-May/113289.html]
text: |
  A ``select`` whose condition is poison has undefined behaviour. A condition that is merely undef is allowed.
add:
  select.ub.poison_condition: poison(c)
expect:
  select-to-branch: proved
  select-sinks-into-divisor: proved
  select-is-speculated: refuted
  or-to-select: refuted
  law.speculatable.select: refuted
