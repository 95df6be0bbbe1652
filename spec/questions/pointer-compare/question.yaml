question: pointer-compare
title: Does icmp see more of a pointer than its address?
links:
  - https://github.com/llvm/llvm-project/pull/163936
  - https://github.com/llvm/llvm-project/issues/34577
  - https://github.com/llvm/llvm-project/issues/220206
  - https://github.com/AliveToolkit/alive2/pull/368
  - https://github.com/rust-lang/unsafe-code-guidelines/issues/239
text: |
  If ``icmp`` sees only addresses, as LLVM 22 says, two pointers that compare equal cannot replace each other, and the
  end of one object may equal the start of the next. If it sees provenance too, a comparison of addresses cannot
  become one of pointers.
