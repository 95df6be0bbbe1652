"""Where objects lie. A local's address is any for the target, and a suitable one for the source.

For proving, the source puts each local where the target put its twin, or else in room that is assumed to be there. That
leaves no quantifier. An object whose address nothing mentions needs no place at all.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from speccheck.execute import provenance as numbering
from speccheck.execute.doubts import Direction
from speccheck.execute.memory import casts
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import Called, Fields, Log, Place, Update
from speccheck.execute.memory.objects import Own, aligned_address
from speccheck.execute.memory.versions import anywhere
from speccheck.execute.provenance import Kind
from speccheck.ir.types import RecordType
from speccheck.refine.memory.twins import guess_twins
from speccheck.term.arithmetic import add, eq, ule
from speccheck.term.bits import extract
from speccheck.term.logic import all_of, and_, conjuncts, implies, ite, not_, or_
from speccheck.term.node import EARLY, FALSE, LATE, MIDDLE, OUTER, TRUE, Term, Variable, const, variables, walk

# With this many places to pick from, a local can differ from two pointers that it is compared with.
_ROOMS = 3
_FIRST_SPARE_NUMBER = 1 << 20
_Outside = Sequence[tuple[Term, RecordType]]


def _underaligned(heap: Heap, faults: Sequence[Term]) -> set[Term]:
    """Those with an access that says so, and those whose lowest free bits of address a fault hangs on."""
    owns = heap.objects.own
    terms = walk(faults if owns else [])
    tested = {each.args[0] for each in terms if each.op == "extract" and not each.data[1]}
    masked = [each for each in terms if each.op == "and" and any(arg.op == "const" for arg in each.args)]
    widths = {own.place.address.width for own in owns.values()}
    tested.update(variables([each for each in masked if each.width in widths]))
    return {x for x, own in owns.items() if own.free_bits in tested} | {
        x
        for _, access in heap.accesses
        for x in numbering.choices(access.place.provenance) & owns.keys()
        if access.place.alignment > owns[x].place.alignment
    }


class Placement:
    """`mentioned` holds the variables of the rest of the claim, and `faults` the source's UB and poison."""

    def __init__(
        self,
        source: Heap,
        target: Heap,
        met: Sequence[tuple[Term, Term]],
        mentioned: Container[Term],
        faults: Sequence[Term] = (),
    ) -> None:
        self.source, self.target, self.met, self.mentioned = source, target, met, mentioned
        twins = guess_twins(source, target, met) if source is not target else {}
        if source.is_exact and not source.sees_addresses:
            # Nothing can tell where the others lie, so they need only room.
            twins = {x: y for x, y in twins.items() if (x, y) in met}
        self.takes_twins = not source.is_exact and source.side.world.takes_shortcuts
        self.underaligned = _underaligned(source, faults)
        """The source's locals that it takes to be more aligned than they need be. It may misalign them."""
        if self.takes_twins:
            # It has one try, so a local whose address may matter goes where its twin is.
            self.underaligned -= set(twins) if source.sees_addresses else {x for x, _ in met}
            twins = {x: y for x, y in twins.items() if x not in self.underaligned}
        self.twins = twins
        self.sees_addresses = not self.takes_twins or bool(
            source.sees_addresses or target.sees_addresses or source.table.sets or self._may_reuse_room()
        )
        """If not, leaving out that objects are disjoint loses no proof."""
        self.ours = [each for each, own in source.objects.own.items() if own.free_bits in mentioned]
        wanted = {twins[each] for each in self.ours if each in twins}
        self.theirs = [each for each, own in target.objects.own.items() if own.free_bits in mentioned or each in wanted]
        self.outside: _Outside = self._outside() if self.sees_addresses else []
        self.guesses: list[tuple[Term, Term]] = []
        """For each of the source's variables, a term that is likely to do."""

    def _may_reuse_room(self) -> bool:
        """Whether an object of the target's that gets out may lie where the source's could not.

        That is so if it is smaller, if it starts dead, or if something has ended by the time that it comes alive.
        """

        def ended(heap: Heap, own: Term) -> list[set[object]]:
            names = self.twins if heap is self.source else {}
            found: list[set[object]] = []
            for _, each, log in heap.objects.births:
                if each is own:
                    ends = [
                        (when, x.place.provenance) for when, x in log.of(Update) if x.fields.get("alive") is not TRUE
                    ]
                    # A callee can free only what is on the heap.
                    calls = log.of(Called) if heap.objects.own[own].fields["heap"] is not FALSE else ()
                    found.append(
                        {(when, names.get(x, x)) for when, x in ends}
                        | {(when, x.callee.name, x.callee.key) for when, x in calls}
                    )
            return found

        for x, y in set(self.met):
            ours, theirs = self.source.objects.own[x].fields, self.target.objects.own[y].fields
            if ours["size"].width != theirs["size"].width or ule(ours["size"], theirs["size"]) is not TRUE:
                return True
            before, after = ended(self.source, x), ended(self.target, y)
            is_in_step = len(before) == len(after) and all(map(set.issuperset, before, after))
            if ours["alive"] is not theirs["alive"] or not is_in_step:
                return True
        return False

    def state(self) -> None:
        """Tell each side what it may assume, and what its free values must satisfy."""
        source, target = self.source, self.target
        for fact in self._axioms():
            source.side.assume(fact)
        for condition in self._valid(target, self.theirs):
            target.side.constrain(condition)
        if source is target:
            return
        self._guess()
        placed = [each for each in self.ours if each in self.twins or not self.takes_twins]
        for condition in self._valid(source, placed):
            source.side.constrain(condition)
        if self.takes_twins:
            for variable, term in self.guesses:
                source.side.tie(variable, term)
        else:
            self._keep_from_foresight()
            numbered = [each for each in source.objects.own if variables([each])[0] in self.mentioned]
            source.side.constrain(all_of([not_(eq(a, b)) for a, b in combinations(numbered, 2)]))

    def _keep_from_foresight(self) -> None:
        """The claim lets the source place its locals knowing what callees will do, which is more than it really can.

        A callee that is given a local may write to it or hand it back. The source could put that local elsewhere, so
        that this becomes UB and excuses the target. That hides counterexamples, though it makes none. So a local is put
        where its twin is if nothing else could match, or in spare room if it meets none. Otherwise no proof counts.
        """
        source, target, free = self.source, self.target, dict(self.source.objects.own)
        first: dict[Term, Term] = {}
        for x, own in source.objects.own.items() if not source.sees_addresses else ():
            y = self.twins.get(x)
            met = {each for each in self.met if x is each[0] or y is each[1]}
            fits = y and met == {(x, y)} and ule(own.fields["size"], target.objects.own[y].fields["size"]) is TRUE
            if (fits or not met) and x not in self.underaligned:
                for variable, term in reversed(self.guesses):
                    if variable in (variables([x])[0], own.free_bits):
                        first[variable] = term
                del free[x]
        for variable, term in first.items():
            source.side.constrain(eq(variable, term))
            source.side.tie(variable, term)
        for callee, provenance in product(source.callees, free):
            if callee.after.including([(TRUE, each) for each in callee.arguments]).holds(provenance) is not FALSE:
                source.side.doubt(f"where {free[provenance].name} lies, which a callee can see", "refuting")

    def _outside(self) -> _Outside:
        source = self.source
        if source.is_exact and source.sees_addresses and source is not self.target:
            # The caller may have an object that neither side uses, so no address is sure to be free for a local.
            other = numbering.outside(anywhere(source, "another object").provenance, on_entry=True)
            for each in self.ours:
                source.objects.initially(other, source.objects.own[each].place.type)
        found = list(source.table.outside)
        steady = dict.fromkeys((self.source.steady(provenance), type_) for provenance, type_ in found)
        return [
            each
            for each in steady
            if not each[0].marks & MIDDLE and self._initially(self.source, each)["exists"] is not FALSE
        ]

    @staticmethod
    def _initially(heap: Heap, outside: tuple[Term, RecordType]) -> Fields:
        return heap.objects.initially(*outside)

    def _was_there(self, provenance: Term) -> Term:
        """An object that a callee makes may lie where a freed one did. Refuting leaves that possibility out."""
        if self.source.is_exact:
            self.source.side.doubt(
                "where a callee puts a new object", "refuting", when=numbering.is_made_by_callee(provenance)
            )
            return TRUE
        return not_(numbering.is_made_by_callee(provenance))

    def _disjoint(self, type_: RecordType, a: Fields, b: Fields) -> Term:
        objects = self.source.objects
        return self.source.hook("disjoint", objects.scalar(a, type_), objects.scalar(b, type_)).holds

    def _on_entry(self, outside: tuple[Term, RecordType]) -> Fields:
        """An object may grow into the room of one that is freed. A counterexample keeps its full size free."""
        heap, fields = self.source, self._initially(self.source, outside)
        if not (heap.objects.may_grow and heap.sees_addresses):
            return fields
        if heap.is_exact:
            heap.side.doubt("whether an object grows into the room of a freed one", "refuting")
            return fields
        return heap.objects.lookup(Place(outside[1], outside[0], fields["start"], numbering.no_origin()), Log({}))

    def _axioms(self) -> Iterator[Term]:
        """The caller's live objects are disjoint, and the object at an address is the one that holds it."""
        heap = self.source
        for (a, type_), (b, other_type) in combinations(self.outside, 2):
            variables_ = [heap.objects.global_at(each) for each in (a, b)]
            # Two functions that are merged do the same, so only a look at their addresses can tell.
            is_code = all(each and each.declaration for each in variables_) and heap.sees_addresses
            may_merge = (is_code or all(each and each.constant for each in variables_)) and any(
                each and each.unnamed_addr for each in variables_
            )
            if may_merge and heap.is_exact:
                # If they are equal, the source may be the one to merge them.
                direction: Direction = "neither" if heap.constants.may_be_equal(a, b) else "refuting"
                heap.side.doubt("whether two constants share an address", direction)
            if type_ == other_type and (heap.is_exact or not may_merge):
                x, y = self._on_entry((a, type_)), self._on_entry((b, type_))
                is_pair = all_of(
                    [not_(heap.same(a, b)), x["alive"], y["alive"], self._was_there(a), self._was_there(b)]
                )
                yield implies(is_pair, self._disjoint(type_, x, y))
        places = {each.address: each for side in (heap, self.target) for each in side.cast_addresses}
        for place, (provenance, type_) in product(places.values(), self.outside):
            place = replace(place, address=heap.steady(place.address))
            o = self._initially(heap, (provenance, type_))
            holds = and_(o["alive"], place.is_within(replace(place, address=o["start"]), o["size"]))
            # A global is found without it, and may share its address with another.
            if type_ == place.type and (heap.is_exact or not heap.objects.global_at(provenance)):
                is_later = FALSE if heap.is_exact else numbering.is_made_by_callee(provenance)
                is_found = and_(is_later, eq(casts.holder(heap, place, is_later=True), provenance))
                yield implies(holds, or_(eq(casts.holder(heap, place), provenance), is_found))

    def _valid(self, heap: Heap, placed: Sequence[Term]) -> Iterator[Term]:
        """Each lies where an object may, and apart from all that are alive when it comes alive."""
        owns = heap.objects.own
        for provenance in placed:
            yield self._may_exist(heap, owns[provenance].place, self._extent(heap, owns[provenance]))
        is_shown = self.sees_addresses or bool(heap.callees)
        made: list[Term] = []
        for guard, provenance, log in heap.objects.births if is_shown else ():
            if provenance in placed:
                place = owns[provenance].place
                others = [(owns[each].guard, each) for each in made if each is not provenance]
                others += [(self._was_there(each), each) for each, type_ in self.outside if type_ == place.type]
                yield from self._apart(heap, guard, place, others, log)
                made += [] if provenance in made else [provenance]

    def _apart(
        self, heap: Heap, guard: Term, place: Place, others: Iterable[tuple[Term, Term]], log: Log
    ) -> Iterator[Term]:
        o = heap.objects.lookup(place, log)
        for when, provenance in others:
            if provenance not in heap.objects.own or heap.objects.own[provenance].place.type == place.type:
                other = heap.objects.lookup(replace(place, provenance=provenance), log)
                other = {**other, "size": heap.objects.initially(provenance, place.type)["size"]}
                # One that is too large needs no room, since making it was UB.
                sizes = [o["size"], *([other["size"]] if provenance in heap.objects.own else [])]
                fit = [not_(extract(each, each.width - 1, each.width - 1)) for each in sizes]
                both = heap.steady(all_of([guard, when, o["alive"], other["alive"], *fit]))
                yield implies(both, self._disjoint(place.type, o, other)) if both is not FALSE else TRUE

    def _extent(self, heap: Heap, own: Own) -> Fields:
        """Its size counts as 0 in the runs that do not make it, or that have UB for asking too much."""
        size = own.fields["size"]
        if size.op != "const":
            is_made = and_(own.guard, not_(extract(size, size.width - 1, size.width - 1)))
            size = ite(is_made, size, const(size.width, 0))
        elif size.data >> (size.width - 1):
            size = const(size.width, 0)
        return {**own.fields, "size": size}

    @staticmethod
    def _may_exist(heap: Heap, place: Place, fields: Fields) -> Term:
        return heap.hook("may_exist", heap.objects.scalar(fields, place.type), place.pointer).holds

    def _guess(self) -> None:
        source, target = self.source, self.target
        taken = [
            (target.objects.own[each].place.type, self._extent(target, target.objects.own[each]))
            for each in self.theirs
        ]
        for index, (provenance, own) in enumerate(source.objects.own.items()):
            twin = target.objects.own[self.twins[provenance]].place if provenance in self.twins else None
            number = twin.provenance if twin else numbering.numbered(Kind.OWN, _FIRST_SPARE_NUMBER + index)
            self.guesses.append((variables([provenance])[0], extract(number, numbering.NUMBER_WIDTH - 1, 0)))
            if provenance not in self.ours or own.free_bits is None:
                continue
            addresses = [self._at_twin(own, target.objects.own[twin.provenance], taken)] if twin else []
            rooms = (
                (0 if twin or provenance in self.underaligned else 1)
                if self.takes_twins
                else _ROOMS
                if source.sees_addresses
                else 1
            )
            addresses += [self._room(own, number, taken) for number in range(rooms)]
            width = own.place.address.width
            if provenance in self.underaligned:
                addresses.insert(0, self._misaligned(own, rooms, taken))
            self.guesses += [
                (own.free_bits, extract(each, width - 1, width - own.free_bits.width)) for each in addresses
            ]

    def _at_twin(self, own: Own, twin: Own, taken: list[tuple[RecordType, Fields]]) -> Term:
        """The twin's address is a suitable one only in the runs that make the twin. The others use spare room."""
        if own.guard.shape == twin.guard.shape or implies(own.guard, twin.guard) is TRUE:
            return twin.place.address
        left_out = replace(own, guard=and_(own.guard, not_(twin.guard)))
        return ite(twin.guard, twin.place.address, self._room(left_out, _ROOMS + 1, taken))

    def _misaligned(self, own: Own, number: int, taken: list[tuple[RecordType, Fields]]) -> Term:
        """An address in spare room that is no more aligned than the object must be."""
        step = const(own.place.address.width, own.place.alignment)
        place = replace(own.place, alignment=2 * own.place.alignment)
        larger = replace(own, place=place, fields={**own.fields, "size": add(own.fields["size"], step)})
        return add(self._room(larger, number, taken), step)

    def _room(self, own: Own, number: int, taken: list[tuple[RecordType, Fields]]) -> Term:
        """An address at which the object would be apart from everything. Allocation never fails, so there is one."""
        source, place = self.source, own.place
        info = Variable(f"room {number} for {own.name}")
        start = aligned_address(place.address.width, place.alignment, info, OUTER)[0]
        # The source may yet choose to fail, but has room if it does not.
        guard = all_of([each for each in conjuncts(own.guard) if not each.marks & (EARLY | LATE)])
        room = {**self._extent(source, replace(own, guard=guard)), "start": start}
        if room["size"].marks & (EARLY | LATE):
            source.side.doubt(f"the size of {own.name}, which the source may choose", "neither")
        self._doubt_room(own, room["size"])
        source.side.assume(self._may_exist(source, place, room))
        if self.sees_addresses:
            for each in self.outside:
                if each[1] == place.type:
                    other = self._initially(source, each)
                    source.side.assume(or_(not_(other["alive"]), self._disjoint(place.type, room, other)))
            source.side.assume(
                all_of([self._disjoint(place.type, room, o) for type_, o in taken if type_ == place.type])
            )
            taken.append((place.type, room))
        return start

    def _doubt_room(self, own: Own, size: Term) -> None:
        """An allocator may fail, so a run in which there is no room for a huge object still counts.

        A proof may assume room for one that only the source makes, unless it is huge in every run.
        """
        source = self.source
        if own.fields["heap"] is not FALSE and self.sees_addresses and (source.is_exact or size.op == "const"):
            count = (_ROOMS + 1) * len(source.objects.own) + len(self.target.objects.own)
            is_huge = not_(ule(size, const(size.width, (1 << size.width) // (2 * count))))
            source.side.doubt(f"whether there is room for {own.name}", "refuting", when=is_huge)
