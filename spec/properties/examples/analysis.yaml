# Examples for semantics/analysis.yaml.

property: example-counting-bits-in-a-given
source: |
  %x = add i8 5, 0
  %m = add i8 -3, 0
fact: >-
  ctpop(m) == 7 and ctpop(x) == 2
  and cttz(x - 1) == 2 and cttz(x - 5) == 8
  and ctlz(x) == 5 and ctlz(x - 5) == 8
  and log2(x) == 2 and log2(x - 5) == -1
  and active_bits(x) == 3 and active_bits(m) == 8
  and num_sign_bits(m) == 6 and num_sign_bits(x) == 5
expect: proved
---
property: example-masks-and-limits-in-a-given
source: |
  %x = add i8 5, 0
  %m = add i8 -3, 0
fact: >-
  all_ones(i8) == 255 and all_ones(i1)
  and sign_mask(i8) == 128 and sign_mask(i1)
  and low_bits(x) == 31 and low_bits(m) == 255
  and high_bits(x) == 248 and high_bits(m) == 255
  and umin(x, m) == 5 and umin(m, x) == 5
  and umax(x, m) == -3 and umax(m, x) == -3
  and smin(x, m) == -3 and smin(m, x) == -3
  and smax(x, m) == 5 and smax(m, x) == 5
expect: proved
---
property: example-patterns-of-bits-in-a-given
source: |
  %x = add i8 5, 0
  %m = add i8 -3, 0
fact: >-
  is_power_of_2(x - 1) and not is_power_of_2(x - 5)
  and is_power_of_2_or_zero(x - 5) and not is_power_of_2_or_zero(x)
  and is_negated_power_of_2(m - 1) and not is_negated_power_of_2(m)
  and is_mask(x + 2) and not is_mask(x - 5)
  and is_mask_or_zero(x - 5) and not is_mask_or_zero(x)
  and is_shifted_mask(x + 1) and not is_shifted_mask(x)
  and is_sign_mask(x + 123) and not is_sign_mask(m)
  and is_subset_of(x, m) and not is_subset_of(m, x)
  and no_common_bits(x, 2) and not no_common_bits(x, m)
  and has_known_bits(x, 0xF0, 1) and not has_known_bits(x, 0xF0, 2)
expect: proved
---
property: example-overflow-in-a-given
source: |
  %x = add i8 5, 0
  %m = add i8 -3, 0
fact: >-
  uadd_overflows(m, x) and not uadd_overflows(m, 2)
  and sadd_overflows(x, 123) and not sadd_overflows(m, x)
  and usub_overflows(x, m) and not usub_overflows(x, x)
  and ssub_overflows(m, 126) and not ssub_overflows(x, m)
  and umul_overflows(m, x) and not umul_overflows(x, 51)
  and smul_overflows(x, 26) and not smul_overflows(m, x)
  and ushl_overflows(m, x) and not ushl_overflows(x, x)
  and sshl_overflows(x, x) and not sshl_overflows(m, x)
expect: proved
---
property: example-float-classes-in-a-given
source: |
  %f = fneg half -1.5
  %z = fneg half 0.0
fact: >-
  is_finite(f) and not is_finite(fdiv(f, z))
  and is_pos_zero(fneg(z)) and not is_pos_zero(z)
  and is_neg_zero(z) and not is_neg_zero(fneg(z))
  and is_integer(z) and not is_integer(f)
  and has_exact_inverse(fadd(f, 0.5)) and not has_exact_inverse(f)
expect: proved
