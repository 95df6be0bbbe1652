# The front page.
lead: >-
  LLVM's LangRef is prose, and one sentence of it decides which optimisations are right. speccheck takes a wording of
  that sentence, as a few lines of YAML, and works out what it proves, what it breaks, and which of LLVM's real folds
  it outlaws. Every verdict here was computed when these pages were built.
question: select-fast-math-scope
