"""The results of an experiment as plain data: what `fmviz run --json` prints."""

import time
from dataclasses import asdict
from typing import Any

import numpy as np

from fmviz.data.features import Numeric
from fmviz.language import tr
from fmviz.learn.types import NOT_FINITE
from fmviz.progress import Progress, quietly
from fmviz.text import counted
from fmviz.training.geometry import stability_limit
from fmviz.training.metrics import measure
from fmviz.training.prepare import Prepared, PreparedRun
from fmviz.training.training import Training
from fmviz.training.units import parameters_in_data_units
from fmviz.training.verdict import judge


def train(run: PreparedRun, progress: Progress = quietly) -> tuple[Training, float]:
    """The finished run, and the seconds it took without compiling."""
    run.begin().compile()
    began = time.perf_counter()
    training = run.begin()
    training.finish(progress)
    return training, time.perf_counter() - began


def data_notes(prepared: Prepared) -> list[str]:
    design = prepared.runs[0].task.design
    if design is None:
        return []
    unseen = (
        tr(
            '{rows} with a value of "{name}" that training never saw: it adds nothing to their '
            "predictions.",
            rows=counted(count, "evaluation row"),
            name=name,
        )
        for name, count in design.unseen.items()
    )
    return [*design.dataset.notes, *unseen]


def data_report(prepared: Prepared) -> dict[str, Any] | None:
    design = prepared.runs[0].task.design
    if design is None:
        return None
    dataset = design.dataset
    return {
        "train_rows": dataset.train.size,
        "eval_rows": dataset.eval.size,
        "dropped_rows": sum(dataset.dropped.values()),
        "target": dataset.roles.target,
        "classes": design.encoding.target.classes,
        "features": [
            name
            for feature in design.encoding.features
            for name in ([feature.column] if isinstance(feature, Numeric) else feature.names())
        ],
        "unseen": design.unseen,
        "notes": data_notes(prepared),
    }


def resolved_settings(run: PreparedRun) -> dict[str, Any]:
    """The settings that apply to this run, as it resolved them."""
    settings = {**asdict(run.model), **run.plan.settings()}
    if run.task.design is None:
        idle = ["degree", "loss", "l1", "l2", "hold_b", "batch_size", "epochs", "shuffle"]
        idle.append("patience")
    else:
        idle = ["formula", "k", "gradient_noise"]
    if not run.task.problem.rank:
        idle.append("init_scale")
    if run.plan.optimizer == "exact":
        idle += ["lr", "schedule", "steps", "epochs", "batch_size", "shuffle", "seed", "patience"]
    return {key: value for key, value in settings.items() if key not in idle and value is not None}


def run_report(run: PreparedRun, training: Training, seconds: float) -> dict[str, Any]:
    task, theta = run.task, training.theta_at(training.result_step)
    verdict = judge(training, training.reached)
    report: dict[str, Any] = {
        "name": run.name,
        "status": training.status,
        "verdict": verdict.kind,
        "message": verdict.message,
        "steps": training.reached,
        "best_step": training.result_step if run.plan.patience else None,
        "diverged_at": training.reached + 1 if training.outcome == NOT_FINITE else None,
        "stability_limit": stability_limit(task, run.plan),
        "seconds": seconds,
        "resolved": resolved_settings(run),
        "parameter_count": len(task.free_slots),
    }
    if task.design is None:
        value = task.mean_loss(theta)
        params = {task.name_of(slot): theta[slot] for slot in task.slots}
        return report | {"params": params, "train": {"loss": value}, "eval": None}
    design, rank = task.design, task.problem.rank
    return report | {
        "params": parameters_in_data_units(design.encoding, theta, rank),
        "train": measure(design.encoding, design.train, theta, rank),
        "eval": measure(design.encoding, design.eval, theta, rank) if design.eval.size else None,
    }


def plain(value: Any) -> Any:
    """For msgspec, which writes strict JSON, with null for what is not finite."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise NotImplementedError(type(value))


def error_of(result: dict[str, Any]) -> float:
    """What runs are ranked by: the first metric on the evaluation rows, or else in training."""
    error = float(next(iter((result["eval"] or result["train"]).values())))
    return np.inf if result["status"] == "diverged" or np.isnan(error) else error
