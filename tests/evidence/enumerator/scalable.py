"""A function of scalable vectors, as a function of fixed ones for each value of `vscale`."""

from evidence.programs import Operand

_TRIED = (1, 2, 3, 4)


def vscales(function):
    """The values to try, and whether they are all that there are."""
    if function.vscale_range:
        least, greatest = function.vscale_range
        return [each for each in (1, 2, 4) if least <= each <= greatest], greatest <= 4
    return (_TRIED, False) if any(each.type.scalable for each, _ in function.parameters) else ([1], True)


def at_vscale(function, vscale):
    def fixed(type_):
        return type_._replace(lanes=type_.lanes * vscale, scalable=False) if type_ and type_.scalable else type_

    def widened(operand):
        repeats = operand.type.scalable and not isinstance(operand.value, str)
        return Operand(fixed(operand.type), operand.value * vscale if repeats else operand.value)

    def changed(old):
        new = old._replace(operands=tuple(map(widened, old.operands)), type=fixed(old.type))
        if old.op == "shufflevector" and old.type.scalable:
            return new._replace(detail=old.detail * vscale)
        return new._replace(detail=vscale) if old.op == "vscale" else new

    return function._replace(
        parameters=tuple((widened(each), attributes) for each, attributes in function.parameters),
        blocks={label: tuple(map(changed, block)) for label, block in function.blocks.items()},
        type=fixed(function.type),
    )
