"""The words and numbers of a frame: each run's state, the data, and the selected run's errors."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from fmviz.data.dataset import Part
from fmviz.data.features import Numeric
from fmviz.experiment.data_settings import Point
from fmviz.language import later, tr
from fmviz.learn.types import EVAL_LOSS, TRAIN_LOSS
from fmviz.pictures.frames import DataFrame, Frame, RunFrame
from fmviz.pictures.scene import Scene
from fmviz.text import counted
from fmviz.training.geometry import stability_limit
from fmviz.training.metrics import measure
from fmviz.training.report import data_notes, resolved_settings
from fmviz.training.units import named_parameters, parameters_in_data_units
from fmviz.training.verdict import judge

MOST_EDITABLE_POINTS = 500
MOST_NAMED_PARAMETERS = 4
MOST_START_NUMBERS = 2000
VERDICTS_PER_E_FOLD = 8
MOST_GROUPS = 200
EXACT_WHILE_PLAYING = 2e5  # the cost up to which errors are measured afresh in every frame


def frame_of(scene: Scene, trained: int, busy: bool, pictures: Mapping[str, Any]) -> Frame:
    task, training, theta = scene.task, scene.training, scene.theta(scene.selected)
    problem = task.problem
    estimated = scene.request.playing and (
        (problem.train.size + problem.eval.size) * task.row_cost() > EXACT_WHILE_PLAYING
    )
    if estimated:
        losses = training.records[scene.records_shown(scene.selected) - 1, [TRAIN_LOSS, EVAL_LOSS]]
    else:
        losses = scene.keep(
            ("losses", training, scene.shown_step(scene.selected)),
            lambda: np.array(
                [
                    task.mean_loss(theta),
                    task.mean_loss(theta, problem.eval) if problem.eval.size else 0,
                ]
            ),
        )
    errors = {task.loss_name: float(task.shown_loss(losses[0]))}
    if problem.eval.size:
        errors[later("evaluation")] = float(task.shown_loss(losses[1]))
    return Frame(
        request=scene.request,
        step=scene.step,
        last_step=scene.last_step,
        trained=trained,
        busy=busy,
        selected=scene.selected,
        runs=tuple(_run_frame(scene, index) for index in range(len(scene.trainings))),
        data=scene.keep(("data", task.design), lambda: _data_frame(scene)),
        start=tuple(training.start[task.slots].tolist())
        if task.size <= MOST_START_NUMBERS
        else None,
        parameters=_parameters(scene),
        errors=errors,
        scores={} if estimated else _scores(scene),
        estimated=estimated,
        objective=task.objective(training.plan_at(scene.step).loss, theta, float(losses[0])),
        pictures=pictures,
    )


def _scores(scene: Scene) -> dict[str, float]:
    task, index = scene.task, scene.selected
    if task.design is None or not task.problem.logistic:
        return {}
    encoding, rows = (
        task.design.encoding,
        task.design.eval if task.design.eval.size else task.design.train,
    )
    return scene.keep(
        ("scores", scene.training, scene.shown_step(index)),
        lambda: measure(encoding, rows, scene.theta(index), task.problem.rank),
    )


def _parameters(scene: Scene) -> dict[str, float]:
    task, theta = scene.task, scene.theta(scene.selected)
    if task.design is None:
        return {task.name_of(slot): float(theta[slot]) for slot in task.slots}
    if task.size > MOST_NAMED_PARAMETERS:
        return {}
    params = parameters_in_data_units(task.design.encoding, theta, task.problem.rank)
    return named_parameters(params)


def _run_frame(scene: Scene, index: int) -> RunFrame:
    run, training, step = scene.prepared.runs[index], scene.trainings[index], scene.step_of(index)
    # A verdict changes slowly, so during play it is worked out only now and then, run by run.
    ended = training.outcome is not None and step == training.reached
    moment: object = (step, ended)
    if scene.request.playing and not ended:
        moment = int(VERDICTS_PER_E_FOLD * np.log1p(step) + index / len(scene.trainings))
    verdict = scene.keep(("verdict", training, moment), lambda: judge(training, step))
    settings, limit = scene.keep(
        ("settings", run), lambda: (resolved_settings(run), stability_limit(run.task, run.plan))
    )
    return RunFrame(
        name=run.name,
        title=run.title,
        settings=settings,
        step=scene.shown_step(index),
        status=training.status if ended else "running",
        summary=verdict.summary,
        message=verdict.message,
        rate_may_help=verdict.rate_may_help,
        stability_limit=limit,
        parameter_count=len(run.task.free_slots),
    )


def _data_frame(scene: Scene) -> DataFrame | None:
    design = scene.task.design
    if design is None:
        return None
    dataset, encoding = design.dataset, design.encoding
    table, roles = dataset.table, dataset.roles
    numeric = tuple(each.column for each in encoding.features if isinstance(each, Numeric))

    def points(part: Part) -> tuple[Point, ...]:
        x, y = (part.table.column(name).numbers[part.rows] for name in (numeric[0], roles.target))
        return tuple(zip(x.tolist(), y.tolist(), strict=True))

    editable = (
        len(numeric) == len(encoding.columns) == 1
        and not encoding.target.classes
        and dataset.train.size + dataset.eval.size <= MOST_EDITABLE_POINTS
    )
    held_out = tr(", {size:,} for evaluation", size=dataset.eval.size) if dataset.eval.size else ""
    return DataFrame(
        name=table.name,
        rows=dataset.train.size,
        summary=counted(dataset.train.size, "training row") + held_out,
        notes=tuple(data_notes(scene.prepared)),
        target=roles.target,
        columns=tuple(table.names),
        groupable=tuple(
            column.name
            for column in table.columns
            if column.name != roles.target
            and (column.kind == "text" or column.name in roles.categorical)
            and column.distinct <= MOST_GROUPS
        ),
        numeric_features=numeric,
        has_categories=len(numeric) < len(encoding.features) or encoding.group is not None,
        is_classification=encoding.logistic,
        points=(points(dataset.train), points(dataset.eval)) if editable else None,
    )
