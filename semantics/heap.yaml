# The heap. Each of these stands in for a call for which its `applies` holds: by the callee's name or by `allockind`.

is_builtin:
  kind: function
  says: Whether a callee may be taken for the C library's function of its name.
  phrase: "the callee of {call} [can|cannot] be taken for the C library's"
  parameters: [call]
  value: has(call, "builtin") or not (has(call, "nobuiltin") or has_attribute("no-builtins"))

is_allowed:
  kind: function
  says: Whether the function does not single out this callee as no builtin.
  phrase: "{name} [is not|is] singled out as no builtin for {call}"
  parameters: [call, name]
  value: >
    has(call, "builtin")
    or not (name == "malloc" and has_attribute("no-builtin-malloc") or name == "free" and has_attribute("no-builtin-free")
            or name == "calloc" and has_attribute("no-builtin-calloc")
            or name == "realloc" and has_attribute("no-builtin-realloc")
            or name == "aligned_alloc" and has_attribute("no-builtin-aligned_alloc"))

allocates:
  kind: function
  langref: fnattrs
  says: Whether a call's `allockind` has this word.
  phrase: "the `allockind` of {call} [has|does not have] {word}"
  parameters: [call, word]
  value: '"true" in words_of(call, "allockind", word)'

may_keep_books:
  kind: function
  says: Whether a call's `memory` lets an allocator change its own state.
  phrase: "the callee of {call} [can|cannot] change what the program cannot see"
  parameters: [call]
  value: not has(call, "memory") or "readwrite" in words_of(call, "memory", "inaccessiblemem")

may_set_errno:
  kind: function
  says: Whether a call's `memory` says that an allocator may write `errno`.
  phrase: "the callee of {call} [can|cannot] write `errno`"
  parameters: [call]
  value: any(word in words_of(call, "memory", "errnomem") for word in ["write", "readwrite"])

keeps_to_itself:
  kind: function
  langref: fnattrs
  says: >
    Whether an allocator has no pointer to use but the one that it frees, and its `memory`, if it has one, lets it write
    nothing else that the program can see. Any other is an opaque callee.
  phrase: "the callee of {call} [leaves|may not leave] the program's memory alone, given {passed}"
  parameters: [call, passed]
  value: >
    not any(word in words_of(call, "memory", "other") for word in ["write", "readwrite"])
    and ("none" in words_of(call, "memory", "argmem") or all(has(x, "allocptr") for x in passed if is_pointer(x)))

size_given:
  kind: function
  langref: fnattrs
  says: "`allocsize` promises at least `size` bytes, and how many more there are is a hidden input of the call `label`."
  phrase: "at least {size} bytes, for an object at {p} from {label}"
  parameters: [size, p, label]
  value: min(size + unsigned(shared("spare bytes of " + label, type_of(p.address))), signed_max(p.address))

allocating:
  kind: rule
  says: >
    What all of these have in common. Allocators of different families may not be mixed, and what any but C's asks of
    its arguments is not known. Neither is modelled. One that is not known by name may use the caller's memory and
    escaped locals, and `operator new` may throw to a handler that reads them. One byte stands for all: the one at
    `watched`, whose address is a hidden input and so may be any. `like` is any pointer of that type.
  parameters: {passed: "[]", is_of_c: true, keeps_books: true, allocator: '""', like: "operands[0]", may_read: false,
               may_write: false, sets_errno: false}
  let:
    somewhere: changed(zero(like), address=shared("watched address", type_of(like.address)))
    watched: with_provenance_of(somewhere, [callers_objects(like), escaped()])
    seen: read(watched, 1)[0]
    there: object_of(watched)
    writes: frozen(i1) and there.alive and not there.read_only and (may_write or there.errno)
  effects:
    write: when(writes, write(watched, [byte(bits=shared("written byte", i8))])) if may_write or sets_errno else []
  ub:
    undefined_argument: any(poison(x) or undef(x) for x in passed)
  doubt:
    memory: not has_side_effects()
    family: not is_of_c
    arguments: not is_of_c and unknown(allocator, i1, passed)
    callers_memory: may_read and unknown("what an allocator or its handler reads", i1, [seen.bits, seen.poison])
    call_memory: not keeps_books

heap_allocation:
  langref: fnattrs
  says: >
    It gives null if no object can be that large, and may do so whenever memory is short. `operator new` counts only with
    `builtin`, and never gives null.
  form: library
  types: {P: ptr}
  result: P
  shared: {memory_is_short: i1}
  frozen: {gives_up: i1}
  applies: >
    (by_name or (allocates(call, "alloc") and has(call, "allocsize") and keeps_to_itself(call, arguments)))
    and all(is_constant(x) and unsigned(x) & (unsigned(x) - 1) == 0 and x != 0 for x in alignments)
  let:
    is_c: >
      is_builtin(call) and is_allowed(call, callee) and all(is_a(x, "int") for x in arguments)
      and (callee == "malloc" and lanes(arguments) == 1 or callee in ["calloc", "aligned_alloc"] and lanes(arguments) == 2)
    by_name: is_c or (has(call, "builtin") and callee in ["_Znwm", "_Znam", "_Znwj", "_Znaj"] and lanes(arguments) == 1)
    alignments: arguments[:1] if callee == "aligned_alloc" and is_c else [x for x in arguments if has(x, "allocalign")]
    factors: >
      (arguments[1:] if callee == "aligned_alloc" else arguments) if by_name
      else [arguments[n] for n in numbers_of(call, "allocsize")]
    size: fold([product * unsigned(x) for x in factors], product=1)
    made: new_pointer(P, first([unsigned(x) for x in alignments], 2 * store_size(P) if by_name else 1))
    fits: size <= signed_max(made.address)
    is_new: by_name and not is_c
    fails: memory_is_short and gives_up and not is_new
    # An `operator new` that is too large throws, unless it is optimised away. Either way, what follows is not UB.
    succeeds: (fits or is_new) and not fails
    given: min(size, signed_max(made.address)) if is_new else size if by_name else size_given(size, made, label)
    family: 0 if is_c else shared(callee, i8)
    is_zeroed: callee == "calloc" if by_name else allocates(call, "zeroed")
  allocating:
    {passed: arguments, is_of_c: is_c, keeps_books: may_keep_books(call), allocator: callee, like: made,
     sets_errno: may_set_errno(call),
     may_read: 'not is_c and (not has(call, "nounwind") or (not by_name and "none" not in words_of(call, "memory", "other")))',
     may_write: 'not by_name and not has(call, "memory")'}
  value: made if succeeds else zero(P)
  effects:
    allocate: when(succeeds, update(made, changed(new_object(made, given), heap=true, family=family)))
    zero: when(fits and is_zeroed, fill(made, given, byte()))
  doubt:
    contents: not by_name and not is_zeroed and not allocates(call, "uninitialized")
    unwinding: not is_c and has(call, "nounwind")

freeing:
  kind: rule
  says: The end of the heap object that `pointer` points to the start of. A null pointer does nothing.
  parameters: {pointer: "operands[0]", happens: true}
  let:
    o: object_of(pointer)
    acts: pointer.address != 0
  ub:
    not_allocated: acts and not (o.alive and o.heap and pointer.address == o.start)
  effects:
    access: when(acts and happens, access(pointer, max(unsigned(o.size), 1), "free"))
    kill: when(acts and happens, update(pointer, changed(o, alive=false)))
  doubt:
    family: acts and o.family != 0

heap_release:
  langref: fnattrs
  form: library
  applies: by_name or (allocates(call, "free") and lanes(marked) == 1 and keeps_to_itself(call, arguments))
  let:
    is_one_pointer: lanes(arguments) >= 1 and is_pointer(arguments[0])
    is_c: is_builtin(call) and is_allowed(call, callee) and callee == "free" and lanes(arguments) == 1 and is_one_pointer
    by_name: is_c or (has(call, "builtin") and callee in ["_ZdlPv", "_ZdaPv", "_ZdlPvm", "_ZdaPvm"] and is_one_pointer)
    marked: "[x for x in arguments if has(x, 'allocptr')]"
  allocating:
    {passed: arguments, is_of_c: is_c, keeps_books: may_keep_books(call), allocator: callee, like: "arguments[0] if by_name else marked[0]",
     sets_errno: may_set_errno(call),
     may_read: 'not by_name and "none" not in words_of(call, "memory", "other")',
     may_write: 'not by_name and not has(call, "memory")'}
  freeing: {pointer: "arguments[0] if by_name else marked[0]"}

heap_reallocation:
  langref: fnattrs
  says: C leaves a size of 0 to the library, so the model doubts it.
  form: library
  types: {P: ptr}
  result: P
  shared: {memory_is_short: i1}
  frozen: {gives_up: i1}
  applies: is_c or (allocates(call, "realloc") and lanes(marked) == 1 and lanes(numbers_of(call, "allocsize")) == 1
           and not any(has(x, "allocalign") for x in arguments) and keeps_to_itself(call, arguments))
  let:
    is_c: >
      is_builtin(call) and is_allowed(call, callee) and callee == "realloc" and lanes(arguments) == 2
      and is_pointer(arguments[0]) and is_a(arguments[1], "int")
    marked: "[x for x in arguments if has(x, 'allocptr')]"
    old: arguments[0] if is_c else marked[0]
    size: unsigned(arguments[1] if is_c else arguments[numbers_of(call, "allocsize")[0]])
    made: new_pointer(P, 2 * store_size(P) if is_c else 1)
    fits: size <= signed_max(made.address)
    fails: memory_is_short and gives_up
    given: size if is_c else size_given(size, made, label)
    family: 0 if is_c else shared(callee, i8)
  allocating:
    {passed: arguments, is_of_c: is_c, keeps_books: may_keep_books(call), allocator: callee, like: made,
     sets_errno: may_set_errno(call),
     may_read: 'not is_c and (not has(call, "nounwind") or "none" not in words_of(call, "memory", "other"))',
     may_write: 'not is_c and not has(call, "memory")'}
  freeing: {pointer: old, happens: fits and not fails}
  value: made if fits and not fails else zero(P)
  effects:
    allocate: when(fits and not fails, update(made, changed(new_object(made, given), heap=true, family=family)))
    zero: when(fits and allocates(call, "zeroed"), fill(made, given, byte()))
    copy: when(fits and old.address != 0, copy(made, old, min(size, unsigned(object_of(old).size))))
  doubt:
    empty: size == 0
