"""The checks: picklable jobs in, plain results out."""
