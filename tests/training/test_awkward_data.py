"""Kinds of input that trainers often get wrong."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.training.metrics import predictions
from fmviz.training.prepare import prepare
from fmviz.training.report import data_report
from support import TEN, csv_of, experiment_of, finished, result_of, run_of, trained

SCALES = ["standard", "minmax", "none"]


@pytest.fixture
def evaluated(tmp_path):
    """Trains on one text. Gives the report on the data, and the predictions for another."""

    def train(text, other, **settings):
        (tmp_path / "other").write_text(other)
        prepared = prepare(experiment_of(text, eval=str(tmp_path / "other"), **settings))
        training = finished(prepared.runs[0])
        task, theta = training.task, training.theta_at(training.result_step)
        predicted = predictions(task.design.encoding, task.design.eval, theta, task.problem.rank)
        return data_report(prepared), predicted

    return train


def test_a_row_without_a_target_is_dropped_and_counted():
    text = "x,y\n1,2\n2,\n3,6\n"
    report = data_report(prepare(experiment_of(text)))
    assert (report["train_rows"], report["dropped_rows"]) == (2, 1)
    assert_allclose(result_of(text)["params"]["w"], [2])


@pytest.mark.parametrize("model", [{}, {"degree": 3}, {"rank": 2}, {"kind": "pairwise"}])
@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("constant", [0.1, 0])
def test_a_constant_column_is_harmless(constant, scale, model):
    result = result_of(csv_of(c=[constant] * 3, x=[1, 2, 3], y=[2, 4, 6]), scale=scale, **model)
    assert result["train"]["rmse"] < 0.01
    assert np.isfinite(result["params"]["w"]).all()
    assert scale == "none" or result["params"]["w"][0] == 0


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("kind", ["linear", "fm"])
def test_constants_alone_predict_the_mean(kind, scale):
    result = result_of(csv_of(c=[0, 0, 0], y=[1, 2, 6]), scale=scale, kind=kind)
    assert result["params"]["b"] == pytest.approx(3, abs=1e-4)


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("unit", [1e-20, 1e20])
def test_tiny_and_huge_features_fit_perfectly(unit, scale):
    result = result_of(csv_of(x=np.array([1, 2, 3]) * unit, y=[1, 2, 3]), scale=scale)
    assert result["train"]["rmse"] < 1e-6
    assert result["params"]["w"][0] == pytest.approx(1 / unit, rel=1e-5)


def test_numbers_whose_squares_overflow_are_scaled_or_refused():
    text = csv_of(x=[1e200, 2e200, 3e200], y=[1, 2, 3])
    assert result_of(text)["train"]["rmse"] < 1e-6
    with pytest.raises(InputError, match='Use scale = "standard"'):
        run_of(text, scale="none")


def test_libfm_ids_mean_the_same_in_both_files(evaluated):
    train = "1 0:1 5:1\n2 1:1 5:1\n4 1:1\n"
    report, predicted = evaluated(train, "1 1:1 9:1\n1 1:1\n1 5:1 0:1\n", rank=2, l2=0.0)
    assert predicted[0] == predicted[1]
    assert_allclose(predicted, [4, 4, 1], atol=0.01)
    assert report["unseen"] == {"id": 1}


def test_a_huge_libfm_id_costs_one_feature():
    assert run_of("1 4000000000:1\n2 3:1\n4 3:2\n").task.size == 3


def test_a_category_seen_only_at_evaluation_adds_nothing(evaluated):
    train = csv_of(c=list("aabb"), x=[1, 2, 1, 2], y=[1, 3, 11, 13])
    report, predicted = evaluated(train, "x,c,y\n1,new,0\n1,a,0\n")
    params = result_of(train)["params"]
    assert_allclose(predicted, [params["b"] + params["w"][-1], 1], atol=1e-5)
    assert report["unseen"] == {"c": 1}


def test_an_unseen_group_gets_the_training_mean(evaluated):
    train = csv_of(c=list("aabb"), x=[1, 2, 1, 2], y=[1, 3, 11, 13])
    for settings in ({"optimizer": "exact"}, {"optimizer": "adamw", "scale": "none", "l2": 1.0}):
        assert evaluated(train, "c,x,y\nnew,5,0\n", group_by="c", **settings)[1] == pytest.approx(7)


def test_scaling_is_fitted_on_the_training_rows():
    text = csv_of(day=[4, 1, 3, 2], x=[900, 1, 3, 2], y=[5, 1, 4, 2])
    design = run_of(text, eval=0.25, eval_by="day", features=("x",), scale="minmax").task.design
    assert_array_equal(design.train.values, [0, 1, 0.5])
    assert_array_equal(design.eval.values, [449.5])


def test_a_batch_larger_than_the_data_is_all_rows():
    large, whole = (trained(TEN, batch_size=size, epochs=5) for size in (500, "all"))
    assert_array_equal(large.records, whole.records)


def test_ratings_open_as_an_fm_on_their_ids():
    rows = np.arange(60)
    text = csv_of(userId=rows % 7, movieId=rows % 9, rating=1 + rows % 5, timestamp=10**9 + rows)
    prepared = prepare(experiment_of(Data(text=text)))
    report = data_report(prepared)
    assert (prepared.runs[0].model.kind, report["target"]) == ("fm", "rating")
    assert 'Left out "timestamp": dates or times.' in report["notes"]


@pytest.mark.parametrize("labels", [(0, 1), (-1, 1), ("no", "yes")])
def test_two_values_open_as_a_classification(labels):
    result = result_of(csv_of(x=range(6), y=[labels[i] for i in (0, 0, 1, 0, 1, 1)]))
    assert result["params"]["w"][0] > 0
    assert result["train"]["auc"] == pytest.approx(8 / 9)


def test_a_model_past_the_limits_is_refused():
    levels = [f"level {n}" for n in range(11_000)] * 2
    with pytest.raises(InputError, match="too many parameters"):
        run_of(csv_of(c=levels, y=range(22_000)), kind="pairwise")
