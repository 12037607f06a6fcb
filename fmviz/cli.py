"""The command line. Each command imports only what it needs, so that it starts quickly."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from fmviz import __version__
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.experiment.declare import settings_of
from fmviz.experiment.edits import assign, find_setting
from fmviz.experiment.file import data_files
from fmviz.experiment.library import FIRST_LESSON, LESSONS, open_source, shipped_titles
from fmviz.experiment.settings import Experiment
from fmviz.files import check_outputs

FLAGS = {f"--{key.replace('_', '-')}": key for key in ("target", "features", "categorical", "eval")}
FLAGS |= {"--scale": "scale", "--model": "kind"}
FLAGS |= {
    f"--{key.replace('_', '-')}": key
    for key in ("degree", "group_by", "rank", "loss", "l1", "l2", "optimizer", "lr", "steps")
}
FLAGS |= {"--epochs": "epochs", "--batch-size": "batch_size", "--schedule": "schedule"}
FLAGS |= {"--patience": "patience", "--seed": "seed"}
READING_FLAGS = ("separator", "decimal", "header", "encoding", "sheet")
SOURCE_HELP = "a lesson's name, an experiment file or a data file"
MOST_PARAMETERS_PRINTED = 24

OVERVIEW = """commands:
  fmviz [SOURCE]            open the window
  fmviz run SOURCE          train, and print the results
  fmviz predict MODEL DATA  use a saved model on new rows
  fmviz lessons             list the lessons

Each command has its own --help."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    commands = {"run": _run, "predict": _predict, "lessons": _lessons}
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


def _experiment(options: argparse.Namespace) -> Experiment:
    experiment = open_source(options.source)
    flagged = {key: getattr(options, key) for key in FLAGS.values()}
    assignments = [(key, text) for key, text in flagged.items() if text is not None]
    for assignment in options.set:
        key, equals, text = assignment.partition("=")
        if not equals:
            raise InputError(f'--set takes KEY=VALUE, not "{assignment}".')
        assignments.append((key.strip(), text))
    if {"steps", "epochs"} <= {key for key, _ in assignments}:
        raise InputError("Give steps or epochs, not both.")
    for key, text in assignments:
        experiment = assign(experiment, key, text)
    return experiment


def _window(words: list[str]) -> int:
    parser = _Parser(
        prog="fmviz",
        description="Watch gradient descent and factorization machines learn.\n\n" + OVERVIEW,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        usage="fmviz [SOURCE] [settings] | fmviz COMMAND ...",
    )
    parser.add_argument("source", nargs="?", default=FIRST_LESSON, help=SOURCE_HELP)
    parser.add_argument("--version", action="version", version=f"fmviz {__version__}")
    _add_settings(parser)
    options = parser.parse_args(words)
    experiment = _experiment(options)
    from fmviz.gui.launch import launch

    return launch(experiment, Path(options.source))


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

    import msgspec

    from fmviz.training import report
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
        document = {"title": experiment.title, "data": data, "runs": results}
        sys.stdout.buffer.write(msgspec.json.encode(document, enc_hook=report.plain) + b"\n")
    else:
        _print_results(data, results)
    return 0


def _print_results(data: dict[str, Any] | None, results: list[dict[str, Any]]) -> None:
    from fmviz.text import counted, number
    from fmviz.training.units import named_parameters

    def listed(values: dict[str, Any], digits: int = 6) -> str:
        return ", ".join(
            f"{key} {number(value, digits) if isinstance(value, float) else value}"
            for key, value in values.items()
        )

    lines = []
    if data:
        lines.append(
            f"Predicting {data['target']} from {counted(len(data['features']), 'feature')}: "
            f"{counted(data['train_rows'], 'training row')}, {data['eval_rows']:,} for evaluation."
        )
        lines += [*data["notes"], ""]
    for result in results:
        lines.append(
            f"{result['name']}: {result['status']} after {counted(result['steps'], 'step')}"
        )
        lines += [f"  {result['message']}", f"  settings  {listed(result['resolved'])}"]
        if result["parameter_count"] <= MOST_PARAMETERS_PRINTED:
            lines.append(f"  params    {listed(named_parameters(result['params']))}")
        lines += [
            f"  {part:9} {listed(result[part])}" for part in ("train", "eval") if result[part]
        ]
        lines.append("")
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    print("\n".join(lines[:-1]))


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
