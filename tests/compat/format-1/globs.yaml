wording: globs
add:
  # Of today's matches, some have no operand `v`.
  "llvm.v*.reduce.add.poison.first_is_one": v[0] == 1
  "llvm.*.reduce.{and,or}.poison.first_is_one": v[0] == 1
---
property: glob-edits-what-it-did
source: "%r = call i4 @llvm.vector.reduce.or.v2i4(<2 x i4> <i4 1, i4 2>)"
target: ret i4 poison
expect: proved
