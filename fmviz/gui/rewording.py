"""Carrying a shipped lesson over to another language. What the user has written stays."""

from collections.abc import Callable
from pathlib import Path

from fmviz.experiment.file import load_experiment
from fmviz.experiment.library import RESOURCES, reworded
from fmviz.experiment.settings import Experiment
from fmviz.language import tr

Rewording = Callable[[Experiment], Experiment]


def rewording(path: Path | None) -> Rewording:
    """From English or the language of now, to the one in force when the result is called."""
    english: dict[str, str] = {}

    def learn(text: str) -> str:
        english[text] = english[tr(text)] = text
        return text

    def say(text: str) -> str:
        return tr(english[text]) if text in english else text

    if path and RESOURCES in path.parents:
        reworded(load_experiment(path), learn)
    return lambda experiment: reworded(experiment, say)
