wording: inbounds-live-only
format: 2
question: inbounds-object
status: rejected
links: [https://github.com/llvm/llvm-project/pull/202304]
text: |
  With an index that is not zero, ``inbounds`` also gives poison if the object is dead when the instruction runs.
add:
  getelementptr.poison.dead: inbounds and moves and not o.alive
expect:
  inbounds-step-sinks-below-free: refuted
  step-in-freed-object-is-poison: proved
