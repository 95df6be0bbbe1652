wording: objects-end-may-wrap
format: 2
question: object-limits
status: historical
links: [https://github.com/llvm/llvm-project/pull/127892]
text: |
  An object may hold the highest address. The address past its end is then 0.
replace:
  may_exist.let.limits.end: o.size == 0 or ule(o.size - 1, ~o.start)
expect:
  end-of-an-access-is-not-null: refuted
