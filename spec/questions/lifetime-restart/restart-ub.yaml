wording: restart-ub
format: 2
question: lifetime-restart
status: rejected
links: [https://reviews.llvm.org/D93376]
text: |
  ``llvm.lifetime.start`` on an object that is alive is undefined behaviour.
add:
  llvm.lifetime.start.ub.alive: acts and o.alive
expect:
  second-start-is-dropped: proved
  unused-local-is-started-twice: refuted
