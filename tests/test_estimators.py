"""The scikit-learn estimators."""

import gc
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning, NotFittedError
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.utils.estimator_checks import (
    check_dataframe_column_names_consistency,
    parametrize_with_checks,
)

from fmviz.data.dataset import Dataset
from fmviz.data.in_memory import data_of
from fmviz.estimators import FMClassifier, FMRegressor
from support import pair_sum, result_of


@pytest.fixture
def product():
    random = np.random.default_rng(0)
    X = random.normal([1, 50, -3], [1, 10, 0.1], (200, 3))
    return X, 5 + X @ [1, 0.2, 3] + X[:, 0] * X[:, 1] + random.normal(0, 0.1, 200)


@pytest.fixture
def ratings():
    random = np.random.default_rng(0)
    users, items = random.integers(0, 30, (2, 1500))
    tastes = random.normal(size=(2, 30))
    frame = pd.DataFrame({"userId": users, "genre": [f"g{item}" for item in items]})
    return frame, tastes[0, users] * tastes[1, items] + random.normal(0, 0.1, 1500)


@parametrize_with_checks([FMRegressor(), FMClassifier(), FMRegressor(0), FMClassifier(0)])
def test_conformance(estimator, check):
    check(estimator)


@pytest.mark.parametrize("kind", [FMRegressor, FMClassifier])
def test_feature_names_are_checked(kind):
    check_dataframe_column_names_consistency(kind.__name__, kind())


def test_rank_zero_is_linear_regression(product):
    model, truth = FMRegressor(0).fit(*product), LinearRegression().fit(*product)
    assert_allclose(model.coef_, truth.coef_, rtol=1e-3)
    assert model.intercept_ == pytest.approx(truth.intercept_, rel=1e-3)
    assert model.factors_.shape == (3, 0)


def test_l2_is_ridge_on_the_mean_loss(product):
    model = FMRegressor(0, l2=0.3, scale="none", optimizer="exact").fit(*product)
    assert_allclose(model.coef_, Ridge(0.3 * 200).fit(*product).coef_)


def test_rank_zero_is_logistic_regression(product):
    X, y = product
    labels = np.where(y + np.random.default_rng(1).normal(0, 40, 200) > 60, "spam", "ham")
    model = FMClassifier(0).fit(X, labels)
    truth = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-10).fit(X, labels)
    assert_allclose(model.predict_proba(X), truth.predict_proba(X), atol=1e-4)
    assert_array_equal(model.predict(X), truth.predict(X))


@pytest.mark.parametrize("form", [np.asarray, sparse.csc_array])
def test_learned_attributes_are_in_the_units_of_the_data(product, form):
    X, y = np.insert(product[0], 1, 0, axis=1), product[1]
    model = FMRegressor(2).fit(form(X), y)
    by_hand = pair_sum(X, model.intercept_, model.coef_, model.factors_)
    assert_allclose(model.predict(X), by_hand, rtol=1e-8)
    assert_allclose(model.predict(sparse.coo_array(X)), by_hand, rtol=1e-8)
    assert model.score(X, y) > 0.999


def test_it_gives_the_numbers_of_an_experiment(product):
    settings = {"optimizer": "adam", "lr": 0.01, "epochs": 3, "batch_size": 7}
    model = FMRegressor(2, random_state=np.int64(5), **settings).fit(*product)
    params = result_of(data_of(*product), eval=0, kind="fm", rank=2, seed=5, **settings)["params"]
    assert_array_equal(model.factors_, params["V"])


def test_a_frame_has_its_text_and_ids_one_hot(ratings):
    frame, y = ratings
    model = FMRegressor(2).fit(frame[:1200], y[:1200])
    assert {"userId=7", "genre=g7"} < set(model.encoded_names_)
    assert model.score(frame[1200:], y[1200:]) > 0.9
    unseen = pd.DataFrame({"userId": [99, 99], "genre": ["new", None]})
    assert_allclose(model.predict(unseen), model.intercept_)
    assert_array_equal(pickle.loads(pickle.dumps(model)).predict(frame), model.predict(frame))


def test_a_missing_category_contributes_nothing_in_training():
    frame = pd.DataFrame({"colour": ["red", None, "red", None]})
    model = FMRegressor(0).fit(frame, [3, 1, 3, 1])
    assert_allclose([model.intercept_, *model.coef_], [1, 2], rtol=1e-4)


def test_eval_set_gives_a_curve_and_the_best_step(product):
    X, y = product[0], np.random.default_rng(2).normal(size=200)
    model = FMRegressor(4, degree=3, optimizer="adam", lr=0.01, steps=2000, patience=20)
    history = model.fit(X[:30], y[:30], eval_set=(X[30:], y[30:])).history_
    assert (model.status_, model.n_iter_) == ("early_stopped", model.best_step_ + 20)
    assert history["step"][history["eval_rmse"].argmin()] == model.best_step_
    rmse = np.sqrt(np.mean((model.predict(X[30:]) - y[30:]) ** 2))
    assert history["eval_rmse"].min() == pytest.approx(rmse)


def test_grid_search_over_a_pipeline_finds_the_interaction(ratings):
    pipeline = make_pipeline(OneHotEncoder(handle_unknown="ignore"), FMRegressor())
    search = GridSearchCV(pipeline, {"fmregressor__rank": np.array([0, 2])}, cv=2).fit(*ratings)
    assert search.best_params_ == {"fmregressor__rank": 2}
    assert search.best_score_ > 0.8


def test_divergence_is_a_warning(product):
    with pytest.warns(ConvergenceWarning, match="Diverged"):
        FMRegressor(0, optimizer="sgd", lr=10).fit(*product)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"optimizer": "adamm"}, 'Did you mean "adam"'),
        ({"lr": -1}, "lr must be a number, above 0"),
        ({"steps": 1, "epochs": 1}, "not both"),
        ({"loss": "logloss"}, "FMClassifier"),
    ],
)
def test_a_bad_parameter_is_named_and_leaves_no_old_fit(product, settings, message):
    model = FMRegressor(0).fit(*product).set_params(**settings)
    with pytest.raises(ValueError, match=message):
        model.fit(*product)
    with pytest.raises(NotFittedError):
        model.predict(product[0])


def test_a_frame_with_a_missing_number_is_refused():
    with pytest.raises(ValueError, match='"a" must hold numbers'):
        FMRegressor().fit(pd.DataFrame({"a": [1, np.nan, 3]}), [1, 2, 3])


def test_fitting_keeps_no_copy_of_the_data(product):
    def datasets():
        gc.collect()
        return sum(type(each) is Dataset for each in gc.get_objects())

    before = datasets()
    model = FMRegressor(0).fit(*product)
    assert (model.status_, datasets()) == ("finished", before)


def test_qt_is_not_imported():
    code = "import sys, fmviz.estimators; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
