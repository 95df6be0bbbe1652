wording: punning-strips
format: 2
question: type-punning
status: merged
links: [https://github.com/llvm/llvm-project/pull/178666, https://github.com/AliveToolkit/alive2/pull/1281]
text: |
  A load of a pointer's bytes as any other type gives the bits of its address, and exposes nothing. A loaded pointer
  has provenance only if its bytes are those of one stored pointer, in order.
