"""The catalogues are whole and compiled, and the code uses them for its own words only."""

import re
import runpy
import shutil
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from fmviz.errors import InputError
from fmviz.experiment.edits import assign, fork_run
from fmviz.experiment.library import LESSONS, RESOURCES, open_source, shipped_titles
from fmviz.language import translate_with
from fmviz.training.prepare import forget_data, prepare
from fmviz.training.verdict import judge
from support import TEN, experiment_of, trained

update = runpy.run_path(str(RESOURCES / "translations" / "update.py"))
read, path_of = update["read"], update["path_of"]
each_catalogue = pytest.mark.parametrize("name", update["CATALOGUES"])
ADVICE = "Run resources/translations/update.py, and translate what is unfinished."


@pytest.fixture(scope="module")
def gathered():
    return update["gather"]()


@pytest.fixture
def speak_chinese():
    def speak():
        words = read("core") | read("lessons")
        translate_with(lambda text: words.get(text, text))
        forget_data()

    yield speak
    translate_with(str)
    forget_data()


def fields(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def numbers(text):
    return sorted(re.findall(r"[−+]?\d+(?:[.,]\d+)*(?:e-?\d+)?%?|[⁰¹²³⁴-⁹½]+", text))


@each_catalogue
def test_a_catalogue_holds_the_texts_in_use_and_no_others(name, gathered):
    assert set(read(name)) == set(gathered[name]), ADVICE


@each_catalogue
def test_every_text_is_translated_with_the_same_fields(name):
    assert 'type="unfinished"' not in path_of(name).read_text("utf-8"), ADVICE
    for source, translation in read(name).items():
        assert translation, source
        assert fields(translation) == fields(source), source


@each_catalogue
def test_a_compiled_catalogue_matches_its_source(name):
    translator = QTranslator()
    assert translator.load(str(path_of(name).with_suffix(".qm")))
    compiled = {source: translator.translate(update["CONTEXT"], source) for source in read(name)}
    assert compiled == read(name), ADVICE


def test_a_translated_caption_keeps_its_numbers():
    for source, translation in read("lessons").items():
        assert numbers(translation) == numbers(source), source


def test_shipped_lessons_are_translated_and_a_users_copy_is_not(speak_chinese, tmp_path):
    english, words = open_source("batch-noise"), read("lessons")
    copy = shutil.copy(LESSONS["batch-noise"], tmp_path)
    speak_chinese()
    lesson = open_source("batch-noise")
    assert lesson.title == shipped_titles(LESSONS)["batch-noise"] == words[english.title]
    assert lesson.runs[1].name == "批大小 1"
    assert lesson.stages[0].caption == words[english.stages[0].caption]
    assert open_source(copy) == english


def test_notes_and_run_names_follow_a_change_of_language(speak_chinese):
    experiment = fork_run(experiment_of("a;{y}\n1,5;2\n2,5;4\n3,5;7\n", optimizer="sgd"), 0, 1)
    assert "Numbers have a decimal comma." in prepare(experiment).dataset.notes
    speak_chinese()
    prepared = prepare(experiment)
    assert prepared.dataset.notes == ("数字以逗号作小数点。", '目标是 "{y}"。')
    assert [run.name for run in prepared.runs] == ["梯度下降", "梯度下降 分支"]


def test_errors_and_verdicts_are_translated(speak_chinese):
    speak_chinese()
    with pytest.raises(InputError, match="lr 必须是数字（大于 0），不能是 -1。"):
        assign(experiment_of(TEN), "lr", "-1")
    verdict = judge(trained(formula="x^2", start=(1,), lr=0.25, steps=100), 100)
    assert (verdict.kind, verdict.message) == ("converged", "在第 17 步收敛。损失已达到最小值。")
