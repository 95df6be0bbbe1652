wording: select-flags-on-arms
question: select-fast-math-scope
status: rejected
links: [https://github.com/llvm/llvm-project/pull/136433, https://github.com/llvm/llvm-project/pull/137131]
text: |
  A ``select`` gives poison if it has ``nnan`` and either arm is a NaN, or has ``ninf`` and either arm is
  infinite. It makes no difference which arm is picked.
replace:
  select.fast_math.checks: [a, b]
expect:
  rfc-chain-3-select-to-poison: proved
  select-to-maxnum-keeps-ninf: proved
  select-to-minnum-keeps-ninf: proved
  select-to-minmax-with-signalling-nan: proved
  fcmp-gains-nnan-from-select: proved
  phi-to-select-keeps-flags: refuted
  select-ignores-unchosen-value: refuted
  rfc-chain-2-poison-arm-to-nan: refuted
  # An unchosen poison arm is harmless, yet the NaN that it may become is not.
  law.monotone.select: refuted
