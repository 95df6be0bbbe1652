question: llvm-main
title: What has changed on LLVM's main branch since 22?
links: [https://llvm.org/docs/LangRef.html]
text: |
  Proposals are written against the main branch, and IR is pasted from it. Each change that bears on the model is a
  wording of its own, with its pull request.
properties:
  - fabs-nsz-clears-sign
  - minmax-returns-signalling-operand
  - splice-left-to-right
