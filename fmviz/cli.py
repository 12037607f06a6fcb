"""The command line. Each command imports only what it needs, so that it starts quickly."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from fmviz import __version__
from fmviz.errors import InputError
from fmviz.experiment.data_settings import BUILT_IN_DATA, Data
from fmviz.experiment.declare import settings_of
from fmviz.experiment.edits import assign, find_setting, split_assignment
from fmviz.experiment.file import check_experiment, data_files
from fmviz.experiment.library import (
    FIRST_LESSON,
    LESSONS,
    SURFACES,
    course_in,
    open_source,
    shipped_named,
    shipped_titles,
)
from fmviz.experiment.settings import Experiment
from fmviz.experiment.stages import frozen_at
from fmviz.experiment.sweep import Varied, cells_of
from fmviz.experiment.view_settings import TABS
from fmviz.files import check_outputs

FLAGGED_KEYS = [
    *("target", "features", "categorical", "eval", "scale"),
    *("kind", "degree", "group_by", "rank", "loss", "l1", "l2"),
    *("optimizer", "lr", "steps", "epochs", "batch_size", "schedule", "patience", "seed"),
]
FLAGS = {"--model" if key == "kind" else f"--{key.replace('_', '-')}": key for key in FLAGGED_KEYS}
READING_FLAGS = ("separator", "decimal", "header", "encoding", "sheet")
SOURCE_HELP = "a lesson's name, an experiment file or a data file"

OVERVIEW = """commands:
  fmviz [SOURCE]            open the window
  fmviz run SOURCE          train, and print the results
  fmviz predict MODEL DATA  use a saved model on new rows
  fmviz sweep SOURCE        try settings at several values
  fmviz export SOURCE       write a figure or a clip
  fmviz lessons             list the lessons

Each command has its own --help."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    commands = {
        "run": _run,
        "predict": _predict,
        "sweep": _sweep,
        "export": _export,
        "lessons": _lessons,
    }
    try:
        if words and words[0] in commands:
            return commands[words[0]](words[1:])
        return _window(words)
    except InputError as error:
        print(f"fmviz: {error}", file=sys.stderr)
        return 2
    except MemoryError:
        print("fmviz: there is not enough memory for this experiment.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `fmviz predict ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _add_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("settings", "A run's setting applies to every run.")
    for flag, key in FLAGS.items():
        declared = find_setting(key)[1]
        choices = f" ({declared.expected})" if declared.choices else ""
        group.add_argument(flag, dest=key, help=(declared.help + choices).replace("%", "%%"))
    group.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="Any key of the experiment file, such as beta1=0.8 or data.seed=3.",
    )


def _experiment(options: argparse.Namespace, opened: Experiment | None = None) -> Experiment:
    experiment = opened or open_source(options.source)
    flagged = {key: getattr(options, key) for key in FLAGS.values()}
    assignments = [(key, text) for key, text in flagged.items() if text is not None]
    assignments += [split_assignment(assignment, "--set") for assignment in options.set]
    if {"steps", "epochs"} <= {key for key, _ in assignments}:
        raise InputError("Give steps or epochs, not both.")
    for key, text in assignments:
        experiment = assign(experiment, key, text)
    check_experiment(experiment, options.source)
    return experiment


def _window(words: list[str]) -> int:
    parser = _Parser(
        prog="fmviz",
        description="Watch gradient descent and factorization machines learn.\n\n" + OVERVIEW,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        usage="fmviz [SOURCE] [settings] | fmviz COMMAND ...",
    )
    parser.add_argument("source", nargs="?", help=f"{SOURCE_HELP}, or a folder of lessons")
    parser.add_argument("--version", action="version", version=f"fmviz {__version__}")
    _add_settings(parser)
    options = parser.parse_args(words)
    shipped = {*LESSONS, *SURFACES, *BUILT_IN_DATA}
    is_course = options.source and options.source not in shipped and Path(options.source).is_dir()
    course = course_in(Path(options.source).absolute()) if is_course else []
    source = str(course[0]) if course else options.source
    options.source = source or FIRST_LESSON
    experiment = _experiment(options)
    from fmviz.gui.launch import launch

    return launch(experiment, source, course)


def _lessons(words: list[str]) -> int:
    _Parser(prog="fmviz lessons", description="List the lessons.").parse_args(words)
    width = max(map(len, LESSONS))
    for name, title in shipped_titles(LESSONS).items():
        print(f"{name:{width}}  {title}")
    return 0


def _run(words: list[str]) -> int:
    parser = _Parser(prog="fmviz run", description="Train every run, and print the results.")
    parser.add_argument("source", help=SOURCE_HELP)
    parser.add_argument("--json", action="store_true", help="Print the results as JSON.")
    parser.add_argument("--history", type=Path, metavar="F.csv", help="Write each recorded step.")
    parser.add_argument(
        "--save-model", type=Path, metavar="F", help="Save the run with the least error."
    )
    parser.add_argument(
        "--refit", action="store_true", help="Train the saved model again on all rows."
    )
    _add_settings(parser)
    options = parser.parse_args(words)
    if options.refit and not options.save_model:
        raise InputError("--refit needs --save-model.")
    experiment = _experiment(options)
    inputs = (options.source, *data_files(experiment))
    check_outputs([options.history, options.save_model], inputs)

    from fmviz.training import printing, report
    from fmviz.training.history_csv import write_history
    from fmviz.training.prepare import prepare
    from fmviz.training.saved_model import SavedModel

    prepared = prepare(experiment)
    trainings, results = [], []
    for run in prepared.runs:
        training, seconds = report.train(run)
        trainings.append((run.name, training))
        results.append(report.run_report(run, training, seconds))
    if options.history:
        write_history(options.history, trainings)
    if options.save_model:
        best = min(range(len(results)), key=lambda index: report.error_of(results[index]))
        SavedModel.of(prepared, best, trainings[best][1], options.refit).save(options.save_model)
    data = report.data_report(prepared)
    if options.json:
        printing.print_json({"title": experiment.title, "data": data, "runs": results})
    else:
        printing.print_results(data, results)
    return 0


def _sweep(words: list[str]) -> int:
    parser = _Parser(
        prog="fmviz sweep", description="Train the selected run with every combination of values."
    )
    parser.add_argument("source", help=SOURCE_HELP)
    parser.add_argument("--vary", action="append", required=True, metavar="KEY=V1,V2,...")
    parser.add_argument("--json", action="store_true", help="Print the results as JSON.")
    _add_settings(parser)
    options = parser.parse_args(words)
    experiment = _experiment(options)
    selected = min(experiment.view.selected, len(experiment.runs)) - 1
    cells = cells_of(experiment, selected, [Varied.parse(spec) for spec in options.vary])

    from fmviz.training import printing
    from fmviz.training.sweep import sweep

    results = [result for _, result in sorted(sweep(cells))]
    if options.json:
        printing.print_json({"cells": results})
    else:
        printing.print_cells(results)
    return 0


def _export(words: list[str]) -> int:
    parser = _Parser(prog="fmviz export", description="Write a figure or a clip, with no display.")
    parser.add_argument("source", help=SOURCE_HELP)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="F.{png,svg,pdf,gif,mp4}"
    )
    parser.add_argument("--step", type=int, help="the step to show; default: the last")
    parser.add_argument("--view", help=f"window (the default), or one of: {', '.join(TABS)}")
    parser.add_argument("--stage", type=int, help="the stage of a lesson; default: the last")
    parser.add_argument("--scale-factor", type=float, default=1, help="pixels for each point")
    parser.add_argument("--size", type=_size, metavar="WxH", help="in points, such as 1280x720")
    parser.add_argument("--theme", choices=("light", "dark"))
    parser.add_argument("--seconds", type=float, default=10, help="the length of a clip")
    _add_settings(parser)
    options = parser.parse_args(words)
    experiment, step = frozen_at(open_source(options.source), options.stage)
    experiment = _experiment(options, experiment)
    check_outputs([options.output], (options.source, *data_files(experiment)))

    from fmviz.gui.export.command import export

    step = step if options.step is None else options.step
    lesson = shipped_named(options.source)
    looks = (options.scale_factor, options.size, options.theme, options.seconds)
    export(experiment, options.output, step, options.view, *looks, lesson)
    return 0


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    if not (width.isdecimal() and height.isdecimal()):
        raise InputError(f'--size takes a width and a height, as in 1280x720, not "{text}".')
    return int(width), int(height)


def _predict(words: list[str]) -> int:
    parser = _Parser(prog="fmviz predict", description="Write a prediction beside each row.")
    parser.add_argument("model", type=Path, help="a model saved by fmviz")
    parser.add_argument("data", help="a data file; its columns are matched by name")
    parser.add_argument("-o", "--output", type=Path, metavar="F.csv", help="default: the screen")
    declared = settings_of(Data)
    for key in READING_FLAGS:
        parser.add_argument(f"--{key}", default="auto", help=declared[key].help)
    options = parser.parse_args(words)
    check_outputs([options.output], (str(options.model), options.data))
    reading = {key: declared[key].parse(getattr(options, key)) for key in READING_FLAGS}
    data = Data(source=str(Path(options.data).absolute()), **reading)

    from fmviz.data.csv_export import csv_file
    from fmviz.training.saved_model import SavedModel, write_predictions

    model = SavedModel.load(options.model)
    if options.output:
        with csv_file(options.output) as file:
            write_predictions(file, model, data)
    else:
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        write_predictions(sys.stdout, model, data)
    return 0
