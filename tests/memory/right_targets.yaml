# Pairs that a shortcut or a clause could easily leave refuted, each with the verdict that it gets.
# A `;` starts a line. A missing `target` or `target_head` is as the source's.
- name: a constant tbaa tag forwards a load
  verdict: unknown
  module: >-
    !0 = !{!"r"}; !1 = !{!"c", !0, i64 0}; !2 = !{!1, !1, i64 0, i64 1}; !3 = !{!1, !1, i64 0}; !4 = !{i64 0, i64 1,
    !3, i64 2, i64 1, !3}; !5 = !{}
  head: i8 (ptr noundef %p, ptr noundef %q)
  source: '%v = load i8, ptr %p, !tbaa !2; store i8 0, ptr %q; %w = load i8, ptr %p, !tbaa !2; ret i8 %w'
  target: '%v = load i8, ptr %p, !tbaa !2; store i8 0, ptr %q; ret i8 %v'
- name: tbaa.struct leaves out padding
  verdict: unknown
  module: >-
    !0 = !{!"r"}; !1 = !{!"c", !0, i64 0}; !2 = !{!1, !1, i64 0, i64 1}; !3 = !{!1, !1, i64 0}; !4 = !{i64 0, i64 1,
    !3, i64 2, i64 1, !3}; !5 = !{}
  head: void (ptr noalias noundef %p, ptr noalias noundef %q)
  source: call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 3, i1 false), !tbaa.struct !4; ret void
  target: >-
    call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 1, i1 false); %a = getelementptr i8, ptr %p, i64 2; %b =
    getelementptr i8, ptr %q, i64 2; call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %b, i64 1, i1 false); ret void
- name: a constant address is no global
  verdict: proved
  module: '@g = global i8 0'
  head: i8 ()
  source: store i8 1, ptr @g; store i8 2, ptr inttoptr (i64 4096 to ptr); %v = load i8, ptr @g; ret i8 %v
  target: store i8 1, ptr @g; store i8 2, ptr inttoptr (i64 4096 to ptr); ret i8 1
- name: a spilled pointer keeps its parameter
  verdict: unknown
  head: i1 (ptr noundef captures(none) %p, ptr noundef %q)
  source: '%s = alloca ptr; store ptr %p, ptr %s; %r = load ptr, ptr %s; %c = icmp eq ptr %r, %q; ret i1 %c'
  target: ret i1 false
- name: stores to a local swap before a reading call
  verdict: unknown
  module: 'declare i8 @r(ptr) nounwind willreturn memory(argmem: read)'
  head: i8 ()
  source: >-
    %a = alloca [2 x i8]; %b = getelementptr i8, ptr %a, i64 1; store i8 1, ptr %a; store i8 2, ptr %b; %v = call i8
    @r(ptr %a); ret i8 %v
  target: >-
    %a = alloca [2 x i8]; %b = getelementptr i8, ptr %a, i64 1; store i8 2, ptr %b; store i8 1, ptr %a; %v = call i8
    @r(ptr %a); ret i8 %v
- name: a local's address is loaded as an integer
  verdict: proved
  head: i64 ()
  source: '%s = alloca ptr; %z = alloca i8; %a = alloca i8; store ptr %a, ptr %s; %v = load i64, ptr %s; ret i64 %v'
  target: '%b = alloca i8; %v = ptrtoint ptr %b to i64; ret i64 %v'
- name: the source may misalign its local
  verdict: proved
  head: i8 ()
  source: '%a = alloca i32, align 1; store i32 1, ptr %a, align 4; ret i8 1'
  target: ret i8 2
- name: two uncaptured locals become one
  verdict: unknown
  module: >-
    declare void @f(ptr captures(none)) nounwind willreturn memory(argmem: readwrite); declare void @g(ptr
    captures(none))
  head: void ()
  source: >-
    %a = alloca i8; %b = alloca i8; call void @f(ptr %a); call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 1, i1
    false); call void @g(ptr %b); ret void
  target: '%a = alloca i8; call void @f(ptr %a); call void @g(ptr %a); ret void'
- name: a callee writes straight to the destination
  verdict: unknown
  module: 'declare void @f(ptr captures(none)) nounwind willreturn memory(argmem: readwrite)'
  head: void (ptr noalias writable dereferenceable(1) %p)
  source: >-
    %a = alloca i8; call void @f(ptr %a); call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 1, i1 false); ret void
  target: call void @f(ptr %p); ret void
- name: locals with different lifetimes become one
  verdict: unknown
  module: declare void @f(ptr)
  head: void ()
  source: >-
    %a = alloca i8; %b = alloca i8; call void @llvm.lifetime.start.p0(ptr %a); call void @f(ptr %a); call void
    @llvm.lifetime.end.p0(ptr %a); call void @llvm.lifetime.start.p0(ptr %b); call void @f(ptr %b); call void
    @llvm.lifetime.end.p0(ptr %b); ret void
  target: >-
    %a = alloca i8; call void @llvm.lifetime.start.p0(ptr %a); call void @f(ptr %a); call void
    @llvm.lifetime.end.p0(ptr %a); call void @llvm.lifetime.start.p0(ptr %a); call void @f(ptr %a); call void
    @llvm.lifetime.end.p0(ptr %a); ret void
- name: returning undef captures nothing
  verdict: proved
  head: ptr (ptr noundef %p)
  target_head: ptr (ptr noundef captures(none) %p)
  source: ret ptr undef
- name: a reading call moves over a write elsewhere
  verdict: unknown
  module: >-
    declare i8 @r(ptr) nounwind willreturn memory(argmem: read); declare void @w(ptr) nounwind willreturn
    memory(argmem: write)
  head: i8 (ptr noundef %p)
  source: >-
    %a = alloca i8; %x = call i8 @r(ptr %p); call void @w(ptr %a); %y = call i8 @r(ptr %p); %z = sub i8 %x, %y; ret i8
    %y
  target: '%a = alloca i8; %y = call i8 @r(ptr %p); call void @w(ptr %a); %x = call i8 @r(ptr %p); ret i8 %y'
- name: an uncaptured allocation moves to the stack
  verdict: unknown
  module: declare ptr @malloc(i64); declare void @free(ptr); declare void @f(ptr)
  head: void ()
  source: >-
    %m = call ptr @malloc(i64 1); call void @f(ptr captures(none) %m) nofree nounwind willreturn; call void @free(ptr
    %m); ret void
  target: '%m = alloca i8, align 16; call void @f(ptr captures(none) %m) nofree nounwind willreturn; ret void'
- name: a local with a volatile store is split
  verdict: unknown
  head: i8 ()
  source: '%a = alloca [2 x i8]; %b = getelementptr i8, ptr %a, i64 1; store volatile i8 1, ptr %b; ret i8 0'
  target: '%b = alloca i8; store volatile i8 1, ptr %b; ret i8 0'
- name: a reading call moves above a free
  verdict: unknown
  module: declare i8 @r(ptr) nounwind willreturn memory(read); declare void @free(ptr)
  head: i8 (ptr noundef %p, ptr noundef %q)
  source: call void @free(ptr %q); %v = call i8 @r(ptr %p); ret i8 %v
  target: '%v = call i8 @r(ptr %p); call void @free(ptr %q); ret i8 %v'
- name: lifetime markers are dropped between calls
  verdict: proved
  module: declare void @f(ptr)
  head: void ()
  source: >-
    %a = alloca i8; call void @llvm.lifetime.start.p0(ptr %a); call void @f(ptr %a); call void
    @llvm.lifetime.end.p0(ptr %a); call void @f(ptr null); ret void
  target: '%a = alloca i8; call void @f(ptr %a); call void @f(ptr null); ret void'
- name: a poison argument becomes a local
  verdict: unknown
  module: declare ptr @g(ptr)
  head: ptr ()
  source: '%a = alloca i8; %v = call ptr @g(ptr poison); ret ptr %v'
  target: '%a = alloca i8; %v = call ptr @g(ptr %a); ret ptr %v'
- name: captures is dropped from a call
  verdict: unknown
  module: declare ptr @g(ptr)
  head: void (ptr readonly %p)
  source: '%v = call ptr @g(ptr captures(none) %p); store i8 0, ptr %v; ret void'
  target: '%v = call ptr @g(ptr  %p); store i8 0, ptr %v; ret void'
- name: a speculatable call is added
  verdict: proved
  module: 'declare i8 @s(ptr) speculatable nounwind willreturn memory(argmem: read)'
  head: i8 (ptr %p)
  source: ret i8 0
  target: '%v = call i8 @s(ptr %p); ret i8 0'
- name: a late lifetime.start is dropped
  verdict: unknown
  module: declare void @f(ptr)
  head: i8 ()
  source: >-
    %a = alloca i8; call void @f(ptr %a); call void @llvm.lifetime.start.p0(ptr %a); call void @f(ptr %a); %v = load
    i8, ptr %a; ret i8 %v
  target: '%a = alloca i8; call void @f(ptr %a); call void @f(ptr %a); %v = load i8, ptr %a; ret i8 %v'
- name: a poison argument becomes a readonly parameter
  verdict: proved
  module: declare void @f(ptr)
  head: void (ptr readonly %p)
  source: call void @f(ptr poison); ret void
  target: call void @f(ptr %p); ret void
- name: a copy goes to a narrower address space
  verdict: proved
  module: target datalayout = "p1:32:32"
  head: i8 (ptr addrspace(1) %d)
  source: store i16 258, ptr addrspace(1) %d, align 1; ret i8 1
  target: '%s = alloca i16; store i16 258, ptr %s; call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %d, ptr %s,
    i64 2, i1 0); %e = getelementptr i8, ptr addrspace(1) %d, i32 1; %v = load i8, ptr addrspace(1) %e; ret i8
    %v'
- name: a store to an unwritten local is no write-back
  verdict: proved
  wording: same-value-store-reads
  head: i8 ()
  source: ret i8 1
  target: '%a = alloca i8; store i8 1, ptr %a; %v = load i8, ptr %a; ret i8 %v'
- name: memcpy between address spaces of different widths
  verdict: proved
  module: target datalayout = "p1:32:32"
  head: void (ptr addrspace(1) %d, ptr %s)
  source: call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %d, ptr %s, i64 2, i1 0); ret void
  target: call void @llvm.memmove.p1.p0.i64(ptr addrspace(1) %d, ptr %s, i64 2, i1 0); ret void
- name: an unwritten pointer becomes an argument
  verdict: unknown
  head: ptr (ptr noundef %p)
  source: '%a = alloca ptr; %v = load ptr, ptr %a; ret ptr %v'
  target: ret ptr %p
- name: a cast of undef becomes an undef pointer
  verdict: unknown
  head: ptr ()
  source: '%p = inttoptr i64 undef to ptr; ret ptr %p'
  target: ret ptr undef
- name: an argument that may be null has no known size
  verdict: proved
  head: i64 (ptr %p)
  source: '%n = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 0, i1 0, i1 0); ret i64 %n'
  target: ret i64 -1
- name: the caller leaves no partly poison byte
  verdict: proved
  wording: memory-poison-per-byte
  head: i1 (ptr %p)
  source: '%v = load <8 x i1>, ptr %p; %e = extractelement <8 x i1> %v, i32 0; ret i1 %e'
  target: '%v = load i8, ptr %p; %e = trunc i8 %v to i1; ret i1 %e'
- name: compressstore of poison is a store of poison
  verdict: proved
  wording: store-poison-ub
  head: void (ptr %p)
  source: call void @llvm.masked.compressstore.v1i8(<1 x i8> poison, ptr %p, <1 x i1> <i1 1>); ret void
  target: unreachable
- name: two calls with a byval argument become one
  verdict: unknown
  module: declare noundef i8 @f(ptr) memory(none) nounwind willreturn; @c = constant i8 0
  head: i8 ()
  source: '%v = call i8 @f(ptr byval(i8) @c); %w = call i8 @f(ptr byval(i8) @c); %d = sub i8 %v, %w; ret i8 %d'
  target: '%v = call i8 @f(ptr byval(i8) @c); ret i8 0'
- name: an undef argument is refined beside an uncaptured one
  verdict: unknown
  module: declare i8 @f(ptr, i8) memory(read) nounwind willreturn
  head: i8 (ptr %p)
  source: '%a = call i8 @f(ptr captures(none) %p, i8 undef); ret i8 %a'
  target: '%a = call i8 @f(ptr captures(none) %p, i8 5); ret i8 %a'
- name: two lanes of a gather read one undef
  verdict: proved
  module: declare <2 x i8> @llvm.masked.gather.v2i8.v2p0(<2 x ptr>, <2 x i1>, <2 x i8>)
  head: <2 x i8> (ptr noundef %p)
  source: '%a = insertelement <2 x ptr> poison, ptr %p, i32 0; %b = insertelement <2 x ptr> %a, ptr %p, i32 1; %v
    = call <2 x i8> @llvm.masked.gather.v2i8.v2p0(<2 x ptr> align 1 %b, <2 x i1> splat (i1 true), <2 x i8> poison);
    ret <2 x i8> %v'
  target: '%x = load i8, ptr %p; %y = load i8, ptr %p; %a = insertelement <2 x i8> poison, i8 %x, i32 0; %b = insertelement
    <2 x i8> %a, i8 %y, i32 1; ret <2 x i8> %b'
- name: a heap pointer lies only in a freed object
  verdict: unknown
  module: declare ptr @malloc(i64); declare void @free(ptr)
  head: void (ptr %p)
  source: '%m = call ptr @malloc(i64 1); store ptr %m, ptr %p; store i8 1, ptr %m; call void @free(ptr %p); ret
    void'
  target: '%m = call ptr @malloc(i64 1); store ptr %m, ptr %p; store i8 2, ptr %m; call void @free(ptr %p); ret
    void'
- name: a pointer that may only be returned is not stored
  verdict: proved
  module: '@h = global ptr null; declare void @f(ptr)'
  head: i8 ()
  source: '%a = alloca i8; call void @f(ptr captures(ret: address, provenance) %a); store i8 1, ptr %a; %q = load
    ptr, ptr @h; store i8 2, ptr %q; %v = load i8, ptr %a; ret i8 %v'
  target: '%a = alloca i8; call void @f(ptr captures(ret: address, provenance) %a); store i8 1, ptr %a; %q = load
    ptr, ptr @h; store i8 2, ptr %q; %v = load i8, ptr %a; ret i8 1'
- name: a local becomes a part of a larger one
  verdict: unknown
  module: declare void @f(ptr)
  head: void ()
  source: '%a = alloca i32; call void @f(ptr %a); ret void'
  target: '%m = alloca [2 x i32]; %a = getelementptr i8, ptr %m, i64 4; call void @f(ptr %a); ret void'
- name: equal unnamed_addr constants are merged
  verdict: unknown
  module: '@a = private unnamed_addr constant i8 1; @b = private unnamed_addr constant i8 1'
  head: ptr ()
  source: ret ptr @b
  target: ret ptr @a
- name: a reading call gets a pointer that allows more
  verdict: unknown
  wording: alive2
  module: declare i8 @f(ptr) memory(read) nounwind willreturn
  head: i8 (ptr noundef %p)
  source: '%a = call i8 @f(ptr %p); ret i8 %a'
  target: '%n = ptrtoint ptr %p to i64; %q = inttoptr i64 %n to ptr; %a = call i8 @f(ptr %q); ret i8 %a'
- name: a pointer in a struct is no argmem of a callee
  verdict: proved
  module: 'declare void @f({ptr}) memory(argmem: readwrite)'
  head: i8 (ptr %p)
  source: store i8 1, ptr %p; %s = insertvalue {ptr} poison, ptr %p, 0; call void @f({ptr} %s); %v = load i8, ptr
    %p; ret i8 %v
  target: store i8 1, ptr %p; %s = insertvalue {ptr} poison, ptr %p, 0; call void @f({ptr} %s); %v = load i8, ptr
    %p; ret i8 1
- name: a poison argument becomes an uncaptured pointer
  verdict: proved
  module: declare void @f(ptr readonly captures(none))
  head: void (ptr %p, i1 %c)
  source: '%s = select i1 %c, ptr %p, ptr poison; call void @f(ptr %s); ret void'
  target: call void @f(ptr %p); ret void
- name: a speculatable call with captures is hoisted
  verdict: unknown
  module: declare i8 @r(ptr captures(none)) memory(none) nounwind willreturn speculatable
  head: i8 (ptr %p, i1 noundef %c)
  source: e:; br i1 %c, label %a, label %b; a:; %r = call i8 @r(ptr %p); ret i8 %r; b:; ret i8 0
  target: '%r = call i8 @r(ptr %p); %s = select i1 %c, i8 %r, i8 0; ret i8 %s'
- name: a local moves to the heap
  verdict: unknown
  module: declare void @f(ptr); declare ptr @_Znwm(i64)
  head: void ()
  source: '%a = alloca i8; call void @f(ptr %a); ret void'
  target: '%a = call nonnull ptr @_Znwm(i64 1) builtin; call void @f(ptr %a); ret void'
- name: an undef argument becomes a constant
  verdict: unknown
  module: '@c = constant i8 0; declare void @w(ptr) memory(argmem: readwrite)'
  head: void ()
  source: call void @w(ptr undef); ret void
  target: call void @w(ptr @c); ret void
- name: a callee cannot read the slot that holds a pointer
  verdict: proved
  module: 'declare void @w(ptr readnone captures(none)) memory(inaccessiblemem: readwrite)'
  head: void (ptr %p)
  target_head: void (ptr captures(none) %p)
  source: '%a = alloca ptr; store ptr %p, ptr %a; call void @w(ptr %a); ret void'
- name: an unused result captures nothing
  verdict: proved
  module: declare i8 @n(ptr) memory(none) nounwind willreturn
  head: void (ptr %p)
  target_head: void (ptr captures(none) %p)
  source: '%r = call i8 @n(ptr %p); ret void'
- name: a heap pointer lies only in dead_on_return memory
  verdict: proved
  module: declare ptr @malloc(i64)
  head: void (ptr dead_on_return %p)
  source: '%m = call ptr @malloc(i64 1); store i8 1, ptr %m; store ptr %m, ptr %p; ret void'
  target: '%m = call ptr @malloc(i64 1); store i8 2, ptr %m; store ptr %m, ptr %p; ret void'
- name: realloc is dropped
  verdict: unknown
  module: declare ptr @realloc(ptr, i64)
  head: ptr (ptr noundef %p)
  source: '%v = load i32, ptr %p, align 16; %a = call ptr @realloc(ptr %p, i64 4); ret ptr %a'
  target: ret ptr %p
- name: an uncaptured constant becomes an equal one
  verdict: unknown
  module: '@a = constant i8 1; @b = constant i8 1; declare void @v(ptr captures(none))'
  head: void ()
  source: call void @v(ptr @a); ret void
  target: call void @v(ptr @b); ret void
- name: callees is promoted
  verdict: proved
  module: declare void @a(); declare void @b(); !0 = !{ptr @a}; !1 = !{ptr @a, ptr @b}
  head: void (ptr %p)
  source: call void %p(), !callees !1; ret void
  target: e:; %c = icmp eq ptr %p, @a; br i1 %c, label %x, label %y; x:; call void @a(); ret void; y:; call void
    @b(); ret void
- name: a call that cannot see its writes is repeated
  verdict: proved
  module: 'declare void @w(ptr) memory(argmem: write)'
  head: void (ptr %p)
  source: call void @w(ptr %p); call void @w(ptr %p); ret void
  target: call void @w(ptr %p); ret void
- name: a pointer that may be undef gains returned
  verdict: proved
  head: ptr (ptr %p)
  target_head: ptr (ptr returned %p)
  source: ret ptr %p
- name: null gains captures
  verdict: proved
  module: declare void @f(ptr)
  head: void ()
  source: call void @f(ptr null); ret void
  target: call void @f(ptr captures(none) null); ret void
- name: the source may misalign a local that it passes as aligned
  verdict: proved
  module: declare void @f(ptr)
  head: i8 ()
  source: '%a = alloca i8, align 1; call void @f(ptr noundef align 4 %a); ret i8 0'
  target: ret i8 1
- name: readnone is dropped beside a noalias parameter
  verdict: proved
  module: declare void @f(ptr, ptr)
  head: void (ptr noalias %p, ptr %q)
  source: call void @f(ptr %p, ptr readnone %q); ret void
  target: call void @f(ptr %p, ptr %q); ret void
- name: writeonly is dropped from a slot that holds an uncaptured pointer
  verdict: unknown
  module: declare void @f(ptr)
  head: void (ptr captures(none) %p)
  source: '%a = alloca ptr; store ptr %p, ptr %a; call void @f(ptr writeonly captures(none) %a); ret void'
  target: '%a = alloca ptr; store ptr %p, ptr %a; call void @f(ptr captures(none) %a); ret void'
- name: what a reading call returns is passed on
  verdict: proved
  module: 'declare ptr @s(ptr) memory(argmem: read) nounwind willreturn; declare void @f(ptr)'
  head: void (ptr readonly %p)
  source: '%r = call ptr @s(ptr %p); call void @f(ptr %r); %z = add i8 0, 0; ret void'
  target: '%r = call ptr @s(ptr %p); call void @f(ptr %r); ret void'
- name: an allocator sinks into a branch
  verdict: unknown
  module: declare ptr @al(i64) allockind("alloc,uninitialized") allocsize(0)
  head: ptr (i1 noundef %c)
  source: e:; %r = call ptr @al(i64 1); br i1 %c, label %x, label %y; x:; ret ptr %r; y:; ret ptr null
  target: e:; br i1 %c, label %x, label %y; x:; %r = call ptr @al(i64 1); ret ptr %r; y:; ret ptr null
- name: a malloc of any size sinks into a branch
  verdict: proved
  module: declare ptr @malloc(i64)
  head: ptr (i1 noundef %c, i64 noundef %n, ptr %p)
  source: e:; %r = call ptr @malloc(i64 %n); br i1 %c, label %x, label %y; x:; ret ptr %r; y:; ret ptr null
  target: e:; br i1 %c, label %x, label %y; x:; %r = call ptr @malloc(i64 %n); ret ptr %r; y:; ret ptr null
- name: an alloca that is too large needs no room
  verdict: proved
  module: declare void @u(ptr)
  head: ptr (i1 noundef %c, i64 noundef %n, ptr noundef %p)
  source: '%r = alloca i8, i64 %n; call void @u(ptr %r); ret ptr null'
  target: '%m = and i64 %n, 9223372036854775807; %r = alloca i8, i64 %m; call void @u(ptr %r); ret ptr null'
