"""Each lesson is run, and what its captions say is checked against what happens.

`Shown.says` ties a check to its words: it fails unless the caption holds the text, into which the
tests format the numbers that they measure.
"""

import math
import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from fmviz.data.generators import generate, planted_pairs
from fmviz.experiment.data_settings import GENERATORS
from fmviz.experiment.edits import assign, find_setting
from fmviz.experiment.library import COURSES, LESSONS, open_source
from fmviz.experiment.stages import experiment_at, view_at
from fmviz.experiment.sweep import Varied, cells_of
from fmviz.learn.types import TRAIN_LOSS
from fmviz.pictures.profile import TRIES
from fmviz.training import report
from fmviz.training.inspection import inspect, other_gradients
from fmviz.training.metrics import measure, predictions
from fmviz.training.prepare import prepare
from fmviz.training.race import Curve
from fmviz.training.sweep import errors_of, sweep
from support import TEN_X, TEN_Y, finished, parameters_at

NAMES = {
    "Regression": "function-set one-parameter two-parameters local-minima overfitting "
    "hidden-factors regularization learning-rates",
    "Factorization machines": "why-fm fm-by-hand fm-demo latent-factors early-stopping",
    "Optimizers": "feature-scaling momentum-race batch-noise",
}
CREDITS = {"pokemon-cp": ("Hung-yi Lee", "OpenIntro"), "penguins": ("Horst, Hill and Gorman",)}
BEST_W, BEST_B = np.polyfit(TEN_X, TEN_Y, 1)


class Shown:
    """A stage's selected run, at the step that the stage plays to. Stage 0 is the opening."""

    def __init__(self, name, number, **changes):
        lesson = open_source(name)
        self.experiment = experiment_at(lesson, number)
        for key, value in changes.items():
            self.experiment = assign(self.experiment, key, str(value))
        self.view = view_at(lesson, lesson.view, number)
        stage = lesson.stages[max(number, 1) - 1]
        self.caption = stage.caption if number else lesson.caption
        self.runs = prepare(self.experiment).runs
        self.run = self.runs[self.view.selected - 1]
        self.design, self.rank = self.run.task.design, self.run.task.problem.rank
        self.training = finished(self.run)
        self.result = report.run_report(self.run, self.training, 0.0)
        self.step = min(self.training.result_step, math.inf if stage.step is None else stage.step)
        self.at = parameters_at(self.training, self.step)

    def says(self, text):
        pattern = rf"(?<![\d.]){re.escape(text.replace('-', '−'))}(?!\d|[.,]\d)"
        assert re.search(pattern, self.caption.replace("-", "−")), (text, self.caption)

    def errors(self, step=None):
        """The RMSE in training, and in evaluation if there is any."""
        theta, design = self.training.theta_at(self.step if step is None else step), self.design
        parts = [rows for rows in (design.train, design.eval) if rows.size]
        return [measure(design.encoding, rows, theta, self.rank)["rmse"] for rows in parts]

    def path(self):
        return np.array([parameters_at(self.training, n) for n in range(self.step + 1)])

    def losses(self):
        return self.training.records[: self.step + 1, TRAIN_LOSS]

    def vectors(self):
        rows = self.training.theta_at(self.step)[1:].reshape(-1, 1 + self.rank)[:, 1:]
        return dict(zip(self.design.base_names, rows, strict=True))

    def swept(self):
        """The values of the stage's sweep, and their errors in training and in evaluation."""
        (varied,) = map(Varied.parse, self.view.vary)
        results = dict(sweep(cells_of(self.experiment, self.view.selected - 1, [varied])))
        return varied.values, *np.array([errors_of(results[n]) for n in sorted(results)]).T

    def unseen_pairs(self):
        """The learnt and the planted weight of each user and item that training never joined."""
        names, vectors = self.design.base_names, self.vectors()
        seen = {(names[i], names[j]) for i, j in self.design.train.features.reshape(-1, 2)}
        users, items = ([n for n in names if n.startswith(kind)] for kind in ("user", "item"))
        unseen = np.array([[(user, item) not in seen for item in items] for user in users])
        learnt = np.array([[vectors[user] @ vectors[item] for item in items] for user in users])
        return learnt[unseen], planted_pairs(self.experiment.data, users, items)[unseen]


def stages(name):
    return [Shown(name, number) for number in range(len(open_source(name).stages) + 1)]


def falls(values):
    return bool((np.diff(values) < 0).all())


def strides(path):
    return np.linalg.norm(np.diff(path, axis=0), axis=1)


def is_straight(path):
    return np.linalg.matrix_rank(path - path[0], tol=1e-9) == 1


def curvatures(x):
    """Of a line's squared loss, up to a factor: the flattest, then the sharpest."""
    columns = np.column_stack([np.ones(len(x)), x])
    return np.linalg.eigvalsh(columns.T @ columns)


def test_three_courses_hold_the_sixteen_lessons_in_order():
    assert [(course, " ".join(index)) for course, index in COURSES.items()] == list(NAMES.items())
    assert len(LESSONS) == 16


@pytest.mark.parametrize("name", LESSONS)
class TestEveryLesson:
    def test_has_its_words_and_controls(self, name):
        lesson = open_source(name)
        assert 0 < len(lesson.title) <= 55
        for text in (lesson.caption, lesson.try_this, *(stage.caption for stage in lesson.stages)):
            assert 0 < len(text) <= 150
        assert 1 <= len(lesson.controls) <= 2
        assert all(find_setting(key)[0] in ("run", "model", "data") for key in lesson.controls)
        assert 2 <= len(lesson.stages) <= 4

    def test_says_where_its_data_come_from(self, name):
        lesson, known = open_source(name), set()
        for number, stage in enumerate((lesson, *lesson.stages)):
            source = experiment_at(lesson, number).data.source
            if source not in known:
                words = ("generated",) if source in GENERATORS else ("made-up",)
                for word in CREDITS.get(source, words):
                    assert word.casefold() in stage.caption.casefold()
            known.add(source)

    def test_going_back_restores_each_stage(self, name):
        lesson = open_source(name)
        count = len(lesson.stages)
        walked = experiment_at(lesson, count)
        for number in range(count - 1, -1, -1):
            walked = experiment_at(walked, number, now=number + 1)
            assert walked == experiment_at(lesson, number)

    def test_stages_name_what_exists(self, name):
        for shown, stage in zip(stages(name)[1:], open_source(name).stages, strict=True):
            assert shown.view.selected not in shown.view.waiting
            assert (stage.step or 0) <= max(run.plan.steps for run in shown.runs)

    def test_leaves_nothing_to_automatic_choice(self, name):
        for shown in stages(name):
            for said, run in zip(shown.experiment.runs, shown.runs, strict=True):
                model = shown.experiment.model_of(said)
                needed = [said.optimizer, model.kind]
                if run.task.design:
                    needed += [model.loss, model.l2]
                if said.optimizer != "exact":
                    needed += [said.lr, said.epochs or said.steps]
                    needed += [said.batch_size] * bool(run.task.design)
                    needed += [said.patience] * bool(run.task.problem.eval.size)
                if model.kind == "fm":
                    needed += [model.rank, said.start or said.init_scale]
                assert None not in needed


def test_function_set():
    _, flat, sloped, last = stages("function-set")
    flat.says("b = {:g} and w = {:g}".format(*flat.at))
    sloped.says(f"{flat.errors()[0]:.0f} for the flat line, and {sloped.errors()[0]:.0f} for this")
    best = Shown("function-set", 3, optimizer="exact").errors()[0]
    last.says(f"the RMSE is {best:.0f}")
    assert best < 105 < last.errors()[0]


def test_one_parameter():
    _, tried, first, tenth = stages("one-parameter")
    best = TEN_X @ TEN_Y / (TEN_X @ TEN_X)
    tries = np.linspace(*tried.view.across, TRIES + 2)[1:-1]
    best_try = min(tries, key=lambda w: np.sum((w * TEN_X - TEN_Y) ** 2))
    tried.says(f"try {TRIES} values of w and keep the best, {best_try:g}")
    assert tried.training.reached + 1 >= TRIES

    (_, before), (_, after) = first.path()
    slope = 2 * np.mean((before * TEN_X - TEN_Y) * TEN_X)
    assert after == pytest.approx(before - first.run.plan.lr * slope)

    tenth.says(f"After {tenth.step} steps, w is closer to the best value, {best:.2f}")
    assert abs(tenth.at[1] - best) < np.abs(tries - best).min()
    assert falls(strides(tenth.path()))
    assert not tenth.path()[:, 0].any()

    hops = Shown("one-parameter", 3, lr=1e-5).path()[:, 1] - best
    assert (hops[1:] * hops[:-1] < 0).all()
    assert Shown("one-parameter", 3, lr=1.2e-5).result["status"] == "diverged"


def test_two_parameters():
    _, _, worked, _, last = stages("two-parameters")
    (b, w), (new_b, new_w) = last.path()[:2]
    worked.says("slopes of {:g} for b and {:g} for w".format(*inspect(last.training, 0).gradient))
    worked.says(f"Subtract {last.run.plan.lr:g} times each")
    worked.says(f"b goes from {b:g} to {new_b:g}, and w from {w:g} to {new_w:g}")
    assert falls(last.losses())
    assert falls(strides(last.path()))
    best_w, best_b = np.polyfit(*np.array(last.experiment.data.points).T, 1)
    last.says(f"After {last.step} steps")
    last.says(f"b = {best_b:g} and w = {best_w:g}")
    assert last.at == pytest.approx([best_b, best_w], abs=0.01)


def test_local_minima():
    _, shallow, deep, _, bowl = stages("local-minima")
    shallow.says(f"a loss of {shallow.losses()[-1]:.2f}")
    turn = np.linspace(0, 2 * np.pi, 24)
    around = shallow.at + 0.05 * np.column_stack([np.cos(turn), np.sin(turn)])
    assert min(map(shallow.run.task.mean_loss, around)) > shallow.losses()[-1]
    deep.says(f"deeper dip, at {deep.losses()[-1]:.2f}")
    assert deep.run.start[0] < shallow.run.start[0]
    assert deep.losses()[-1] < shallow.losses()[-1]

    ridge = np.sort(np.roots([4, 0, -4, 0.4]))[1]
    for x in (-1.7, ridge - 0.02, ridge + 0.02, 1.7):
        for y in (-1.7, 1.7):
            end = Shown("local-minima", 3, start=f"{x},{y}").at
            assert end == pytest.approx((deep if x < ridge else shallow).at, abs=0.01)

    best = Shown("local-minima", 4, optimizer="exact").at
    for run in bowl.runs:
        assert finished(run).theta_at(bowl.step) == pytest.approx(best, abs=1e-3)


def test_overfitting():
    opening, line, bent, wild, last = stages("overfitting")
    opening.says(
        f"the {line.design.train.size} dots, and keep the {line.design.eval.size} diamonds"
    )
    assert [shown.run.model.degree for shown in (line, bent, wild)] == [1, 2, 5]
    line.says("{:.0f} on the training dots, and {:.0f} on the evaluation".format(*line.errors()))
    bent.says("to {:.0f} in training, and to {:.0f} in evaluation".format(*bent.errors()))
    wild.says("falls to {:.0f}, but the evaluation error leaps to {:.0f}".format(*wild.errors()))
    degrees, train, held_out = last.swept()
    assert degrees == (1, 2, 3, 4, 5)
    assert falls(train)
    last.says(f"it picks degree {degrees[held_out.argmin()]}")

    more_rows = Shown("overfitting", 4, eval=0.3)
    assert f"leaves {more_rows.design.train.size} rows" in last.experiment.try_this
    assert more_rows.errors()[1] < held_out.min()


def test_hidden_factors():
    opening, curve, lines, together, apart = stages("hidden-factors")
    opening.says(f"{curve.design.train.size} rows to train on")
    curve.says("cp⁵, the training error (RMSE) stays above 80")
    assert curve.run.model.degree == 5
    assert curve.errors()[0] > 80
    assert (len(lines.result["params"]["groups"]), lines.run.model.degree) == (4, 1)
    lines.says("{:.0f} in training and {:.0f} in evaluation".format(*lines.errors()))
    assert Shown("hidden-factors", 1, degree=10).errors()[0] > 3 * lines.errors()[0]

    together.says(f"the slope is {together.result['params']['w'][0]:.3f}")
    slopes = [group["w"][0] for group in apart.result["params"]["groups"].values()]
    apart.says("all three slopes are near +0.2")
    assert slopes == pytest.approx([0.2] * 3, abs=0.025)


def test_three_lessons_share_their_creatures():
    names = ("overfitting", "hidden-factors", "regularization")
    powers = {tuple(generate(open_source(name).data).column("cp_new").numbers) for name in names}
    assert len(powers) == 1


def test_regularization():
    _, free, tamed, last = stages("regularization")
    free.says(f"{free.result['parameter_count']} parameters for {free.design.train.size} rows")
    free.says("{:.0f} in training, but {:.0f} in evaluation".format(*free.errors()))
    tamed.says(f"λ = {tamed.run.model.l2:g}, the evaluation error falls to {tamed.errors()[1]:.0f}")
    penalties, train, held_out = last.swept()
    best = held_out.argmin()
    assert penalties[best] == tamed.run.model.l2
    assert falls(-train)
    assert falls(held_out[: best + 1])
    assert falls(-held_out[best:])


def test_learning_rates():
    _, slow, fast, adagrad = stages("learning-rates")
    assert (slow.run.plan.lr, fast.run.plan.lr) == (1e-6, 1e-5)

    def off_the_floor(shown, step):
        b, w = parameters_at(shown.training, step)
        return w - TEN_X @ (TEN_Y - b) / (TEN_X @ TEN_X)

    slow.says("within 20 steps")
    assert abs(off_the_floor(slow, 20)) < 0.01 * abs(off_the_floor(slow, 0))
    slow.says(f"{slow.step:,} steps bring it less than halfway")
    assert 0 < (slow.at[0] - slow.run.start[0]) / (BEST_B - slow.run.start[0]) < 0.5

    misses = np.array([off_the_floor(fast, step) for step in range(100)])
    assert (misses[1:] / misses[:-1] < -1).all()
    flattest, sharpest = curvatures(TEN_X)
    fast.says(f"above about {1e6 / sharpest:.2f}e-6")
    statuses = [Shown("learning-rates", 1, lr=lr).result["status"] for lr in (1.14e-6, 1.15e-6)]
    assert statuses == ["finished", "diverged"]

    adagrad.says(f"{round(sharpest / flattest, -3):,.0f} times")
    rate_of_b, rate_of_w = inspect(adagrad.training, 1000).effective_rates()
    assert rate_of_b > 100 * rate_of_w
    assert adagrad.at == pytest.approx([BEST_B, BEST_W], rel=1e-3)


def test_why_fm():
    opening, linear, pairwise, fm, last = stages("why-fm")
    train, held_out, size = fm.design.train.size, fm.design.eval.size, fm.experiment.data.size
    opening.says(f"{size} users have rated half of {size} items")
    opening.says(f"train on {train} ratings, and keep {held_out} aside")
    assert train + held_out == size**2 / 2

    assert linear.result["parameter_count"] == 1 + 2 * size
    assert linear.errors() == pytest.approx([1, 1], abs=0.06)
    assert pairwise.errors()[0] < 0.01
    assert pairwise.errors()[1] == pytest.approx(1, abs=0.06)
    assert np.count_nonzero(pairwise.at[1 + 2 * size :]) == train
    fm.says(f"falls to {fm.errors()[1]:.1f}")
    counts = [shown.result["parameter_count"] for shown in (fm, pairwise)]
    last.says("{:,} parameters, against {:,}".format(*counts))
    assert np.corrcoef(*last.unseen_pairs())[0, 1] > 0.9


def test_fm_by_hand():
    opening, encoded, counted, summed, stepped = stages("fm-by-hand")
    design, vectors = encoded.design, encoded.vectors()
    row = design.train.take(np.array([0]))
    held = [design.base_names[feature] for feature in row.features]
    assert (design.train.size, held) == (6, ["user=Ann", "film=comedy", "day=Friday"])
    opening.says(f"gave it {row.targets[0]:g}")
    assert (row.values == 1).all()
    encoded.says(f"lights {len(held)} of the {len(vectors)}")

    counted.says(f"{math.comb(len(vectors), 2)} here, or {math.comb(1000, 2):,} for n = 1,000")
    counted.says(f"{sum(map(len, vectors.values()))}, or {1000 * counted.rank:,}")

    v = np.array([vectors[name] for name in held])
    products = [a @ b for a, b in combinations(v, 2)]
    whole, parts = (v.sum(axis=0) ** 2).sum(), (v**2).sum()
    summed.says(f"{products[0]:g} + {products[1]:g} - {-products[2]:g} = {sum(products):g}")
    summed.says(f"½ ({whole:g} - {parts:g}) = {(whole - parts) / 2:g}")
    (prediction,) = predictions(design.encoding, row, summed.run.start, summed.rank)
    assert prediction == pytest.approx(
        summed.at[0] + summed.at[1 + row.features].sum() + sum(products)
    )

    seen, error = inspect(stepped.training, 0), prediction - row.targets[0]
    gradient = seen.gradient[1:].reshape(-1, 1 + stepped.rank)[row.features[0], 1:]
    assert list(seen.rows) == [0]
    assert gradient == pytest.approx(error * (v[1] + v[2]))
    stepped.says(f"{error:g} × ({v[1, 0]:g} + {v[2, 0]:g}) = {gradient[0]:g}")


def test_fm_demo():
    opening, early, epoch, long = stages("fm-demo")
    opening.says(f"train on {early.design.train.size}, and keep {early.design.eval.size} aside")
    table = generate(opening.experiment.data)
    x1, x2, y = (table.column(name).numbers for name in ("x1", "x2", "y"))
    opening.says(f"{len(y)} generated rows follow y = 2 x1 + x2 + 10 x1 x2")
    noise = np.std(y - (2 * x1 + x2 + 10 * x1 * x2))

    assert np.abs(early.run.start).max() < 0.01
    assert early.run.plan.batch_rows == 1
    early.says(f"After {early.step} steps its error (RMSE) is still about 500")
    assert early.errors() == pytest.approx([500, 500], rel=0.05)
    assert epoch.step == epoch.training.reached == epoch.design.train.size
    epoch.says(f"evaluation error down to {epoch.errors()[1]:.0f}")
    assert long.run.plan.is_full_batch
    assert long.run.model.l1 == long.run.model.l2 == 0
    long.says(f"{long.step:,} steps, the error falls to {long.errors()[1]:.1f}")
    assert long.errors() == pytest.approx([noise, noise], rel=0.1)


def test_latent_factors():
    _, before, after, searched, last = stages("latent-factors")
    assert after.experiment.data.clusters == 3
    assert before.errors()[1] > 0.95 * before.design.encoding.target.spread

    def share_with_their_genre(shown):
        """Of the items, and of the users, who come in the order of the genres that they favour."""
        users, items = np.array(list(shown.vectors().values())).reshape(2, 3, -1, 1, shown.rank)
        centres = items.mean(axis=(1, 2))
        nearest = np.linalg.norm(np.array([users, items]) - centres, axis=-1).argmin(axis=-1)
        return np.mean(nearest == np.arange(3)[:, None])

    assert share_with_their_genre(before) < 0.6
    assert share_with_their_genre(after) == 1

    items = {name: v for name, v in searched.vectors().items() if name.startswith("item=")}
    found = items.pop(f"item={searched.view.search}")
    nearest = sorted(items, key=lambda name: np.linalg.norm(items[name] - found))[:5]
    assert all("comedy" in name for name in (searched.view.search, *nearest))
    assert np.corrcoef(*last.unseen_pairs())[0, 1] > 0.9


def test_early_stopping():
    opening, learning, overfit, hasty, patient = stages("early-stopping")
    opening.says(f"length {opening.rank} where {opening.experiment.data.true_rank} would do")
    assert (np.array(learning.errors()) < 0.75 * np.array(learning.errors(0))).all()

    best = overfit.training.best_step
    overfit.says(f"climbs from {overfit.errors(best)[1]:.2f} to {overfit.errors()[1]:.2f}")
    assert falls(overfit.losses()[best:])

    hasty.says(f"A patience of {hasty.run.plan.patience} quits")
    assert hasty.training.reached == hasty.step + hasty.run.plan.patience < learning.step
    assert hasty.errors()[1] > 1.3 * patient.errors()[1]

    patient.says(f"A patience of {patient.run.plan.patience} outlasts")
    patient.says(f"stops at step {patient.training.reached}")
    patient.says(f"best step, {patient.result['best_step']}")
    assert patient.result["eval"]["rmse"] == pytest.approx(overfit.errors(best)[1])


def test_feature_scaling():
    _, ravine, faster, bowl = stages("feature-scaling")
    flattest, sharpest = curvatures(TEN_X)
    assert sharpest > 1e5 * flattest
    ravine.says(f"In {ravine.step:,} steps, b goes under 1% of the way")
    assert 0 < (ravine.at[0] - ravine.run.start[0]) / (BEST_B - ravine.run.start[0]) < 0.01

    faster.says(f"{faster.run.plan.lr / ravine.run.plan.lr - 1:.0%} more")
    assert falls(-faster.losses())

    flattest, sharpest = curvatures(bowl.design.train.values)
    assert flattest == pytest.approx(sharpest)
    assert is_straight(bowl.path())
    bowl.says(f"{bowl.step} steps are enough")
    assert bowl.errors()[0] == pytest.approx(np.std(TEN_Y - BEST_B - BEST_W * TEN_X), rel=1e-3)


def test_momentum_race():
    _, plain, rolling, lingering, race = stages("momentum-race")
    assert plain.run.task.mean_loss(np.ones(2)) == 0
    plain.says(f"After {plain.step:,} steps")
    assert np.linalg.norm(plain.at - 1) > 1
    assert Shown("momentum-race", 1, lr=10 * plain.run.plan.lr).result["status"] == "diverged"

    rolling.says(f"keeps {dict(rolling.run.plan.constants)['momentum']:.0%}")
    assert rolling.run.plan.lr == plain.run.plan.lr
    assert rolling.at == pytest.approx([1, 1], abs=0.01)

    height = lingering.run.task.mean_loss
    assert height(np.array([0, 0.1])) < height(np.zeros(2)) < height(np.array([0.1, 0]))
    assert np.count_nonzero(np.linalg.norm(lingering.path(), axis=1) < 0.3) > 200

    descent, momentum, adam = trainings = [finished(run) for run in race.runs]
    steps = [Curve.of(training).steps_to(race.view.target_loss) for training in trainings]
    race.says("over six times sooner")
    assert steps[0] > 6 * steps[1] > 6 * steps[2]
    assert min(np.linalg.norm(adam.theta_at(step)) for step in range(adam.reached)) > 1
    rate_of_x, rate_of_y = inspect(adam, 0).effective_rates()
    assert rate_of_y > 1000 * rate_of_x
    assert descent.plan.lr == momentum.plan.lr


def test_batch_noise():
    opening, whole, single, twenty, fading = stages("batch-noise")
    opening.says(f"{whole.design.train.size} generated points")
    batches = [shown.run.plan.batch_rows for shown in (whole, single, twenty, fading)]
    assert batches == [200, 1, 20, 1]

    assert is_straight(whole.path())
    seen = inspect(whole.training, whole.step)
    pulls = np.array(other_gradients(whole.training, seen, 200))
    assert pulls.mean(axis=0) == pytest.approx(seen.gradient)
    assert (pulls @ seen.gradient < 0).any()

    optimum = Shown("batch-noise", 1, optimizer="exact").at
    wide, narrow, settled = (
        np.linalg.norm(shown.path() - optimum, axis=1) for shown in (single, twenty, fading)
    )
    assert wide.min() < 0.02
    assert wide[-100:].mean() > 0.1
    assert wide[100:].mean() > 4 * narrow[100:].mean()
    assert inspect(fading.training, fading.step - 1).shared.lr < 1e-6
    assert settled[-50:].max() < wide[-50:].mean() / 4


class TestManual:
    @pytest.fixture
    def page(self):
        return (Path(__file__).parents[1] / "docs" / "lessons.md").read_text(encoding="utf-8")

    def test_lists_the_lessons_in_order(self, page):
        listed = re.findall(r"^\| [^|]*\| `([a-z-]+)` \|", page, re.MULTILINE)
        assert listed == list(LESSONS)

    def test_example_shows_a_problem_and_its_answer(self, page, tmp_path):
        (text,) = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
        path = tmp_path / "example.toml"
        path.write_text(text, encoding="utf-8")
        _, slow, quick = stages(str(path))
        best = Shown(str(path), 1, optimizer="exact").errors()[0]
        assert slow.errors()[0] > 1.5 * best
        assert quick.errors()[0] == pytest.approx(best, rel=1e-3)
