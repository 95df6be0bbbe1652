question: trivial-predication
title: Does an operation that cannot trap need a predicated form?
links: [https://github.com/llvm/llvm-project/pull/212490, https://github.com/llvm/llvm-project/pull/217863]
text: |
  Most ``vp`` intrinsics only make their disabled lanes poison, so the plain operation refines them. The back ends no
  longer gain from knowing which lanes those are.
