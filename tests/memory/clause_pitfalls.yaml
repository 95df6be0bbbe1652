# Pairs on which a clause or the reader could easily depart from the LangRef, each with the verdict that it gets and the
# one that would be wrong. A `;` starts a line. A missing `target` or `target_head` is as the source's.
- name: objectsize of a valid null is 0
  verdict: proved
  never: refuted
  head: i64 () null_pointer_is_valid
  source: '%r = call i64 @llvm.objectsize.i64.p0(ptr null, i1 false, i1 false, i1 false); ret i64 %r'
  target: ret i64 0
- name: a global is not a valid null
  verdict: proved
  never: refuted
  module: '@g = global i8 0'
  head: i1 () null_pointer_is_valid
  source: '%c = icmp eq ptr @g, null; ret i1 %c'
  target: ret i1 false
- name: a function gains errnomem none
  verdict: refuted
  never: proved
  head: void (ptr %p)
  target_head: 'void (ptr %p) memory(readwrite, errnomem: none)'
  source: '%q = load ptr, ptr %p; store i32 0, ptr %q; ret void'
- name: an allocator fills what a callee made
  verdict: unknown
  never: proved
  module: 'declare noalias ptr @get() memory(inaccessiblemem: readwrite)'
  head: 'ptr () memory(inaccessiblemem: readwrite)'
  source: '%p = call ptr @get(); store i8 0, ptr %p; ret ptr %p'
  target: '%p = call ptr @get(); store i8 1, ptr %p; ret ptr %p'
- name: a function that reads only argmem reads a table
  verdict: refuted
  never: proved
  head: 'i8 (ptr %p) memory(argmem: read)'
  source: '%t = load ptr, ptr %p; %v = load i8, ptr %t; ret i8 %v'
  target: ret i8 0
- name: memory(write) may read a constant
  verdict: refuted
  never: proved
  head: i8 (ptr %p) memory(write)
  source: '%v = load i8, ptr %p; ret i8 %v'
  target: ret i8 0
- name: inbounds says nothing of the present size
  verdict: refuted
  never: proved
  head: i8 (ptr %p)
  source: '%q = getelementptr inbounds i8, ptr %p, i64 8; call void @llvm.assume(i1 true) ["noundef"(ptr %q)]; %v
    = load i8, ptr %p; ret i8 %v'
  target: '%w = load i64, ptr %p, align 1; %v = load i8, ptr %p; ret i8 %v'
- name: an object that grows does not reach null
  verdict: proved
  never: refuted
  head: i1 (ptr nonnull %p, i64 %n)
  source: '%q = getelementptr inbounds i8, ptr %p, i64 %n; %c = icmp eq ptr %q, null; ret i1 %c'
  target: ret i1 false
- name: no argument points to an internal global
  verdict: unknown
  never: refuted
  module: '@g = internal global i8 0'
  head: i8 (ptr %p)
  source: store i8 1, ptr @g; store i8 2, ptr %p; %v = load i8, ptr @g; ret i8 %v
  target: store i8 1, ptr @g; store i8 2, ptr %p; ret i8 1
- name: two constants are merged
  verdict: unknown
  never: refuted
  module: '@a = private unnamed_addr constant i8 1; @b = private unnamed_addr constant i8 1'
  head: ptr ()
  source: ret ptr @a
  target: ret ptr @b
- name: a byval parameter loses its alignment
  verdict: unsupported
  never: proved
  head: i8 (ptr byval(i8) align 16 %p)
  target_head: i8 (ptr byval(i8) align 1 %p)
  source: '%v = load i8, ptr %p; ret i8 %v'
- name: dereferenceable is written after byval
  verdict: refuted
  never: proved
  module: declare void @f(ptr)
  head: i8 (ptr %p)
  source: call void @f(ptr byval(i8) dereferenceable(8) %p); ret i8 1
  target: call void @f(ptr byval(i8) dereferenceable(8) %p); ret i8 2
- name: a non-integral pointer is cast twice
  verdict: unsupported
  never: proved
  module: target datalayout = "ni:1"
  head: i64 (ptr addrspace(1) noundef %p)
  source: '%a = ptrtoint ptr addrspace(1) %p to i64; ret i64 0'
  target: '%a = ptrtoint ptr addrspace(1) %p to i64; %b = ptrtoint ptr addrspace(1) %p to i64; %r = sub i64 %a, %b;
    ret i64 %r'
- name: a fat pointer is rebuilt from its address
  verdict: unknown
  never: proved
  module: target datalayout = "p:64:64:64:32"
  head: i8 (ptr %p)
  source: '%v = load i8, ptr %p; ret i8 %v'
  target: '%n = ptrtoint ptr %p to i32; %q = inttoptr i32 %n to ptr; %v = load i8, ptr %q; ret i8 %v'
- name: a pointer of 32 bytes is spilled
  verdict: refuted
  never: proved
  module: target datalayout = "p:256:256:256:64"
  head: i8 (ptr %p)
  source: '%a = alloca ptr; store ptr %p, ptr %a; %q = load ptr, ptr %a; %v = load i8, ptr %q; ret i8 1'
  target: ret i8 2
- name: an index into a vector of i24
  verdict: unsupported
  never: refuted
  head: ptr (ptr %p)
  source: '%q = getelementptr <4 x i24>, ptr %p, i64 0, i64 1; ret ptr %q'
  target: '%q = getelementptr i8, ptr %p, i64 4; ret ptr %q'
- name: an old gather gains the default alignment
  verdict: refuted
  never: proved
  module: declare <1 x i32> @llvm.masked.gather.v1i32.v1p0(<1 x ptr>, i32 immarg, <1 x i1>, <1 x i32>)
  head: <1 x i32> (<1 x ptr> %p)
  source: '%v = call <1 x i32> @llvm.masked.gather.v1i32.v1p0(<1 x ptr> %p, i32 1, <1 x i1> splat (i1 true), <1 x
    i32> poison); ret <1 x i32> %v'
  target: '%v = call <1 x i32> @llvm.masked.gather.v1i32.v1p0(<1 x ptr> %p, i32 0, <1 x i1> splat (i1 true), <1 x
    i32> poison); ret <1 x i32> %v'
- name: a store captures only an address
  verdict: unsupported
  never: proved
  module: '@g = global ptr null; !0 = !{!"address"}'
  head: i8 (ptr noundef nonnull captures(address) %p)
  source: store ptr %p, ptr @g, !captures !0; ret i8 1
  target: store ptr %p, ptr @g, !captures !0; ret i8 2
- name: a masked store loses the freeze of its mask
  verdict: refuted
  never: proved
  head: void (ptr %p, <1 x i1> %m)
  source: '%f = freeze <1 x i1> %m; call void @llvm.masked.store.v1i8.p0(<1 x i8> splat (i8 1), ptr %p, <1 x i1> %f);
    ret void'
  target: call void @llvm.masked.store.v1i8.p0(<1 x i8> splat (i8 1), ptr %p, <1 x i1> %m); ret void
- name: a division moves above a volatile memset
  verdict: proved
  never: refuted
  head: i8 (ptr noundef %p, i8 noundef %x)
  source: call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 1, i1 true); %d = udiv i8 1, %x; ret i8 %d
  target: '%d = udiv i8 1, %x; call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 1, i1 true); ret i8 %d'
- name: an allocator is given another arena
  verdict: unknown
  never: proved
  module: declare ptr @my(ptr, i64) allockind("alloc,uninitialized") allocsize(1) "alloc-family"="my"
  head: ptr (ptr noundef %p, ptr noundef %o)
  source: '%m = call ptr @my(ptr %p, i64 4); ret ptr %m'
  target: '%m = call ptr @my(ptr %o, i64 4); ret ptr %m'
- name: an allocator becomes malloc
  verdict: unknown
  never: proved
  module: declare ptr @my(i64) allockind("alloc,uninitialized") allocsize(0) nounwind; declare ptr @malloc(i64)
  head: ptr ()
  source: '%m = call ptr @my(i64 4); ret ptr %m'
  target: '%m = call ptr @malloc(i64 4); ret ptr %m'
- name: a store to a custom allocation is dead
  verdict: proved
  never: refuted
  module: declare ptr @my(i64) allockind("alloc,uninitialized") allocsize(0) nounwind
  head: ptr ()
  source: '%m = call ptr @my(i64 4); store i8 1, ptr %m; store i8 2, ptr %m; ret ptr %m'
  target: '%m = call ptr @my(i64 4); store i8 2, ptr %m; ret ptr %m'
- name: allocsize makes a result dereferenceable
  verdict: unknown
  never: refuted
  module: declare ptr @my(i64) allocsize(0)
  head: ptr ()
  source: '%m = call ptr @my(i64 4); ret ptr %m'
  target: '%m = call dereferenceable_or_null(4) ptr @my(i64 4); ret ptr %m'
- name: allocalign makes a result aligned
  verdict: unknown
  never: refuted
  module: declare ptr @my(i64 allocalign)
  head: ptr ()
  source: '%m = call ptr @my(i64 16); ret ptr %m'
  target: '%m = call align 16 ptr @my(i64 16); ret ptr %m'
- name: operator new of too much gives null
  verdict: unknown
  never: proved
  module: declare ptr @_Znwm(i64) nobuiltin
  head: i1 ()
  source: '%m = call ptr @_Znwm(i64 -1) builtin; %c = icmp eq ptr %m, null; ret i1 %c'
  target: ret i1 true
- name: a load is forwarded after operator new
  verdict: proved
  never: refuted
  module: declare ptr @_Znwm(i64) nobuiltin
  head: ptr (ptr noundef %p, i8 %x)
  source: '%y = add i8 %x, 0; store i8 %y, ptr %p; %m = call ptr @_Znwm(i64 4) builtin; store i8 2, ptr %m; %v = load
    i8, ptr %m; store i8 %v, ptr %p; ret ptr %m'
  target: store i8 %x, ptr %p; %m = call ptr @_Znwm(i64 4) builtin; store i8 2, ptr %m; store i8 2, ptr %p; ret ptr
    %m
- name: null is all ones
  verdict: unsupported
  never: proved
  module: target datalayout = "po1:64:64"
  head: i64 ()
  source: '%n = ptrtoint ptr addrspace(1) null to i64; ret i64 %n'
  target: ret i64 0
- name: only the element type of an address is scalable
  verdict: refuted
  never: proved
  head: ptr (ptr %p)
  source: '%q = getelementptr <vscale x 1 x i8>, ptr %p, i64 1; ret ptr %q'
  target: '%q = getelementptr i8, ptr %p, i64 1; ret ptr %q'
- name: only the type of a local is scalable
  verdict: refuted
  never: proved
  head: i8 ()
  source: '%a = alloca <vscale x 1 x i8>; store i16 0, ptr %a, align 1; ret i8 0'
  target: ret i8 1
- name: only the type of sret is scalable
  verdict: refuted
  never: proved
  head: void (ptr sret(<vscale x 1 x i8>) %p)
  target_head: void (ptr sret(<vscale x 1 x i8>) dereferenceable(2) %p)
  source: ret void
- name: a function is longer than one byte
  verdict: refuted
  never: proved
  module: declare void @f()
  head: ptr ()
  source: '%q = getelementptr inbounds i8, ptr @f, i64 4; ret ptr %q'
  target: ret ptr null
- name: sret promises no padding
  verdict: refuted
  never: proved
  head: void (ptr sret(i24) %p)
  source: ret void
  target: '%v = load i32, ptr %p; ret void'
- name: odd-width poison is overwritten
  verdict: unknown
  never: refuted
  head: void (ptr %p)
  source: store i1 poison, ptr %p; ret void
  target: store i8 0, ptr %p; ret void
- name: odd-width undef becomes zeros
  verdict: unknown
  never: refuted
  head: void (ptr %p)
  source: store {i1, i8} undef, ptr %p; ret void
  target: store i16 0, ptr %p, align 1; ret void
- name: equal constants are spelled differently
  verdict: unknown
  never: refuted
  module: '@a = private unnamed_addr constant [1 x i8] c"\00"; @b = private unnamed_addr constant [1 x i8] zeroinitializer'
  head: ptr ()
  source: ret ptr @a
  target: ret ptr @b
- name: a masked store is forwarded
  verdict: proved
  never: refuted
  head: i8 (<1 x i1> %m)
  source: '%p = alloca i8; store i8 0, ptr %p; call void @llvm.masked.store.v1i8.p0(<1 x i8> splat (i8 1), ptr %p,
    <1 x i1> %m); %v = load i8, ptr %p; ret i8 %v'
  target: '%b = bitcast <1 x i1> %m to i1; %v = zext i1 %b to i8; ret i8 %v'
- name: two loads read an undef mask apart
  verdict: refuted
  never: proved
  head: i8 ()
  source: ret i8 0
  target: '%p = alloca i8; store i8 0, ptr %p; call void @llvm.masked.store.v1i8.p0(<1 x i8> splat (i8 1), ptr %p,
    <1 x i1> undef); %a = load i8, ptr %p; %b = load i8, ptr %p; %v = xor i8 %a, %b; ret i8 %v'
- name: the lanes of a masked store share a reading
  verdict: refuted
  never: proved
  head: void (ptr noundef %p)
  source: '%x = select i1 undef, <2 x i8> zeroinitializer, <2 x i8> splat (i8 1); call void @llvm.masked.store(<2
    x i8> %x, ptr %p, <2 x i1> splat (i1 true)); ret void'
  target: '%x = and <2 x i8> undef, splat (i8 1); store <2 x i8> %x, ptr %p, align 1; ret void'
- name: the lanes of a mask share a reading
  verdict: refuted
  never: proved
  head: void (ptr noundef %p)
  source: '%m = select i1 undef, <2 x i1> zeroinitializer, <2 x i1> splat (i1 true); call void @llvm.masked.store(<2
    x i8> splat (i8 1), ptr %p, <2 x i1> %m); ret void'
  target: call void @llvm.masked.store(<2 x i8> splat (i8 1), ptr %p, <2 x i1> undef); ret void
- name: the lanes of a masked load share a reading
  verdict: proved
  never: refuted
  head: <2 x i8> ()
  source: '%a = alloca i16; %x = select i1 undef, i16 0, i16 -1; store i16 %x, ptr %a; %v = load <2 x i8>, ptr %a,
    align 1; ret <2 x i8> %v'
  target: '%a = alloca i16; %x = select i1 undef, i16 0, i16 -1; store i16 %x, ptr %a; %v = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr
    %a, <2 x i1> splat (i1 true), <2 x i8> poison); ret <2 x i8> %v'
- name: a load moves above the call that makes its object grow
  verdict: refuted
  never: proved
  module: declare void @k(ptr) nofree nounwind willreturn
  head: void (ptr %p)
  source: call void @k(ptr %p); %v = load i8, ptr %p; ret void
  target: '%v = load i8, ptr %p; call void @k(ptr %p); ret void'
- name: a callee that cannot write an object cannot make it grow
  verdict: proved
  never: refuted
  module: 'declare void @ro(ptr readonly) nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)'
  head: void (ptr %p)
  source: call void @ro(ptr %p); %v = load i8, ptr %p; ret void
  target: '%v = load i8, ptr %p; call void @ro(ptr %p); ret void'
- name: objectsize moves past growth
  verdict: proved
  never: refuted
  module: declare void @k(ptr) nofree nounwind willreturn
  head: i64 (ptr %p)
  source: '%s = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 true, i1 false, i1 false); call void @k(ptr %p); ret i64
    %s'
  target: call void @k(ptr %p); %s = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 true, i1 false, i1 false); ret i64
    %s
- name: three allocations cannot all fit
  verdict: unknown
  never: proved
  module: target datalayout = "p:16:16"; declare ptr @malloc(i16); declare void @f(ptr, ptr, ptr)
  head: i8 ()
  source: '%a = call ptr @malloc(i16 30000); %b = call ptr @malloc(i16 30000); %c = call ptr @malloc(i16 30000); call
    void @f(ptr %a, ptr %b, ptr %c); ret i8 1'
  target: '%a = call ptr @malloc(i16 30000); %b = call ptr @malloc(i16 30000); %c = call ptr @malloc(i16 30000); call
    void @f(ptr %a, ptr %b, ptr %c); ret i8 2'
- name: there is no room for a second huge object
  verdict: unknown
  never: proved
  module: declare ptr @malloc(i64); @g = global ptr null
  head: i1 (i64 noundef %n)
  source: '%a = call ptr @malloc(i64 %n); %e = icmp eq ptr %a, null; %r = icmp sgt i64 %n, 7000000000000000000; store
    ptr %a, ptr @g; ret i1 %r'
  target: '%a = call ptr @malloc(i64 %n); %e = icmp eq ptr %a, null; %r = icmp sgt i64 %n, 7000000000000000000; store
    ptr %a, ptr @g; ret i1 false'
- name: a division moves above operator new
  verdict: unknown
  never: proved
  module: declare ptr @_Znwm(i64) nobuiltin
  head: ptr (i8 noundef %x)
  source: '%m = call ptr @_Znwm(i64 4) builtin; %d = udiv i8 1, %x; store i8 %d, ptr %m; ret ptr %m'
  target: '%d = udiv i8 1, %x; %m = call ptr @_Znwm(i64 4) builtin; store i8 %d, ptr %m; ret ptr %m'
- name: one operator new of two is left out
  verdict: proved
  never: refuted
  module: declare ptr @_Znwm(i64) nobuiltin; declare void @_ZdlPv(ptr) nobuiltin nounwind
  head: ptr (i8 %x)
  source: '%m = call ptr @_Znwm(i64 4) builtin; call void @_ZdlPv(ptr %m) builtin; %n = call ptr @_Znwm(i64 4) builtin;
    ret ptr %n'
  target: '%n = call ptr @_Znwm(i64 4) builtin; ret ptr %n'
- name: a handler reads an escaped local
  verdict: unknown
  never: proved
  module: declare ptr @_Znwm(i64) nobuiltin; @g = global ptr null
  head: void ()
  source: '%a = alloca i8; store ptr %a, ptr @g; store i8 1, ptr %a; %m = call ptr @_Znwm(i64 4) builtin; store ptr
    %m, ptr @g; ret void'
  target: '%a = alloca i8; store ptr %a, ptr @g; %m = call ptr @_Znwm(i64 4) builtin; store ptr %m, ptr @g; ret void'
- name: the bytes of a non-integral pointer are read twice
  verdict: unknown
  never: proved
  module: target datalayout = "ni:1"
  head: i64 (ptr addrspace(1) noundef %p)
  source: '%a = alloca i64, align 8; store ptr addrspace(1) %p, ptr %a; %x = load i64, ptr %a; %r = sub i64 %x, %x;
    ret i64 %r'
  target: '%a = alloca i64, align 8; store ptr addrspace(1) %p, ptr %a; %x = load i64, ptr %a; store ptr addrspace(1)
    %p, ptr %a; %y = load i64, ptr %a; %r = sub i64 %x, %y; ret i64 %r'
- name: a pointer is pieced together from two parameters
  verdict: unknown
  never: proved
  head: void (ptr %p, ptr %q)
  target_head: void (ptr readonly %p, ptr %q)
  source: '%a = alloca ptr; %b = alloca ptr; store ptr %q, ptr %a; store ptr %p, ptr %b; call void @llvm.memcpy.p0.p0.i64(ptr
    %b, ptr %a, i64 1, i1 false); %r = load ptr, ptr %b; store i8 1, ptr %r; ret void'
- name: a writeonly parameter is passed on as writeonly
  verdict: unknown
  never: refuted
  module: declare void @f(ptr)
  head: void (ptr writeonly %p)
  source: call void @f(ptr %p); ret void
  target: call void @f(ptr writeonly %p); ret void
- name: a noalias load moves above a call that makes objects grow
  verdict: proved
  never: refuted
  module: declare void @k() nounwind willreturn nofree
  head: i8 (ptr noalias %p)
  source: call void @k(); %v = load i8, ptr %p; ret i8 %v
  target: '%v = load i8, ptr %p; call void @k(); ret i8 %v'
- name: lanes on both sides of a gap share a reading
  verdict: refuted
  never: proved
  head: void (ptr %p)
  source: '%x = select i1 undef, <3 x i16> zeroinitializer, <3 x i16> splat (i16 256); call void @llvm.masked.store(<3 x i16>
    %x, ptr %p, <3 x i1> <i1 1, i1 0, i1 1>); ret void'
  target: '%x = and <3 x i16> undef, splat (i16 256); call void @llvm.masked.store(<3 x i16> %x, ptr %p, <3 x i1> <i1 1, i1 0,
    i1 1>); ret void'
