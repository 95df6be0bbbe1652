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
  verdict: unknown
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
