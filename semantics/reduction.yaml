# Reductions of a vector to one value. One poison lane makes the result poison.

llvm.vector.reduce.add:
  langref: int_vector_reduce_add
  aliases: [reduce_add]
  types: {T: int, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([total + x for x in v[1:]], total=v[0])
  laws: [speculatable]

llvm.vector.reduce.mul:
  langref: int_vector_reduce_mul
  aliases: [reduce_mul]
  types: {T: int, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([total * x for x in v[1:]], total=v[0])
  laws: [speculatable]

llvm.vector.reduce.and:
  langref: int_vector_reduce_and
  aliases: [reduce_and]
  types: {T: int, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([total & x for x in v[1:]], total=v[0])
  laws: [speculatable]

llvm.vector.reduce.or:
  langref: int_vector_reduce_or
  aliases: [reduce_or]
  types: {T: int, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([total | x for x in v[1:]], total=v[0])
  laws: [speculatable]

llvm.vector.reduce.xor:
  langref: int_vector_reduce_xor
  aliases: [reduce_xor]
  types: {T: int, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([total ^ x for x in v[1:]], total=v[0])
  laws: [speculatable]

llvm.vector.reduce.smax:
  langref: int_vector_reduce_smax
  aliases: [reduce_smax]
  types: {T: int, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([total if sgt(total, x) else x for x in v[1:]], total=v[0])
  laws: [speculatable]

llvm.vector.reduce.smin:
  langref: int_vector_reduce_smin
  aliases: [reduce_smin]
  types: {T: int, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([total if slt(total, x) else x for x in v[1:]], total=v[0])
  laws: [speculatable]

llvm.vector.reduce.umax:
  langref: int_vector_reduce_umax
  aliases: [reduce_umax]
  types: {T: int, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([total if ugt(total, x) else x for x in v[1:]], total=v[0])
  laws: [speculatable]

llvm.vector.reduce.umin:
  langref: int_vector_reduce_umin
  aliases: [reduce_umin]
  types: {T: int, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([total if ult(total, x) else x for x in v[1:]], total=v[0])
  laws: [speculatable]

llvm.vector.reduce.fadd:
  langref: int_vector_reduce_fadd
  types: {T: float, N: lanes}
  operands: {start: T, v: <N x T>}
  result: T
  value: nan_rule(fold([fadd(denormal_step(total), x) for x in v[1:]], total=fadd(start, v[0])), [start, v])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.vector.reduce.fmul:
  langref: int_vector_reduce_fmul
  types: {T: float, N: lanes}
  operands: {start: T, v: <N x T>}
  result: T
  value: nan_rule(fold([fmul(denormal_step(total), x) for x in v[1:]], total=fmul(start, v[0])), [start, v])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.vector.reduce.fmax:
  langref: int_vector_reduce_fmax
  aliases: [reduce_fmax]
  types: {T: float, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: reduce_in_any_order(v, true)
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.vector.reduce.fmin:
  langref: int_vector_reduce_fmin
  aliases: [reduce_fmin]
  types: {T: float, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: reduce_in_any_order(v, false)
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.vector.reduce.fmaximum:
  langref: int_vector_reduce_fmaximum
  aliases: [reduce_fmaximum]
  types: {T: float, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([min_max_imum(denormal_step(total) if i > 1 else total, v[i], true) for i in range(1, N)], total=v[0])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.vector.reduce.fminimum:
  langref: int_vector_reduce_fminimum
  aliases: [reduce_fminimum]
  types: {T: float, N: lanes}
  operands: {v: <N x T>}
  result: T
  value: fold([min_max_imum(denormal_step(total) if i > 1 else total, v[i], false) for i in range(1, N)], total=v[0])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.vector.partial.reduce.add:
  langref: llvm-vector-partial-reduce-add-intrinsic
  says: Each lane of either operand is added to some lane of the result, which `homes` gives.
  types: {T: int, N: lanes, M: lanes}
  operands: {start: <N x T>, v: <M x T>}
  result: <N x T>
  requires:
    multiple: M % N == 0 and is_scalable(v) == is_scalable(start)
  strict: []
  once: [homes]
  let:
    homes: "[min(unsigned(choose(i1 if N <= 2 else i4 if N <= 16 else i32)), N - 1) for i in range(N + M)]"
    terms: "[(start + v)[i] if homes[i] == lane else from_bits(0, T) for i in range(N + M)]"
  value: fold([total + x for x in terms[1:]], total=terms[0])
  poison:
    term: poison(terms)
  laws: [speculatable]

llvm.vector.partial.reduce.fadd:
  langref: llvm-vector-partial-reduce-fadd-intrinsic
  says: The LangRef lets each call regroup and fuse its terms, so their sum is left unknown.
  from: llvm.vector.partial.reduce.add
  types: {T: float}
  value: nan_rule(unknown("partial sum", T, [terms, choose(i8)]), terms)
  fast_math:
    checks: terms + [value]

reduce_in_any_order:
  kind: function
  says: >-
    The order is not fixed, and it shows only when a lane is a signalling NaN: that lane turns what it meets into a quiet
    NaN, which later steps skip. Lane order is one choice, and what the others give is left unknown.
  phrase: "the {larger:`maxnum`|`minnum`} of the lanes of {v}, taken in any order"
  parameters: [v, larger]
  choose: {reorders: i1}
  let:
    in_order: >-
      fold([min_max_num(denormal_step(total) if i > 1 else total, v[i], larger) for i in range(1, lanes(v))], total=v[0])
    order_shows: lanes(v) > 2 and any(is_signalling(x) for x in v) and is_nan(min_max_num(signalling, infinity(v[0]), larger))
    signalling: from_bits(bits(infinity(v[0])) | 1, v[0])
  value: nan_rule(unknown("order", v[0], [v, larger]), [v]) if order_shows and reorders else in_order
