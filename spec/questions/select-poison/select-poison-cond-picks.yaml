wording: select-poison-cond-picks
question: select-poison
status: rejected
links: [https://lists.llvm.org/pipermail/llvm-dev/2017-May/113289.html]
text: |
  A ``select`` freezes a poison condition and picks an arm by the outcome. Only a poison in that arm reaches the
  result.
replace:
  select.strict: []
  select.let.takes_first: filled(c)
expect:
  select-sinks-into-divisor: proved
  select-on-poison-is-poison: refuted
  # A poison condition picks one arm for all uses, while the undef that it may become picks anew for each.
  law.monotone.select: refuted
