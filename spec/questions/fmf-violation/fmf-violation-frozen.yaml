wording: fmf-violation-frozen
format: 2
question: fmf-violation
status: proposed
links: [https://discourse.llvm.org/t/nnan-ninf-and-poison/56506, https://github.com/llvm/llvm-project/pull/174856]
text: |
  An instruction that breaks its ``nnan`` or ``ninf`` gives one arbitrary value, which all of its uses see. That goes
  for ``fcmp`` too.
remove: ["fast_math.poison.{nnan,ninf}"]
add:
  fast_math.arbitrary.nnan: breaks_nnan
  fast_math.arbitrary.ninf: breaks_ninf
expect:
  nan-guard-to-and: proved
  flagged-result-needs-no-freeze: proved
  broken-flag-folds-to-poison: refuted
  broken-flag-folds-to-undef: refuted
  # If each reading of an undef operand breaks the flag, all uses see one value. Without the flag they may see several.
  law.flag-droppable.select: refuted
  law.flag-droppable.phi: refuted
  law.flag-droppable.call: refuted
  law.flag-droppable.f*: refuted
  law.flag-droppable.llvm.*: refuted
  law.flag-droppable.llvm.experimental.constrained.uitofp: proved
  law.flag-droppable.llvm.experimental.constrained.sitofp: proved
  example-library-nan: refuted
