question: alive2
title: Where does Alive2 read the LangRef differently?
links: [https://github.com/AliveToolkit/alive2]
text: |
  Reviewers ask for an Alive2 proof, so its reading is the one that most folds were checked against. It differs from
  LLVM 22's text on minima and maxima, on undef, on NaNs and on calls.
properties:
  - minmax-to-select
  - ordered-minmax-to-minmaxnum
  - select-to-minmax-with-signalling-nan
  - minmax-of-signalling-nan-is-nan
  - fresh-nan-has-preferred-payload
