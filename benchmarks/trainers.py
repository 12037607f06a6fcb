"""The trainers, beside their peers and as the data grow."""

import importlib.util
import itertools
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from scipy import sparse

import fmviz
from benchmarks import inputs, peers
from benchmarks.measure import Figure, fastest, seconds
from fmviz.data.in_memory import data_of
from fmviz.experiment.data_settings import Data
from fmviz.experiment.library import open_source
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.experiment.sweep import Varied, cells_of
from fmviz.training.prepare import PreparedRun, prepare
from fmviz.training.report import run_report, train
from fmviz.training.sweep import sweep

FM_SGD = {"kind": "fm", "rank": 8, "optimizer": "sgd", "batch_size": 1, "lr": 0.0025, "l2": 0.1}


def run_of(data: Data, **settings: object) -> PreparedRun:
    return prepare(inputs.experiment(data, **settings)).runs[0]


def training(run: PreparedRun) -> Callable[[], object]:
    return lambda: run.begin().finish()


def against(
    what: str, ours: Callable[[], object], theirs: Callable[[], object], goal: float
) -> Figure:
    mine, peer = fastest(ours, theirs)
    return Figure(
        what,
        peer / mine,
        "x",
        at_least=goal,
        note=f"{1e3 * mine:.3g} ms against {1e3 * peer:.3g} ms",
    )


def textbook(folder: Path) -> Iterator[Figure]:
    run = prepare(open_source("learning-rates")).runs[2]
    rows = run.task.problem.train
    xs, ys = rows.values.tolist(), rows.targets.tolist()
    what = "100,000 AdaGrad steps with history, against plain Python"
    yield against(what, training(run), lambda: peers.plain_adagrad(xs, ys, 100_000), 50)

    demo = prepare(open_source("fm-demo")).runs[0]
    parts = (demo.task.problem.train, demo.task.problem.eval)
    arrays = [each for part in parts for each in (part.values.reshape(-1, 2), part.targets)]
    what = "fm-demo's first run, evaluated at every step, against numpy"
    mine, peer = fastest(training(demo), lambda: peers.numpy_fm(*arrays), repeats=30)
    yield Figure(
        what, peer / mine, "x", at_least=50, note=f"{1e3 * mine:.3g} ms against {1e3 * peer:.3g} ms"
    )


def libraries(folder: Path) -> Iterator[Figure]:
    from sklearn.linear_model import SGDRegressor

    x, y = inputs.dense(100_000, 20)
    settings = {"optimizer": "sgd", "lr": 0.001, "batch_size": 1, "epochs": 10}
    theirs = SGDRegressor(penalty=None, max_iter=10, tol=None, learning_rate="constant", eta0=0.002)
    run = run_of(data_of(x, y), **settings, eval=0)
    what = "linear SGD, batch 1, 100,000 x 20, against SGDRegressor"
    yield against(what, training(run), lambda: theirs.fit(x, y), 2)
    ours = fmviz.FMRegressor(rank=0, **settings)
    yield against(
        "  the same through FMRegressor.fit, with its scaling",
        lambda: ours.fit(x, y),
        lambda: theirs.fit(x, y),
        1,
    )

    name, data = inputs.movielens()
    run, epochs = run_of(data, **FM_SGD, epochs=50), 50
    default = run_of(data, kind="fm")
    error = run_report(default, *train(default))["eval"]["rmse"]
    yield Figure(
        f"{name}: test RMSE with only kind = fm",
        error,
        "",
        at_most=0.94 * (name == "MovieLens") or None,
        note=f"{error:.4f}",
    )
    if importlib.util.find_spec("fastFM") is None:
        (mine,) = fastest(training(run))
        yield Figure(
            f"{name}: an FM epoch with evaluation",
            1e3 * mine / epochs,
            "ms",
            note="fastFM is not installed",
        )
        return
    from fastFM import sgd

    rows = run.task.problem.train
    matrix = sparse.csr_matrix((rows.values, rows.features, rows.starts))
    order = np.random.default_rng(0).permutation(rows.size)  # fastFM does not shuffle
    matrix, targets = matrix[order].tocsc(), rows.targets[order]
    peer = sgd.FMRegression(
        n_iter=epochs * rows.size, rank=8, l2_reg_w=0.1, l2_reg_V=0.1, step_size=0.005
    )
    with warnings.catch_warnings(action="ignore"):
        yield against(
            f"{name}: 50 FM epochs with evaluation, against fastFM",
            training(run),
            lambda: peer.fit(matrix, targets),
            4,
        )


def scaling(folder: Path) -> Iterator[Figure]:
    def per_row(what: str, data: Data, **settings: object) -> Figure:
        run = run_of(data, **FM_SGD | settings, steps=10_000_000, eval=0)
        (took,) = fastest(training(run), repeats=1)
        return Figure(
            what, 1e9 * took / run.plan.steps, "ns", note=f"{len(run.start):,} parameters"
        )

    for times, size in ((1, 1300), (10, 4100), (100, 13_000)):
        yield per_row(f"FM step at {times}x MovieLens", inputs.ratings(times, size))
    for size in (1300, 13_000, 130_000):
        yield per_row(
            f"FM step, 1,000,000 rows, {size:,} users and items", inputs.ratings(10, size)
        )
    for rank in (8, 32, 128):
        yield per_row(f"FM step at rank {rank}", inputs.ratings(1), rank=rank)
    for width in (4, 16, 64):
        yield per_row(
            f"FM step with {width} non-zeros", data_of(*inputs.dense(5000, width)), lr=1e-4
        )


def optimizers(folder: Path) -> Iterator[Figure]:
    """Each model with each optimizer and batch size, as the slowest optimizer's time for a row."""
    table = data_of(*inputs.dense(20_000, 8))
    models = {
        "linear": table,
        "pairwise": table,
        "fm": table,
        "fm on ids": inputs.ratings(0.2, 400),
    }
    names = [name for name, each in OPTIMIZERS.items() if each.equations and name != "newton"]
    for (model, data), batch in itertools.product(models.items(), (1, 64, "all")):
        times = {}
        for name in names:
            run = run_of(
                data,
                kind=model.split()[0],
                optimizer=name,
                lr=1e-4,
                batch_size=batch,
                epochs=30,
                l2=0.01,
            )
            times[name] = 1e9 * fastest(training(run), repeats=1)[0] / (30 * run.plan.train_rows)
        slowest = max(times, key=times.__getitem__)
        yield Figure(
            f"{model}, batch {batch}: a row with sgd",
            times["sgd"],
            "ns",
            note=f"slowest: {slowest}, {times[slowest]:.0f} ns",
        )


def sweeps(folder: Path) -> Iterator[Figure]:
    base = inputs.experiment(inputs.movielens()[1], **FM_SGD, epochs=10)
    cells = cells_of(base, 0, [Varied.parse("l2=0.01,0.03,0.1,0.3"), Varied.parse("rank=2,4,8")])

    def one_by_one() -> None:
        for cell in cells:
            (run,) = prepare(cell.experiment).runs
            run_report(run, *train(run))

    yield against(
        "a sweep of 12 cells, against one at a time", lambda: list(sweep(cells)), one_by_one, 1.5
    )
    x, y = inputs.dense(1_000_000, 10)
    model = fmviz.FMRegressor(rank=4, epochs=1).fit(x[:1000], y[:1000])
    yield Figure("FMRegressor.predict, 1,000,000 x 10", seconds(lambda: model.predict(x)), "s")
