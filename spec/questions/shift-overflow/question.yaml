question: shift-overflow
title: What does a shift by the width or more give?
links: [https://stackoverflow.com/questions/30742113]
text: |
  Poison lets an analysis assume that the amount is in range. Undef lets code shift first and discard the bad result
  with an ``and``.
