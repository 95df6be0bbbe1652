question: nan-bits
title: Which NaN does arithmetic return?
links:
  - https://github.com/llvm/llvm-project/pull/66579
  - https://github.com/llvm/llvm-project/issues/43070
  - https://github.com/AliveToolkit/alive2/pull/1155
text: |
  Programs that store data in NaNs need to know which payloads can appear. IEEE 754 asks for a quiet result. The
  optimiser wants to drop ``x * 1.0``, which would quiet one. In every wording ``fneg``, ``fabs``, ``copysign``,
  ``select`` and ``bitcast`` keep the bits exactly.
