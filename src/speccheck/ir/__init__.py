"""LLVM's types, constants and functions, and the readers that find them in text."""
