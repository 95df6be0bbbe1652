# Matrices, each held in a vector column by column.

llvm.matrix.transpose:
  langref: llvm-matrix-transpose-intrinsic
  types: {T: scalar, N: lanes}
  operands: {m: <N x T>, rows: i32, columns: i32}
  result: <N x T>
  immediates: [rows, columns]
  requires:
    shape: not is_scalable(m) and N == unsigned(rows) * unsigned(columns)
  strict: []
  let:
    picked: m[lane % unsigned(columns) * unsigned(rows) + lane // unsigned(columns)]
  value: picked
  poison:
    picked: poison(picked)
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.matrix.multiply:
  langref: llvm-matrix-multiply-intrinsic
  says: The LangRef does not say how a sum of floats is ordered or rounded, so that sum is left unknown.
  types: {T: scalar, A: lanes, B: lanes, N: lanes}
  operands: {a: <A x T>, b: <B x T>, rows: i32, inner: i32, columns: i32}
  result: <N x T>
  immediates: [rows, inner, columns]
  requires:
    fixed: not (is_scalable(a) or is_scalable(b) or is_scalable(result_type))
    shape: >-
      A == unsigned(rows) * unsigned(inner) and B == unsigned(inner) * unsigned(columns)
      and N == unsigned(rows) * unsigned(columns)
  strict: []
  let:
    row: "[a[k * unsigned(rows) + lane % unsigned(rows)] for k in range(unsigned(inner))]"
    column: "[b[lane // unsigned(rows) * unsigned(inner) + k] for k in range(unsigned(inner))]"
  value: >-
    nan_rule(unknown("dot product", T, [row, column]), [row, column]) if is_float(a[0])
    else fold([total + row[k] * column[k] for k in range(unsigned(inner))], total=wrap(0, T))
  poison:
    factor: poison(row + column)
  fast_math:
    checks: row + column + [value]
