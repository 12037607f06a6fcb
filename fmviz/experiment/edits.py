"""Edits: each takes an experiment and returns the changed one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from fmviz.errors import InputError, unknown
from fmviz.experiment.data_settings import Data, Point, names_a_file
from fmviz.experiment.declare import Setting, settings_of
from fmviz.experiment.file import MAX_RUNS, TABLES
from fmviz.experiment.optimizers import CONSTANTS
from fmviz.experiment.settings import Experiment, Run
from fmviz.experiment.view_settings import Stage
from fmviz.language import tr

# A start lists one model's parameters, so it cannot outlive a change in what they are.
RESHAPING = {"kind", "degree", "group_by", "rank"}


def edit_data(experiment: Experiment, **changes: Any) -> Experiment:
    return replace(experiment, data=replace(experiment.data, **changes))


def edit_model(experiment: Experiment, **changes: Any) -> Experiment:
    """Change the model of every run, those that override these keys too."""
    runs = tuple(
        replace(run, model=tuple(pair for pair in run.model if pair[0] not in changes))
        for run in experiment.runs
    )
    return replace(experiment, model=replace(experiment.model, **changes), runs=runs)


def edit_run(experiment: Experiment, index: int, **changes: Any) -> Experiment:
    """Change one run. Keys of the model table become overrides."""
    run = experiment.runs[index]
    overrides = {key: changes.pop(key) for key in settings_of(TABLES["model"]) if key in changes}
    if changes.get("steps") is not None:
        changes["epochs"] = None
    elif changes.get("epochs") is not None:
        changes["steps"] = None
    run = replace(run, **changes, model=tuple(sorted((dict(run.model) | overrides).items())))
    return replace(experiment, runs=(*experiment.runs[:index], run, *experiment.runs[index + 1 :]))


def switch_optimizer(experiment: Experiment, index: int, optimizer: str | None) -> Experiment:
    """One optimizer's rate and constants mean nothing to another, so they return to auto."""
    return edit_run(experiment, index, optimizer=optimizer, **dict.fromkeys(("lr", *CONSTANTS)))


def name_the_rate(
    experiment: Experiment, index: int, lr: float, resolved: Mapping[str, Any]
) -> Experiment:
    """A rate that is said changes what auto picks, so what has been `resolved` is said with it."""
    run = experiment.runs[index]
    kept: list[str] = []
    if run.fork_of is None and run.lr is None:
        kept = ["schedule"]
        if run.optimizer is None or resolved.get("optimizer") == "nesterov":
            kept += ["optimizer", "momentum", *([] if run.epochs else ["steps"])]
    return edit_run(
        experiment, index, lr=lr, **{key: resolved[key] for key in kept if key in resolved}
    )


def forget_starts(experiment: Experiment, indices: Iterable[int] | None = None) -> Experiment:
    for index in range(len(experiment.runs)) if indices is None else indices:
        experiment = edit_run(experiment, index, start=None)
    return experiment


def root_of(experiment: Experiment, index: int) -> int:
    """The run that a fork takes its model and start from."""
    parent = experiment.runs[index].fork_of
    return index if parent is None else root_of(experiment, parent - 1)


def add_runs(experiment: Experiment, *runs: Run) -> Experiment:
    if len(experiment.runs) + len(runs) > MAX_RUNS:
        raise InputError(tr("An experiment holds at most {limit} runs.", limit=MAX_RUNS))
    return replace(experiment, runs=(*experiment.runs, *runs))


def fork_run(experiment: Experiment, index: int, step: int) -> Experiment:
    return add_runs(experiment, Run(fork_of=index + 1, fork_at=step))


def remove_run(experiment: Experiment, index: int) -> Experiment:
    """Remove a run and its forks. The last run gives way to one with the defaults."""
    numbers: dict[int, int] = {}
    kept: list[Run] = []
    for number, run in enumerate(experiment.runs, 1):
        if number != index + 1 and (run.fork_of is None or run.fork_of in numbers):
            kept.append(replace(run, fork_of=run.fork_of and numbers[run.fork_of]))
            numbers[number] = len(kept)

    def renumbered(stage: Stage) -> Stage:
        view = dict(stage.view)
        if "selected" in view:
            view["selected"] = numbers.get(view["selected"], 1)
        shown = stage.runs and tuple(numbers[number] for number in stage.runs if number in numbers)
        return replace(stage, runs=shown or None, view=tuple(view.items()))

    stages = tuple(map(renumbered, experiment.stages))
    return replace(experiment, runs=tuple(kept) or (Run(),), stages=stages)


def find_setting(key: str) -> tuple[str, Setting]:
    """The table and setting for `lr`, or for `data.seed` where two tables share a key."""
    table, _, name = key.rpartition(".")
    homes = {"": Experiment} | {home: TABLES[home] for home in ("run", "model", "data", "view")}
    for home, kind in homes.items():
        in_reach = table in ("", home) or (table, home) == ("run", "model")
        if in_reach and name in settings_of(kind):
            return home, settings_of(kind)[name]
    prefix = f"{table}." if table in TABLES else ""
    kinds = [TABLES[table]] if prefix else homes.values()
    raise unknown(
        tr("setting"), key, [prefix + name for kind in kinds for name in settings_of(kind)]
    )


def assign(experiment: Experiment, key: str, text: str) -> Experiment:
    """Set a key from its typed value, in every run if it is a run's."""
    table, declared = find_setting(key)
    name, value = declared.key, declared.parse(text)
    if table == "data":
        if name in ("source", "eval") and names_a_file(value):
            value = str(Path(value).absolute())
        embedded = {"text": "", "points": (), "eval_points": ()} if name == "source" else {}
        return edit_data(experiment, **embedded, **{name: value})
    if table == "model":
        return edit_model(experiment, **{name: value})
    if table == "view":
        return replace(experiment, view=replace(experiment.view, **{name: value}))
    if table == "":
        return replace(experiment, **{name: value})
    for index, run in enumerate(experiment.runs):
        if run.fork_of is None or getattr(run, name) != declared.default:
            experiment = edit_run(experiment, index, **{name: value})
    return experiment


def split_assignment(assignment: str, what: str) -> tuple[str, str]:
    key, equals, text = assignment.partition("=")
    if not equals:
        raise InputError(
            tr('{what} takes KEY=VALUE, not "{assignment}".', what=what, assignment=assignment)
        )
    return key.strip(), text


def with_columns(experiment: Experiment, data: Data) -> Experiment:
    """Another choice of columns. What was said for the old ones returns to auto."""
    unsaid = {"loss": None} if data.target != experiment.data.target else {}
    return replace(forget_starts(edit_model(experiment, group_by=None, **unsaid)), data=data)


def with_points(
    experiment: Experiment,
    names: tuple[str, str],
    train: tuple[Point, ...],
    held_out: tuple[Point, ...] = (),
) -> Experiment:
    """The experiment on these points of a feature and a target, which it then holds itself."""
    data = Data(
        features=names[:1],
        target=names[1],
        scale=experiment.data.scale,
        points=train,
        eval_points=held_out,
    )
    return replace(experiment, data=data)
