"""What is left on auto must learn well, whatever the data's size and units."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from fmviz.data.in_memory import data_of
from fmviz.experiment.library import SURFACES, open_source
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.training.prepare import Cache, prepare, prepare_on
from support import DEMO, csv_of, experiment_of, result_of, run_of, trained

STEPPING = [name for name in OPTIMIZERS if name != "exact"]
RANDOM = np.random.default_rng(0)
Z = RANDOM.normal(size=(200, 4))
Y = 5 + Z[:, 0] - 2 * Z[:, 1] + Z[:, 2] + 0.2 * Z[:, 3]
MIXED_UNITS = Z[:, :3] * [1e-3, 1, 1e3] + 7
SPARSE = sparse.random_array((200, 40), density=0.08, rng=0)
REGRESSIONS = {
    "four rows": (Z[:4, :1], Y[:4]),
    "target near 1e-6": (MIXED_UNITS, Y * 1e-6),
    "target near 1e9": (MIXED_UNITS, Y * 1e8 + 1e9),
    "nearly collinear": (Z[:, :1] + Z[:, :3] * [0, 1e-3, 1e-6], Y),
    "unix time": (Z[:, :3] * [1e6, 1, 0.01] + [1.7e9, 0, 0], Y),
    "libfm": (SPARSE, SPARSE @ RANDOM.normal(size=40) + 0.1 * Y),
}


def least_rmse(X, y):
    X = X.toarray() if sparse.issparse(X) else X
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    return np.std(X @ np.linalg.lstsq(X, y - y.mean())[0] - y)


@pytest.mark.parametrize("scale", ["standard", "minmax", "none"])
@pytest.mark.parametrize("name", REGRESSIONS)
def test_a_linear_model_is_within_a_percent_of_least_squares(name, scale):
    result = result_of(data_of(*REGRESSIONS[name]), eval=0, scale=scale)
    assert result["train"]["rmse"] < 1.01 * least_rmse(*REGRESSIONS[name])


@pytest.mark.parametrize("gap", [1, 0.01])
def test_so_is_one_with_over_a_thousand_levels(gap):
    random = np.random.default_rng(0)
    level, (a, b, noise) = np.arange(6000) % 1200, random.normal(size=(3, 6000))
    frame = pd.DataFrame({"level": pd.Categorical(level), "a": a, "b": a + gap * b})
    y = random.normal(size=1200)[level] + b + 0.3 * noise
    within = frame[["a", "b"]].assign(y=y).groupby(level).transform(lambda x: x - x.mean())
    least = least_rmse(within[["a", "b"]].to_numpy(), within["y"].to_numpy())
    result = result_of(data_of(frame, y), eval=0, scale="minmax" if gap < 1 else "standard")
    assert result["train"]["rmse"] < 1.01 * least
    assert result["resolved"]["optimizer"] == ("exact" if gap < 1 else "adagrad")


@pytest.mark.parametrize("scale", ["standard", "minmax", "none"])
def test_a_classifier_is_within_a_percent_of_logistic_regression(scale):
    labels = (Y + np.random.default_rng(1).normal(0, 2, 200) > 5).astype(int)
    best = LogisticRegression(C=1e9).fit(Z[:, :3], labels).predict_proba(Z[:, :3])
    result = result_of(data_of(MIXED_UNITS, labels), eval=0, scale=scale)
    assert result["train"]["logloss"] < 1.01 * log_loss(labels, best)


@pytest.mark.parametrize("model", [{}, {"rank": 2}, {"rank": 2, "batch_size": 8}])
@pytest.mark.parametrize("scale", ["standard", "minmax", "none"])
@pytest.mark.parametrize("name", ["target near 1e-6", "target near 1e9", "unix time"])
def test_no_automatic_rate_diverges_on_data(name, scale, model):
    X, y = REGRESSIONS[name]
    data = data_of(X[:40], y[:40])
    for optimizer in STEPPING:
        training = trained(data, scale=scale, optimizer=optimizer, steps=300, **model)
        assert training.status == "finished", optimizer


def test_nor_under_an_l1_penalty_that_dwarfs_the_target():
    data = data_of(*REGRESSIONS["target near 1e-6"])
    assert trained(data, scale="minmax", l1=0.1, steps=50).status == "finished"


@pytest.mark.parametrize("name", SURFACES)
def test_no_automatic_rate_climbs_a_surface(name):
    gallery = open_source(name)
    surface = {"formula": gallery.model.formula, "k": gallery.model.k}
    for optimizer in STEPPING:
        for start in (gallery.runs[0].start, None):
            training = trained(optimizer=optimizer, start=start, **surface)
            assert training.status == "finished" or training.has_no_bottom, (optimizer, start)


def planted(noise):
    random = np.random.default_rng(0)
    users, items = random.integers(0, 60, (2, 3000))
    U, V = random.normal(0, 0.84, (2, 60, 2))
    y = 3 + (U[users] * V[items]).sum(axis=1) + random.normal(0, noise, 3000)
    return csv_of(userId=users, itemId=items, rating=y)


@pytest.mark.parametrize("noise", [0.05, 0.3, 1.5])
def test_an_fm_on_ids_gets_near_the_noise(noise):
    result = result_of(planted(noise), eval=0.2)
    assert result["resolved"]["kind"] == "fm"
    assert result["eval"]["rmse"] < 1.2 * noise + 0.03


def test_the_penalty_follows_the_noise_and_the_loss_convention():
    clean, noisy = (run_of(planted(noise)).plan.loss.l2 for noise in (0.05, 1.5))
    assert noisy > 5 * clean
    assert run_of(planted(1.5), loss="half_sse", steps=0).plan.loss.l2 == pytest.approx(
        1500 * noisy
    )


def test_an_fm_on_numbers_gets_near_the_noise():
    assert result_of(DEMO, kind="fm")["eval"]["rmse"] < 0.5


def test_resolving_depends_on_nothing_but_data_and_settings():
    experiment = experiment_of(planted(0.3), optimizer="radam", scale="none")
    run_of(planted(0.3), optimizer="sgd", scale="none", seed=9, steps=10)
    cached = prepare(experiment)
    assert prepare_on(experiment, cached.dataset, cache=Cache()).runs[0].plan == cached.runs[0].plan


def test_what_a_run_says_is_kept():
    plan = run_of(DEMO, rank=2, optimizer="adam", lr=1e-7, batch_size=50, epochs=4, l2=0.0).plan
    assert (plan.lr, plan.schedule, plan.steps, plan.patience) == (1e-7, "constant", 12, 0)
    assert run_of(DEMO).plan.patience == 0
