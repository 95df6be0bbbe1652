# Folds of merged InstCombine pull requests. Each `given` is the condition that its author stated.

property: pr-95649
links: [https://github.com/llvm/llvm-project/pull/95649]
types: {T: [i4, i8]}
inputs: {x: T}
constants: {C: T, C2: T}
computed: {D: C + C}
given: is_power_of_2(C2) and C == -C2
source: |
  %a = add $T %x, $C2
  %r = icmp ult $T %a, $C
target: |
  %a = and $T %x, $C
  %r = icmp ne $T %a, $D
---
property: pr-82929
links: [https://github.com/llvm/llvm-project/pull/82929]
types: {T: [i4, i8]}
inputs: {x: T}
constants: {C0: T, C1: T}
computed: {D: "umax(C0, C1)"}
given: not sign_bit(C0) and not sign_bit(C1)
source: |
  %a = call $T @llvm.smax($T %x, $T $C0)
  %r = call $T @llvm.umax($T %a, $T $C1)
target: |
  %r = call $T @llvm.smax($T %x, $T $D)
---
property: pr-104471
links: [https://github.com/llvm/llvm-project/pull/104471]
types: {T: [i4, i8]}
inputs: {x: i8, y: i8}
constants: {C: T}
given: ugt(C, 1)
source: |
  %c = call $T @llvm.ucmp(i8 %x, i8 %y)
  %r = icmp ult $T %c, $C
target: |
  %r = icmp uge i8 %x, %y
---
property: pr-119316
links: [https://github.com/llvm/llvm-project/pull/119316]
types: {T: [i4, i8]}
inputs: {x: T}
constants: {C1: T, C2: T}
computed: {D: C1 ^ C2}
given: C1 & C2 == C2
source: |
  %a = and $T %x, $C1
  %b = and $T %x, $C2
  %r = sub $T %a, %b
target: |
  %r = and $T %x, $D
---
property: pr-123468
links: [https://github.com/llvm/llvm-project/pull/123468]
types: {T: [i4, i8]}
inputs: {x: T noundef}
constants: {C: T}
given: C != 0 and C != 1
source: |
  %m = mul nuw $T %x, $C
  %s = add $T %x, 1
  %r = call $T @llvm.umax($T %m, $T %s)
target: |
  %m = mul nuw $T %x, $C
  %z = icmp eq $T %x, 0
  %r = select i1 %z, $T 1, $T %m
---
property: pr-125855
links: [https://github.com/llvm/llvm-project/pull/125855]
types: {T: [i4, i8]}
inputs: {x: T noundef, y: T noundef, p: T noundef}
given: is_power_of_2_or_zero(p)
source: |
  %a = and $T %x, %p
  %b = and $T %y, %p
  %c = icmp ne $T %a, 0
  %d = icmp ne $T %b, 0
  %r = xor i1 %c, %d
target: |
  %e = xor $T %x, %y
  %a = and $T %e, %p
  %r = icmp ne $T %a, 0
---
property: pr-142869
links: [https://github.com/llvm/llvm-project/pull/142869]
types: {T: [i4, i8]}
inputs: {x: T noundef}
constants: {N: T, M: T}
given: M == low_bits(N) and not uadd_overflows(x, M)
source: |
  %q = lshr $T %x, $N
  %a = and $T %x, $M
  %c = icmp ne $T %a, 0
  %z = zext i1 %c to $T
  %r = add $T %q, %z
target: |
  %s = add nuw $T %x, $M
  %r = lshr $T %s, $N
---
property: pr-152851
links: [https://github.com/llvm/llvm-project/pull/152851]
types: {T: [i4, i8]}
inputs: {x: T}
constants: {M: T, N: T}
given: is_mask(M) and N == ~M
source: |
  %s = add $T %x, $M
  %a = and $T %s, $N
  %r = icmp eq $T %a, %x
target: |
  %a = and $T %x, $M
  %r = icmp eq $T %a, 0
---
property: pr-175876
links: [https://github.com/llvm/llvm-project/pull/175876]
types: {T: [i4, i8]}
inputs: {x: T}
constants: {N: T, C: T}
given: ult(N, width(T)) and ule(C, shl(wrap(1, T), N))
source: |
  %h = lshr $T %x, $N
  %s = add nuw $T %x, %h
  %r = icmp ult $T %s, $C
target: |
  %r = icmp ult $T %x, $C
---
property: pr-216436
links: [https://github.com/llvm/llvm-project/pull/216436]
types: {T: [i4, i8]}
inputs: {x: T}
constants: {M: T}
computed: {N: ~M}
given: is_mask(M)
source: |
  %d = add $T %x, -1
  %o = or $T %d, $M
  %r = add $T %o, 1
target: |
  %s = add $T %x, $M
  %r = and $T %s, $N
---
property: pr-76470
links: [https://github.com/llvm/llvm-project/pull/76470]
types: {T: [i4, i8]}
inputs: {x: T}
constants: {C1: T, C2: T}
computed: {D: C1 | C2}
given: x & C2 == C2
source: |
  %a = and $T %x, $C1
  %r = or $T %a, $C2
target: |
  %r = and $T %x, $D
---
property: pr-174278
links: [https://github.com/llvm/llvm-project/pull/174278]
types: {T: [i4, i8]}
inputs: {x: T}
constants: {C: T, M: T, N: T}
computed: {D: ~C}
given: M == N and is_mask(M)
source: |
  %s = add $T %x, $C
  %a = and $T %s, $M
  %r = xor $T %a, $N
target: |
  %s = sub $T $D, %x
  %r = and $T %s, $M
---
property: pr-189396
links: [https://github.com/llvm/llvm-project/pull/189396]
types: {T: [i4, i8]}
inputs: {x: T}
constants: {C: T}
given: not sign_bit(C)
source: |
  %m = call $T @llvm.umax($T %x, $T $C)
  %n = xor $T %x, -1
  %r = icmp ugt $T %m, %n
target: |
  %r = icmp slt $T %x, 0
---
property: pr-191334
links: [https://github.com/llvm/llvm-project/pull/191334]
types: {T: [i4, i8]}
inputs: {x: T, y: T}
constants: {C: T, M: T}
given: M == ~C
source: |
  %s = add $T %x, $C
  %a = and $T %y, $M
  %r = add $T %s, %a
target: |
  %o = or $T %y, $C
  %r = add $T %x, %o
---
property: pr-215122
links: [https://github.com/llvm/llvm-project/pull/215122]
types: {T: [i4, i8]}
inputs: {x: T}
constants: {M: T}
computed: {N: ~M}
given: is_mask(M)
source: |
  %n = sub $T 0, %x
  %a = and $T %n, $M
  %r = add $T %x, %a
target: |
  %s = add $T %x, $M
  %r = and $T %s, $N
