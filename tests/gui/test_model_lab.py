import numpy as np
import pytest

from driving import (
    at_step,
    choose,
    click,
    click_at,
    dialog,
    hover,
    of_run,
    pick,
    settle,
    show_tab,
    to_the_end,
    type_into,
    wait_until,
)
from fmviz.experiment.data_settings import Data
from support import DEMO, TEN, TEN_X, TEN_Y, csv_of, experiment_of

FM = {"kind": "fm", "rank": 2, "optimizer": "adam", "lr": 0.05, "batch_size": "all", "l2": 0.003}


def opened(window, data, **settings):
    window.document.open(experiment_of(data, **settings))
    return to_the_end(window)


def test_each_group_has_its_own_colour_and_curve(window):
    penguins = Data(source="penguins", target="bill_depth_mm", features=("bill_length_mm",), eval=0)
    opened(window, penguins, optimizer="exact")
    click(window.model_panel.more)
    choose(window.model_panel.fields["group_by"], "species")
    settle(window)
    view = window.views["fit"]
    slopes = {line.ink: np.polyfit(*line.points.T, 1)[0] for line in view.shapes("prediction")}
    assert list(slopes.values()) == pytest.approx([0.179, 0.222, 0.205], abs=1e-3)
    assert [(entry.text, entry.ink) for entry in view.plot.legend] == list(
        zip(["Adelie", "Chinstrap", "Gentoo"], slopes, strict=True)
    )


def test_l1_is_seen_to_empty_the_weights_and_has_its_shape_on_the_landscape(window):
    x = np.random.default_rng(0).normal(size=(3, 80))
    opened(window, csv_of(a=x[0], c=x[1], d=x[2], y=x[0] + 0.1 * x[1]))
    view = show_tab(window, "weights")
    assert view.shapes("weights")[0].rects[1, 1] > 0.05
    click(window.run_panel.more)
    type_into(window.run_panel.fields["l1"], "0.6")
    settle(window)
    weights = view.shapes("weights")[0].rects[:, 1]
    assert weights == pytest.approx([0.7, 0, 0], abs=0.03)
    landscape = window.views["map"]
    pick(landscape.plane.menu(), "Across", "w[c]")
    settle(window)
    pick(landscape.layers.menu(), "Penalty")
    settle(window)
    diamonds = np.abs(landscape.shapes("penalty")[0].points).sum(axis=1)
    assert len(np.unique(diamonds[np.isfinite(diamonds)].round(1))) <= 8


def test_an_fm_bends_the_decision_boundary_where_a_line_cannot(window):
    opened(window, Data(source="quadrants"))
    view = window.views["fit"]
    line = view.shapes("boundary")[0].points[:-1]
    assert np.linalg.svd(line - line.mean(axis=0))[1][1] < 1e-3
    for kind in ("pairwise", "fm"):
        choose(window.model_panel.fields["kind"], kind)
        assert settle(window).errors["log loss"] < 0.3
        corners = view.shapes("chances")[0].pixels[[0, 0, -1, -1], [0, -1, 0, -1]]
        assert (corners > 128).tolist() == [True, False, False, True]


def test_a_sweep_marks_the_best_cell_and_opens_it_as_a_run(window):
    opened(window, TEN, optimizer="exact")
    view = show_tab(window, "sweep")
    click(view.vary)
    choice = dialog(window)
    choice.lines[0][1].setText("1, 2, 3")
    choice.accept()
    settle(window)
    fits = (np.polyval(np.polyfit(TEN_X, TEN_Y, degree), TEN_X) for degree in (1, 2, 3))
    errors = [np.sqrt(np.mean((fit - TEN_Y) ** 2)) for fit in fits]
    assert view.shapes("train")[0].points[:, 1] == pytest.approx(errors)
    assert view.shapes("best")[0].points[0][0] == 2
    click_at(view, (1, 70))
    frame = settle(window)
    assert (frame.run.name, frame.run.parameter_count) == ("degree 2", 3)
    assert frame.errors["RMSE"] == pytest.approx(errors[1])


def test_two_settings_give_a_heat_map_and_seeds_a_band(window):
    opened(window, Data(source="line"), optimizer="sgd", steps=50, batch_size="all")
    view = show_tab(window, "sweep")
    window.document.look(vary=("lr=0.001,0.3,5", "l2=0,1"))
    settle(window)
    assert view.shapes("diverged")[0].points.tolist() == [[2, 0], [2, 1]]
    assert view.shapes("best")[0].points.tolist() == [[1, 0]]
    assert "diverged" in hover(view, (2, 1))
    window.document.look(vary=("lr=0.001,0.3",), seeds=4)
    settle(window)
    low, _, _, high = view.shapes("band")[1].outline[:, 1]
    assert low < view.shapes("eval")[0].points[0, 1] < high


def test_a_sweep_can_be_cancelled_and_keeps_what_it_has(window):
    opened(window, Data(source="line"), optimizer="sgd", lr=0.1, steps=5)
    view = show_tab(window, "sweep")
    window.document.look(vary=("steps=10,2000000000",))
    wait_until(lambda: view.shapes("best") and window.header.cancel.isVisible())
    click(window.header.cancel)
    settle(window)
    assert np.isfinite(view.shapes("train")[0].points[:, 1]).tolist() == [True, False]


def test_two_factors_show_the_saddle_and_the_paths_plane_its_variance(window):
    opened(window, DEMO, kind="fm", rank=1, init_scale=1e-3, patience=0)
    view = window.views["map"]
    pick(view.plane.menu(), "Two factors")
    pick(view.layers.menu(), "Curvature")
    at_step(window, 0)
    assert any("a saddle" in getattr(shape, "text", "") for shape in view.plot.shapes)
    pick(view.plane.menu(), "Principal")
    frame = to_the_end(window)
    assert "projection" in view.strip.note
    assert "% of the path's variance" in view.strip.note
    assert of_run(view, "now", 0).points[0] == pytest.approx([0, 0])
    assert f"RMSE  {frame.errors['RMSE']:.3f}"[:-1] in view.plot.readout(0, 0)


def test_the_pairs_come_to_match_the_planted_truth(window):
    opened(window, Data(source="ratings"), **FM, steps=600)
    view = show_tab(window, "pairs")
    learnt, truth = (view.shapes(tag)[0].pixels.ravel() for tag in ("learnt", "planted truth"))
    assert np.corrcoef(learnt, truth)[0, 1] > 0.9
    marked = view.shapes("unseen")[0].pixels[3::7, 3::7, 3] > 0
    assert marked.sum() == 50 * 50 - 800


def test_vectors_are_searched_and_their_neighbours_share_a_genre(window):
    opened(window, Data(source="genres"), **FM, steps=600)
    view = show_tab(window, "vectors")
    assert [len(dots.points) for dots in view.shapes("vectors")] == [30, 30]
    type_into(view.search, "comedy 12")
    settle(window)
    nearest = view.strip.note.partition("Nearest to comedy 12: ")[2].split(", ")
    assert [name.split()[0] for name in nearest] == ["comedy"] * 5


def test_a_rows_terms_add_up_to_its_prediction(window):
    opened(window, Data(source="ratings"), **FM, steps=50)
    view = show_tab(window, "row")
    type_into(view.row, "7")
    settle(window)
    bars = [shape.rects[0] for tag in ("bias", "linear", "pair") for shape in view.shapes(tag)]
    assert len(bars) == 4
    assert sum(bar[1] - bar[0] for bar in bars) == pytest.approx(view.shapes("sum")[0].rects[0, 1])
    assert len(view.shapes("held")[0].rects) == 2
    assert "7 of 301" in view.strip.note
    in_fit = show_tab(window, "fit").shapes("train")[0].points[6, 1]
    assert view.shapes("sum")[0].rects[0, 1] == pytest.approx(in_fit)


def test_early_stopping_shows_the_patience_left_and_keeps_the_best(window):
    noisy = Data(source="ratings", noise=1.0)
    frame = opened(window, noisy, **FM | {"rank": 8, "l2": 0.0}, steps=500, patience=20)
    best, curves = frame.run.step, window.views["curves"]
    assert (frame.run.status, frame.step) == ("early_stopped", best + 20)
    assert f"keeping step {best}" in window.transport.position.text()
    assert at_step(window, best).errors == frame.errors
    at_step(window, best + 5)
    assert curves.shapes("best")[-1].text == f"best: step {best}, patience 15 of 20"


def test_generators_have_their_controls_and_say_that_they_are_generated(window):
    pick(window.data_panel.source.menu(), "Generated ratings")
    to_the_end(window)
    click(window.data_panel.more)
    type_into(window.data_panel.fields["size"], "20")
    type_into(window.data_panel.fields["density"], "0.5")
    assert settle(window).data.summary == "160 training rows, 40 for evaluation"
    assert "Generated" in window.header.caption.text()
