wording: inbounds-zero-checked
format: 2
question: inbounds-offsets
status: historical
links: [https://reviews.llvm.org/D154051, https://github.com/rust-lang/rust/issues/54857]
text: |
  Even if all indices are zero, ``inbounds`` gives poison unless the base is in bounds or is null.
add:
  getelementptr.poison.base_outside: inbounds and not moves and p.address != 0 and not within_reach(p.address, o, p)
expect:
  first-field-is-taken-inbounds: refuted
  zero-offset-implies-an-object: proved
