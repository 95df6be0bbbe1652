"""Check what follows from a wording of LLVM's LangRef."""
