# Pairs whose right verdict is undecided. The clauses behind them do nothing but withhold a verdict, so no property
# that is proved or refuted can notice them. They are not in spec/, where every property is decided.
- name: rewrite-flag
  each: [reassoc, arcp, contract, afn]
  source: |
    define half @f() {
      %r = fdiv $WORD half 4.5, 1.5
      ret half %r
    }
  target: |
    define half @f() {
      ret half 4.0
    }
  expect: unknown
- name: algebra-knows-no-special-values
  each: ["half %x, 0.0", "half 65504.0, 2.0"]
  source: |
    define half @f(half noundef %x) {
      %r = fmul reassoc $WORD
      ret half %r
    }
  target: |
    define half @f(half noundef %x) {
      ret half 0.0
    }
  expect: unknown
- name: a-constant-may-be-a-reciprocal
  each: [arcp]
  source: |
    define half @f(half noundef %x) {
      %r = fmul $WORD half %x, 0xH3266
      ret half %r
    }
  target: |
    define half @f(half noundef %x) {
      %r = fdiv half %x, 5.0
      ret half %r
    }
  expect: unknown
- name: rewrite-flag-on-a-call
  each: [afn]
  source: |
    define half @f() {
      %r = call $WORD half @g()
      ret half %r
    }
  target: |
    define half @f() {
      %r = call half @g()
      ret half 4.0
    }
  expect: unknown
- name: order-of-a-reduction
  each: [fmax]
  source: |
    define half @f() {
      %r = call half @llvm.vector.reduce.$WORD(<3 x half> <half 6.0, half 0xH7C05, half 2.0>)
      ret half %r
    }
  target: |
    define half @f() {
      ret half 6.0
    }
  expect: unknown
- name: way-of-passing
  each: [zeroext, signext, inreg]
  source: |
    define i8 @f(i8 %x) {
      ret i8 %x
    }
  target: |
    define i8 @f(i8 $WORD %x) {
      ret i8 %x
    }
  expect: unsupported
- name: gained-promise
  each: [memory(none), nounwind, nofree]
  source: |
    define void @f() {
      call void @g()
      ret void
    }
  target: |
    define void @f() $WORD {
      call void @g()
      ret void
    }
  expect: unsupported
- name: no-stated-meaning
  each: ['@llvm.vscale']
  source: |
    define <2 x i8> @f() {
      %r = call <2 x i8> $WORD()
      ret <2 x i8> %r
    }
  target: |
    define <2 x i8> @f() {
      ret <2 x i8> zeroinitializer
    }
  expect: unsupported
- name: no-stated-meaning
  each: ['@llvm.vector.insert']
  source: |
    define <2 x i8> @f() {
      %r = call <2 x i8> $WORD(<2 x i8> zeroinitializer, <vscale x 1 x i8> zeroinitializer, i64 0)
      ret <2 x i8> %r
    }
  target: |
    define <2 x i8> @f() {
      ret <2 x i8> zeroinitializer
    }
  expect: unsupported
- name: no-stated-meaning
  each: ['@llvm.vector.extract']
  source: |
    define <vscale x 1 x i8> @f() {
      %r = call <vscale x 1 x i8> $WORD(<2 x i8> zeroinitializer, i64 0)
      ret <vscale x 1 x i8> %r
    }
  target: |
    define <vscale x 1 x i8> @f() {
      ret <vscale x 1 x i8> zeroinitializer
    }
  expect: unsupported
- name: no-step-crosses-a-fence
  each: [reassoc]
  source: |
    define half @f(half noundef %x) {
      %t = fadd $WORD half %x, 1.0
      %r = call half @llvm.arithmetic.fence(half %t)
      ret half %r
    }
  target: |
    define half @f(half noundef %x) {
      %r = fadd $WORD half %x, 1.0
      ret half %r
    }
  expect: unknown
- name: two-integer-powers-may-differ
  each: ["5"]
  source: |
    define i1 @f(half noundef %x) {
      ret i1 true
    }
  target: |
    define i1 @f(half noundef %x) {
      %a = call half @llvm.powi(half %x, i32 $WORD)
      %b = call half @llvm.powi(half %x, i32 $WORD)
      %r = fcmp ueq half %a, %b
      ret i1 %r
    }
  expect: unknown
- name: way-of-passing-a-pointer
  each:
    - byval(i8)
    - sret(i8)
  source: |
    define void @f(ptr $WORD %p) {
      ret void
    }
  target: |
    define void @f(ptr %p) {
      ret void
    }
  expect: unsupported
- name: address-loaded-as-an-integer
  each:
    - load <1 x i64>, ptr %s
    - call <1 x i64> @llvm.masked.load(ptr %s, <1 x i1> <i1 true>, <1 x i64> poison)
    - call <1 x i64> @llvm.masked.expandload(ptr %s, <1 x i1> <i1 true>, <1 x i64> poison)
    - call <1 x i64> @llvm.matrix.column.major.load(ptr %s, i64 1, i1 false, i32 1, i32 1)
  source: |
    define <1 x i64> @f(ptr %p) {
      %s = alloca ptr
      store ptr %p, ptr %s
      %v = $WORD
      ret <1 x i64> %v
    }
  target: |
    define <1 x i64> @f(ptr captures(none) %p) {
      %s = alloca ptr
      store ptr %p, ptr %s
      %v = $WORD
      ret <1 x i64> %v
    }
  expect: unknown
- name: volatile-access-captures
  each:
    - load volatile i8, ptr %p
    - store volatile i8 0, ptr %p
    - store volatile ptr %p, ptr null
  source: |
    define void @f(ptr %p) {
      $WORD
      ret void
    }
  target: |
    define void @f(ptr captures(none) %p) {
      $WORD
      ret void
    }
  expect: unknown
- name: allocation-gains-a-promise
  each:
    - '@malloc(i64 1) memory(none)'
  source: |
    define ptr @f() {
      %p = call ptr @malloc(i64 1)
      ret ptr %p
    }
  target: |
    define ptr @f() {
      %p = call ptr $WORD
      ret ptr %p
    }
  expect: unknown
- name: new-gains-a-promise
  each: [nounwind]
  source: |
    define ptr @f() {
      %p = call ptr @_Znwm(i64 1) builtin
      ret ptr %p
    }
  target: |
    define ptr @f() {
      %p = call ptr @_Znwm(i64 1) builtin $WORD
      ret ptr %p
    }
  expect: unknown
- name: an-allocation-has-its-size
  each: ["i1 true, i1 false"]
  source: |
    define i64 @f(ptr %out) {
      %p = call ptr @malloc(i64 8)
      store ptr %p, ptr %out
      %n = call i64 @llvm.objectsize(ptr %p, $WORD, i1 false)
      ret i64 %n
    }
  target: |
    define i64 @f(ptr %out) {
      %p = call ptr @malloc(i64 8)
      store ptr %p, ptr %out
      ret i64 8
    }
  expect: unknown
