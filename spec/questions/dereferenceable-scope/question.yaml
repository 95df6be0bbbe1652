question: dereferenceable-scope
title: For how long does dereferenceable hold?
links:
  - https://github.com/llvm/llvm-project/issues/171777
  - https://github.com/llvm/llvm-project/pull/204795
  - https://github.com/AliveToolkit/alive2/issues/412
text: |
  To hoist a load above a branch that follows a call, the attribute must outlast the call. But Clang puts it on every
  C++ reference, and a function may free what a reference points to. LLVM 22 gives no span; the baseline follows its
  practice, by which a parameter's object must not be freed until the function returns.
