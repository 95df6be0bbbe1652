property: store-is-lost
question: inttoptr-provenance
says: Three folds, each of which LLVM makes, lose a store to @y when @y lies just after @x.
source: |
  @x = global i8 0
  @y = global i8 0
  entry:
    store i8 0, ptr @y
    %past = getelementptr i8, ptr @x, i64 1
    %ix = ptrtoint ptr %past to i64
    %iy = ptrtoint ptr @y to i64
    %same = icmp eq i64 %ix, %iy
    br i1 %same, label %then, label %else
  then:
    %p = inttoptr i64 %iy to ptr
    store i8 10, ptr %p
    %r = load i8, ptr @y
    ret i8 %r
  else:
    ret i8 10
steps:
  equal-integer-is-substituted:
    says: Where two integers are known to be equal, one can replace the other.
    target: |
      @x = global i8 0
      @y = global i8 0
      entry:
        store i8 0, ptr @y
        %past = getelementptr i8, ptr @x, i64 1
        %ix = ptrtoint ptr %past to i64
        %iy = ptrtoint ptr @y to i64
        %same = icmp eq i64 %ix, %iy
        br i1 %same, label %then, label %else
      then:
        %p = inttoptr i64 %ix to ptr
        store i8 10, ptr %p
        %r = load i8, ptr @y
        ret i8 %r
      else:
        ret i8 10
    expect: refuted
  round-trip-is-folded:
    says: A pointer that is cast to an integer and back becomes the pointer itself.
    target: |
      @x = global i8 0
      @y = global i8 0
      entry:
        store i8 0, ptr @y
        %past = getelementptr i8, ptr @x, i64 1
        %ix = ptrtoint ptr %past to i64
        %iy = ptrtoint ptr @y to i64
        %same = icmp eq i64 %ix, %iy
        br i1 %same, label %then, label %else
      then:
        store i8 10, ptr %past
        %r = load i8, ptr @y
        ret i8 %r
      else:
        ret i8 10
    expect: proved
  load-ignores-other-object:
    says: A store through a pointer based on @x does not change @y.
    target: |
      @x = global i8 0
      @y = global i8 0
      entry:
        store i8 0, ptr @y
        %past = getelementptr i8, ptr @x, i64 1
        %ix = ptrtoint ptr %past to i64
        %iy = ptrtoint ptr @y to i64
        %same = icmp eq i64 %ix, %iy
        br i1 %same, label %then, label %else
      then:
        store i8 10, ptr %past
        ret i8 0
      else:
        ret i8 10
    expect: proved
expect: refuted
---
property: pointer-survives-round-trip
question: inttoptr-provenance
says: A pointer that is cast to an integer and back can still access its object.
inputs: {p: ptr noundef}
source: |
  %r = load i16, ptr %p
target: |
  %n = ptrtoint ptr %p to i64
  %back = inttoptr i64 %n to ptr
  %r = load i16, ptr %back
expect: proved
---
property: unused-ptrtoint-is-dropped
question: inttoptr-provenance
says: A ptrtoint whose result is not used can go.
source: |
  %slot = alloca i8
  %unused = ptrtoint ptr %slot to i64
  %n = ptrtoaddr ptr %slot to i64
  %p = inttoptr i64 %n to ptr
  store i8 1, ptr %p
target: |
  %slot = alloca i8
  %n = ptrtoaddr ptr %slot to i64
  %p = inttoptr i64 %n to ptr
  store i8 1, ptr %p
expect: proved
---
property: cast-misses-unexposed-local
question: inttoptr-provenance
says: A store through a cast does not change a local whose address only ptrtoaddr has seen.
source: |
  %slot = alloca i8
  store i8 1, ptr %slot
  %n = ptrtoaddr ptr %slot to i64
  %p = inttoptr i64 %n to ptr
  store i8 2, ptr %p
  %r = load i8, ptr %slot
target: |
  ret i8 1
expect: proved
