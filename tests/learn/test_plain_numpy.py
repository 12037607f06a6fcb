"""The kernels are plain Python: with the compiler off they give the same numbers, to rounding."""

import json
import os
import subprocess
import sys

import pytest
from numpy.testing import assert_allclose

from fmviz.cli import main
from fmviz.experiment.optimizers import OPTIMIZERS

RUNS = "".join(
    f'[[run]]\noptimizer = "{name}"\nlr = 0.01\nsteps = 12\nbatch_size = 3\nschedule = "cosine"\n'
    for name in OPTIMIZERS
    if name != "exact"
)
DIVERGING = '[[run]]\noptimizer = "sgd"\nlr = 1e30\nsteps = 50\n'
EXPERIMENTS = {
    "surface": '[model]\nformula = "x^2*y^2 + sin(x) + abs(y)^2.5"\n'
    + RUNS.replace("lr =", "gradient_noise = 0.1\nlr ="),
    "fm": '[data]\nsource = "fm-demo"\nrows = 12\n[model]\nrank = 11\nl1 = 0.01\nl2 = 0.1\n'
    + RUNS
    + DIVERGING,
    "classes": '[data]\ntext = "1 1:2 4:1\\n0 2:1 4:3\\n1 1:1 2:1\\n0 3:2\\n1 3:1 4:1"\neval = 0\n'
    + "[model]\nrank = 2\nl2 = 0.1\n"
    + RUNS,
}


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_compiled_and_plain_agree(name, tmp_path, capsys):
    path = tmp_path / "experiment.toml"
    path.write_text(EXPERIMENTS[name])
    words = ["run", str(path), "--json"]
    main(words)
    compiled = json.loads(capsys.readouterr().out)["runs"]
    plain = subprocess.run(
        [sys.executable, "-m", "fmviz", *words],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        capture_output=True,
        check=True,
    )
    assert not plain.stderr
    for ours, theirs in zip(compiled, json.loads(plain.stdout)["runs"], strict=True):
        assert (ours["status"], ours["steps"]) == (theirs["status"], theirs["steps"])
        for key in ours["params"].keys() - {"names"}:
            assert_allclose(ours["params"][key], theirs["params"][key], rtol=1e-8, atol=1e-12)
