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
