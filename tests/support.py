"""Short ways to build and train experiments, and the model written out naively."""

import itertools
from dataclasses import replace

import numpy as np

from fmviz.experiment.data_settings import Data
from fmviz.experiment.declare import settings_of
from fmviz.experiment.settings import Experiment, Model, Run
from fmviz.training.prepare import prepare
from fmviz.training.report import run_report

TEN_X = np.array([338, 333, 328, 207, 226, 25, 179, 60, 208, 606.0])
TEN_Y = np.array([640, 633, 619, 393, 428, 27, 193, 66, 226, 1591.0])
TEN = Data(source="pokemon-cp", eval=0, scale="none")
DEMO = Data(source="fm-demo", eval=0.4)


def experiment_of(data=None, **settings):
    """One run. Each setting goes to the table that declares it; `seed` is the run's."""

    def taken(kind):
        return {key: settings.pop(key) for key in settings_of(kind) if key in settings}

    run, model = Run(**taken(Run)), Model(**taken(Model))
    data = Data(text=data, eval=0) if isinstance(data, str) else data or Data()
    return Experiment(data=replace(data, **settings), model=model, runs=(run,))


def run_of(data=None, **settings):
    return prepare(experiment_of(data, **settings)).runs[0]


def finished(run):
    training = run.begin()
    training.finish()
    return training


def trained(data=None, **settings):
    return finished(run_of(data, **settings))


def result_of(data=None, **settings):
    """The run's entry in `fmviz run --json`."""
    run = run_of(data, **settings)
    return run_report(run, finished(run), 0.0)


def parameters_at(training, step):
    """b, then w, then V row by row."""
    return training.theta_at(step)[training.task.slots]


def csv_of(**columns):
    rows = zip(*(np.asarray(cells).tolist() for cells in columns.values()), strict=True)
    return "".join(",".join(map(str, row)) + "\n" for row in [columns, *rows])


def pair_sum(X, b, w, V):
    """The factorization machine as its definition reads, one pair at a time."""
    y = b + X @ w
    for i, j in itertools.combinations(range(X.shape[1]), 2):
        y = y + (V[i] @ V[j]) * X[:, i] * X[:, j]
    return y


def slopes_of(function, point, h=1e-6):
    """Central differences, a row for each coordinate."""
    nudges = h * np.eye(len(point))
    return np.array([(function(point + e) - function(point - e)) / (2 * h) for e in nudges])
