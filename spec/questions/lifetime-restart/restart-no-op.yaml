wording: restart-no-op
format: 2
question: lifetime-restart
status: rejected
links: [https://github.com/llvm/llvm-project/pull/184296]
text: |
  ``llvm.lifetime.start`` on an object that is alive does nothing.
replace:
  llvm.lifetime.start.let.acts: not poison(p) and not o.alive
expect:
  store-before-restart-is-dead: refuted
  lifetime-start-is-repeated: proved
  second-start-is-dropped: proved
