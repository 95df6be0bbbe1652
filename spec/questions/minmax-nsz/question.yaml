question: minmax-nsz
title: What does nsz allow a minimum or maximum?
links: [https://github.com/llvm/llvm-project/pull/173898]
text: |
  The general rule lets ``nsz`` flip any zero. A narrower one only frees the choice between -0 and +0, so that the
  flag can be added wherever the two cannot meet.
