"""The experiments that ship with fmviz, and what a SOURCE on the command line stands for."""

import re
from collections.abc import Callable
from dataclasses import replace
from importlib import resources
from pathlib import Path

from fmviz.errors import InputError, unknown
from fmviz.experiment.data_settings import BUILT_IN_DATA, Data
from fmviz.experiment.file import load_experiment
from fmviz.experiment.settings import Experiment
from fmviz.experiment.stages import check_lesson
from fmviz.language import tr

RESOURCES = Path(str(resources.files("fmviz.resources")))
FIRST_LESSON = "learning-rates"


def is_experiment_file(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def course_in(folder: Path) -> list[Path]:
    """A course is a folder of experiment files, in the order of their names, 2 before 10."""

    def naturally(path: Path) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(12), path.name.casefold())

    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise InputError(
            tr("Cannot read {folder}: {reason}.", folder=folder, reason=error.strerror)
        ) from None
    if lessons := sorted(filter(is_experiment_file, paths), key=naturally):
        return lessons
    raise InputError(
        tr("{folder} is a folder with no experiment files (*.toml) in it.", folder=folder)
    )


def _index(folder: str) -> dict[str, Path]:
    """By name. A file's number, as in 01-name.toml, gives only its place in the list."""
    return {path.stem.partition("-")[2]: path for path in course_in(RESOURCES / folder)}


COURSES = {
    "Regression": _index("lessons/regression"),
    "Factorization machines": _index("lessons/factorization-machines"),
    "Optimizers": _index("lessons/optimizers"),
}
LESSONS = {name: path for course in COURSES.values() for name, path in course.items()}
SURFACES = _index("surfaces")


def reworded(experiment: Experiment, say: Callable[[str], str] = tr) -> Experiment:
    """A lesson with each of its texts passed through `say`."""
    return replace(
        experiment,
        title=say(experiment.title),
        caption=say(experiment.caption),
        try_this=say(experiment.try_this),
        runs=tuple(replace(run, name=run.name and say(run.name)) for run in experiment.runs),
        stages=tuple(replace(stage, caption=say(stage.caption)) for stage in experiment.stages),
    )


def open_experiment(path: Path) -> Experiment:
    experiment = load_experiment(path)
    check_lesson(experiment, path.name)
    is_shipped = path.resolve().is_relative_to(RESOURCES.resolve())
    return reworded(experiment) if is_shipped else experiment


def shipped_titles(index: dict[str, Path]) -> dict[str, str]:
    return {name: open_experiment(path).title for name, path in index.items()}


def shipped_named(source: str) -> Path | None:
    """The lesson or surface that a SOURCE names. A file of that name comes first."""
    return None if Path(source).is_file() else (LESSONS | SURFACES).get(source)


def open_source(source: str) -> Experiment:
    """The experiment for a lesson's name, an experiment file or a data file."""
    if lesson := shipped_named(source):
        return open_experiment(lesson)
    path = Path(source)
    if not path.is_file():
        if source in BUILT_IN_DATA:
            return Experiment(data=Data(source=source))
        if not path.exists():
            if path.suffix or len(path.parts) > 1:
                raise InputError(tr("There is no file {source}.", source=source))
            raise unknown(tr("lesson or file"), source, LESSONS | SURFACES)
    if is_experiment_file(path):
        return open_experiment(path)
    return Experiment(data=Data(source=str(path.absolute())))
