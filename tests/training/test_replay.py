"""A run is a pure function of its experiment, however it is stepped, revisited or forked."""

import json
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from fmviz.cli import main
from fmviz.errors import InputError
from fmviz.experiment.edits import add_runs
from fmviz.experiment.file import save_experiment
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.experiment.settings import Run
from fmviz.training import training as training_module
from fmviz.training.inspection import inspect
from fmviz.training.prepare import prepare
from fmviz.training.report import run_report
from fmviz.training.training import Training
from support import DEMO, TEN, csv_of, experiment_of, finished, run_of, trained

RANDOM = np.random.default_rng(0)
USERS, ITEMS = RANDOM.integers(0, 15, (2, 50))
RATINGS = csv_of(userId=USERS, itemId=ITEMS, rating=RANDOM.integers(1, 6, 50))
ON_IDS = {"data": RATINGS, "eval": 0.2, "rank": 11, "l1": 0.01, "l2": 0.1, "batch_size": 1}
RUNS = {
    "noisy surface": {"formula": "x^4 + y^2", "optimizer": "nadam", "gradient_noise": 0.3},
    "batches": {"data": DEMO, "rank": 3, "optimizer": "radam", "batch_size": 7},
    "single rows": {**ON_IDS, "optimizer": "adam", "schedule": "warmup-cosine"},
    "early stop": {**ON_IDS, "optimizer": "adam", "lr": 0.3, "patience": 9},
    "divergence": {**ON_IDS, "optimizer": "sgd", "lr": 0.7},
    "newton": {"data": DEMO, "optimizer": "newton", "lr": 0.1, "batch_size": 30},
}


def numbers_of(state):
    return np.concatenate([state.theta, *state.memory, state.products, state.clock])


def stepped(run):
    """The run taken one step at a time, and its state after each."""
    training, states = run.begin(), []
    while training.outcome is None:
        training.advance(len(states))
        states.append(numbers_of(training.state_at(training.reached)))
    return training, states


@pytest.fixture
def close_checkpoints(monkeypatch):
    monkeypatch.setattr(training_module, "CHUNK_WORK", 3000)
    monkeypatch.setattr(training_module, "COPY_COST", 0)
    monkeypatch.setattr(training_module, "MOST_CHECKPOINTS", 5)


@pytest.mark.parametrize("name", RUNS)
def test_single_steps_chunks_and_replay_agree_to_the_bit(name, close_checkpoints):
    run = run_of(**RUNS[name], steps=150)
    single, states = stepped(run)
    chunked = run.begin()
    for until in (3, 4, 41, 120, 10**6):
        chunked.advance(until)
        chunked.state_at(chunked.reached // 2)  # looking back must not disturb what follows
    assert (chunked.status, chunked.reached) == (single.status, single.reached)
    assert_array_equal(chunked.records, single.records)
    for step in np.random.default_rng(0).permutation(single.reached + 1).tolist():
        assert_array_equal(numbers_of(chunked.state_at(step)), states[step])
        assert_array_equal(chunked.theta_at(step), states[step][: run.task.size])


@pytest.mark.parametrize("name", RUNS)
def test_the_command_line_gives_the_same_numbers(name, tmp_path, capsys):
    experiment = experiment_of(**RUNS[name], steps=150)
    save_experiment(experiment, tmp_path / "run.toml")
    main(["run", str(tmp_path / "run.toml"), "--json"])
    (printed,), (run,) = json.loads(capsys.readouterr().out)["runs"], prepare(experiment).runs
    for key, values in run_report(run, stepped(run)[0], 0)["params"].items():
        assert_array_equal(printed["params"][key], values)


@pytest.mark.parametrize("loss", ["mse", "half_sse"])
@pytest.mark.parametrize("optimizer", [o for o in OPTIMIZERS if o not in ("newton", "exact")])
def test_the_fast_way_through_single_rows_is_the_general_way(optimizer, loss):
    run = run_of(**ON_IDS, optimizer=optimizer, loss=loss, lr=0.01, steps=130, schedule="cosine")
    every_step = finished(run)
    with_gaps = Training(run.task, run.plans, run.start, marks=np.array([0, 57, 130]))
    with_gaps.finish()
    assert_array_equal(with_gaps.records, every_step.records[[0, 57, 130]])
    for step in (130, 40, 99):
        assert_array_equal(*(numbers_of(each.state_at(step)) for each in (with_gaps, every_step)))


def test_the_fast_way_stops_at_the_same_last_finite_step(close_checkpoints):
    run = run_of(**RUNS["divergence"], steps=5000)
    every_step = finished(run)
    with_gaps = Training(run.task, run.plans, run.start, marks=np.array([0, 5000]))
    with_gaps.finish()
    assert (with_gaps.status, with_gaps.reached) == ("diverged", every_step.reached)
    assert 0 < with_gaps.reached < 5000


def test_a_long_run_keeps_a_bounded_history_and_every_step():
    settings = {"optimizer": "adagrad", "lr": 0.01}
    long = trained(TEN, steps=3_000_000, **settings)
    assert len(long.marks) < 300_000
    step = 1_234_567
    assert step not in long.marks
    assert_array_equal(long.theta_at(step), trained(TEN, steps=step, **settings).theta_at(step))


def forked(*forks, **settings):
    settings = {"rank": 2, "optimizer": "adam", "batch_size": 7, "steps": 90} | settings
    return prepare(add_runs(experiment_of(DEMO, **settings), *forks)).runs


def test_a_fork_that_changes_nothing_is_its_parent():
    parent, fork = map(finished, forked(Run(fork_of=1, fork_at=25)))
    assert_array_equal(fork.records, parent.records)


def test_a_fork_keeps_the_state_and_batches_and_takes_its_change():
    parent, fork = map(finished, forked(Run(fork_of=1, fork_at=25, lr=0.03), lr=0.01))
    assert_array_equal(fork.records[:26], parent.records[:26])
    moves = [each.theta_at(26) - each.theta_at(25) for each in (parent, fork)]
    assert_allclose(moves[1], 3 * moves[0])
    assert_array_equal(inspect(fork, 70).rows, inspect(parent, 70).rows)


@pytest.mark.parametrize("again", [(), (Run(fork_of=2, fork_at=25, lr=0.01),)])
def test_another_optimizer_starts_with_no_memory(again):
    fork = finished(
        forked(Run(fork_of=1, fork_at=25, optimizer="momentum", lr=0.01), *again, lr=0.1)[-1]
    )
    assert_allclose(fork.theta_at(26), fork.theta_at(25) - 0.01 * inspect(fork, 25).gradient)


def test_a_fork_to_all_rows_takes_all_rows_at_once():
    fork = finished(forked(Run(fork_of=1, fork_at=25, batch_size="all"))[1])
    assert len(inspect(fork, 25).rows) == 120


def test_forks_of_forks_replay_exactly(close_checkpoints):
    first = Run(fork_of=1, fork_at=20, optimizer="nadam", batch_size=1, model=(("l2", 0.5),))
    run = forked(first, Run(fork_of=2, fork_at=50, batch_size="all", steps=120))[2]
    single, states = stepped(run)
    whole = finished(run)
    assert (whole.reached, whole.plan.loss.l2) == (120, 0.5)
    assert_array_equal(whole.records, single.records)
    for step in (119, 51, 50, 49, 21, 20, 19):
        assert_array_equal(numbers_of(whole.state_at(step)), states[step])


@pytest.mark.parametrize(
    ("change", "message"),
    [({"optimizer": "exact"}, "takes no steps"), ({"seed": 3}, "shares seed with its parent")],
)
def test_what_a_fork_cannot_change(change, message):
    with pytest.raises(InputError, match=message):
        forked(replace(Run(fork_of=1, fork_at=5), **change))
