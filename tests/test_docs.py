"""The manual's examples run, its links lead somewhere, and it lists every key."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest

from fmviz import cli
from fmviz.experiment.declare import settings_of
from fmviz.experiment.file import TABLES
from fmviz.experiment.settings import Experiment
from fmviz.experiment.view_settings import Stage

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
NEEDS_A_DISPLAY = "fmviz overfitting"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """With a stand-in for the one file that the manual asks its reader to fetch."""
    rows = (f"{'abc'[n % 3]},{20 + 7 * n},{40 + n * n % 90 + 11 * n}" for n in range(75))
    (tmp_path / "pokemon.csv").write_text("\n".join(["species,cp,cp_new", *rows]))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", [p for p in PAGES if p.stem != "export"], ids=lambda p: p.stem)
def test_a_pages_examples_run(page, folder):
    for kind, block in re.findall(r"```(python|toml|sh)\n(.*?)```", page.read_text("utf-8"), re.S):
        if kind == "python":
            exec(block, {})
        elif kind == "toml":
            (folder / "example.toml").write_text(block, "utf-8")
            assert cli.main(["run", "example.toml"]) == 0
        for line in block.splitlines() if kind == "sh" else ():
            if line.startswith("printf"):
                subprocess.run(line, shell=True, check=True)
            elif line.startswith("fmviz") and line != NEEDS_A_DISPLAY:
                assert cli.main(shlex.split(line, comments=True)[1:]) == 0, line


def test_the_export_examples_write_their_files(folder, qapp):
    lines = re.findall(r"^fmviz (export .*)", (ROOT / "docs/export.md").read_text("utf-8"), re.M)
    assert lines
    for words in map(shlex.split, lines):
        assert cli.main(words) == 0
        assert (folder / words[words.index("-o") + 1]).stat().st_size > 2000


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\(([^):#]+)(?:#([^)]+))?\)", page.read_text("utf-8")):
        target = page.parent / name
        assert target.exists(), name
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text("utf-8").lower()


def test_every_key_is_in_the_manual():
    manual = "".join(
        (ROOT / f"docs/{name}.md").read_text("utf-8") for name in ("experiments", "lessons")
    )
    keys = [key for table in (Experiment, Stage, *TABLES.values()) for key in settings_of(table)]
    assert [key for key in keys if f"`{key}`" not in manual] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert command in (ROOT / ".ci/run").read_text().splitlines()
