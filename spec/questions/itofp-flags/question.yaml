question: itofp-flags
title: May sitofp and uitofp carry fast-math flags?
links: [https://github.com/llvm/llvm-project/pull/198470, https://github.com/llvm/llvm-project/pull/201557]
text: |
  Converting -0.5 to an integer and back gives +0, where ``llvm.trunc`` gives -0. Folding the one to the other needs
  ``nsz`` on the conversion back, and LLVM 22 allows no such flag there.
