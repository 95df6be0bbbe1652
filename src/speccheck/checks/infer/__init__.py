"""Find the weakest readable precondition of a rewrite: learn one from examples, and prove it."""
