; A branch around nothing becomes a select, which keeps the phi's flag.
; speccheck verify examples/phi-to-select.ll -w select-flags-on-result -w select-flags-on-arms

define float @src(i1 %cached, float %old, float %new) {
entry:
  br i1 %cached, label %done, label %miss
miss:
  br label %done
done:
  %r = phi nnan float [ %old, %entry ], [ %new, %miss ]
  ret float %r
}

define float @tgt(i1 %cached, float %old, float %new) {
  %r = select nnan i1 %cached, float %old, float %new
  ret float %r
}
