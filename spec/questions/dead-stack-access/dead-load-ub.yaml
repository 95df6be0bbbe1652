wording: dead-load-ub
format: 2
question: dead-stack-access
status: historical
links: [https://github.com/llvm/llvm-project/pull/157852, https://reviews.llvm.org/D94002]
text: |
  A load from a dead stack object is undefined behaviour, as from any other dead object.
replace:
  reading.ub.dead: needs_object and not o.alive
  can_load.value: holds(object_of(p), p, size) and object_of(p).alive
expect:
  load-is-hoisted-above-lifetime: refuted
  dead-load-is-unreachable: proved
