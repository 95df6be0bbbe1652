"""What the commands do, as functions. `speccheck` itself exports the public ones."""
