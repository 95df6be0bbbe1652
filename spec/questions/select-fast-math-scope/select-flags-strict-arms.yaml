wording: select-flags-strict-arms
question: select-fast-math-scope
status: rejected
links: [https://github.com/llvm/llvm-project/pull/136433]
text: |
  With ``nnan`` or ``ninf``, a ``select`` treats its arms as arithmetic treats its operands: it gives poison
  if either one breaks the flag or is poison itself.
includes: [select-flags-on-arms]
add:
  select.poison.flagged_arms: (nnan or ninf) and (poison(a) or poison(b))
expect:
  rfc-chain-3-select-to-poison: proved
  select-to-maxnum-keeps-ninf: proved
  select-to-minnum-keeps-ninf: proved
  select-to-minmax-with-signalling-nan: proved
  fcmp-gains-nnan-from-select: proved
  phi-to-select-keeps-flags: refuted
  select-ignores-unchosen-value: refuted
  select-ignores-unchosen-poison: refuted
  rfc-chain-1-phi-to-select: refuted
