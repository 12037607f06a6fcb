"""The experiment file: TOML in, a checked `Experiment` out, and back."""

import dataclasses
import os
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import tomli_w

from fmviz.errors import InputError, unknown
from fmviz.experiment.data_settings import BUILT_IN_DATA, Data, names_a_file
from fmviz.experiment.declare import AUTO, settings_of
from fmviz.experiment.settings import FORKABLE, FORKABLE_MODEL, Experiment, Model, Run
from fmviz.experiment.view_settings import Stage, View
from fmviz.files import check_format, read_bytes, replacing
from fmviz.language import tr

FORMAT = 1
MAX_RUNS = 64
TABLES = {"data": Data, "model": Model, "run": Run, "view": View}


def load_experiment(path: Path) -> Experiment:
    try:
        document = tomllib.loads(read_bytes(path).decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(
            tr("{name} is not UTF-8 text. Save it as UTF-8.", name=path.name)
        ) from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(
            tr("{name} is not valid TOML: {error}", name=path.name, error=error)
        ) from None
    experiment = from_document(document, path.name)
    return map_paths(experiment, lambda name: os.path.normpath(path.absolute().parent / name))


def save_experiment(experiment: Experiment, path: Path, portable: bool = True) -> None:
    """A portable file names its data by a relative path, so that the two can move together."""

    def relative(name: str) -> str:
        try:
            return Path(os.path.relpath(name, path.absolute().parent)).as_posix()
        except ValueError:  # on another drive
            return name

    def unlike_a_built_in(name: str) -> str:
        return f"./{name}" if name in BUILT_IN_DATA else name

    if portable:
        experiment = map_paths(experiment, lambda name: unlike_a_built_in(relative(name)))
    document = to_document(experiment)
    with replacing(path) as temporary, temporary.open("wb") as file:
        tomli_w.dump(document, file)


def map_paths(experiment: Experiment, change: Callable[[str], str]) -> Experiment:
    """With each path changed: those of the data, and those that stages set."""

    def changed(value: Any) -> Any:
        return change(value) if names_a_file(value) else value

    def of_stage(assignment: str) -> str:
        key, _, text = assignment.partition("=")
        name = key.strip().removeprefix("data.")
        value = settings_of(Data)[name].parse(text) if name in ("source", "eval") else None
        return f"{key}={change(value)}" if value and names_a_file(value) else assignment

    data = experiment.data
    return dataclasses.replace(
        experiment,
        data=dataclasses.replace(data, source=changed(data.source), eval=changed(data.eval)),
        stages=tuple(
            dataclasses.replace(stage, set=tuple(map(of_stage, stage.set)))
            for stage in experiment.stages
        ),
    )


def data_files(experiment: Experiment) -> list[str]:
    names: list[str] = []

    def note(name: str) -> str:
        names.append(name)
        return name

    map_paths(experiment, note)
    return names


def missing_files(experiment: Experiment) -> list[str]:
    return [name for name in data_files(experiment) if not Path(name).exists()]


def from_document(document: dict[str, Any], name: str) -> Experiment:
    check_format(document.get("format", FORMAT), FORMAT, name)
    top = {key: value for key, value in document.items() if key not in (*TABLES, "stage", "format")}

    def listed(key: str, kind: type, overridden: str) -> tuple[Any, ...]:
        tables = document.get(key, [])
        return tuple(
            _with_overrides(table, f"{name}, {key} {n}", kind, overridden)
            for n, table in enumerate(tables if isinstance(tables, list) else [tables], 1)
        )

    experiment = Experiment(
        **_checked(top, name, Experiment),
        data=Data(**_checked(document.get("data", {}), f"{name}, [data]", Data)),
        model=Model(**_checked(document.get("model", {}), f"{name}, [model]", Model)),
        runs=listed("run", Run, "model") or (Run(),),
        stages=listed("stage", Stage, "view"),
        view=View(**_checked(document.get("view", {}), f"{name}, [view]", View)),
    )
    check_experiment(experiment, name)
    return experiment


def to_document(experiment: Experiment) -> dict[str, Any]:
    def flat(table: Run | Stage, overrides: tuple[tuple[str, Any], ...]) -> dict[str, Any]:
        return _said(table) | {key: AUTO if value is None else value for key, value in overrides}

    tables = {
        "data": _said(experiment.data),
        "model": _said(experiment.model),
        "view": _said(experiment.view),
        "run": [flat(run, run.model) for run in experiment.runs],
        "stage": [flat(stage, stage.view) for stage in experiment.stages],
    }
    return {"format": FORMAT} | _said(experiment) | {k: v for k, v in tables.items() if v}


def check_experiment(experiment: Experiment, name: str) -> None:
    """Refuse settings that are valid one by one, but not together."""
    data = experiment.data
    if experiment.is_surface and not experiment.model.formula:
        raise InputError(
            tr('{name}: a surface needs a formula, such as formula = "x^2 + 10*y^2".', name=name)
        )
    if not (experiment.is_surface or data.source or data.text or data.points):
        raise InputError(
            tr('{name} names no data. Add source = "FILE.csv" under [data].', name=name)
        )
    if len(experiment.runs) > MAX_RUNS:
        raise InputError(
            tr(
                "{name} has {count} runs, and the limit is {limit}.",
                name=name,
                count=len(experiment.runs),
                limit=MAX_RUNS,
            )
        )
    for number, run in enumerate(experiment.runs, 1):
        place = tr("{name}, run {number}", name=name, number=number)
        if run.steps is not None and run.epochs is not None:
            raise InputError(tr("{place}: give steps or epochs, not both.", place=place))
        kind = dict(run.model).get("kind")
        if kind and (kind == "surface") != experiment.is_surface:
            raise InputError(
                tr(
                    "{place}: a surface and a model of data cannot share an experiment.",
                    place=place,
                )
            )
        if run.fork_of is not None:
            if run.fork_of >= number:
                raise InputError(
                    tr("{place}: fork_of must be the number of an earlier run.", place=place)
                )
            free = {*FORKABLE, *FORKABLE_MODEL, "name", "hidden", "fork_of", "fork_at"}
            if fixed := sorted((_said(run) | dict(run.model)).keys() - free):
                raise InputError(
                    tr("{place}: a fork shares {key} with its parent.", place=place, key=fixed[0])
                )


def _said(table: Any) -> dict[str, Any]:
    kind: type = type(table)
    return {
        key: getattr(table, key)
        for key, declared in settings_of(kind).items()
        if getattr(table, key) != declared.default
    }


def _with_overrides(table: Any, place: str, kind: type, overridden: str) -> Any:
    """A run, which may override keys of the model; or a stage, which may those of the view."""
    values = _checked(table, place, kind, TABLES[overridden])
    overrides = {key: values.pop(key) for key in settings_of(TABLES[overridden]) if key in values}
    return kind(**values, **{overridden: tuple(sorted(overrides.items()))})


def _checked(table: Any, place: str, *kinds: type) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise InputError(tr("{place} must be a table of keys.", place=place))
    declared = {key: each for kind in kinds for key, each in settings_of(kind).items()}
    for key in table.keys() - declared.keys():
        for home, kind in TABLES.items():
            if key in settings_of(kind):
                header = "[[run]]" if home == "run" else f"[{home}]"
                raise InputError(
                    tr(
                        '{place}: the key "{key}" belongs under {header}.',
                        place=place,
                        key=key,
                        header=header,
                    )
                )
        raise unknown(
            tr("key"), key, [*declared, *([*TABLES, "stage"] if Experiment in kinds else ())], place
        )
    return {key: declared[key].check(value, place) for key, value in table.items()}
