"""Carrying a shipped lesson over to another language. What the user has written stays."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from fmviz.experiment.file import load_experiment
from fmviz.experiment.library import RESOURCES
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
        _map_words(load_experiment(path), learn)
    return lambda experiment: _map_words(experiment, say)


def _map_words(experiment: Experiment, say: Callable[[str], str]) -> Experiment:
    return replace(
        experiment,
        title=say(experiment.title),
        caption=say(experiment.caption),
        try_this=say(experiment.try_this),
        runs=tuple(replace(run, name=run.name and say(run.name)) for run in experiment.runs),
        stages=tuple(replace(stage, caption=say(stage.caption)) for stage in experiment.stages),
    )
