# What attributes promise about pointers and memory. Breaking a promise is UB on the side that makes it.

through:
  kind: function
  says: Whether `p` is based on a parameter that has the attribute `name`.
  phrase: "{p} [is|is not] based on a parameter that has {name}"
  parameters: [p, name]
  value: any(p.origin == q.origin for q in parameters() if has(q, name))

may_capture:
  kind: function
  langref: captures_attr
  says: Whether `captures` lets one component of `q` out by a route, which is `ret` or `other`.
  phrase: "{q} [can|cannot] have its {component} captured by the route {route}"
  parameters: [q, route, component]
  value: not has(q, "captures") or component in words_of(q, "captures", route)

uncaptured:
  kind: function
  says: For each parameter, whether `p` is based on it although it promises that this component is not captured.
  phrase: "{p} [is|is not] based on a parameter that promises not to capture its {component}"
  parameters: [p, component]
  value: "[not may_capture(q, 'other', component) and p.origin == q.origin for q in parameters()]"

returned_against_promise:
  kind: function
  says: As `uncaptured`, for a pointer that is returned.
  phrase: "{p} [is|is not] based on a parameter that promises not to return its {component}"
  parameters: [p, component]
  value: "[not may_capture(q, 'ret', component) and p.origin == q.origin for q in parameters()]"

holds_uncaptured:
  kind: function
  says: As `uncaptured`, for any component of each pointer in the value `x`.
  phrase: "{x} [holds a|holds no] pointer that may not be captured"
  parameters: [x]
  value: flatten([uncaptured(v, "address") + uncaptured(v, "provenance") for v in flatten(split(x)) if is_pointer(v)])

taken_apart:
  kind: function
  says: As `uncaptured`, for the address of a pointer that lies in `bytes`, where the `values` loaded are not that pointer.
  phrase: "loading {values} from {bytes} [breaks a|breaks no] promise not to capture"
  parameters: [bytes, values]
  value: >
    [not may_capture(q, 'other', 'address') and any(b.origin == q.origin for b in bytes)
     and not any(x.origin == q.origin for x in values if is_pointer(x)) for q in parameters()]

compared_pointers:
  kind: function
  says: As `uncaptured`, for two pointers that are compared.
  phrase: "comparing {a} with {b} [breaks a|breaks no] promise not to capture"
  parameters: [a, b]
  let:
    component: '"address_is_null" if any(is_constant(x) and x.address == 0 for x in [a, b]) else "address"'
    of_a: uncaptured(a, component)
    of_b: uncaptured(b, component)
    # To test a pointer for null at an offset from the parameter tells more than whether the parameter is null.
    moved: >
      [not may_capture(q, 'other', 'address') and any(x.origin == q.origin and x.address != q.address for x in [a, b])
       for q in parameters()]
  value: "[of_a[n] or of_b[n] or moved[n] for n in range(lanes(of_a))]"

promises_about_origins:
  kind: function
  says: For each promise that hangs on which parameter a pointer is based on, whether the function makes it.
  phrase: "the promises that hang on which parameter a pointer is based on"
  let:
    on_arguments: part_of_attribute("memory", "argmem")
    names: '["noalias", "readonly", "writeonly", "readnone", "initializes", "dead_on_return", "dead_on_unwind", "nofree"]'
  value: >
    [on_arguments == each and part_of_attribute("memory", "other") != each for each in ["none", "read", "write", "readwrite"]]
    + flatten([[has(q, name) for name in names] for q in parameters()])

follows_origins:
  kind: function
  says: Whether anything hangs on which parameter a pointer is based on.
  phrase: "[something|nothing] hangs on which parameter a pointer is based on"
  value: any(promises_about_origins())

spliced:
  kind: function
  says: >
    For each of the `promises_about_origins`, whether `bytes` give one of the `values` a pointer that is made of parts of
    two, which are based on different parameters. It is based on both, but has one origin.
  phrase: "loading {values} from {bytes} [gives a|gives no] pointer that is based on two parameters"
  parameters: [bytes, values]
  let:
    rising: reversed(bytes) if is_big_endian() else bytes
    is_mixed: >
      any(rising[n].origin != rising[n + 1].origin and rising[n].provenance == rising[n + 1].provenance
          and rising[n].part != 0 and rising[n].part + 1 == rising[n + 1].part for n in range(lanes(bytes) - 1))
  value: >
    [is_mixed and each for each in promises_about_origins()]
    if any(is_pointer(x) for x in values) and follows_origins() else []

memory_allows:
  kind: function
  langref: fnattrs
  says: Whether `memory(...)` gives the location of `p` one of the kinds of access in `words`.
  phrase: "the function's `memory` [gives|does not give] the location of {p} the access {words:or}"
  parameters: [p, words]
  let:
    as_argument: part_of_attribute("memory", "argmem") in words
    as_other: part_of_attribute("memory", "other") in words
    as_errno: part_of_attribute("memory", "errnomem") in words
  value: as_argument if p.origin != 0 else as_errno if as_errno != as_other and object_of(p).errno else as_other

any_access:
  kind: hook
  langref: paramattrs
  says: >
    A `read`, `write` or `free` through `p`, by the function or by its callees. It is asked a second time for a callee,
    with `in_callee` true, and then sees that call's attributes and arguments.
  parameters: [p, kind, in_callee]
  let:
    modifies: kind != "read"
    is_local: not in_callee and p.origin == 0 and object_of(p).own
    # An object of the caller's that is read-only may be a constant that the function does not name.
    is_exempt: is_local or (not modifies and object_of(p).read_only)
    # What a callee made was out of the module's reach when the function began.
    is_new: not in_callee and part_of_attribute("memory", "inaccessiblemem") in allowed and is_made_by_callee(p)
    # The function may read what it may only write, and `seen_byte` says what it then gets.
    may_read_back: not in_callee
    allowed: "['write', 'readwrite'] if modifies else ['read', 'readwrite'] + (['write'] if may_read_back else [])"
  ub:
    readonly: modifies and through(p, "readonly")
    readnone: through(p, "readnone")
    writeonly: not modifies and not may_read_back and through(p, "writeonly")
    memory: has_attribute("memory") and not memory_allows(p, allowed) and not is_exempt and not is_new
    nofree: kind == "free" and has_attribute("nofree") and not is_local and (in_callee or not is_made_by_callee(p))
    nofree_parameter: kind == "free" and through(p, "nofree")
    dereferenceable: >
      kind == "free" and any(q.provenance == p.provenance for q in parameters()
                             if has(q, "dereferenceable") or has(q, "dereferenceable_or_null"))

any_call:
  kind: hook
  langref: fnattrs
  says: >
    An opaque call with these pointer arguments. One that may write is observed, but whether it is so if all that it may
    write is read-only is not modelled.
  parameters: [pointers]
  let:
    writes_only_arguments: >
      part_of_attribute("memory", "argmem") in ["write", "readwrite"]
      and all(part_of_attribute("memory", each) in ["none", "read"] for each in ["other", "inaccessiblemem"])
  doubt:
    cannot_write: >
      writes_only_arguments and lanes(pointers) > 0
      and all(has(p, "readonly") or has(p, "readnone") or poison(p) or object_of(p).read_only for p in pointers)

callee_access:
  kind: hook
  langref: i_call
  says: Whether a callee that knows of an object can `read`, `write` or `free` it at all.
  parameters: [o, kind, is_tail_call]
  value: o.exists and o.alive and (kind == "read" or (o.heap if kind == "free" else not o.read_only))
  ub:
    tail: is_tail_call and o.stack

callee_capture:
  kind: hook
  langref: pointercapture
  says: >
    A callee keeps a `component` of the pointer `p`, which it was passed or found in memory. As with `any_access`, this is
    asked once of the function's parameters and once of the call's arguments.
  parameters: [p, component]
  ub:
    captures: any(uncaptured(p, component))

callee_may_return:
  kind: hook
  langref: captures_attr
  says: Whether a callee's result may have the provenance of its argument `q`. Its `ub` counts where the callee gives it that.
  parameters: [q]
  value: may_capture(q, "ret", "read_provenance")
  ub:
    captures: not value
  doubt:
    part: value and not (may_capture(q, "ret", "provenance") and may_capture(q, "ret", "address"))

overlapping_accesses:
  kind: hook
  langref: noalias
  says: Two accesses, through `a` and `b`, that have a byte in common. At least one of them modifies it.
  parameters: [a, b]
  ub:
    noalias: any((a.origin == q.origin) != (b.origin == q.origin) for q in parameters() if has(q, "noalias"))

is_uninitialised:
  kind: function
  says: Whether `q` promises to initialise the byte at `p`, and has not yet done so.
  phrase: "{q} [has|does not have] a promise to initialise the byte at {p} still to keep"
  parameters: [q, p]
  let:
    bounds: numbers_of(q, "initializes")
    offset: signed(difference(p, q))
    is_promised: any(bounds[2 * n] <= offset < bounds[2 * n + 1] for n in range(lanes(bounds) // 2))
  value: >
    not poison(q) and p.provenance == q.provenance and is_promised and not any(w.origin == q.origin for w in storers(p))

seen_byte:
  kind: hook
  langref: paramattrs
  says: What a read through `p` gets, where memory holds the byte `b`.
  parameters: [b, p]
  let:
    is_write_only: >
      through(p, "writeonly")
      or (has_attribute("memory") and memory_allows(p, ["write"]) and not memory_allows(p, ["read", "readwrite"])
          and not object_of(p).read_only and not (p.origin == 0 and object_of(p).own)
          and not (part_of_attribute("memory", "inaccessiblemem") in ["read", "readwrite"] and is_made_by_callee(p)))
    hidden:
      writeonly: is_write_only and lanes(storers(p)) == 0
      initializes: any(p.origin == q.origin and is_uninitialised(q, p) for q in parameters() if has(q, "initializes"))
  value: poison_byte() if any(hidden) else b

left_byte:
  kind: hook
  langref: paramattrs
  says: What the caller finds at `p`, where memory holds the byte `b`, once the function `returns` or else unwinds.
  parameters: [b, p, returns]
  let:
    dead: "[q for q in parameters() if has(q, 'dead_on_return') or (not returns and has(q, 'dead_on_unwind'))]"
    is_dead: any(w.origin == q.origin for q in dead for w in writers(p))
    is_unwritten: returns and any(is_uninitialised(q, p) for q in parameters() if has(q, "initializes"))
    left: poison_byte() if is_dead else plain_byte(undefined(i8)) if is_unwritten else b
  value: left
  ub:
    captures: any(uncaptured(left, "read_provenance")) and left.poison != 255
  doubt:
    captures: "[each and left.poison != 255 for each in uncaptured(left, 'provenance') + uncaptured(left, 'address')]"

metadata_may_clash:
  kind: hook
  langref: tbaa-metadata
  says: >
    What `!tbaa` and the alias scopes promise is not modelled. An access that has metadata of this `kind` meets another,
    whose node of that kind is the `same`, `different` or `none`, and one of them writes. If that may break the promise,
    the run is no counterexample. With `alone`, it need meet none: `!tbaa.struct` lets a copy leave out padding.
  parameters: [kind, other]
  value: kind == "tbaa.struct" if other == "alone" else kind != "tbaa" or other == "different"
