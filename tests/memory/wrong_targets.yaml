# Pairs that a shortcut or a clause could easily leave proved, each with the verdict that it gets.
# A `;` starts a line. A missing `target` or `target_head` is as the source's.
- name: a passing write breaks invariant.load
  verdict: unknown
  module: >-
    !0 = !{!"r"}; !1 = !{!"c", !0, i64 0}; !2 = !{!1, !1, i64 0, i64 1}; !3 = !{!1, !1, i64 0}; !4 = !{i64 0, i64 1,
    !3, i64 2, i64 1, !3}; !5 = !{}
  head: i8 (ptr noundef %p)
  source: '%v = load i8, ptr %p, !invariant.load !5; store i8 %v, ptr %p; ret i8 %v'
  target: '%v = load i8, ptr %p, !invariant.load !5; store i8 7, ptr %p; store i8 %v, ptr %p; ret i8 %v'
- name: a free moves above a call that only writes
  verdict: refuted
  module: 'declare void @free(ptr); declare void @f(ptr) nofree nounwind willreturn memory(argmem: write)'
  head: void (ptr noundef %p)
  source: call void @f(ptr %p); call void @free(ptr %p); ret void
  target: call void @free(ptr %p); call void @f(ptr %p); ret void
- name: a lifetime ends before a call that only writes
  verdict: refuted
  module: 'declare void @f(ptr) memory(argmem: readwrite)'
  head: void ()
  source: >-
    %a = alloca i8; call void @llvm.lifetime.start.p0(ptr %a); call void @f(ptr writeonly %a); call void
    @llvm.lifetime.end.p0(ptr %a); ret void
  target: >-
    %a = alloca i8; call void @llvm.lifetime.start.p0(ptr %a); call void @llvm.lifetime.end.p0(ptr %a); call void
    @f(ptr writeonly %a); ret void
- name: tail is added with a byval parameter
  verdict: refuted
  module: declare void @f(ptr)
  head: void (ptr byval(i8) %p)
  source: call void @f(ptr %p); ret void
  target: tail call void @f(ptr %p); ret void
- name: byval becomes a plain copy
  verdict: unsupported
  module: declare void @f(ptr)
  head: void (ptr noundef %p)
  source: call void @f(ptr byval(i8) %p); ret void
  target: >-
    %a = alloca i8; call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 1, i1 false); call void @f(ptr %a); ret void
- name: the test of malloc's result is dropped
  verdict: refuted
  module: declare ptr @malloc(i64)
  head: ptr ()
  source: >-
    %m = call ptr @malloc(i64 1); %z = icmp eq ptr %m, null; br i1 %z, label %o, label %s; s:; store i8 1, ptr %m; br
    label %o; o:; ret ptr %m
  target: '%m = call ptr @malloc(i64 1); store i8 1, ptr %m; ret ptr %m'
- name: nofree allows freeing what a callee made
  verdict: refuted
  module: declare void @free(ptr); declare ptr @mk()
  head: i8 () nofree
  source: '%m = call noundef nonnull ptr @mk() nofree; call void @free(ptr %m); ret i8 1'
  target: '%m = call noundef nonnull ptr @mk() nofree; call void @free(ptr %m); ret i8 2'
- name: writable does not initialise
  verdict: refuted
  head: i8 (ptr writable dereferenceable(1) %p)
  target_head: i8 (ptr writable dereferenceable(1) initializes((0, 1)) %p)
  source: '%v = load i8, ptr %p; store i8 0, ptr %p; ret i8 %v'
- name: writable does not excuse a read under writeonly
  verdict: refuted
  head: i8 (ptr writable dereferenceable(1) %p)
  target_head: i8 (ptr writable dereferenceable(1) writeonly %p)
  source: '%v = load i8, ptr %p; store i8 0, ptr %p; ret i8 %v'
- name: an address is captured by an integer load
  verdict: unknown
  head: i64 (ptr %p)
  target_head: i64 (ptr captures(none) %p)
  source: '%s = alloca ptr; store ptr %p, ptr %s; %v = load i64, ptr %s; ret i64 %v'
- name: a heap object is returned as an integer
  verdict: unknown
  module: declare ptr @malloc(i64)
  head: i64 ()
  source: '%m = call ptr @malloc(i64 1); store i8 1, ptr %m; %n = ptrtoint ptr %m to i64; ret i64 %n'
  target: '%m = call ptr @malloc(i64 1); store i8 2, ptr %m; %n = ptrtoint ptr %m to i64; ret i64 %n'
- name: an address escapes by a masked store
  verdict: unknown
  module: declare void @f(ptr)
  head: i8 (ptr noundef %p)
  source: >-
    %a = alloca i8; %n = ptrtoint ptr %a to i64; %w = bitcast i64 %n to <1 x i64>; call void
    @llvm.masked.store.v1i64.p0(<1 x i64> %w, ptr %p, <1 x i1> <i1 true>); store i8 1, ptr %a; call void @f(ptr %p);
    %v = load i8, ptr %a; ret i8 %v
  target: >-
    %a = alloca i8; %n = ptrtoint ptr %a to i64; %w = bitcast i64 %n to <1 x i64>; call void
    @llvm.masked.store.v1i64.p0(<1 x i64> %w, ptr %p, <1 x i1> <i1 true>); store i8 1, ptr %a; call void @f(ptr %p);
    ret i8 1
- name: an integer comes from a struct with a pointer
  verdict: refuted
  head: i8 ({ptr, i64} noundef %s)
  source: '%n = extractvalue {ptr, i64} %s, 1; %q = inttoptr i64 %n to ptr; %v = load i8, ptr %q; ret i8 %v'
  target: ret i8 0
- name: an integer comes from a masked load
  verdict: unknown
  head: i8 (ptr noundef %p)
  source: >-
    %w = call <1 x i64> @llvm.masked.load.v1i64.p0(ptr %p, <1 x i1> <i1 true>, <1 x i64> poison); %n = extractelement
    <1 x i64> %w, i32 0; %q = inttoptr i64 %n to ptr; %v = load i8, ptr %q; ret i8 %v
  target: ret i8 0
- name: constant addresses in a vector
  verdict: refuted
  head: i8 ()
  source: >-
    %w = inttoptr <2 x i64> <i64 16, i64 32> to <2 x ptr>; %q = extractelement <2 x ptr> %w, i32 0; %v = load i8, ptr
    %q; ret i8 %v
  target: ret i8 0
- name: an address flows through an index
  verdict: unknown
  head: i8 (ptr noundef %p)
  source: >-
    %i = ptrtoint ptr %p to i64; %g = getelementptr i8, ptr null, i64 %i; %n = ptrtoint ptr %g to i64; %q = inttoptr
    i64 %n to ptr; %v = load i8, ptr %q; ret i8 %v
  target: ret i8 0
- name: a callee returns a local's address
  verdict: unknown
  module: declare i64 @addr(ptr)
  head: i8 ()
  source: >-
    %a = alloca i8; %n = call i64 @addr(ptr %a); store i8 1, ptr %a; %q = inttoptr i64 %n to ptr; %v = load i8, ptr
    %q; ret i8 %v
  target: '%a = alloca i8; %n = call i64 @addr(ptr %a); %q = inttoptr i64 %n to ptr; %v = load i8, ptr %q; ret i8 %v'
- name: a callee that cannot write passes an address on
  verdict: unknown
  module: declare i64 @addr(ptr) memory(none); declare void @g(i64)
  head: i8 ()
  source: >-
    %a = alloca i8; %n = call i64 @addr(ptr %a); store i8 1, ptr %a; call void @g(i64 %n); %v = load i8, ptr %a; ret
    i8 %v
  target: '%a = alloca i8; %n = call i64 @addr(ptr %a); store i8 1, ptr %a; call void @g(i64 %n); ret i8 1'
- name: noalias moves to another call
  verdict: unknown
  module: declare ptr @g(); declare void @h(ptr, ptr)
  head: void ()
  source: '%x = call noalias ptr @g(); %y = call  ptr @g(); call void @h(ptr %x, ptr %y); ret void'
  target: '%x = call  ptr @g(); %y = call noalias ptr @g(); call void @h(ptr %x, ptr %y); ret void'
- name: free gains noreturn
  verdict: refuted
  module: declare void @free(ptr)
  head: void (ptr %p)
  source: call void @free(ptr %p); ret void
  target: call void @free(ptr %p) noreturn; ret void
- name: free gains nofree
  verdict: unknown
  module: declare void @free(ptr)
  head: void (ptr %p)
  source: call void @free(ptr %p); ret void
  target: call void @free(ptr nofree %p); ret void
- name: a local shrinks under a call that only writes
  verdict: refuted
  module: 'declare i8 @g(ptr) memory(argmem: write)'
  head: i8 ()
  source: '%a = alloca [8 x i8], align 16; %v = call i8 @g(ptr %a); ret i8 %v'
  target: '%a = alloca [1 x i8], align 16; %v = call i8 @g(ptr %a); ret i8 %v'
- name: readonly moves to another branch
  verdict: refuted
  module: declare void @f(ptr)
  head: void (ptr noundef %p, i1 %c)
  source: >-
    br i1 %c, label %x, label %y; x:; call void @f(ptr readonly %p); ret void; y:; call void @f(ptr  %p); ret void
  target: >-
    br i1 %c, label %x, label %y; x:; call void @f(ptr  %p); ret void; y:; call void @f(ptr readonly %p); ret void
- name: undef is based on no parameter
  verdict: refuted
  head: ptr (ptr noundef captures(none) %p)
  source: store i8 1, ptr %p; ret ptr undef
  target: store i8 2, ptr %p; ret ptr null
- name: frozen poison is based on no parameter
  verdict: refuted
  head: ptr (ptr noundef captures(none) %p)
  source: store i8 1, ptr %p; %f = freeze ptr poison; ret ptr %f
  target: store i8 2, ptr %p; ret ptr null
- name: a callee reads what gains writeonly
  verdict: refuted
  module: 'declare i8 @r(ptr) nounwind willreturn memory(argmem: read)'
  head: i8 (ptr %p)
  target_head: i8 (ptr writeonly %p)
  source: '%v = call i8 @r(ptr %p); ret i8 %v'
- name: a callee reads a copy of what gains writeonly
  verdict: refuted
  module: 'declare i8 @r(ptr) nounwind willreturn memory(argmem: read)'
  head: i8 (ptr %p)
  target_head: i8 (ptr writeonly %p)
  source: >-
    %a = alloca i8; call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 1, i1 false); %v = call i8 @r(ptr %a); ret i8
    %v
- name: unnamed_addr functions may be merged
  verdict: unknown
  module: declare void @a() unnamed_addr; declare void @b() unnamed_addr
  head: i1 ()
  source: '%c = icmp eq ptr @a, @b; ret i1 %c'
  target: ret i1 false
- name: a callee tells an address by how it ends
  verdict: refuted
  module: declare void @r(ptr) memory(read)
  head: void (ptr %p)
  target_head: void (ptr captures(none) %p)
  source: call void @r(ptr %p); ret void
- name: a callee tests for null
  verdict: refuted
  module: declare void @f(ptr)
  head: void (ptr %p)
  source: call void @f(ptr captures(address_is_null) %p); ret void
  target: call void @f(ptr captures(none) %p); ret void
- name: a null test at an offset
  verdict: unknown
  head: i1 (ptr %p)
  target_head: i1 (ptr captures(address_is_null) %p)
  source: '%g = getelementptr i8, ptr %p, i64 -4096; %c = icmp eq ptr %g, null; ret i1 %c'
- name: a volatile store captures its value
  verdict: unknown
  head: void (ptr %p, ptr %q)
  target_head: void (ptr captures(none) %p, ptr %q)
  source: store volatile ptr %p, ptr %q; store ptr null, ptr %q; ret void
- name: operator new gains nounwind
  verdict: unknown
  module: declare ptr @_Znwm(i64)
  head: ptr ()
  source: '%m = call ptr @_Znwm(i64 1) builtin; ret ptr %m'
  target: '%m = call ptr @_Znwm(i64 1) builtin nounwind; ret ptr %m'
- name: a zeroed constant holds false
  verdict: refuted
  module: '@g = constant [2 x i1] zeroinitializer'
  head: i1 ()
  source: '%v = load i1, ptr @g; ret i1 %v'
  target: ret i1 true
- name: a declared global may be errno
  verdict: refuted
  module: '@errno = external global i32; declare void @e() memory(errnomem: write)'
  head: i32 ()
  source: store i32 0, ptr @errno; call void @e(); %v = load i32, ptr @errno; ret i32 %v
  target: store i32 0, ptr @errno; call void @e(); ret i32 0
- name: sret is dropped
  verdict: unsupported
  module: declare void @f(ptr)
  head: void (ptr %p)
  source: call void @f(ptr sret(i8) %p); ret void
  target: call void @f(ptr %p); ret void
- name: a pointer in a struct is no argmem
  verdict: refuted
  head: void ({ptr, ptr} %s)
  target_head: 'void ({ptr, ptr} %s) memory(argmem: write)'
  source: '%a = extractvalue {ptr, ptr} %s, 0; store i8 0, ptr %a; ret void'
- name: a callee writes through an integer
  verdict: unknown
  module: declare void @g(i64)
  head: void (ptr %p)
  target_head: void (ptr readonly %p)
  source: '%n = ptrtoint ptr %p to i64; call void @g(i64 %n); ret void'
- name: select picks a constant address
  verdict: refuted
  head: i8 (ptr noundef %p)
  source: >-
    %i = ptrtoint ptr %p to i64; %c = icmp eq ptr %p, null; %n = select i1 %c, i64 4096, i64 %i; %q = inttoptr i64 %n
    to ptr; %v = load i8, ptr %q; ret i8 %v
  target: >-
    %i = ptrtoint ptr %p to i64; %c = icmp eq ptr %p, null; %n = select i1 %c, i64 4096, i64 %i; %d = sub i64 %n, %i;
    %q = getelementptr i8, ptr %p, i64 %d; %v = load i8, ptr %q; ret i8 %v
- name: an undef lane is off and another has its plain address
  verdict: unknown
  head: <2 x i8> (ptr %p)
  source: '%q = getelementptr i8, ptr %p, <2 x i64> <i64 undef, i64 0>; %v = call <2 x i8> @llvm.masked.gather.v2i8.v2p0(<2
    x ptr> %q, <2 x i1> <i1 0, i1 1>, <2 x i8> zeroinitializer); ret <2 x i8> %v'
  target: ret <2 x i8> <i8 5, i8 9>
- name: undef picks the local that a callee gets
  verdict: unknown
  module: declare void @f(ptr)
  head: i8 ()
  source: '%a = alloca i8; %b = alloca i8; store i8 1, ptr %a; %p = select i1 undef, ptr %a, ptr %b; call void
    @f(ptr %p); %v = load i8, ptr %a; ret i8 %v'
  target: '%a = alloca i8; %b = alloca i8; store i8 1, ptr %a; %p = select i1 undef, ptr %a, ptr %b; call void
    @f(ptr %p); ret i8 1'
- name: a local's address becomes a constant
  verdict: refuted
  head: i64 ()
  source: '%a = alloca i8; %n = ptrtoint ptr %a to i64; ret i64 %n'
  target: ret i64 4096
- name: ptrtoint captures the provenance
  verdict: unknown
  head: i64 (ptr %p)
  target_head: i64 (ptr captures(address) %p)
  source: '%n = ptrtoint ptr %p to i64; ret i64 %n'
- name: a heap object is returned as a bare address
  verdict: unknown
  module: declare ptr @malloc(i64)
  head: i64 ()
  source: '%m = call ptr @malloc(i64 1); %n = ptrtoint ptr %m to i64; ret i64 %n'
  target: '%m = call ptr @malloc(i64 1); %n = ptrtoaddr ptr %m to i64; ret i64 %n'
- name: a store of one bit is no write-back
  verdict: refuted
  wording: same-value-store-reads
  head: i1 ()
  source: '%a = alloca i1; store i1 1, ptr %a; %v = load i1, ptr %a; ret i1 %v'
  target: ret i1 0
- name: a callee guesses a local's address
  verdict: unknown
  wording: inttoptr-wildcard
  module: declare void @h()
  head: i8 ()
  source: '%a = alloca i8; store i8 1, ptr %a; call void @h(); %v = load i8, ptr %a; ret i8 %v'
  target: call void @h(); ret i8 1
- name: a long fill at a valid null is dropped
  verdict: refuted
  head: void (i64 %n)
  source: call void @llvm.memset.p1.i64(ptr addrspace(1) null, i8 1, i64 %n, i1 0); ret void
  target: ret void
- name: a valid null gains readonly
  verdict: refuted
  module: declare void @s(ptr addrspace(1))
  head: void ()
  source: call void @s(ptr addrspace(1) null); ret void
  target: call void @s(ptr addrspace(1) readonly null); ret void
- name: null in two address spaces
  verdict: unknown
  head: i8 ()
  source: store i8 1, ptr addrspace(1) null; %v = load i8, ptr addrspace(3) null; ret i8 %v
  target: store i8 1, ptr addrspace(1) null; ret i8 1
- name: one address in two address spaces
  verdict: refuted
  head: i8 (i64 %n)
  source: '%p = inttoptr i64 %n to ptr addrspace(1); %q = inttoptr i64 %n to ptr addrspace(3); store i8 1, ptr
    addrspace(1) %p; %v = load i8, ptr addrspace(3) %q; ret i8 %v'
  target: '%p = inttoptr i64 %n to ptr addrspace(1); %q = inttoptr i64 %n to ptr addrspace(3); store i8 1, ptr
    addrspace(1) %p; ret i8 1'
- name: a pointer that may be unwritten becomes null
  verdict: refuted
  head: ptr (i1 %c, ptr noundef %p)
  source: e:; %a = alloca ptr; br i1 %c, label %s, label %j; s:; store ptr %p, ptr %a; br label %j; j:; %v = load
    ptr, ptr %a; ret ptr %v
  target: ret ptr null
- name: a pointer loaded from an integer is still based on its parameter
  verdict: unknown
  wording: punning-casts
  head: void (ptr %p)
  target_head: void (ptr readonly %p)
  source: '%a = alloca i64; %n = ptrtoint ptr %p to i64; store i64 %n, ptr %a; %q = load ptr, ptr %a, align 4;
    store i8 1, ptr %q; ret void'
- name: memset of a local gains tail
  verdict: refuted
  head: i8 ()
  source: '%a = alloca i8; call void @llvm.memset.p0.i64(ptr %a, i8 1, i64 1, i1 0); %v = load i8, ptr %a; ret
    i8 %v'
  target: '%a = alloca i8; tail call void @llvm.memset.p0.i64(ptr %a, i8 1, i64 1, i1 0); %v = load i8, ptr %a;
    ret i8 %v'
- name: memset gains memory(none)
  verdict: unknown
  head: void (ptr %p)
  source: call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 1, i1 0); ret void
  target: call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 1, i1 0) memory(none); ret void
- name: a free moves above a malloc
  verdict: refuted
  module: declare ptr @malloc(i64); declare void @free(ptr)
  head: ptr (ptr %p)
  source: '%m = call ptr @malloc(i64 1); call void @free(ptr %p); ret ptr %m'
  target: call void @free(ptr %p); %m = call ptr @malloc(i64 1); ret ptr %m
- name: a heap object is no longer exposed
  verdict: unknown
  wording: inttoptr-exposed
  module: declare ptr @malloc(i64)
  head: i64 ()
  source: '%m = call ptr @malloc(i64 1); %u = ptrtoint ptr %m to i64; %n = ptrtoaddr ptr %m to i64; ret i64 %n'
  target: '%m = call ptr @malloc(i64 1); %n = ptrtoaddr ptr %m to i64; ret i64 %n'
- name: undef picks the local that is cast
  verdict: unknown
  module: declare void @f(i64)
  head: i8 ()
  source: >-
    %a = alloca i8; store i8 1, ptr %a; %p = select i1 undef, ptr %a, ptr null; %n = ptrtoint ptr %p to i64; call void
    @f(i64 %n); %v = load i8, ptr %a; ret i8 %v
  target: >-
    %a = alloca i8; store i8 1, ptr %a; %p = select i1 undef, ptr %a, ptr null; %n = ptrtoint ptr %p to i64; call void
    @f(i64 %n); ret i8 1
- name: a global's pointer has bits above its address
  verdict: unknown
  module: target datalayout = "p:128:128:128:64"; @g = global i8 0
  head: i128 ()
  source: '%n = ptrtoint ptr @g to i128; %h = lshr i128 %n, 64; ret i128 %h'
  target: ret i128 0
- name: undef picks the heap object that is returned
  verdict: unknown
  module: declare ptr @malloc(i64)
  head: ptr ()
  source: '%m = call ptr @malloc(i64 1); store i8 1, ptr %m; %q = select i1 undef, ptr %m, ptr null; ret ptr %q'
  target: '%m = call ptr @malloc(i64 1); store i8 2, ptr %m; %q = select i1 undef, ptr %m, ptr null; ret ptr %q'
- name: a reading call sees other memory the second time
  verdict: unknown
  module: declare i8 @f(ptr) memory(read) nounwind willreturn; @g = global i8 0
  head: i8 (ptr %p)
  source: '%a = call i8 @f(ptr readnone %p); store i8 1, ptr @g; %b = call i8 @f(ptr %p); %r = add i8 %a, %b; ret
    i8 %r'
  target: '%a = call i8 @f(ptr readnone %p); store i8 1, ptr @g; %b = call i8 @f(ptr readnone %p); %r = add i8 %a,
    %b; ret i8 %r'
- name: a call gains readnone as its undef argument is refined
  verdict: refuted
  module: declare i8 @f(ptr, i8) memory(read) nounwind willreturn
  head: i8 (ptr %p)
  source: '%a = call i8 @f(ptr %p, i8 undef); ret i8 %a'
  target: '%a = call i8 @f(ptr readnone %p, i8 5); ret i8 %a'
- name: two frees swap round a malloc
  verdict: refuted
  module: declare ptr @malloc(i64); declare void @free(ptr)
  head: ptr (ptr %p, ptr %q)
  source: call void @free(ptr %q); %m = call ptr @malloc(i64 1); call void @free(ptr %p); ret ptr %m
  target: call void @free(ptr %p); %m = call ptr @malloc(i64 1); call void @free(ptr %q); ret ptr %m
- name: a local whose address is stored shrinks
  verdict: refuted
  module: '@h = global ptr null; @k = global ptr null'
  head: void (ptr %p)
  source: '%a = alloca [7 x i8], align 8; %b = alloca i8; store ptr %a, ptr @h; store ptr %b, ptr @k; ret void'
  target: '%a = alloca i8, align 8; %b = alloca i8; store ptr %a, ptr @h; store ptr %b, ptr @k; ret void'
- name: a device hands back a local
  verdict: unknown
  head: i8 ()
  source: '%a = alloca i8; store i8 1, ptr %a; store volatile ptr %a, ptr inttoptr (i64 64 to ptr); %q = load volatile
    ptr, ptr inttoptr (i64 128 to ptr); store i8 2, ptr %q; %v = load i8, ptr %a; ret i8 %v'
  target: '%a = alloca i8; store i8 1, ptr %a; store volatile ptr %a, ptr inttoptr (i64 64 to ptr); %q = load volatile
    ptr, ptr inttoptr (i64 128 to ptr); store i8 2, ptr %q; ret i8 1'
- name: a heap pointer is stored twice and overwritten once
  verdict: unknown
  module: declare ptr @malloc(i64)
  head: void (ptr %p)
  source: '%m = call ptr @malloc(i64 1); store i8 1, ptr %m; %a = insertvalue {ptr, ptr} poison, ptr %m, 0; %b =
    insertvalue {ptr, ptr} %a, ptr %m, 1; store {ptr, ptr} %b, ptr %p; store ptr null, ptr %p; ret void'
  target: '%m = call ptr @malloc(i64 1); store i8 2, ptr %m; %a = insertvalue {ptr, ptr} poison, ptr %m, 0; %b =
    insertvalue {ptr, ptr} %a, ptr %m, 1; store {ptr, ptr} %b, ptr %p; store ptr null, ptr %p; ret void'
- name: a call may return only part of a pointer
  verdict: unknown
  module: declare ptr @f(ptr)
  head: ptr (ptr %p)
  source: '%r = call ptr @f(ptr %p); ret ptr %r'
  target: '%r = call ptr @f(ptr captures(address, provenance, ret: provenance) %p); ret ptr %r'
- name: a write through invariant.load replaces writes to a local
  verdict: unknown
  module: '!0 = !{}'
  head: i8 (ptr noundef writable dereferenceable(1) %p)
  source: '%a = alloca i8; store i8 0, ptr %a; store i8 1, ptr %a; %b = alloca i8; call void @llvm.memcpy.p0.p0.i64(ptr
    %b, ptr %p, i64 1, i1 false); %v = load i8, ptr %p, !invariant.load !0; ret i8 %v'
  target: '%b = alloca i8; call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %p, i64 1, i1 false); %v = load i8, ptr
    %p, !invariant.load !0; store i8 0, ptr %p; call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %b, i64 1, i1 false);
    ret i8 %v'
- name: a scope moves to another call
  verdict: unknown
  module: '!0 = distinct !{!0}; !1 = distinct !{!1, !0}; !2 = !{!1}; declare void @f()'
  head: void (ptr %p)
  source: store i8 1, ptr %p, !alias.scope !2; call void @f(), !noalias !2; call void @f(); ret void
  target: store i8 1, ptr %p, !alias.scope !2; call void @f(), !noalias !2; call void @f(), !noalias !2; ret void
- name: noalias moves to another call that cannot write
  verdict: unknown
  module: declare ptr @f(ptr) memory(none) nounwind willreturn
  head: ptr (ptr %p, ptr %q)
  source: '%a = call noalias ptr @f(ptr %q); %b = call ptr @f(ptr %p); ret ptr %b'
  target: '%a = call noalias ptr @f(ptr %q); %b = call noalias ptr @f(ptr %p); ret ptr %b'
- name: a long copy takes undef from the caller's memory
  verdict: refuted
  head: void (ptr noalias %p, ptr noalias %q)
  source: '%x = select i1 undef, i16 0, i16 -1; store i16 %x, ptr %p; call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr
    %p, i64 100, i1 false); store i16 0, ptr %p; ret void'
  target: '%x = select <2 x i1> undef, <2 x i8> zeroinitializer, <2 x i8> splat (i8 -1); store <2 x i8> %x, ptr
    %p; call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %p, i64 100, i1 false); store i16 0, ptr %p; ret void'
- name: a callee makes an object where a cast points
  verdict: unknown
  module: declare void @free(ptr); declare noundef ptr @f()
  head: i1 (ptr noundef %p, i64 noundef %n)
  source: '%u = load i8, ptr %p; call void @free(ptr %p); %r = call ptr @f(); store i8 0, ptr %r; %q = inttoptr
    i64 %n to ptr; store i8 1, ptr %q; %c = icmp eq ptr %p, %r; %d = icmp eq ptr %p, %q; %e = and i1 %c, %d; ret
    i1 %e'
  target: '%u = load i8, ptr %p; call void @free(ptr %p); %r = call ptr @f(); store i8 0, ptr %r; %q = inttoptr
    i64 %n to ptr; store i8 1, ptr %q; %c = icmp eq ptr %p, %r; %d = icmp eq ptr %p, %q; %e = and i1 %c, %d; ret
    i1 false'
- name: a callee writes one byte through two arguments
  verdict: refuted
  module: 'declare void @f(ptr, ptr) memory(argmem: write) nofree'
  head: void (ptr %p, ptr %q)
  target_head: void (ptr noalias %p, ptr %q)
  source: call void @f(ptr %p, ptr %q); ret void
- name: undef picks the parameter that a callee gets
  verdict: unknown
  module: declare void @f(ptr)
  head: void (ptr %p)
  target_head: void (ptr captures(none) %p)
  source: '%s = select i1 undef, ptr %p, ptr null; call void @f(ptr %s); ret void'
- name: a heap pointer leaves with an exception
  verdict: unknown
  module: declare ptr @malloc(i64); declare void @c(ptr) memory(none)
  head: void ()
  source: '%a = call ptr @malloc(i64 1); store i8 1, ptr %a; call void @c(ptr %a); ret void'
  target: '%a = call ptr @malloc(i64 1); store i8 2, ptr %a; call void @c(ptr %a); ret void'
- name: a choice says where a long fill goes
  verdict: unknown
  head: void (ptr %q)
  source: '%x = fadd nsz half 0xH0000, 0xH0000; %b = bitcast half %x to i16; %z = icmp eq i16 %b, 0; %o = select
    i1 %z, i64 0, i64 100; %r = getelementptr i8, ptr %q, i64 %o; call void @llvm.memset.p0.i64(ptr %r, i8 0, i64
    100, i1 false); ret void'
  target: call void @llvm.memset.p0.i64(ptr %q, i8 0, i64 100, i1 false); %r = getelementptr i8, ptr %q, i64 100;
    call void @llvm.memset.p0.i64(ptr %r, i8 0, i64 100, i1 false); ret void
- name: a cast points to constants that may be merged
  verdict: unknown
  module: '@a = unnamed_addr constant i8 1; @b = constant i8 1'
  head: i1 (i64 noundef %n)
  source: '%q = inttoptr i64 %n to ptr; %v = load i8, ptr %q; %c = icmp eq ptr @a, @b; %d = icmp eq ptr %q, @a;
    %r = and i1 %c, %d; ret i1 %r'
  target: ret i1 false
- name: readonly moves to another memset
  verdict: unknown
  head: void (ptr %p, ptr %q)
  source: call void @llvm.memset.p0.i64(ptr readonly %p, i8 0, i64 0, i1 false); call void @llvm.memset.p0.i64(ptr
    %q, i8 0, i64 1, i1 false); ret void
  target: call void @llvm.memset.p0.i64(ptr readonly %q, i8 0, i64 1, i1 false); ret void
- name: delete becomes free
  verdict: unknown
  module: declare void @free(ptr); declare void @_ZdlPv(ptr)
  head: void (ptr %p)
  source: call void @_ZdlPv(ptr %p) builtin; ret void
  target: call void @free(ptr %p); ret void
- name: memory is gained beside a cast
  verdict: unknown
  head: void (ptr %p, ptr %o, ptr noalias %y)
  target_head: 'void (ptr %p, ptr %o, ptr noalias %y) memory(readwrite, argmem: read)'
  source: '%n = ptrtoint ptr %p to i64; %k = ptrtoint ptr %o to i64; %z = and i64 %k, 0; %s = add i64 %n, %z; %q
    = inttoptr i64 %s to ptr; store i8 1, ptr %q; ret void'
- name: a call may no longer return its argument
  verdict: refuted
  module: declare ptr @n(ptr) memory(none) nounwind willreturn
  head: ptr (ptr %p)
  source: '%r = call ptr @n(ptr %p); ret ptr %r'
  target: '%r = call ptr @n(ptr captures(address) %p); ret ptr %r'
- name: a volatile store lets a heap pointer out
  verdict: unknown
  module: declare ptr @malloc(i64)
  head: void (ptr %d)
  source: '%m = call ptr @malloc(i64 1); store volatile ptr %m, ptr %d; store volatile ptr null, ptr %d; store i8
    1, ptr %m; ret void'
  target: '%m = call ptr @malloc(i64 1); store volatile ptr %m, ptr %d; store volatile ptr null, ptr %d; store i8
    2, ptr %m; ret void'
- name: callees loses a function
  verdict: refuted
  module: declare void @a(); declare void @b(); !0 = !{ptr @a}; !1 = !{ptr @a, ptr @b}
  head: void (ptr %p)
  source: call void %p(), !callees !1; ret void
  target: call void %p(), !callees !0; ret void
- name: a repeated call may read the errno that it wrote
  verdict: unknown
  module: 'declare void @x(ptr) memory(argmem: read, errnomem: write)'
  head: void (ptr %p)
  source: call void @x(ptr %p); call void @x(ptr %p); ret void
  target: call void @x(ptr %p); ret void
- name: a local is misaligned on one path only
  verdict: refuted
  head: i8 (i1 noundef %c)
  source: e:; %a = alloca i32, align 1; br i1 %c, label %x, label %y; x:; store i32 0, ptr %a, align 4; ret i8 0;
    y:; ret i8 1
  target: ret i8 2
- name: a deopt bundle reads a local
  verdict: unknown
  module: declare void @k()
  head: void ()
  source: '%s = alloca i8; store i8 1, ptr %s; call void @k() ["deopt"(ptr %s)]; ret void'
  target: '%s = alloca i8; call void @k() ["deopt"(ptr %s)]; ret void'
- name: tied lanes lie a negative stride apart
  verdict: refuted
  head: void (ptr %p, i8 %x, i64 noundef %s)
  source: '%c = trunc i8 %x to i1; %v = select i1 %c, <2 x i8> <i8 1, i8 1>, <2 x i8> zeroinitializer; call void
    @llvm.experimental.vp.strided.store.v2i8.p0.i64(<2 x i8> %v, ptr %p, i64 -1, <2 x i1> splat (i1 true), i32 2);
    ret void'
  target: '%c = trunc i8 %x to i1; %z = zext i1 %c to i8; %i = insertelement <2 x i8> poison, i8 %z, i32 0; %v =
    insertelement <2 x i8> %i, i8 %z, i32 1; call void @llvm.experimental.vp.strided.store.v2i8.p0.i64(<2 x i8>
    %v, ptr %p, i64 -1, <2 x i1> splat (i1 true), i32 2); ret void'
- name: tied lanes lie far apart
  verdict: refuted
  head: void (ptr %p, i8 %x, i64 noundef %s)
  source: '%c = trunc i8 %x to i1; %v = select i1 %c, <2 x i8> <i8 1, i8 1>, <2 x i8> zeroinitializer; call void
    @llvm.experimental.vp.strided.store.v2i8.p0.i64(<2 x i8> %v, ptr %p, i64 100, <2 x i1> splat (i1 true), i32
    2); ret void'
  target: '%c = trunc i8 %x to i1; %z = zext i1 %c to i8; %i = insertelement <2 x i8> poison, i8 %z, i32 0; %v =
    insertelement <2 x i8> %i, i8 %z, i32 1; call void @llvm.experimental.vp.strided.store.v2i8.p0.i64(<2 x i8>
    %v, ptr %p, i64 100, <2 x i1> splat (i1 true), i32 2); ret void'
- name: a long copy moves tied lanes
  verdict: unknown
  head: void (ptr %q, i8 %x)
  source: '%p = alloca [100 x i8]; %c = trunc i8 %x to i1; %v = select i1 %c, <2 x i8> <i8 1, i8 1>, <2 x i8> zeroinitializer;
    call void @llvm.masked.store.v2i8.p0(<2 x i8> %v, ptr %p, <2 x i1> splat (i1 true)); call void @llvm.memcpy.p0.p0.i64(ptr
    %q, ptr %p, i64 100, i1 false); ret void'
  target: '%p = alloca [100 x i8]; %c = trunc i8 %x to i1; %z = zext i1 %c to i8; %i = insertelement <2 x i8> poison,
    i8 %z, i32 0; %v = insertelement <2 x i8> %i, i8 %z, i32 1; call void @llvm.masked.store.v2i8.p0(<2 x i8> %v,
    ptr %p, <2 x i1> splat (i1 true)); call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %p, i64 100, i1 false); ret
    void'
- name: an allocator writes two bytes
  verdict: unknown
  module: declare ptr @al(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="a"; @g = global i8
    0; @h = global i8 0
  head: '{ptr, i8} ()'
  source: store i8 0, ptr @g; store i8 0, ptr @h; %p = call ptr @al(i64 1); %a = load i8, ptr @g; %b = load i8,
    ptr @h; %c = and i8 %a, %b; %r = insertvalue {ptr, i8} poison, ptr %p, 0; %s = insertvalue {ptr, i8} %r, i8
    %c, 1; ret {ptr, i8} %s
  target: store i8 0, ptr @g; store i8 0, ptr @h; %p = call ptr @al(i64 1); %a = load i8, ptr @g; %b = load i8,
    ptr @h; %c = and i8 %a, %b; %r = insertvalue {ptr, i8} poison, ptr %p, 0; %s = insertvalue {ptr, i8} %r, i8
    0, 1; ret {ptr, i8} %s
- name: an operator new that is too large is not UB
  verdict: unknown
  module: declare ptr @_Znwm(i64)
  head: i8 ()
  source: '%p = call ptr @_Znwm(i64 -1) builtin; store i8 1, ptr %p; ret i8 1'
  target: ret i8 2
- name: a function with operator new gains willreturn
  verdict: unknown
  module: declare ptr @_Znwm(i64)
  head: ptr ()
  target_head: ptr () willreturn
  source: '%n = call ptr @_Znwm(i64 1) builtin; ret ptr %n'
- name: two allocations differ in their spare bytes
  verdict: unknown
  module: declare ptr @al(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="a"; @h = global ptr
    null
  head: ptr ()
  source: '%p = call ptr @al(i64 1); %q = call ptr @al(i64 1); store ptr %q, ptr @h; %r = getelementptr i8, ptr
    %p, i64 1; store i8 0, ptr %r; ret ptr %p'
  target: '%p = call ptr @al(i64 1); %q = call ptr @al(i64 1); store ptr %q, ptr @h; %r = getelementptr i8, ptr
    %p, i64 1; store i8 0, ptr %r; %s = getelementptr i8, ptr %q, i64 1; %l = load i8, ptr %s; ret ptr %p'
- name: a long copy moves a lane with an undef mask
  verdict: refuted
  head: void (ptr %q, i1 %c)
  source: '%p = alloca [25 x i32]; store i32 0, ptr %p; %m = insertelement <2 x i1> zeroinitializer, i1 %c, i32
    0; call void @llvm.masked.store.v2i16.p0(<2 x i16> <i16 257, i16 0>, ptr %p, <2 x i1> %m); call void @llvm.memcpy.p0.p0.i64(ptr
    %q, ptr %p, i64 100, i1 false); ret void'
  target: '%p = alloca [25 x i32]; %z = zext i1 %c to i8; store i32 0, ptr %p; store i8 %z, ptr %p; %r = getelementptr
    i8, ptr %p, i64 1; store i8 %z, ptr %r; call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %p, i64 100, i1 false);
    ret void'
- name: an indirect call makes an object grow
  verdict: refuted
  module: declare void @g() nounwind willreturn
  head: void (ptr %p, ptr noundef %f)
  source: e:; %c = icmp eq ptr %f, @g; br i1 %c, label %x, label %y; y:; ret void; x:; call void %f(); %v = load
    i8, ptr %p; ret void
  target: e:; %c = icmp eq ptr %f, @g; br i1 %c, label %x, label %y; y:; ret void; x:; %v = load i8, ptr %p; call
    void %f(); ret void
- name: a bundle makes an object grow
  verdict: refuted
  module: declare void @g() nounwind willreturn memory(none)
  head: void (ptr %p)
  source: call void @g() ["x"()]; %v = load i8, ptr %p; ret void
  target: '%v = load i8, ptr %p; call void @g() ["x"()]; ret void'
- name: malloc writes two bytes of errno
  verdict: unknown
  module: 'declare ptr @malloc(i64) memory(inaccessiblemem: readwrite, errnomem: write)'
  head: i1 (ptr %e, ptr %o)
  source: store i32 0, ptr %e; %p = call ptr @malloc(i64 1); %v = load i32, ptr %e; store ptr %p, ptr %o; %n = call
    i32 @llvm.ctpop.i32(i32 %v); %c = icmp ugt i32 %n, 8; ret i1 %c
  target: store i32 0, ptr %e; %p = call ptr @malloc(i64 1); %v = load i32, ptr %e; store ptr %p, ptr %o; ret i1
    false
- name: an object grows into the room of a freed one
  verdict: unknown
  module: declare void @g() nounwind willreturn; declare void @free(ptr)
  head: i8 (ptr noundef %p, ptr noundef %q)
  source: en:; %a = load i8, ptr %p; store i8 0, ptr %q; %e = getelementptr i8, ptr %p, i64 1; %c = icmp eq ptr
    %e, %q; br i1 %c, label %x, label %y; y:; ret i8 0; x:; call void @free(ptr %q); call void @g(); %v = load i8,
    ptr %e; ret i8 1
  target: en:; %a = load i8, ptr %p; store i8 0, ptr %q; %e = getelementptr i8, ptr %p, i64 1; %c = icmp eq ptr
    %e, %q; br i1 %c, label %x, label %y; y:; ret i8 0; x:; call void @free(ptr %q); call void @g(); %v = load i8,
    ptr %e; ret i8 2
- name: a volatile copy lets out a pointer
  verdict: unknown
  module: declare void @k()
  head: i8 ()
  source: '%a = alloca i8; %b = alloca ptr; store ptr %a, ptr %b; %c = alloca ptr; call void @llvm.memcpy.p0.p0.i64(ptr
    %c, ptr %b, i64 8, i1 true); store i8 1, ptr %a; call void @k(); %l = load i8, ptr %a; ret i8 %l'
  target: '%a = alloca i8; %b = alloca ptr; store ptr %a, ptr %b; %c = alloca ptr; call void @llvm.memcpy.p0.p0.i64(ptr
    %c, ptr %b, i64 8, i1 true); store i8 1, ptr %a; call void @k(); %l = load i8, ptr %a; ret i8 1'
