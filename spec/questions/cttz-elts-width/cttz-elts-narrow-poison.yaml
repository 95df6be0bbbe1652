wording: cttz-elts-narrow-poison
question: cttz-elts-width
status: merged
links: [https://github.com/llvm/llvm-project/pull/206970, https://github.com/llvm/llvm-project/pull/223935]
text: |
  If the result type of ``experimental.cttz.elts`` cannot hold the vector's length, the result is poison. So it is if
  any lane is poison.
remove: [llvm.experimental.cttz.elts.ub]
add:
  llvm.experimental.cttz.elts.poison.too_narrow: not fits_unsigned(N, U)
  llvm.experimental.cttz.elts.laws: [speculatable]
expect:
  narrow-cttz-elts-is-speculated: proved
