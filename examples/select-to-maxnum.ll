; A clamp from below becomes maxnum, and takes the select's flags with it.
; speccheck verify examples/select-to-maxnum.ll -w select-flags-on-result -w select-flags-on-arms

define half @src(half nofpclass(snan) %x) {
  %above = fcmp ogt half %x, 1.0
  %r = select nnan ninf nsz i1 %above, half %x, half 1.0
  ret half %r
}

define half @tgt(half nofpclass(snan) %x) {
  %r = call ninf nsz half @llvm.maxnum.f16(half %x, half 1.0)
  ret half %r
}

declare half @llvm.maxnum.f16(half, half)
