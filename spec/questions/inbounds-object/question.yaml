question: inbounds-object
title: In bounds of which object?
links:
  - https://github.com/llvm/llvm-project/pull/65478
  - https://github.com/llvm/llvm-project/pull/95650
  - https://github.com/llvm/llvm-project/pull/202304
text: |
  LLVM 22 says the object that the pointer is based on, alive or dead. If it had to be alive, a ``getelementptr``
  could not move past a ``free``. If any object would do, a pointer could step from the end of one into its neighbour,
  and two steps could not merge.
