question: padding-bits
title: What are the spare bits of a stored i1?
links:
  - https://github.com/llvm/llvm-project/pull/180739
  - https://github.com/ziglang/zig/pull/17391
  - https://github.com/AliveToolkit/alive2/issues/783
text: |
  Front ends store an ``i1`` and load an ``i8``, or the reverse, and back ends take the spare bits to be zero. LLVM 22
  promises neither: the baseline makes the spare bits undef, and so is an odd-width load of what another type stored.
