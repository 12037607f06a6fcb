"""What a lesson's stages do to its experiment and view. Stage 0 is the lesson before it begins."""

from dataclasses import replace

from fmviz.errors import InputError, placed
from fmviz.experiment.declare import settings_of
from fmviz.experiment.edits import assign, find_setting, split_assignment
from fmviz.experiment.settings import Experiment
from fmviz.experiment.view_settings import Stage, View
from fmviz.language import tr


def experiment_at(experiment: Experiment, number: int, now: int = 0) -> Experiment:
    """The experiment at stage `now`, taken to stage `number`.

    Going on applies only the stages to come, so the viewer's own edits stay. Going back over a
    stage that set something applies them all again, from the first.
    """
    stages = experiment.stages
    passed = stages[now:number]
    if number < now and any(stage.set for stage in stages[max(number, 1) : now]):
        passed = stages[: max(number, 1)]
    for assignment in (each for stage in passed for each in stage.set):
        experiment = assign(experiment, *split_assignment(assignment, "set"))
    return experiment


def shown_runs(experiment: Experiment, view: View) -> list[int]:
    """The indices of the runs that are neither hidden nor put aside."""
    runs = enumerate(experiment.runs)
    return [index for index, run in runs if not (run.hidden or index + 1 in view.waiting)]


def view_at(experiment: Experiment, base: View, number: int) -> View:
    if not experiment.stages:
        return base
    stage, everyone = experiment.stages[max(number, 1) - 1], range(1, len(experiment.runs) + 1)
    view = replace(base, **dict(stage.view))
    if not stage.runs:
        return view
    selected = view.selected if view.selected in stage.runs else stage.runs[-1]
    return replace(
        view, selected=selected, waiting=tuple(n for n in everyone if n not in stage.runs)
    )


def frozen_at(experiment: Experiment, number: int | None) -> tuple[Experiment, int | None]:
    """One stage as an experiment of its own, and its step. With no number: the last, to its end."""
    count = len(experiment.stages)
    if number is not None and not 1 <= number <= count:
        raise InputError(
            tr(
                "There is no stage {number}: this experiment has {count}.",
                number=number,
                count=count,
            )
        )
    if not count:
        return experiment, None
    stage = experiment.stages[(number or count) - 1]
    frozen = replace(
        experiment_at(experiment, number or count),
        caption=stage.caption or experiment.caption,
        try_this="",
        view=view_at(experiment, experiment.view, number or count),
        stages=(),
    )
    return frozen, stage.step if number else None


def continues(experiment: Experiment, number: int) -> bool:
    """Whether a stage plays on from the one before, and not from step 0."""
    if number < 2:
        return False
    before, stage = experiment.stages[number - 2 : number]
    goes_further = stage.step is None or (before.step is not None and stage.step >= before.step)
    return stage.runs == before.runs and not stage.set and goes_further


def stage_showing(experiment: Experiment, base: View, view: View, step: int | None) -> Stage:
    """A stage that shows what is on show now."""
    shown = tuple(index + 1 for index in shown_runs(experiment, view))
    keys = [key for key in settings_of(View) if key != "waiting"]
    overrides = [
        (key, getattr(view, key)) for key in keys if getattr(view, key) != getattr(base, key)
    ]
    return Stage(runs=shown, step=step, view=tuple(sorted(overrides)))


def check_lesson(experiment: Experiment, name: str) -> None:
    """Refuse at once what would otherwise fail in front of a class."""
    try:
        experiment_at(experiment, len(experiment.stages))
        for key in experiment.controls:
            if find_setting(key)[0] not in ("run", "model", "data"):
                raise InputError(tr('"{key}" cannot be a control.', key=key))
        for number, stage in enumerate(experiment.stages, 1):
            if stage.runs and max(stage.runs) > len(experiment.runs):
                raise InputError(
                    tr(
                        "stage {number} shows run {run}, and there is none.",
                        number=number,
                        run=max(stage.runs),
                    )
                )
    except InputError as error:
        raise placed(name, error) from None
