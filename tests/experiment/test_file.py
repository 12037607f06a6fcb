"""Experiment files: what is saved comes back, and what is wrong is named."""

import errno
from dataclasses import replace

import pytest
import tomli_w

from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.experiment.declare import settings_of
from fmviz.experiment.edits import add_runs, assign, edit_run, fork_run, remove_run
from fmviz.experiment.file import TABLES, load_experiment, missing_files, save_experiment
from fmviz.experiment.library import LESSONS, SURFACES, open_source
from fmviz.experiment.settings import Experiment, Run
from fmviz.text import exact
from support import TEN, experiment_of

SOURCE = '[data]\nsource = "pokemon-cp"\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "experiment.toml"


def reopened(experiment, path):
    save_experiment(experiment, path)
    return load_experiment(path)


@pytest.mark.parametrize("name", [*LESSONS, *SURFACES])
def test_what_ships_survives_saving(name, path):
    assert reopened(open_source(name), path) == open_source(name)


def test_text_points_overrides_and_forks_survive_saving(path):
    points = Data(points=((0.1, 1e-300), (1 / 3, -2.0)), eval_points=((5.0, 6.0),))
    for data in (points, Data(text='"a\\b",é\r\n1,\t2\x01\n', eval=0, categorical=("=1+1",))):
        experiment = experiment_of(data, l2=0.5, start=(0.1, 2.0), batch_size="all")
        experiment = fork_run(edit_run(experiment, 0, degree=3, l2=None), 0, 7)
        assert reopened(replace(experiment, title='a "b"\n'), path) == replace(
            experiment, title='a "b"\n'
        )


def test_a_tiny_rate_survives_the_field_and_the_file(path):
    experiment = reopened(assign(experiment_of(TEN), "lr", "1e-7"), path)
    assert (experiment.runs[0].lr, exact(experiment.runs[0].lr)) == (1e-7, "1e-7")


def test_data_paths_move_with_the_file(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir()
    (old / "fm-demo").touch()  # a file that is named like a built-in set
    data = Data(source=str(old / "fm-demo"), eval=str(old / "test.csv"))
    save_experiment(experiment_of(data), old / "experiment.toml")
    moved = load_experiment(old.rename(new) / "experiment.toml")
    assert moved.data.source == str(new / "fm-demo")
    assert missing_files(moved) == [str(new / "test.csv")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (SOURCE + "targte = 'y'", r'\[data\]: unknown key "targte". Did you mean "target"'),
        (SOURCE + "[[run]]\n[[run]]\noptimizer = 'Adam.'", 'run 2: .*Did you mean "adam"'),
        (SOURCE + "[modle]", 'Did you mean "model"'),
        (SOURCE + "lr = 1", r"belongs under \[\[run\]\]"),
        (SOURCE + "[[run]]\nlr = 0", "lr must be a number, above 0"),
        (SOURCE + "[[run]]\nlr = nan", "lr must be"),
        (SOURCE + "[[run]]\nsteps = 1.5", "steps must be a whole number"),
        (SOURCE + "[[run]]\nsteps = true", "steps must be a whole number"),
        (SOURCE + "[[run]]\nstart = [1, inf]", "start must be"),
        (SOURCE + "[[run]]\nsteps = 1\nepochs = 1", "not both"),
        (SOURCE + "[[run]]\nfork_of = 1", "an earlier run"),
        (SOURCE + "eval = 1", "eval must be"),
        ("format = 2\nhologram = 1\n" + SOURCE, "newer fmviz"),
        ("format = 'one'\n" + SOURCE, "format must be"),
        ("data = 3", "must be a table"),
        ("", "names no data"),
        ("[model]\nkind = 'surface'", "needs a formula"),
        ("[data", "not valid TOML"),
    ],
)
def test_a_fault_is_named_with_its_place(path, content, message):
    path.write_text(content)
    with pytest.raises(InputError, match=rf"experiment\.toml.*{message}"):
        load_experiment(path)


def test_swapped_letters_suggest_the_name_meant():
    with pytest.raises(InputError, match='Did you mean "adam"'):
        assign(experiment_of(TEN), "optimizer", "adma")


@pytest.mark.parametrize(
    ("key", "text", "items"),
    [
        ("vary", '["lr=0.01,0.1", "rank=1,2"]', ("lr=0.01,0.1", "rank=1,2")),
        ("vary", "'lr=0.01,0.1'", ("lr=0.01,0.1",)),
        ("axes", "b, w", ("b", "w")),
        ("axes", "[1.50, 'w']", ("1.50", "w")),
        ("across", "[-1, 2]", (-1, 2)),
    ],
)
def test_a_typed_list_is_split_outside_quotes(key, text, items):
    assert getattr(assign(experiment_of(TEN), f"view.{key}", text).view, key) == items


def test_a_failed_save_leaves_the_old_file_and_nothing_else(path, monkeypatch):
    def fill_the_disk(document, file):
        file.write(b"format")
        raise OSError(errno.ENOSPC, "No space left on device")

    save_experiment(experiment_of(TEN), path)
    monkeypatch.setattr(tomli_w, "dump", fill_the_disk)
    with pytest.raises(InputError, match="No space left"):
        save_experiment(experiment_of(TEN, lr=1.0), path)
    assert load_experiment(path) == experiment_of(TEN)
    assert list(path.parent.iterdir()) == [path]


def test_removing_a_run_takes_its_forks_and_renumbers_the_rest():
    two = add_runs(experiment_of(TEN), Run(name="kept"))
    left = remove_run(fork_run(fork_run(two, 0, 5), 1, 9), 0)
    assert left.runs == (Run(name="kept"), Run(fork_of=1, fork_at=9))


@pytest.mark.parametrize("table", [Experiment, *TABLES.values()])
def test_each_setting_is_described_and_accepts_its_default(table):
    for declared in settings_of(table).values():
        assert declared.label
        assert declared.help
        assert declared.check(declared.default) == declared.default
