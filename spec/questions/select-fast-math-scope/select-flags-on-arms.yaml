wording: select-flags-on-arms
question: select-fast-math-scope
status: rejected
links: [https://github.com/llvm/llvm-project/pull/136433, https://github.com/llvm/llvm-project/pull/137131]
text: |
  A ``select`` gives poison if it has ``nnan`` and either arm is a NaN, or has ``ninf`` and either arm is
  infinite. It makes no difference which arm is picked.
replace:
  select.fast_math.checks: [a, b]
