wording: splice-variable-offset
question: splice-offset
status: merged
links: [https://github.com/llvm/llvm-project/pull/174693]
text: |
  The offset of ``vector.splice.left`` and ``vector.splice.right`` is any ``i32``. It may equal the vector's length.
  Above that, the result is poison.
remove: ["llvm.vector.splice.{left,right}.{immediates,requires}"]
replace:
  "llvm.vector.splice.{left,right}.strict": [n]
add:
  "llvm.vector.splice.{left,right}.poison.too_far": unsigned(n) > N
expect:
  splice-left-to-right: proved
  splice-too-far-is-poison: proved
