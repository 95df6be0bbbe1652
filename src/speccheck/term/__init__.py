"""Hash-consed bit-vector terms: build, simplify, evaluate. Knows nothing of LLVM."""
