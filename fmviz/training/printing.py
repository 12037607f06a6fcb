"""Results on standard output: as text for people, and as strict JSON."""

import sys
from typing import Any

import msgspec

from fmviz.text import counted, number
from fmviz.training import report
from fmviz.training.units import named_parameters

MOST_PARAMETERS = 24

Result = dict[str, Any]


def print_json(document: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(document, enc_hook=report.plain) + b"\n")


def print_results(data: Result | None, results: list[Result]) -> None:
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
        lines += [f"  {result['message']}", f"  settings  {_listed(result['resolved'])}"]
        if result["parameter_count"] <= MOST_PARAMETERS:
            lines.append(f"  params    {_listed(named_parameters(result['params']))}")
        lines += [
            f"  {part:9} {_listed(result[part])}" for part in ("train", "eval") if result[part]
        ]
        lines.append("")
    _print(lines[:-1])


def print_cells(results: list[Result]) -> None:
    best = min(results, key=report.error_of)

    def cells(result: Result) -> dict[str, Any]:
        errors = {
            f"{part} {metric}": value
            for part in ("train", "eval")
            for metric, value in list((result[part] or {}).items())[:1]
        }
        is_best = result is best and result["status"] != "diverged"
        return result["settings"] | {"status": result["status"]} | errors | {"": "best" * is_best}

    rows = [cells(result) for result in results]
    titles = sorted({title: None for row in rows for title in row}, key=lambda title: not title)
    table = [titles, *([_text(row.get(title, "")) for title in titles] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    _print(["  ".join(map(str.ljust, line, widths)).rstrip() for line in table])


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return number(value, 6) if isinstance(value, float) else "auto" if value is None else str(value)


def _listed(values: Result) -> str:
    return ", ".join(f"{key} {_text(value)}" for key, value in values.items())


def _print(lines: list[str]) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(lines).encode(encoding, "replace").decode(encoding))
