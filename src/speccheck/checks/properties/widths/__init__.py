"""Prove a property for every integer width at once: run it at a symbolic width, then ask an automaton."""
