# What an object is, and how one begins and ends.

object:
  kind: type
  langref: allocatedobjects
  says: >
    A range of addresses. It is `own` if the function that is running made it, and `errno` if it holds that variable.
    One that LLVM did not see made, as by `mmap`, `grows`. On the heap, `family` tells its allocator, and is 0 for C's.
    A pointer with no provenance has an object that does not exist.
  spelling: none
  fields:
    {exists: i1, alive: i1, read_only: i1, constant: i1, heap: i1, stack: i1, own: i1, errno: i1, grows: i1,
     family: i8, size: index_width, start: index_width}
  refines: >
    not source.alive or (source.size == 0 and not source.heap)
    or (target.alive and source.start == target.start and ule(source.size, target.size) and source.heap == target.heap
        and source.family == target.family)

null_is_valid:
  kind: function
  phrase: "null [is|is not] a valid address for {p}"
  parameters: [p]
  value: address_space(p) != 0 or has_attribute("null_pointer_is_valid")

may_exist:
  kind: hook
  langref: allocatedobjects
  says: >
    Where an object may lie and how large it may be. `p` points into its address space. In address space 0 no global
    lies at null, even where that is valid.
  phrase: "{o} [can|cannot] exist in the address space of {p}"
  parameters: [o, p]
  let:
    limits:
      not_at_null: o.start != 0 or (null_is_valid(p) and (address_space(p) != 0 or o.own or p.provenance == 0))
      size: not sign_bit(o.size)
      end: ule(o.size, ~o.start)
  value: all(limits)

disjoint:
  kind: hook
  langref: allocatedobjects
  says: What holds of any two objects that are alive at the same time.
  parameters: [a, b]
  value: a.size == 0 or b.size == 0 or (uge(b.start - a.start, a.size) and uge(a.start - b.start, b.size))

callers_object:
  kind: hook
  says: >
    The object of a pointer `p` from outside, made from a record `o` that may hold anything. Where null is a valid
    address, a pointer with no provenance may access the object that starts there.
  parameters: [o, p]
  let:
    is_null: p.provenance == 0
    exists: (null_is_valid(p) and o.start == 0 if is_null else o.start != 0) and may_exist(o, p)
    heap: o.heap and not o.read_only
    grows: o.grows and not heap and not o.errno
  value: >
    changed(o, exists=exists, alive=exists and o.alive, heap=heap, constant=false, stack=false, own=false,
            errno=o.errno and not heap and o.size == 4, grows=grows)

global_object:
  kind: hook
  langref: globalvars
  says: The object of a global, whose `start` and `size` are filled in. One that another module defines may be `errno`.
  parameters: [o, is_constant]
  value: >
    changed(o, exists=true, alive=true, read_only=is_constant, constant=is_constant, errno=o.errno and o.size == 4)

new_object:
  kind: function
  says: The live object of a pointer that `new_pointer` gave.
  phrase: "a live object at {p} whose size is {size}"
  parameters: [p, size]
  value: changed(object_of(p), exists=true, alive=true, own=true, size=wrap(size, p.address))

alloca:
  langref: i_alloca
  form: alloca
  types: {I: int, P: ptr}
  operands: {count: I}
  result: P
  settles: [count]
  let:
    size: unsigned(count) * element_size
    made: new_pointer(P, align)
    starts_dead: is_used_by("llvm.lifetime.start")
  value: made
  ub:
    undefined_count: poison(count) or undef(count)
    too_large: size > signed_max(made.address)
  effects:
    allocate: update(made, changed(new_object(made, size), stack=true, alive=not starts_dead))

llvm.lifetime.start:
  langref: int_lifestart
  types: {P: ptr}
  operands: {p: P}
  lifted: false
  let:
    o: object_of(p)
    acts: not poison(p)
  effects:
    revive: when(acts, update(p, changed(o, alive=true)))
    reset: when(acts, clear(p))
  doubt:
    not_an_alloca: acts and not (o.stack and p.origin == 0 and p.address == o.start)

llvm.lifetime.end:
  langref: int_lifeend
  types: {P: ptr}
  operands: {p: P}
  lifted: false
  let:
    o: object_of(p)
    acts: not poison(p)
  effects:
    kill: when(acts, update(p, changed(o, alive=false)))
  doubt:
    not_an_alloca: acts and not (o.stack and p.origin == 0 and p.address == o.start)

llvm.objectsize:
  langref: llvm-objectsize-intrinsic
  says: The compiler may answer with any bound on the bytes that remain, on the side that `at_least` asks for.
  types: {P: ptr, T: int}
  operands: {p: P, at_least: i1, null_is_unknown: i1, dynamic: i1}
  result: T
  lifted: false
  immediates: [at_least, null_is_unknown, dynamic]
  pins: [p]
  frozen: {bound: T}
  let:
    # The call may move freely, so its answer cannot hang on how far the object has grown.
    o: changed(object_of(p), size=first_size(p))
    # The compiler need not see that a variable is null, and may then give any bound.
    is_null: p.address == 0 and p.provenance == 0 and (is_constant(p) or is_unknown)
    is_unknown: null_is_unknown or address_space(p) != 0
    remaining: min(unsigned(o.size - difference(p.address, o.start)), unsigned_max(T)) if in_bounds(p.address, o) else 0
    is_bound: unsigned(bound) <= remaining if at_least else unsigned(bound) >= remaining and not (o.exists and o.grows)
    no_answer: zero(T) if at_least else ~zero(T)
    for_null: no_answer if is_unknown else zero(T)
  value: for_null if is_null else bound if is_bound else no_answer
  doubt:
    # LLVM answers for an allocation as if it could not fail.
    failed_allocation: p.address == 0 and p.provenance == 0 and not is_constant(p)
