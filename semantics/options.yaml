# What is not about one instruction.

options:
  kind: options
  langref: undefvalues
  says: What undef is, how far poison spreads in a vector, and what refinement compares.
  poison_inputs: true           # an argument may be poison
  undef_inputs: true            # an argument may be undef
  undef_by_bit: true            # ... in any of its bits, not only wholly
  undef_call_results: true      # and so may what an opaque call returns
  undef_memory: true            # and the caller's memory, and what callees write
  undef_constant: undef         # or `frozen`, or `poison`
  poison_per_lane: true
  any_vscale: true              # `vscale` need not be a power of two
  calls_unwind: true
  calls_choose: true            # a callee that cannot write may answer equal calls differently, as `freeze` does
  same_result: bits(source) == bits(target)
  same_argument: bits(source) == bits(target)
  # A call that cannot write, and that always comes back without UB.
  harmless_call: has_attribute("speculatable")
  # These decide how a value is passed, which is outside the model: the two sides must agree on them.
  abi_attributes: [zeroext, signext, inreg, byval, sret]
  # These promise something about the callees that a target with calls cannot be shown to keep.
  unsupported_gains: [memory, nounwind, nofree]

ending:
  kind: ending
  langref: fnattrs
  says: The ways of ending that a function attribute forbids, to a call or to the function that has it.
  ub:
    noreturn: returns and has_attribute("noreturn")
    nounwind: unwinds and has_attribute("nounwind")
    willreturn: forever and has_attribute("willreturn")
    mustprogress: forever and not observed and has_attribute("mustprogress")
