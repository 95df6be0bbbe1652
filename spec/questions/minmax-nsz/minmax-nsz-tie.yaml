wording: minmax-nsz-tie
question: minmax-nsz
status: merged
links: [https://github.com/llvm/llvm-project/pull/172012, https://github.com/llvm/llvm-project/pull/173898]
text: |
  On ``minnum``, ``minimum``, ``minimumnum`` and the three maxima, ``nsz`` changes no sign. Given -0 and +0, it lets
  the call return either. Vector reductions keep the general rule.
replace:
  "llvm.{min,max}{num,imum,imumnum}.fast_math.flips": []
  "llvm.{min,max}{num,imum,imumnum}.fast_math.flips_result": false
  "llvm.{min,max}{num,imum,imumnum}.value": (a if choose(i1) else b) if nsz and opposite_zeros else picked
add:
  "llvm.{min,max}{num,imum,imumnum}.let.opposite_zeros": is_zero(a) and is_zero(b) and sign_bit(a) != sign_bit(b)
expect:
  minmax-with-nonzero-gains-nsz: proved
  minmax-nsz-flips-zero-constant: refuted
