"""A smaller pair that still shows what a random one showed."""

from evidence.programs import Attributes, Operand


def _without(function, old):
    """The function with this instruction's flags gone, or all of it; nothing if it has no such instruction."""
    for label, block in function.blocks.items():
        for position, each in enumerate(block[:-1]):
            if (each.name or each) != (old.name or old):
                continue
            before, after = block[:position], block[position + 1 :]
            rest = function.with_block(label, before + after)
            if each.name:
                alike = [operand for operand in each.operands if operand.type == each.type and each.op != "phi"]
                for new in (*alike, Operand(each.type, (0,) * each.type.lanes)):
                    yield rest.with_uses_replaced(each.result, new)
            else:
                yield rest
            for flag in each.flags:
                fewer = each._replace(flags=tuple(other for other in each.flags if other != flag))
                yield function.with_block(label, (*before, fewer, *after))


def _bare(function):
    parameters = tuple((each, Attributes(attributes.noundef)) for each, attributes in function.parameters)
    return function._replace(parameters=parameters, result=Attributes(), attributes=())


def _smaller(source, target):
    for old in source.instructions():
        yield from zip(_without(source, old), _without(target, old), strict=False)
        yield from ((each, target) for each in _without(source, old))
    for old in target.instructions():
        yield from ((source, each) for each in _without(target, old))
    if (bare := (_bare(source), _bare(target))) != (source, target):
        yield bare


def shrunk(pair, still_shows):
    while smaller := next((each for each in _smaller(*pair) if still_shows(*each)), None):
        pair = smaller
    return pair
