question: cttz-elts-width
title: What if the count of trailing zero lanes may not fit its type?
links: [https://github.com/llvm/llvm-project/pull/206970]
text: |
  LLVM 22 makes it undefined behaviour to ask ``experimental.cttz.elts`` for a type that cannot hold the vector's
  length. With a scalable vector that is not known until the program runs, so the call could never be hoisted.
