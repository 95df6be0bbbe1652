wording: select-poison-either-arm
question: select-poison
status: historical
links: [https://lists.llvm.org/pipermail/llvm-dev/2017-May/113289.html, https://reviews.llvm.org/D93065]
text: |
  A poison arm makes a ``select`` poison, even when the other arm is the one picked.
add:
  select.poison.either_arm: poison(a) or poison(b)
expect:
  select-to-or: proved
  branch-to-select: refuted
