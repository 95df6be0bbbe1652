"""Run a function under a model: control flow, lanes, undef and calls."""
