"""Prove a rewrite of scalable vectors for every `vscale`, with a symbolic length and lane."""
