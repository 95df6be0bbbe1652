"""Prove a property at all widths from some floor on."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, product

from speccheck.checks.properties.instance import rewrite_of, stated
from speccheck.checks.properties.premises import where_holds
from speccheck.checks.properties.widths.clauses import SymbolicCompiler
from speccheck.checks.properties.widths.operations import is_fixed
from speccheck.checks.properties.widths.streams import Streams
from speccheck.checks.properties.widths.symbolic import STAND_IN, SYMBOLIC, NotGeneric, Width
from speccheck.errors import InputError, Unsupported
from speccheck.execute.flow import instructions_of
from speccheck.execute.inputs import World
from speccheck.ir.types import is_scalable, lane_types
from speccheck.model.catalogue.instances import Instance, every_width_variables, instances
from speccheck.model.catalogue.property import Property
from speccheck.model.language.evaluator import evaluated_by
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.refine.claim import invariant
from speccheck.refine.rewrite import run_alone, run_both
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Claim
from speccheck.solve.matching import Guesses
from speccheck.term.domains import within_domains
from speccheck.term.logic import all_of, and_
from speccheck.term.node import EARLY, FALSE, LATE, MIDDLE, Domain, Term, variables
from speccheck.term.rewrite import substitute

_NUMBER = re.compile(r"0x([0-9A-Fa-f]+)|(i?)(\d+)")
_MOST_INSTANCES = 9


@record
class Attempt:
    floor: int
    """Narrower types must be checked one by one."""
    obstacle: str = ""
    """Why there is no proof, if there is none."""
    suspect: int | None = None
    """A width at which the property may fail."""


def attempt(prop: Property, model: Model, budget: Budget) -> Attempt:
    width = Width()
    try:
        if len(every_width_variables(prop)) > 1:
            raise NotGeneric("more than one width")
        _make_room_for_literals(prop, width)
        for instance in instances(prop, model.syntax, [1]):
            if SYMBOLIC in (lane for each in instance.types.values() for lane in lane_types(each)):
                raise NotGeneric(str(SYMBOLIC))
        for instance in instances(prop, model.syntax, [STAND_IN]):
            with evaluated_by(partial(SymbolicCompiler, width)):
                claim = _claim(prop, instance, model, budget)
            if claim and (failed := _decided(claim, width, budget)):
                return failed
    except NotGeneric as error:
        return Attempt(width.floor, f"the proof for every width cannot follow {error}")
    except (InputError, Unsupported, RecursionError):
        return Attempt(width.floor, "it cannot be run at a symbolic width")
    except Undecided:
        return Attempt(width.floor, "the proof for every width ran out of time")
    return Attempt(width.floor)


def _make_room_for_literals(prop: Property, width: Width) -> None:
    """The engine may compare two literals of the IR, and a narrow type may not tell them apart."""
    texts = [text for _, text in (*prop.source, *prop.target)] + [word for row in prop.rows for word in row.values()]
    texts += [text.value for text in (*prop.inputs.values(), *prop.constants.values(), *prop.attributes)]
    for hexadecimal, is_type, digits in _NUMBER.findall(" ".join(texts)):
        if is_type and int(digits) == STAND_IN:
            raise NotGeneric(f"i{digits}")
        width.holds(int(hexadecimal, 16) if hexadecimal else int(digits[:100]))


def _claim(prop: Property, instance: Instance, model: Model, budget: Budget) -> Claim | None:
    """`None` if `where` lets no width from the floor on through."""
    # At a symbolic width `where` may stay open. A proof for the widths that it leaves out as well is still a proof.
    with suppress(NotGeneric):
        if where_holds(prop, instance, World(model)) is FALSE:
            return None
    if any(lane != SYMBOLIC and not is_fixed(lane) for each in instance.types.values() for lane in lane_types(each)):
        raise NotGeneric("a second type whose width varies")
    rewrite = rewrite_of(prop, instance, model, budget)
    sides = (rewrite.source, rewrite.target)
    types = [each.type for each in rewrite.source.parameters]
    types += [each.type for side in sides for step in instructions_of(side) for each in (step, *step.operands)]
    if any(lane != SYMBOLIC and not is_fixed(lane) for each in types for lane in lane_types(each)):
        raise NotGeneric("a type that is neither an integer nor a float, or is very wide")
    if any(map(is_scalable, types)):
        raise NotGeneric("a scalable vector")
    # A clause that asks for `vscale` then stops the run.
    rewrite = replace(rewrite, withholds_vscale=True)
    runs = run_alone(rewrite, budget, partial(stated, prop, instance)) if prop.fact else run_both(rewrite, budget)
    if runs.can_be_cut:
        raise NotGeneric("a loop")
    if runs.doubts:
        raise NotGeneric(runs.doubts[0].about)
    if prop.fact:
        facts = [goal.holds for goal in runs.match]
        return runs.prepared(invariant(runs.target, runs.excluded, facts, ub_excuses=True, cuts_match=False))
    return runs.claim(cuts_match=False)


def _decided(claim: Claim, width: Width, budget: Budget) -> Attempt | None:
    """`None` if it is proved."""
    failed = None
    for formula in dict.fromkeys(_instantiated(claim, budget)):
        streams = Streams(width, budget)
        if (suspect := streams.first_width(formula)) is None:
            return None
        unknown = next(iter(streams.unknown), "the choices of the source")
        failed = Attempt(width.floor, f"the proof for every width cannot follow {unknown}", suspect)
    return failed


def _instantiated(claim: Claim, budget: Budget) -> Iterator[Term]:
    """Formulas that hold wherever the claim fails, with terms in place of the source's readings and choices."""
    failure, pairs = claim.failure(), [*(pair for goal in claim.goals for pair in goal.pairs), *claim.pairs]
    # Frozen values come before the target's readings. So they may not depend on those, and they get one try.
    frozen = Guesses(failure, variables([failure], EARLY), pairs, budget, EARLY | MIDDLE | LATE).first
    failure, *sides = substitute([failure, *(side for pair in pairs for side in pair)], frozen)
    first = Guesses(failure, variables([failure], LATE), list(zip(sides[::2], sides[1::2], strict=True)), budget).first
    for tries in ([first], [first, *_uniform(failure, first)]):
        formula = all_of(substitute([failure], each)[0] for each in tries)
        present = variables([formula])
        assert not formula.marks & (EARLY | LATE)
        # Where nothing asks which bits of an input are undef, its readings may as well be any values.
        yield and_(
            formula, within_domains(var for var in present if var.data.domain and var.data.domain.mask in present)
        )


def _uniform(failure: Term, first: dict[Term, Term]) -> Sequence[dict[Term, Term]]:
    """In each, the source reads an input always as the target does at one of its uses."""
    readings: dict[Domain, list[Term]] = defaultdict(list)
    for var in variables([failure]):
        if var.data.domain and not var.marks & LATE:
            readings[var.data.domain].append(var)
    domains = list(dict.fromkeys(var.data.domain for var in first if var.data.domain))
    choices = product(*(readings[domain] or [domain.base] for domain in domains))
    return [
        {var: chosen[domains.index(var.data.domain)] if var.data.domain else term for var, term in first.items()}
        for chosen in islice(choices, _MOST_INSTANCES)
    ]
