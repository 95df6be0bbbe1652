# The front page.
lead: >-
  One sentence of LLVM's LangRef decides which optimisations are right. speccheck takes each wording of it as a few lines
  of YAML, and works out what it proves, what it breaks, and which of LLVM's real folds it outlaws. Every verdict here
  was computed by the build.
question: select-fast-math-scope
