"""The shapes of control flow that each family of functions may have."""

# For each block: the one that dominates it, and those that it may go to.
_STRAIGHT = {"entry": (None, ())}
TRIANGLE = {"entry": (None, ("then", "join")), "then": ("entry", ("join",)), "join": ("entry", ())}
DIAMOND = {"entry": (None, ("then", "else")), "then": ("entry", ("join",)), "else": ("entry", ("join",))}
DIAMOND |= {"join": ("entry", ())}
_EXITS = {"entry": (None, ("then", "else")), "then": ("entry", ()), "else": ("entry", ())}
_SWITCH = DIAMOND | {"entry": (None, ("join", "then", "else"))}
_NESTED = DIAMOND | {"then": ("entry", ("else", "join"))}
_DO_WHILE = {"entry": (None, ("head",)), "head": ("entry", ("head", "exit")), "exit": ("head", ())}
_GUARDED = _DO_WHILE | {"entry": (None, ("head", "exit")), "exit": ("entry", ())}
_WHILE = {"entry": (None, ("head",)), "head": ("entry", ("body", "exit")), "body": ("head", ("head",))}
_WHILE |= {"exit": ("head", ())}
_TWO_EXITS = _WHILE | {"body": ("head", ("head", "exit"))}
GRAPHS = {
    "straight": [_STRAIGHT],
    "branches": [TRIANGLE, DIAMOND, _EXITS, _SWITCH, _NESTED],
    "vectors": [_STRAIGHT, _STRAIGHT, TRIANGLE],
    "calls": [_STRAIGHT, _STRAIGHT, TRIANGLE, DIAMOND],
    "floats": [_STRAIGHT, _STRAIGHT, _STRAIGHT, TRIANGLE],
    "unobserved": [_STRAIGHT, _STRAIGHT, _STRAIGHT, TRIANGLE],
    "scalable": [_STRAIGHT],
    "loops": [_DO_WHILE, _GUARDED, _WHILE, _TWO_EXITS],
}
