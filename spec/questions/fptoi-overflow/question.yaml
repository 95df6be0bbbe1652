question: fptoi-overflow
title: What does a float that does not fit convert to?
links: [https://github.com/rust-lang/rust/issues/28382]
text: |
  Poison lets a fold ignore NaNs and large values. Undef lets code convert first and mask the bad result off
  afterwards.
