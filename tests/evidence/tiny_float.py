"""The checker, with the enumerator's float type among its own."""

from unittest.mock import patch

from evidence.checking import verify
from evidence.programs import EXPONENT_BITS, FLOAT_NAME, FRACTION_BITS

from speccheck.ir.types import FLOAT_TYPES, FloatType
from speccheck.term.softfloat import Format


def verify_with_tiny_float(text, wording, **settings):
    tiny = {FLOAT_NAME: FloatType(FLOAT_NAME, Format(EXPONENT_BITS, FRACTION_BITS))}
    with patch.dict(FLOAT_TYPES, tiny), patch.dict("speccheck.ir.parse.types._COMMON", tiny):
        return verify(text, wording, **settings)
