# What the tests of LLVM's interpreter llubi (llvm/test/tools/llubi, after LLVM 22) expect of memory, restated on other
# functions. A `;` starts a line. `agree` holds llubi's result and ours. Where llubi picks a random number, that is `undef`.
# Under `differ`, `llubi` is its result, and `wording` is the one under which we give that too.
- about: accesses
  setup: "%a = alloca [3 x i16], align 4"
  agree:
    - "%p = getelementptr inbounds i16, ptr %a, i64 3; load i16, ptr %p -> ub"
    - "%p = getelementptr inbounds i16, ptr %a, i64 3; store i16 9, ptr %p -> ub"
    - load i16, ptr null -> ub
    - store i16 9, ptr poison -> ub
    - "@k = constant i16 5; store i16 5, ptr @k -> ub"
    - "load i16, ptr %a, !noundef !{} -> ub"
    - alloca i16, i8 poison -> ub
    - alloca i16, i64 -2 -> ub
- about: byte order
  setup: "%a = alloca i32"
  agree:
    - store i32 u0x0A0B0C0D, ptr %a; load <4 x i8>, ptr %a -> <i8 13, i8 12, i8 11, i8 10>
    - store i16 u0x1234, ptr %a; load <4 x i4>, ptr %a -> <i4 4, i4 3, i4 2, i4 1>
    - store <4 x i6> <i6 1, i6 2, i6 3, i6 4>, ptr %a; load <3 x i8>, ptr %a -> <i8 u0x81, i8 u0x30, i8 u0x10>
    - store i32 u0x3F800000, ptr %a; load float, ptr %a -> 1.0
- about: byte order, highest first
  setup: 'target datalayout = "E"; %a = alloca i32'
  agree:
    - store i32 u0x0A0B0C0D, ptr %a; load <4 x i8>, ptr %a -> <i8 10, i8 11, i8 12, i8 13>
    - store i16 u0x1234, ptr %a; load <4 x i4>, ptr %a -> <i4 1, i4 2, i4 3, i4 4>
    - store <4 x i6> <i6 1, i6 2, i6 3, i6 4>, ptr %a; load <3 x i8>, ptr %a -> <i8 u0x04, i8 u0x20, i8 u0xC4>
- about: poison and padding
  setup: "%a = alloca i32"
  agree:
    - store <2 x i2> <i2 poison, i2 1>, ptr %a; load <2 x i2>, ptr %a -> <i2 poison, i2 1>
    - store <2 x i2> <i2 poison, i2 1>, ptr %a; load i8, ptr %a -> poison
    - "store {i8, i16} zeroinitializer, ptr %a; load <4 x i8>, ptr %a -> <i8 0, i8 undef, i8 0, i8 0>"
    - "store <{i8, i16}> <{i8 1, i16 2}>, ptr %a; load i24, ptr %a -> 513"
    - "store {i8, i16} {i8 1, i16 2}, ptr %a; %s = load {i8, i16}, ptr %a, !noundef !{}; extractvalue {i8, i16} %s, 1 -> 2"
  differ:
    - ours: store i4 -1, ptr %a; load <2 x i4>, ptr %a -> <i4 -1, i4 undef>
      llubi: <i4 -1, i4 0>
      wording: padding-zero
    - {ours: "store i8 -1, ptr %a; load i5, ptr %a -> undef", llubi: poison, wording: padding-zero}
- about: pointers in memory
  setup: "%a = alloca i8; store i8 6, ptr %a; %slot = alloca ptr; store ptr %a, ptr %slot"
  agree:
    - "%p = load ptr, ptr %slot; load i8, ptr %p -> 6"
    - "%low = load i8, ptr %slot; store i8 %low, ptr %slot; %p = load ptr, ptr %slot; icmp eq ptr %p, %a -> true"
    - "%low = load i8, ptr %slot; store i8 %low, ptr %slot; %p = load ptr, ptr %slot; load i8, ptr %p -> ub"
    - "store i8 poison, ptr %slot; %p = load ptr, ptr %slot; ptrtoaddr ptr %p to i64 -> poison"
    - "store ptr null, ptr %slot; %p = load ptr, ptr %slot, !nonnull !{}; ptrtoaddr ptr %p to i64 -> poison"
    - "load i8, ptr %a, !range !{i8 0, i8 6} -> poison"
- about: lifetimes
  setup: "%a = alloca i16; call void @llvm.lifetime.start(ptr %a); store i16 9, ptr %a"
  agree:
    - call void @llvm.lifetime.start(ptr %a); load i16, ptr %a -> undef
    - call void @llvm.lifetime.end(ptr %a); call void @llvm.lifetime.end(ptr %a); load i16, ptr %a -> poison
    - call void @llvm.lifetime.end(ptr %a); store i8 1, ptr %a -> ub
    - call void @llvm.lifetime.end(ptr poison); load i16, ptr %a -> 9
    - "%b = alloca i8; %v = load i8, ptr %b; call void @llvm.lifetime.start(ptr %b); ret i8 %v -> poison"
- about: addresses
  setup: "%a = alloca [3 x i16]; %base = ptrtoaddr ptr %a to i64"
  then: "%at = ptrtoaddr ptr %p to i64; sub i64 %at, %base"
  agree:
    - "%p = getelementptr i16, ptr %a, i4 -3 -> -6"
    - "%p = getelementptr i16, ptr %a, i65 u0x10000000000000001 -> 2"
    - "%p = getelementptr inbounds i16, ptr %a, i64 3 -> 6"
    - "%p = getelementptr inbounds i8, ptr %a, i64 7 -> poison"
    - "%p = getelementptr inbounds i16, ptr %a, i64 -1 -> poison"
    - "%p = getelementptr inbounds [3 x i16], ptr %a, i64 2, i64 -5 -> poison"
- about: addresses with a 16-bit index
  setup: 'target datalayout = "e-p:32:32:32:16"; %top = inttoptr i32 -2 to ptr'
  then: ptrtoint ptr %p to i32
  agree:
    - "%p = getelementptr i8, ptr %top, i32 5 -> u0xFFFF0003"
    - "%p = getelementptr inbounds i8, ptr null, i32 0 -> 0"
    - "%p = getelementptr inbounds i8, ptr null, i32 2 -> poison"
    - "%p = getelementptr nusw i8, ptr %top, i32 1 -> -1"
    - "%p = getelementptr nusw i8, ptr %top, i32 2 -> poison"
    - "%p = getelementptr nusw i8, ptr %top, i32 -32769 -> poison"
    - "%p = getelementptr nusw i16, ptr null, i16 16383 -> 32766"
    - "%p = getelementptr nusw i16, ptr null, i16 16384 -> poison"
    - "%p = getelementptr nusw [2 x i8], ptr null, i16 16383, i16 2 -> poison"
    - "%p = getelementptr nuw i8, ptr null, i32 -1 -> poison"
    - "%p = getelementptr nuw i16, ptr null, i16 32767 -> 65534"
    - "%p = getelementptr nuw [2 x i8], ptr null, i16 32767, i16 2 -> poison"
- about: casts
  setup: "%a = alloca i16"
  agree:
    - "%n = ptrtoaddr ptr %a to i64; %p = inttoptr i64 %n to ptr; store i16 1, ptr %p -> ub"
    - "%n = ptrtoint ptr %a to i64; %p = inttoptr i64 %n to ptr; %q = getelementptr i8, ptr %p, i64 3; store i8 1, ptr %q -> ub"
    - "%n = ptrtoint ptr %a to i64; %p = inttoptr i64 %n to ptr; %q = getelementptr inbounds i8, ptr %p, i64 2; icmp ugt ptr %q, %a -> true"
    - "%n = ptrtoint ptr %a to i64; %p = inttoptr i64 %n to ptr; %q = getelementptr inbounds i8, ptr %p, i64 3; icmp ugt ptr %q, %a -> poison"
- about: copies and fills
  setup: "%a = alloca i32; store i32 u0x0A0B0C0D, ptr %a; %b = getelementptr i8, ptr %a, i64 1"
  agree:
    - call void @llvm.memmove(ptr %b, ptr %a, i8 3, i1 false); load i32, ptr %a -> u0x0B0C0D0D
    - call void @llvm.memset.inline(ptr %b, i8 1, i8 2, i1 false); load i32, ptr %a -> u0x0A01010D
    - call void @llvm.memcpy(ptr %b, ptr %a, i8 3, i1 false) -> ub
    - call void @llvm.memcpy(ptr poison, ptr poison, i16 0, i1 false) -> void
    - call void @llvm.memcpy.inline(ptr %b, ptr poison, i8 2, i1 false) -> ub
    - call void @llvm.memset(ptr %b, i8 1, i16 poison, i1 false) -> ub
    - "@k = constant i16 5; call void @llvm.memset(ptr @k, i8 5, i8 1, i1 false) -> ub"
- about: masked and predicated accesses
  setup: "%a = alloca [3 x i16], align 8; %b = getelementptr i16, ptr %a, i64 2"
  agree:
    - call <2 x i16> @llvm.masked.load(ptr align 2 %b, <2 x i1> <i1 false, i1 true>, <2 x i16> poison) -> ub
    - call <2 x i16> @llvm.masked.load(ptr align 2 %b, <2 x i1> <i1 true, i1 poison>, <2 x i16> poison) -> ub
    - call <2 x i8> @llvm.masked.load(ptr align 8 %b, <2 x i1> <i1 true, i1 false>, <2 x i8> poison) -> ub
    - call void @llvm.masked.store(<2 x i16> zeroinitializer, ptr align 2 %b, <2 x i1> poison) -> ub
    - call void @llvm.vp.store(<2 x i8> zeroinitializer, ptr %a, <2 x i1> splat (i1 true), i32 3) -> ub
    - call void @llvm.vp.store(<4 x i16> zeroinitializer, ptr %b, <4 x i1> splat (i1 true), i32 1) -> ub
    - call <2 x i16> @llvm.experimental.vp.strided.load(ptr %a, i64 6, <2 x i1> splat (i1 true), i32 2) -> ub
    - call <2 x i16> @llvm.experimental.vp.strided.load(ptr %a, i64 1, <2 x i1> splat (i1 true), i32 2) -> ub
    - call void @llvm.experimental.vp.strided.store(<2 x i8> zeroinitializer, ptr %a, i64 poison, <2 x i1> splat (i1 true), i32 2) -> ub
  differ:
    # Here a poison lane of a mask may be on or off, as llubi has it for `llvm.masked.store`.
    - ours: call void @llvm.vp.store(<2 x i8> zeroinitializer, ptr %a, <2 x i1> <i1 true, i1 poison>, i32 2) -> void
      llubi: ub
    - ours: call <2 x i8> @llvm.experimental.vp.strided.load(ptr %a, i64 1, <2 x i1> <i1 true, i1 poison>, i32 2) -> <i8 undef, i8 poison>
      llubi: ub
- about: promises
  setup: "%a = alloca i16"
  agree:
    - 'call void @llvm.assume(i1 true) ["dereferenceable"(ptr %a, i8 2), "nonnull"(ptr %a)]; ret void -> void'
    - 'call void @llvm.assume(i1 true) ["dereferenceable"(ptr %a, i8 3)] -> ub'
    - 'call void @llvm.assume(i1 true) ["dereferenceable_or_null"(ptr null, i8 3)]; ret void -> void'
    - 'call void @llvm.assume(i1 true) ["align"(ptr null, i8 3)]; ret void -> void'
    - 'call void @llvm.assume(i1 true) ["align"(ptr %a, i128 u0x10000000000000000)] -> ub'
    - call void @f(ptr byval(i32) %a) -> ub
    - call void @f(ptr dereferenceable(2) poison) -> ub
  differ:
    # A load from a dead local has no UB, so here it counts as dereferenceable.
    - ours: >-
        %slot = alloca ptr; store ptr %a, ptr %slot; call void @llvm.lifetime.start(ptr %a); call void @llvm.lifetime.end(ptr %a);
        %p = load ptr, ptr %slot, !dereferenceable !{i64 2}; ret void -> void
      llubi: ub
