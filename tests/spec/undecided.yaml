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
# Each run of these meets one `doubt` clause, so none can be the counterexample.
- name: doubt
  source: |
    define i8 @f$WORD
      ret i8 0
    }
  target: |
    define i8 @f$WORD
      ret i8 1
    }
  expect: unknown
  each:
    reading captures: "(ptr captures(none) %p) {\n %v = load volatile i8, ptr %p"
    reading memory: "() memory(read) {\n %a = alloca i8\n %v = load volatile i8, ptr %a"
    writing captures: "(ptr captures(none) %p) {\n store volatile i8 0, ptr %p"
    writing memory: "() memory(read) {\n %a = alloca i8\n store volatile i8 0, ptr %a"
    writing initializes: "(ptr initializes((0, 1)) %p) {\n store volatile i8 0, ptr %p"
    memmove volatile: "() {\n %p = getelementptr i8, ptr null, i64 16\n call void @llvm.memmove(ptr %p, ptr %p, i64 1, i1 true)"
    allocating memory: "() memory(none) {\n %p = call ptr @malloc(i64 1)"
    allocating family: "() {\n %p = call ptr @_Znwm(i64 1) builtin"
    release family: "() {\n %p = call ptr @malloc(i64 1)\n call void @_ZdlPv(ptr %p) builtin"
    reallocation family: >-
      () {
        %p = call ptr @grow(ptr allocptr null, i64 1) allockind("realloc") allocsize(1)
    release keeps_books: "() {\n call void @free(ptr null) memory(argmem: readwrite)"
    reallocation keeps_books: "() {\n %p = call ptr @realloc(ptr null, i64 1) memory(argmem: readwrite)"
    taken_apart address: "(ptr noundef captures(none) %p) {\n %a = alloca ptr\n store ptr %p, ptr %a\n %n = load i8, ptr %a"
    spliced: >-
      (ptr noundef readonly %p, ptr noundef %q) {
        %a = alloca ptr
        %b = alloca ptr
        store ptr %p, ptr %a
        store ptr %q, ptr %b
        call void @llvm.memcpy(ptr %a, ptr %b, i64 1, i1 false)
        %r = load ptr, ptr %a
        %v = load i8, ptr %r
    reallocation empty: "() {\n %p = call ptr @realloc(ptr null, i64 0)"
    icmp captures: "(ptr noundef captures(none) %p, ptr noundef %q) {\n %c = icmp eq ptr %p, %q"
    ptrtoint captures: "(ptr noundef captures(none) %p) {\n %n = ptrtoint ptr %p to i64"
    ptrtoaddr captures: "(ptr noundef captures(none) %p) {\n %n = ptrtoaddr ptr %p to i64"
    dependence captures: >-
      (ptr noundef captures(none) %p) {
        %m = call <1 x i1> @llvm.loop.dependence.war.mask(ptr %p, ptr %p, i64 1)
    left_byte captures: "(ptr noundef captures(address, read_provenance) %p, ptr %q) {\n %v = load i8, ptr %p\n store ptr %p, ptr %q"
    inttoptr origin: >-
      (ptr noundef readonly %p, ptr noundef %q, i1 noundef %c) {
        %v = load i8, ptr %p
        %w = load i8, ptr %q
        %m = ptrtoint ptr %p to i64
        %n = ptrtoint ptr %q to i64
        %sum = add i64 %m, %n
        %r = inttoptr i64 %sum to ptr
    lifetime start: "(ptr noundef %p) {\n call void @llvm.lifetime.start(ptr %p)"
    lifetime end: "(ptr noundef %p) {\n call void @llvm.lifetime.end(ptr %p)"
    dereferencing lasts: "() {\n %m = call ptr @malloc(i64 1)\n store i8 0, ptr %m\n %p = call dereferenceable(1) ptr @llvm.ptrmask(ptr %m, i64 -1)"
    dereferenceable_or_null is_lasting: "() {\n %m = call ptr @malloc(i64 1)\n store i8 0, ptr %m\n %p = call dereferenceable_or_null(1) ptr @llvm.ptrmask(ptr %m, i64 -1)"
    readonly on_intrinsic: "(ptr noundef %p) {\n call void @llvm.memset(ptr readonly %p, i8 0, i64 1, i1 false)"
    readnone on_intrinsic: "(ptr noundef %p) {\n call void @llvm.memset(ptr readnone %p, i8 0, i64 1, i1 false)"
    nofree on_intrinsic: "(ptr noundef %p) {\n %q = call ptr @llvm.ptrmask(ptr nofree %p, i64 -1)"
    writeonly on_intrinsic: "(ptr noundef %p) {\n call void @llvm.memmove(ptr %p, ptr writeonly %p, i64 1, i1 false)"
    captures on_intrinsic: "(ptr noundef %p) {\n %q = call ptr @llvm.ptrmask(ptr captures(none) %p, i64 -1)"
    noalias elsewhere: "(ptr noundef %p) {\n call void @g(ptr noalias %p) nounwind willreturn"
    writable elsewhere: "(ptr noundef %p) {\n call void @g(ptr writable %p) nounwind willreturn"
    initializes elsewhere: "(ptr noundef %p) {\n call void @g(ptr initializes((0, 1)) %p) nounwind willreturn"
    dead_on_return elsewhere: "(ptr noundef %p) {\n call void @g(ptr dead_on_return %p) nounwind willreturn"
    dead_on_unwind elsewhere: "(ptr noundef %p) {\n call void @g(ptr dead_on_unwind %p) nounwind willreturn"
    callee_may_return part: "(ptr noundef %p) {\n %q = call ptr @g(ptr captures(address, read_provenance) %p) memory(none) nounwind willreturn"
    any_call cannot_write: "(ptr noundef %p) {\n call void @g(ptr readonly %p) memory(argmem: readwrite) nounwind willreturn"
- name: doubt ret captures
  each: [read_provenance]
  source: |
    define ptr @f(ptr noundef captures(address, $WORD) %p) {
      ret ptr %p
    }
  target: |
    define ptr @f(ptr noundef captures(address, $WORD) %p) {
      %q = getelementptr i8, ptr %p, i64 1
      ret ptr %q
    }
  expect: unknown
- name: calls that cannot write may choose
  each: [memory(none)]
  source: |
    define i8 @f() {
      %a = call noundef i8 @g() $WORD nounwind willreturn
      %r = sub i8 %a, %a
      ret i8 %r
    }
  target: |
    define i8 @f() {
      %a = call noundef i8 @g() $WORD nounwind willreturn
      %b = call noundef i8 @g() $WORD nounwind willreturn
      %r = sub i8 %a, %b
      ret i8 %r
    }
  expect: unknown
- name: volatile copy is observed
  each: [memmove]
  source: |
    define void @f() {
      %a = alloca i8
      call void @llvm.$WORD(ptr %a, ptr %a, i64 1, i1 true)
      ret void
    }
  target: |
    define void @f() {
      ret void
    }
  expect: unknown
- name: a local may escape
  each: [ptrtoint]
  source: |
    define i8 @f() {
      %a = alloca i8
      store i8 1, ptr %a
      %n = $WORD ptr %a to i64
      call void @g(i64 %n)
      %r = load i8, ptr %a
      ret i8 %r
    }
  target: |
    define i8 @f() {
      %a = alloca i8
      store i8 1, ptr %a
      %n = $WORD ptr %a to i64
      call void @g(i64 %n)
      ret i8 1
    }
  expect: unknown
- name: pow and powi need not give a NaN
  each:
    pow signals: pow(half 0xH7C01, half 0.0)
    powi signals: powi(half 0xH7C01, i32 0)
    pow gives_nan: pow(half 2.0, half 3.0)
    powi gives_nan: powi(half 2.0, i32 3)
  source: |
    define i1 @f() {
      ret i1 true
    }
  target: |
    define i1 @f() {
      %x = call half @llvm.$WORD
      %r = fcmp uno half %x, 0.0
      ret i1 %r
    }
  expect: unknown
- name: vector length may be the least
  each: ["4"]
  source: |
    define i32 @f() {
      ret i32 4
    }
  target: |
    define i32 @f() {
      %r = call i32 @llvm.experimental.get.vector.length(i8 5, i32 $WORD, i1 false)
      ret i32 %r
    }
  expect: unknown
- name: matrix multiply checks one row
  each: [nnan]
  source: |
    define half @f() {
      %v = call $WORD <2 x half> @llvm.matrix.multiply(<2 x half> <half 0xH7E00, half 1.0>, <1 x half> <half 1.0>, i32 2, i32 1, i32 1)
      %r = extractelement <2 x half> %v, i32 1
      ret half %r
    }
  target: |
    define half @f() {
      ret half poison
    }
  expect: unknown
- name: partial reduce fadd checks its own terms
  each: [nnan]
  source: |
    define <2 x half> @f() {
      %r = call $WORD <2 x half> @llvm.vector.partial.reduce.fadd(<2 x half> <half 0xH7E00, half 1.0>, <2 x half> zeroinitializer)
      ret <2 x half> %r
    }
  target: |
    define <2 x half> @f() {
      ret <2 x half> poison
    }
  expect: unknown
# A callee that only reads keeps the promise, so nothing but the option refuses this.
- name: unsupported gains over a reader
  each: [nofree]
  source: |
    define void @f() {
      call void @g() memory(read)
      ret void
    }
  target: |
    define void @f() $WORD {
      call void @g() memory(read)
      ret void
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
- name: reallocation may zero
  each: [zeroed]
  source: |
    define i8 @f() {
      %p = call ptr @grow(ptr allocptr null, i64 1) allockind("realloc,$WORD") allocsize(1)
      %r = load i8, ptr %p
      ret i8 %r
    }
  target: |
    define i8 @f() {
      ret i8 1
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
- name: a volatile store lets a pointer out
  each: [volatile]
  source: |
    define i8 @f() {
      %a = alloca i8
      %slot = alloca ptr
      store $WORD ptr %a, ptr %slot
      store i8 1, ptr %a
      call void @g()
      %r = load i8, ptr %a
      ret i8 %r
    }
  target: |
    define i8 @f() {
      %a = alloca i8
      %slot = alloca ptr
      store $WORD ptr %a, ptr %slot
      store i8 1, ptr %a
      call void @g()
      ret i8 1
    }
  expect: unknown
- name: allocator
  source: |
    define i8 @f(ptr noundef %p) $WORD
      %r = load i8, ptr %p
      ret i8 %r
    }
  target: |
    define i8 @f(ptr noundef %p) $WORD
      ret i8 1
    }
  expect: unknown
  each:
    may write: |-
      {
        store i8 1, ptr %p
        %m = call ptr @make(i64 1) allockind("alloc,zeroed") allocsize(0) nounwind
    keeps to itself: |-
      {
        store i8 1, ptr %p
        %m = call ptr @make(ptr %p, i64 1) allockind("alloc,zeroed") allocsize(1) memory(argmem: write)
    size given: |-
      {
        %m = call ptr @make(i64 1) allockind("alloc,zeroed") allocsize(0) nounwind memory(inaccessiblemem: readwrite)
        store i16 0, ptr %m, align 1
    is allowed: |-
      "no-builtin-malloc" {
        store i8 1, ptr %p
        %m = call ptr @malloc(i64 1)
- name: allocating arguments
  each: [_ZdlPvm]
  source: |
    define void @f(ptr %p) {
      call void @$WORD(ptr %p, i64 4) builtin
      ret void
    }
  target: |
    define void @f(ptr %p) {
      call void @$WORD(ptr %p, i64 8) builtin
      ret void
    }
  expect: unknown
- name: freeing family
  each: [_ZdlPv]
  source: |
    define void @f(ptr %p) {
      call void @$WORD(ptr %p) builtin
      ret void
    }
  target: |
    define void @f(ptr %p) {
      call void @free(ptr %p)
      ret void
    }
  expect: unknown
- name: allocating callers memory
  each: [_Znwm]
  source: |
    define void @f(ptr noundef %p) {
      store i8 1, ptr %p
      %m = call ptr @$WORD(i64 1) builtin
      store i8 2, ptr %p
      ret void
    }
  target: |
    define void @f(ptr noundef %p) {
      %m = call ptr @$WORD(i64 1) builtin
      store i8 2, ptr %p
      ret void
    }
  expect: unknown
