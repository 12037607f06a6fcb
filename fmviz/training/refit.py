"""Training a chosen run again on all rows, for a model that is to be used."""

from dataclasses import replace

from fmviz.experiment.edits import forget_starts
from fmviz.experiment.settings import MAX_STEPS
from fmviz.progress import Progress, quietly
from fmviz.training.prepare import Prepared, prepare_on
from fmviz.training.training import Training


def refit_on_all_rows(
    prepared: Prepared, index: int, training: Training, progress: Progress = quietly
) -> Training:
    """With no rows left to stop on, a run with patience takes as many epochs as its best step."""
    assert prepared.dataset is not None
    experiment, whole = prepared.experiment, prepared.dataset.with_all_rows()
    # More rows may bring more categories, and so a start of another length.
    unstarted = forget_starts(experiment)
    fresh = prepare_on(unstarted, whole, progress).runs[index]
    if len(fresh.start) == len(training.start) and "exact" not in (
        fresh.plan.optimizer,
        training.plan.optimizer,
    ):
        fresh = replace(fresh, start=training.start)
    refit, until = fresh.begin(), MAX_STEPS
    if training.plan.patience and not whole.eval.size:
        epochs = training.result_step / training.plan.steps_per_epoch
        until = round(epochs * refit.plan.steps_per_epoch)
    refit.finish(progress, until)
    return refit
