import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication

from driving import (
    RIGHT,
    at_step,
    choose,
    click,
    click_at,
    click_run,
    drag,
    hover,
    of_run,
    pick,
    pixel_of,
    settle,
    show_tab,
    to_the_end,
    type_into,
)
from fmviz.experiment.edits import edit_run
from fmviz.gui.theme import DARK, LIGHT
from support import TEN_X, TEN_Y, experiment_of

OPTIMUM = [-188.43319665732702, 2.6694549667622596]


def colour_at(view, point):
    return QColor(view.widget.grab().toImage().pixel(pixel_of(view, point).toPoint()))


def read_values(text):
    return {
        line.split("  ")[0]: float(line.split("  ")[1].replace(",", ""))
        for line in text.splitlines()
    }


def test_the_landscape_is_blue_in_the_valley_and_red_away_from_it(window):
    view = window.views["map"]
    good, bad = colour_at(view, (-150, 2.56)), colour_at(view, (-150, -4.6))
    assert good.blue() > 2 * good.red()
    assert bad.red() > 2 * bad.blue()
    assert view.shapes("optimum")[0].points[0] == pytest.approx(OPTIMUM)
    assert view.key.isVisible()
    assert view.key.key.ticks[0][1] == "101"


def test_hovering_reads_out_the_loss(window):
    shown = read_values(hover(window.views["map"], (-160, 5)))
    errors = shown["b"] + shown["w"] * TEN_X - TEN_Y
    assert [shown["b"], shown["w"]] == pytest.approx([-160, 5], abs=0.2)
    assert shown["objective"] == pytest.approx(errors @ errors, rel=1e-3)
    assert shown["RMSE"] == pytest.approx(np.sqrt(np.mean(errors**2)), rel=1e-3)


def test_the_landscape_is_recomputed_after_a_pan(window):
    view = window.views["map"]
    drag(view, (-150, 0), (-170, 2))
    settle(window)
    assert view.canvas.visible_rect.left > -195
    assert view.shapes("loss")[0].rect == view.canvas.visible_rect


def test_dragging_the_start_moves_every_run_and_is_one_edit(window):
    view = window.views["map"]
    to_the_end(window)
    drag(view, (-120, -4), (-160, 6))
    settle(window)
    for index, run in enumerate(window.document.experiment.runs):
        assert run.start == pytest.approx((-160, 6), abs=0.2)
        assert of_run(view, "path", index).points[0].tolist() == list(run.start)
    assert of_run(view, "now", 2).points[0] == pytest.approx(OPTIMUM, abs=0.1)
    window.commands["Undo"].trigger()
    assert window.document.run.start == (-120, -4)
    assert not window.document.is_modified


def test_the_fit_holds_the_points_each_line_and_the_residuals(window):
    view = window.views["fit"]
    at_step(window, 1)
    assert view.shapes("train")[0].points.tolist() == np.column_stack([TEN_X, TEN_Y]).tolist()
    x, y = of_run(view, "prediction", 2).points.T
    assert y == pytest.approx(-119 - 3 * x)
    assert view.shapes("residuals")[0].heads[:, 1] == pytest.approx(-119 - 3 * TEN_X)


def test_the_loss_curve_switches_scales_and_reads_out(window):
    view = window.views["curves"]
    to_the_end(window)
    assert of_run(view, "train", 2).points[-1] == pytest.approx([5, np.log10(100.9637)])
    click(view.log_x)
    click(view.log_y)
    settle(window)
    assert of_run(view, "train", 2).points[-1] == pytest.approx([100_000, 100.9637])
    assert "AdaGrad  η 1:  100.9" in hover(view, (90_000, 1000))


def test_the_fm_demo_draws_each_rows_prediction_a_slice_and_the_best_step(new_window):
    window = new_window("fm-demo")
    window.document.look(tabs=(), fit="rows", axes=(), selected=2, fill=None)
    frame = to_the_end(window)
    fit, curves = window.views["fit"], window.views["curves"]
    train, held_out = fit.shapes("train")[0].points, fit.shapes("eval")[0].points
    rows = np.vstack([train, held_out])
    assert (len(train), len(held_out)) == (120, 80)
    assert of_run(fit, "prediction", 1).points == pytest.approx(rows[np.argsort(rows[:, 0])], abs=1)
    assert "slice" in window.views["map"].strip.note
    assert frame.errors["evaluation"] < 0.5
    held_out_curve = of_run(curves, "eval", 0).points
    best = of_run(curves, "best", 0).points[0]
    assert best == pytest.approx(held_out_curve[np.argmin(held_out_curve[:, 1])], abs=0.02)


def test_points_are_dragged_added_and_removed_and_the_optimum_follows(window):
    view = window.views["fit"]
    drag(view, (606, 1591), (500, 800))
    settle(window)
    click_at(view, (100, 1200), twice=True)
    settle(window)
    click_at(view, (25, 27), RIGHT)
    settle(window)
    x, y = np.array(window.document.experiment.data.points).T
    assert x == pytest.approx([338, 333, 328, 207, 226, 179, 60, 208, 500, 100], abs=3)
    assert y[-2:] == pytest.approx([800, 1200], abs=10)
    optimum = window.views["map"].shapes("optimum")[0].points[0]
    assert optimum == pytest.approx(np.polyfit(x, y, 1)[::-1])


def test_layers_show_the_gradient_the_step_and_the_condition_number(window):
    view = window.views["map"]
    for layer in ("Gradient and step", "Curvature", "Effective", "Mini-batch", "Gradient field"):
        pick(view.layers.menu(), layer)
    settle(window)
    errors = -120 - 4 * TEN_X - TEN_Y
    gradient = 2 * np.array([errors.sum(), errors @ TEN_X])
    arrow = view.shapes("gradient")[0].heads[0] - [-120, -4]
    assert arrow[0] / arrow[1] == pytest.approx(gradient[0] / gradient[1])
    assert view.shapes("step")[0].heads[0] == pytest.approx([-119, -3])
    assert len(view.shapes("batches")[0].heads) == 10
    field = view.shapes("field")[0]
    far = np.abs(field.tails[:, 1] - 2.6) > 1
    assert (np.sign(field.heads - field.tails)[far, 1] == np.sign(2.6 - field.tails[far, 1])).all()
    texts = [shape.text for shape in view.plot.shapes if hasattr(shape, "text")]
    assert "condition number 313,418" in texts
    assert "rate of b 3.11e-5" in texts  # 1 / |g|


def test_the_basin_map_has_a_colour_for_each_of_himmelblaus_minima(new_window):
    window = new_window("himmelblau")
    pick(window.views["map"].layers.menu(), "Basin")
    settle(window)
    pixels = window.views["map"].shapes("basins")[0].pixels
    colours, counts = np.unique(pixels.reshape(-1, 4), axis=0, return_counts=True)
    assert pixels.shape == (200, 200, 4)
    assert len(colours[counts > 400]) == 4


def test_the_relief_turns_and_carries_the_paths(new_window):
    window = new_window("rosenbrock")
    to_the_end(window)
    view = show_tab(window, "3d")
    before = view.shapes("loss")[0].pixels
    assert 0.15 < np.mean(before > 0) < 0.9
    drag(view, (300, 300), (420, 280))
    settle(window)
    pixels = view.shapes("loss")[0].pixels
    assert (pixels != before).mean() > 0.1
    x, y = of_run(view, "now", 1).points[0].astype(int)
    assert pixels[y - 3 : y + 4, x - 3 : x + 4].any()


def test_one_parameter_is_a_curve_with_its_tangent_and_next_step(window):
    click(window.model_panel.more)
    click(window.model_panel.fields["hold_b"])
    view = window.views["map"]
    settle(window)
    pick(view.layers.menu(), "Try every value")
    at_step(window, 1)
    w, loss = view.shapes("loss")[0].points.T
    assert loss == pytest.approx(((-120 + w[:, None] * TEN_X - TEN_Y) ** 2).sum(axis=1))
    run, rise = np.diff(view.shapes("tangent")[0].points, axis=0)[0]
    assert rise / run == pytest.approx(2 * (-120 - 3 * TEN_X - TEN_Y) @ TEN_X)
    assert view.shapes("next")[0].points[0][0] > -3
    assert len(view.shapes("tries")[0].points) == 2
    assert not view.shapes("contours")


def test_a_formula_is_drawn_as_typed_with_gaps_and_mistakes_pointed_at(new_window):
    window = new_window("bowl")
    panel, view = window.model_panel, window.views["map"]
    type_into(panel.formula, "sqrt(x) + y^2")
    settle(window)
    pixels = view.shapes("loss")[0].pixels
    assert not pixels[:, :150].any()
    assert pixels[:, 170:].all()
    type_into(panel.formula, "x^2 + sine(y)")
    settle(window)
    assert panel.formula.mistake.position == 6
    assert 'Did you mean "sin"' in panel.mistake.text()
    assert window.document.experiment.model.formula == "sqrt(x) + y^2"


def test_the_dial_sets_the_bowls_stability_limit(new_window):
    window = new_window("bowl")
    window.model_panel.dial.setValue(667)
    assert settle(window).run.stability_limit == pytest.approx(1 / 100)
    assert window.run_panel.rate.limit == pytest.approx(1 / 100)


def test_this_step_and_the_table_can_be_checked_by_hand(window):
    click_run(window, 0)
    text = show_tab(window, "step").text.toPlainText()
    assert "g for b = 2 × Σ e = 2 × (−16056) = −32112" in text
    assert "b ← −120 − 1e−6 × (−32112) = −119.96789" in text
    click(show_tab(window, "steps").copy)
    header, first, second = QGuiApplication.clipboard().text().splitlines()[:3]
    assert header.split("\t") == ["step", "b", "w", "∂L/∂b", "∂L/∂w", "objective L"]
    assert first.split("\t")[:4] == ["0", "-120", "-4", "-32112"]
    assert second.split("\t")[2] == "7.306776"


@pytest.mark.parametrize(
    ("curve", "tag", "expected"),
    [("Learning rate", "lr", 1), ("Step length", "step_length", 2**0.5)],
)
def test_curves_besides_the_loss(window, curve, tag, expected):
    view = window.views["curves"]
    pick(view.options.menu(), curve)
    window.document.look(log_y=False)
    at_step(window, 1)
    assert of_run(view, tag, 2).points[-1][1] == pytest.approx(expected)


def test_users_text_stays_text(window):
    window.document.open(experiment_of("age<18,<b>y</b>\n1,2\n2,5\n3,5\n4,9\n"))
    to_the_end(window)
    axes = window.views["fit"].axes
    assert [axis.label.toPlainText().strip() for axis in axes.values()] == ["age<18", "<b>y</b>"]
    assert window.header.caption.textFormat() == Qt.TextFormat.PlainText


def test_the_theme_follows_the_system_until_one_is_chosen(window, monkeypatch):
    hints, theme = QGuiApplication.styleHints(), window.context.theme
    for scheme, colours in ((Qt.ColorScheme.Light, LIGHT), (Qt.ColorScheme.Dark, DARK)):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _, scheme=scheme: scheme)
        hints.colorSchemeChanged.emit(scheme)
        settle(window)
        assert colour_at(window.views["fit"], (550, 100)).name() == colours.card
    theme.choose("light")
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert theme.colours == LIGHT


@pytest.mark.parametrize("formula", ["0*x*y", "1e-310*(x^2+y^2)", "1e300*(1+x^2/9+y^2/9)"])
def test_extreme_losses_and_zooms_draw(new_window, formula):
    window = new_window("bowl")
    type_into(window.model_panel.formula, formula)
    window.document.edit(edit_run(window.document.experiment, 0, lr=1e-301))
    window.document.look(log_y=True)
    to_the_end(window)
    for view in (window.views["curves"], window.views["map"]):
        for factor in (1, 1e-7, 1e30, 1e200):
            view.canvas.scaleBy((factor, factor))
            view.hold_range()
            settle(window)
            assert np.isfinite(view.canvas.visible_rect).all()
            assert not view.widget.grab().isNull()
    assert not window.header.complaint


def test_predictions_along_a_chosen_feature_and_against_the_actual(window):
    chance = np.random.default_rng(0)
    a, c = chance.normal(size=(2, 50))
    lines = "".join(f"{p},{q},{1 + 2 * p - 3 * q}\n" for p, q in zip(a, c, strict=True))
    window.document.open(experiment_of("a,c,y\n" + lines))
    to_the_end(window)
    view = window.views["fit"]
    actual, predicted = view.shapes("train")[0].points.T
    assert predicted == pytest.approx(actual, abs=1e-6)
    pick(view.options.menu(), "Along c")
    settle(window)
    x, y = view.shapes("prediction")[0].points.T
    assert y == pytest.approx(1 + 2 * a.mean() - 3 * x, abs=1e-6)
    choose(window.data_panel.fields["scale"], "none")
    assert "scaled" not in settle(window).pictures["map"][0].x.label
