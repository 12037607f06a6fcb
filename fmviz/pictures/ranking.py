"""The standings of a race at the step shown."""

import numpy as np

from fmviz.language import tr
from fmviz.pictures.frames import Ask, Sheet
from fmviz.pictures.scene import Scene
from fmviz.text import number
from fmviz.training.race import Curve, auto_target


def rank(scene: Scene, ask: Ask) -> tuple[Sheet, float]:
    """The table, and the target that it is for."""
    curves = {
        index: scene.keep(("race", training, len(training.marks)), lambda t=training: Curve.of(t))  # type: ignore[misc]
        for index in sorted(scene.visible)
        if (training := scene.trainings[index]).plan.optimizer != "exact"
    }
    target = scene.request.view.target_loss
    if target is None:
        target = auto_target(scene.task, curves.values())
    standings = []
    for index, curve in curves.items():
        training, steps = scene.trainings[index], curve.steps_to(target)
        loss = float(curve.losses[scene.records_shown(index) - 1])
        if steps is not None and steps <= scene.step:
            result = f"{steps:,}"
        else:
            ended = training.outcome is not None and scene.step >= training.reached
            lost = tr("diverged") if training.status == "diverged" else tr("not reached")
            steps, result = None, lost if ended else "…"
        order = (np.inf if steps is None else steps, np.inf if np.isnan(loss) else loss)
        standings.append((order, index, result, number(loss)))
    standings.sort()
    rows = tuple(
        (f"{place}. {scene.title(index)}", result, loss)
        for place, (_, index, result, loss) in enumerate(standings, 1)
    )
    runs = tuple(index for _, index, *_ in standings)
    current = runs.index(scene.selected) if scene.selected in runs else None
    header = (tr("run"), tr("steps to target"), tr(scene.task.loss_name))
    return Sheet(header, rows, current, runs=runs), target
