question: lifetime-restart
title: What does lifetime.start do to an object that is alive?
links:
  - https://github.com/llvm/llvm-project/pull/184296
  - https://reviews.llvm.org/D93376
  - https://reviews.llvm.org/D94002
text: |
  Rust starts lifetimes that have already started. If that discards the contents, as the baseline has it, the stores
  before it are dead, but no marker can be added to a live object. If it does nothing, it is the other way round.
