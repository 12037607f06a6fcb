"""The experiments that ship with fmviz, and what a SOURCE on the command line stands for."""

from importlib import resources
from pathlib import Path

from fmviz.errors import InputError, unknown
from fmviz.experiment.data_settings import BUILT_IN_DATA, Data
from fmviz.experiment.file import load_experiment
from fmviz.experiment.settings import Experiment

RESOURCES = Path(str(resources.files("fmviz.resources")))
FIRST_LESSON = "learning-rates"


def _index(folder: str) -> dict[str, Path]:
    """By name. A file's number, as in 01-name.toml, gives only its place in the list."""
    paths = sorted((RESOURCES / folder).glob("*.toml"))
    return {path.stem.partition("-")[2]: path for path in paths}


LESSONS = _index("lessons")
SURFACES = _index("surfaces")


def shipped_titles(index: dict[str, Path]) -> dict[str, str]:
    return {name: load_experiment(path).title for name, path in index.items()}


def is_experiment_file(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def open_source(source: str) -> Experiment:
    """The experiment for a lesson's name, an experiment file or a data file."""
    path = Path(source)
    shipped = LESSONS | SURFACES
    if not path.is_file():
        if source in shipped:
            return load_experiment(shipped[source])
        if source in BUILT_IN_DATA:
            return Experiment(data=Data(source=source))
        if not path.exists():
            if path.suffix or len(path.parts) > 1:
                raise InputError(f"There is no file {source}.")
            raise unknown("lesson or file", source, shipped)
    if is_experiment_file(path):
        return load_experiment(path)
    return Experiment(data=Data(source=str(path.absolute())))
