"""The sizes past which input is refused. `docs/limits.md` states them."""

FILE_BYTES = 32 * 2**20
BITCODE_SECONDS = 60
"""For LLVM to turn one file into text."""
INSTRUCTIONS = 50_000
INTEGER_WIDTH = 2**15
EXPONENT_WIDTH = 16
FRACTION_WIDTH = 256
"""Of a float type."""
NUMBER_DIGITS = 20_000
"""In one literal."""
LANES = 4096
"""In one value, counting every field of an aggregate."""
CONSTANT_BYTES = 4096
"""Of a constant global's initialiser. What a larger one holds is not known."""
NESTING = 64
"""Of types, constants, expressions and YAML collections."""
YAML_NODES = 200_000
"""In one file, once aliases are expanded."""
PROPERTY_INSTANCES = 1000
WIDTHS_CHECKED = 64
"""For `every_int`, one by one, where no proof covers them all."""
WIDTHS_CHECKED_TOGETHER = 8
"""Likewise, for several variables."""
EXPRESSION_STEPS = 2**16
"""The items of one `range` in an expression."""
PATH_ALTERNATIVES = 1024
"""That the braces of one clause path stand for."""
EXPRESSION_LENGTH = 10_000
"""In characters."""
INSTRUCTION_STEPS = 2**20
"""The rounds of all the comprehensions of one instruction."""
WHOLE_NUMBER_BITS = 2**18
"""In an expression."""
LINK_CHARACTERS = 32_000
"""After the `#` of a link to the playground."""
LINK_BYTES = 2**18
"""Of that link's text, unpacked."""
