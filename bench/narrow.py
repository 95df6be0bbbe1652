"""A pair at narrower types. Its answer need not be the real pair's, but the plain encoding can afford to ask."""

from dataclasses import fields, is_dataclass, replace

from speccheck.ir.function import Bits, Function
from speccheck.ir.layout import Layout
from speccheck.ir.pair import Pair, Snippet
from speccheck.ir.types import FloatType, IntType
from speccheck.term.softfloat import Format, pack, unpack

_NARROWEST_INTEGER = 4
_NARROWEST_FLOAT = 7
_EXPONENT = 3
_INDEX = 16
_LAYOUT = "target datalayout"


def narrowed(functions: tuple[Function, ...]) -> tuple[Function, ...]:
    """Widths keep their order, and equal ones stay equal, so that casts stay well formed."""
    types = set()
    _mapped(functions, lambda part: types.add(part) if isinstance(part, IntType | FloatType) else None)
    least = _NARROWEST_FLOAT if any(isinstance(each, FloatType) for each in types) else _NARROWEST_INTEGER
    wide = sorted({each.width for each in types if each.width >= least})
    widths = {width: least + rank for rank, width in enumerate(wide)}

    def narrow(part):
        match part:
            case IntType(width):
                return IntType(widths.get(width, width))
            case FloatType(name):
                return FloatType(name, Format(_EXPONENT, widths[part.width] - _EXPONENT - 1))
            case Bits(IntType(width) as type_, value):
                return Bits(narrow(type_), _integer(value, width, narrow(type_).width))
            case Bits(FloatType() as type_, value):
                return Bits(narrow(type_), _float(value, type_.format, narrow(type_).format))
        return None

    return _mapped(functions, narrow)


def with_short_addresses(pair: Pair, layout: Layout) -> Pair:
    """Pointers keep their size, so that no offset in a struct changes. Only their indexes are narrowed."""
    spaces = "-".join(
        f"p{space}:{each.width}:{8 * each.alignment.abi}:{8 * each.alignment.preferred}:{min(each.index_width, _INDEX)}"
        for space, each in layout.pointers
    )

    def narrow(side: Snippet) -> Snippet:
        stated = [text.split('"')[1] for _, text in side.context if text.startswith(_LAYOUT)]
        line = f'{_LAYOUT} = "{"-".join([*filter(None, stated), spaces])}"'
        return replace(side, context=((1, line), *(each for each in side.context if not each[1].startswith(_LAYOUT))))

    return replace(pair, source=narrow(pair.source), target=narrow(pair.target))


def _mapped(part, change):
    """A copy in which `change` has replaced each outermost part for which it gives something."""
    if (changed := change(part)) is not None:
        return changed
    if is_dataclass(part):
        return replace(part, **{each.name: _mapped(getattr(part, each.name), change) for each in fields(part)})
    return tuple(_mapped(each, change) for each in part) if type(part) is tuple else part


def _integer(value: int, old: int, new: int) -> int:
    """A fold often hangs on the sign bit or on the width, so those follow the type."""
    landmarks = {1 << old - 1: 1 << new - 1, (1 << old - 1) - 1: (1 << new - 1) - 1, old: new, old - 1: new - 1}
    return landmarks.get(value, value) % (1 << new)


def _float(value: int, old: Format, new: Format) -> int:
    sign, magnitude = divmod(value, old.sign)
    if magnitude > old.infinity:
        magnitude = new.nan if magnitude & old.quiet else new.infinity + 1
    else:
        magnitude = new.infinity if magnitude == old.infinity else pack(new, *unpack(old, magnitude))
    return sign * new.sign + magnitude
