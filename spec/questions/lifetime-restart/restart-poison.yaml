wording: restart-poison
format: 2
question: lifetime-restart
status: historical
links: [https://reviews.llvm.org/D94002]
text: |
  ``llvm.lifetime.start`` on an object that is alive fills it with poison. On a dead one it works as before.
add:
  llvm.lifetime.start.effects.spoil: when(acts and o.alive, fill(p, o.size, poison_byte()))
expect:
  second-start-is-dropped: proved
