"""The flags that permit rewrites rather than values: `contract`, `reassoc` and their kin."""
