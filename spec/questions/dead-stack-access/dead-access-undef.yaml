wording: dead-access-undef
format: 2
question: dead-stack-access
status: historical
links: [https://github.com/llvm/llvm-project/issues/51838, https://reviews.llvm.org/D94002]
text: |
  A load from a dead stack object gives undef, and a store to one does nothing.
remove: [load.poison.dead, llvm.masked.gather.poison.dead, llvm.memmove.effects.dead, byval.effects.dead]
replace:
  writing.ub.dead: needs_object and not o.alive and not o.stack
  seen_byte.value: >
    plain_byte(undefined(i8)) if object_of(p).stack and not object_of(p).alive else poison_byte() if any(hidden) else b
expect:
  store-sinks-below-lifetime: proved
  dead-load-is-poison: refuted
