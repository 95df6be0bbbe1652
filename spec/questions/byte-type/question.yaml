question: byte-type
title: Should IR have a type that holds raw memory?
links:
  - https://github.com/llvm/llvm-project/pull/178666
  - https://discourse.llvm.org/t/rfc-add-a-new-byte-type-to-llvm-ir/89522
text: |
  No type of LLVM 22 can hold whatever memory may: an integer loses provenance, and spreads one poison bit over all of
  its own. So ``memcpy`` cannot be written in IR, and LLVM's habit of turning a small one into an integer load and
  store is wrong.
