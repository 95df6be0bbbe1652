"""An optimiser's dump: which pass made each copy of a function from which."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from speccheck.ir.extract.outline import Definition, Outline

_BANNER = re.compile(r"IR Dump (Before|After|At Start) ?(?:(?!.* on [(\[]).*\(([-\w]+)\) \*|(.*?)(?: on |\s*\*\*\*|$))")
_ON_A_FUNCTION = re.compile(r" on [^\s(\[]")
_LOOP = ("; Preheader:", "; Loop:")


class Step(NamedTuple):
    before: Definition
    after: Definition
    pass_name: str
    """Empty if the banners do not say."""
    sees_one_function: bool
    """Whether it is sure that no pass over several functions ran in between."""


def steps(found: Outline, copies: Sequence[Definition]) -> Iterator[Step]:
    """Each copy with the next."""
    # Only -print-changed starts so, and it leaves out no pass that changed something.
    shows_all = bool(copies) and _banner(found, copies[0].position.section)[0] == "At Start"
    for before, after in pairwise(copies):
        (earlier, earlier_pass), (moment, own_pass) = (
            _banner(found, each.position.section) for each in (before, after)
        )
        if any(before.position.section < start <= after.position.section for start in found.new_runs):
            continue
        name = own_pass if moment == "After" else earlier_pass if earlier == "Before" else ""
        # A loop pass prints only its loop, so what it did first shows in the next whole copy.
        remarks = [text.strip() for _, text in found.remarks.get(before, ())]
        loops = (_BANNER.search(banner) for banner, text in pairwise(remarks) if text.startswith(_LOOP))
        if first := next(filter(None, loops), None):
            name = f"{first[2] or first[3]}..{name}"
        is_alone = moment == "After" and (shows_all or (earlier, earlier_pass) == ("Before", own_pass))
        yield Step(before, after, name, is_alone and bool(_ON_A_FUNCTION.search(found.banners[after.position.section])))


def _banner(found: Outline, section: int) -> tuple[str, str]:
    match = _BANNER.search(found.banners.get(section, ""))
    return (match[1], match[2] or match[3]) if match else ("", "")
