# A rule that hangs on a function attribute.
# speccheck check examples/flush-to-zero.yaml
wording: flush-to-zero
text: |
  In a function with ``"flush-mode"="outputs"``, ``fmul`` may turn a subnormal result into the zero of the same sign.
add:
  flushed:
    kind: function
    parameters: [x]
    choose: {flushes: i1}
    value: copysign(0.0, x) if attribute("flush-mode") == "outputs" and flushes and is_subnormal(x) else x
replace:
  fmul.value: flushed(nan_rule(fmul(a, b), [a, b]))
---
property: times-one-can-go-when-flushing
says: Flushing is allowed, not required, so the multiplication may still be dropped.
attributes: ['"flush-mode"="outputs"']
inputs: {x: half}
source: "%r = fmul half %x, 1.0"
target: ret half %x
expect: proved
---
property: times-one-can-appear-when-flushing
says: It may not be added, even for a number.
attributes: ['"flush-mode"="outputs"']
inputs: {x: half nofpclass(nan)}
source: ret half %x
target: "%r = fmul half %x, 1.0"
expect: refuted
