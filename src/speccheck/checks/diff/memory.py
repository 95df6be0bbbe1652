"""What two wordings say of memory is compared as one subject: its clauses work together, and on whole functions."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from speccheck.checks.bearing import entries_used
from speccheck.checks.diff.probes import Trial
from speccheck.checks.properties.survey import shipped_surveys
from speccheck.errors import InputError, Unsupported
from speccheck.execute.memory.uses import uses_records
from speccheck.model.catalogue.collection import shipped_catalogue
from speccheck.model.catalogue.column import baseline_model
from speccheck.model.catalogue.instances import functions, instances
from speccheck.model.semantics.about_memory import asks_about_memory, entries_of_memory, is_about_memory
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import memoised

MEMORY = "memory"


def paths_of_memory(changed: Mapping[str, str], models: Sequence[Model]) -> list[str]:
    """Of the changed paths, each given with its entry, those that matter only where there are pointers."""

    def is_shared_with_values(path: str, entry: str) -> bool:
        """Whether one model has a clause there that does not ask about memory, so that integers may be affected."""
        return any(path in _paths_of_values(model, entry) for model in models)

    return [path for path, entry in changed.items() if not is_shared_with_values(path, entry)]


@memoised
def _paths_of_values(model: Model, entry: str) -> set[str]:
    """The paths in an entry that may matter where there is no pointer."""
    if entry not in model.tree or is_about_memory(model, entry):
        return set()
    if model.kinds[entry] in ("function", "rule", "derivation"):
        users = [name for name in model.tree if entry in model.uses(name) and model.kinds[name] != "function"]
        if users and all(is_about_memory(model, name) or model.kinds[name] == "rule" for name in users):
            return set()
    asking = {each.path for each in model.expressions(entry) if asks_about_memory(model, entry, each)}
    return model.clauses(entry).keys() - asking


def memory_trials(entries: Collection[str], questions: Collection[str], models: Sequence[Model]) -> Iterator[Trial]:
    """Each side of each shipped rewrite that has pointers and may use the entries, those of `questions` first."""
    model, seen = models[0], set()
    shipped = [
        each
        for each in shipped_catalogue().properties.values()
        if each.source and not (each.constants or each.flags or each.computed) and _may_have_pointers(each.name)
    ]
    is_general = not set(entries).isdisjoint(entries_of_memory(model))
    for prop in sorted(shipped, key=lambda each: each.question not in questions):
        try:
            read, _ = (functions(prop, next(instances(prop, each.syntax)), each.syntax) for each in models)
        except (InputError, Unsupported):
            continue
        for function in read:
            text = tuple(each.text for block in function.blocks for each in block.instructions)
            used = entries_used(function, model) if uses_records(function) and text not in seen else set()
            if used and (is_general or any(name in entries or model.uses(name) & set(entries) for name in used)):
                seen.add(text)
                yield Trial(function, prop.name)


def _may_have_pointers(name: str) -> bool:
    """Its survey tells, unless the baseline cannot read it."""
    used = shipped_surveys(shipped_catalogue().property_sources[name])[name].entries
    return used is None or not used.isdisjoint(entries_of_memory(baseline_model()))
