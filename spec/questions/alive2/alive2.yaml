wording: alive2
question: alive2
status: tool
links: [https://github.com/AliveToolkit/alive2]
text: |
  The reading that is built into Alive2. ``minnum`` and ``maxnum`` may return either zero, and skip a signalling NaN.
  An argument's lane is undef in all bits or in none. Each float type has one more quiet payload that any operation
  may return, and ``canonicalize`` may leave a NaN signalling. An opaque call never unwinds and never returns undef.
  A callee that cannot write answers equal calls alike.
  On opaque calls and library functions, only ``nnan`` counts, and it makes a NaN or poison result UB. A vector ``phi``
  ignores its flags. Intrinsics ignore ``nofpclass``, and ``range`` on their arguments.
  In memory, it takes the wordings that it includes. The caller leaves no undef there, and no object grows.
  A function may not read back what it may only write. Under ``captures(none)``, ``ptrtoint`` is UB, and a pointer that
  is returned or passed on is poison. A pointer to address 0 may stand for null.
  A call of a function of another type is UB.
includes:
  [minmax-zero-either, minmax-snan-as-quiet, uninit-poison, padding-poison, punning-strips, inttoptr-exposed,
   dereferenceable-at-point, memcpy-empty-defined, dead-load-ub, restart-no-op]
replace:
  options.undef_by_bit: false
  options.undef_call_results: false
  options.calls_unwind: false
  options.undef_memory: false
  options.calls_choose: false
  callers_object.let.grows: false
  llvm.canonicalize.value: nan_rule(x, [x])
  phi.fast_math.checks: "[] if vector else [value]"
  phi.fast_math.flips_result: not vector
  phi.fast_math.approximates: not vector
  "{call,llvm.{sin,cos,tan,asin,acos,atan,atan2,sinh,cosh,tanh,exp,exp2,exp10,log,log2,log10,pow,powi}}.fast_math":
    {flips: [], flips_result: false, checks: []}
  call_argument.fast_math.flips: []
  range.applies: not (on_intrinsic and on_argument)
  nofpclass.applies: not on_intrinsic
  any_access.let.may_read_back: false
  icmp.doubt.captures: "[]"
  ptrtoint.doubt.captures: "[]"
  ptrtoaddr.doubt.captures: "[]"
  ret.ub.captures: false
  any_access.let.is_exempt: >
    is_local or (not modifies and object_of(p).constant)
    or (kind == "free" and part_of_attribute("memory", "inaccessiblemem") == "readwrite")
  ptr.refines: bits(source) == bits(target) and (may_reach(target, source) or (source.provenance == 0 and source == 0))
add:
  call_argument.poison.captures: >
    is_pointer(x) and any(uncaptured(x, "address_is_null")) and any(uncaptured(x, "read_provenance"))
    and may_capture(subject, "other", "address_is_null") and not has(subject, "byval")
  any_call.doubt.own_memory: >
    has_attribute("willreturn") and part_of_attribute("memory", "inaccessiblemem") in ["write", "readwrite"]
    and part_of_attribute("memory", "other") == "none"
  indirect_call.ub.signature: any(p.address == q.address for q in mismatched)
  ptrtoint.ub.captures: any(uncaptured(p, "address_is_null")) and any(uncaptured(p, "read_provenance"))
  ret.poison.captures: is_pointer(x) and any(returned_against_promise(x, "read_provenance"))
  nan_rule.let.cases.extra: fraction(nan) == fraction(shared("extra payload", result)) | quiet_bit
  "{call,llvm.{sin,cos,tan,asin,acos,atan,atan2,sinh,cosh,tanh,exp,exp2,exp10,log,log2,log10,pow,powi}}.ub.nnan":
    nnan and (poison(value) or is_nan(value))
expect:
  minmax-to-select: proved
  select-to-minmax-with-signalling-nan: proved
  tripling-to-adds: proved
  call-result-doubles-by-add: proved
  call-that-may-unwind-is-dropped: proved
  canonicalize-is-dropped: proved
  ordered-minmax-to-minmaxnum: refuted
  minmax-of-signalling-nan-is-nan: refuted
  fresh-nan-has-preferred-payload: refuted
  library-call-obeys-ninf: refuted
  vector-phi-obeys-nnan: refuted
  intrinsic-obeys-nofpclass: refuted
  # Only a scalar phi heeds its flags.
  law.lanewise.phi: refuted
  # With `nnan`, a poison argument is UB.
  law.speculatable.llvm.sin: refuted
  law.speculatable.llvm.cos: refuted
  law.speculatable.llvm.tan: refuted
  law.speculatable.llvm.asin: refuted
  law.speculatable.llvm.acos: refuted
  law.speculatable.llvm.atan: refuted
  law.speculatable.llvm.atan2: refuted
  law.speculatable.llvm.sinh: refuted
  law.speculatable.llvm.cosh: refuted
  law.speculatable.llvm.tanh: refuted
  law.speculatable.llvm.exp: refuted
  law.speculatable.llvm.exp2: refuted
  law.speculatable.llvm.exp10: refuted
  law.speculatable.llvm.log: refuted
  law.speculatable.llvm.log2: refuted
  law.speculatable.llvm.log10: refuted
  law.speculatable.llvm.pow: refuted
  law.speculatable.llvm.powi: refuted
