wording: select-flags-before-and-after
question: select-fast-math-scope
status: current
links: [https://github.com/llvm/llvm-project/pull/137131]
text: |
  On a ``select``, an arm that breaks ``nnan`` or ``ninf`` turns into poison before the choice is made.
  The flags then look at the result once more.
replace:
  select.poison.chosen_arm: a_is_poison if takes_first else b_is_poison
add:
  select.let.a_is_poison: poison(a) or (nnan and is_nan(a)) or (ninf and is_inf(a))
  select.let.b_is_poison: poison(b) or (nnan and is_nan(b)) or (ninf and is_inf(b))
