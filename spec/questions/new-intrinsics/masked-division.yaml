wording: masked-division
question: new-intrinsics
status: merged
links: [https://github.com/llvm/llvm-project/pull/189705]
text: |
  ``masked.udiv``, ``sdiv``, ``urem`` and ``srem`` divide in the lanes that their mask enables. The other lanes are
  poison, and cannot trap.
add:
  llvm.masked.udiv: {from: udiv, by: [under-mask]}
  llvm.masked.sdiv: {from: sdiv, by: [under-mask]}
  llvm.masked.urem: {from: urem, by: [under-mask]}
  llvm.masked.srem: {from: srem, by: [under-mask]}
expect:
  safe-divisor-to-masked-division: proved
