# Choosing between values, and moving between blocks and functions.

select:
  langref: i_select
  types: {T: any}
  operands: {c: i1, a: T, b: T}
  result: T
  broadcast: [c]
  strict: [c]
  let:
    takes_first: c
    chosen: a if takes_first else b
  value: chosen
  poison:
    chosen_arm: poison(chosen)
  fast_math:
    flips: []
    flips_result: true
    checks: [value]
  laws: [speculatable]

phi:
  langref: i_phi
  says: Its operand is the value on the edge that was taken.
  form: phi
  types: {T: any}
  operands: {x: T}
  result: T
  value: x
  fast_math:
    flips: []
    flips_result: true
    checks: [value]

freeze:
  langref: i_freeze
  types: {T: any}
  operands: {x: T}
  result: T
  strict: []
  pins: [x]
  frozen: {filler: T}
  value: filler if poison(x) else x
  laws: [speculatable]

br:
  langref: i_br
  says: Its value is the condition that picks the block.
  form: br
  lifted: false
  operands: {c: i1}
  result: i1
  strict: []
  value: c
  ub:
    poison: poison(c)
    undef: undef(c)

switch:
  langref: i_switch
  says: Its value is the one that is compared with the cases.
  form: switch
  lifted: false
  types: {T: int}
  operands: {c: T}
  result: T
  strict: []
  value: c
  ub:
    poison: poison(c)
    undef: undef(c)

ret:
  langref: i_ret
  form: ret
  types: {T: any}
  operands: {x: T}
  result: T
  value: x
  ub:
    captures: is_pointer(x) and not poison(x) and any(returned_against_promise(x, "read_provenance"))
  doubt:
    captures: returned_against_promise(x, "provenance") + returned_against_promise(x, "address") if is_pointer(x) else []

unreachable:
  langref: i_unreachable
  form: unreachable
  ub:
    reached: true

call:
  langref: i_call
  says: An opaque call. Its operand is what the callee returned; `arguments` holds every lane that was passed.
  form: call
  types: {T: any}
  operands: {x: T}
  result: T
  value: x
  fast_math:
    flips: []
    checks: arguments + [value]

call_argument:
  langref: i_call
  says: What an opaque call's flags do to an argument before the callee sees it.
  form: attribute
  types: {T: any}
  operands: {x: T}
  result: T
  value: x
  fast_math:
    flips_result: false
    approximates: false
    checks: []
