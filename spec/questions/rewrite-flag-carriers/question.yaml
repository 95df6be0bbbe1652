question: rewrite-flag-carriers
title: Must every instruction in a rewritten expression carry the flag?
links: [https://github.com/llvm/llvm-project/pull/99557, https://github.com/llvm/llvm-project/pull/89442]
text: |
  Fusing a product into a sum, or regrouping two sums, changes two instructions at once. LLVM 22 asks for ``contract`` or
  ``reassoc`` on both, so that code compiled without them keeps its rounding when it is inlined into code that has them.
  Several folds look at the outermost instruction alone.
