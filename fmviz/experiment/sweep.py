"""The cells of a sweep: one run, with one or two of its settings varied."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fmviz.errors import InputError
from fmviz.experiment import edits
from fmviz.experiment.settings import Experiment
from fmviz.language import tr

MAX_CELLS = 10_000


@dataclass(frozen=True)
class Varied:
    key: str
    texts: tuple[str, ...]
    values: tuple[Any, ...]

    @classmethod
    def parse(cls, spec: str) -> "Varied":
        key, listed = edits.split_assignment(spec, tr("A sweep"))
        table, declared = edits.find_setting(key)
        if declared.is_list or table in ("", "view") or declared.key.startswith("fork"):
            raise InputError(tr("{key} cannot be swept.", key=key))
        texts = filter(None, map(str.strip, listed.split(",")))
        by_value = {declared.parse(text): text for text in texts}
        if not by_value:
            raise InputError(tr("Give the values of {key} to try, as in {key}=1,2,3.", key=key))
        return cls(key, tuple(by_value.values()), tuple(by_value))


@dataclass(frozen=True)
class Cell:
    place: tuple[int, ...]  # among each varied setting's values
    settings: tuple[tuple[str, Any], ...]
    experiment: Experiment  # of one run


def cells_of(
    experiment: Experiment, index: int, varied: Sequence[Varied], seeds: int = 1
) -> list[Cell]:
    """Each further seed moves the split, generated data, the start of V and the batches."""
    if len({edits.find_setting(each.key)[1].label for each in varied}) < len(varied):
        raise InputError(tr("A sweep can vary a setting only once."))
    count = seeds * math.prod(len(each.values) for each in varied)
    if count > MAX_CELLS:
        raise InputError(
            tr(
                "This sweep has {count:,} runs, and the limit is {limit:,}.",
                count=count,
                limit=MAX_CELLS,
            )
        )
    run = experiment.runs[index]
    if run.fork_of is not None:
        raise InputError(tr("A fork cannot be swept. Select a run that trains from the start."))
    base = Experiment(
        data=experiment.data,
        model=experiment.model_of(run),
        runs=(replace(run, name=None, hidden=False, model=()),),
    )
    if any(edits.find_setting(each.key)[1].key in edits.RESHAPING for each in varied):
        base = edits.forget_starts(base)
    cells = []
    for offset in range(seeds):
        for place in itertools.product(*(range(len(each.values)) for each in varied)):
            cell = base
            for each, at in zip(varied, place, strict=True):
                cell = edits.assign(cell, each.key, each.texts[at])
            cell = edits.edit_data(cell, seed=cell.data.seed + offset)
            cell = edits.edit_run(cell, 0, seed=cell.runs[0].seed + offset)
            settings = tuple(
                (each.key, each.values[at]) for each, at in zip(varied, place, strict=True)
            )
            cells.append(Cell(place, settings, cell))
    return cells


def add_cell(experiment: Experiment, cell: Cell, name: str) -> Experiment:
    """The experiment with this cell as its last run. A setting of the data changes for all runs."""
    model = cell.experiment.model
    overrides = {
        key: value for key, value in vars(model).items() if value != getattr(experiment.model, key)
    }
    run = replace(cell.experiment.runs[0], name=name, model=tuple(sorted(overrides.items())))
    return edits.add_runs(replace(experiment, data=cell.experiment.data), run)
