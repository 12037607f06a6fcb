"""A trained model with its encoding and scaling: saved as JSON, and used on new rows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

import msgspec
import numpy as np

from fmviz.arrays import Bools, Floats
from fmviz.data.csv_export import as_text, write_rows
from fmviz.data.dataset import Part
from fmviz.data.encoding import Encoding
from fmviz.data.features import Numeric, Sparse
from fmviz.data.sources import load_table
from fmviz.data.table import Column, Table
from fmviz.errors import InputError, suggestion
from fmviz.experiment.data_settings import Data
from fmviz.files import check_format, read_bytes, replacing
from fmviz.language import tr
from fmviz.progress import Progress, quietly
from fmviz.training.metrics import predictions
from fmviz.training.prepare import Prepared
from fmviz.training.refit import refit_on_all_rows
from fmviz.training.training import Training

FORMAT = 1
BLOCK = 20_000


class SavedModel(msgspec.Struct, frozen=True, kw_only=True):
    fmviz: str = "model"
    format: int = FORMAT
    name: str
    columns: tuple[str, ...]  # of the training table, to place those of a file with no header
    lenient: tuple[str, ...] = ()  # columns whose odd cells were read as missing
    encoding: Encoding
    rank: int
    theta: tuple[float, ...]  # scaled, since high powers lose their digits in conversion

    @classmethod
    def of(
        cls,
        prepared: Prepared,
        index: int,
        training: Training,
        refit: bool = False,
        progress: Progress = quietly,
    ) -> "SavedModel":
        """The model of run `index`, which `training` has finished."""
        if refit and prepared.dataset:
            training = refit_on_all_rows(prepared, index, training, progress)
        name, design = prepared.runs[index].name, training.task.design
        if design is None:
            raise InputError(tr("A surface has no model to save."))
        if training.status == "diverged":
            raise InputError(
                tr('The run "{name}" diverged, so it has no model worth saving.', name=name)
            )
        return cls(
            name=name,
            columns=tuple(design.dataset.table.names),
            lenient=prepared.experiment.data.numeric,
            encoding=design.encoding,
            rank=training.task.problem.rank,
            theta=tuple(training.theta_at(training.result_step).tolist()),
        )

    def save(self, path: Path) -> None:
        with replacing(path) as temporary:
            temporary.write_bytes(msgspec.json.encode(self))

    @classmethod
    def load(cls, path: Path) -> "SavedModel":
        content = read_bytes(path)
        try:
            heading = msgspec.json.decode(content, type=_Heading)
            check_format(heading.format, FORMAT, path.name)
            model = msgspec.json.decode(content, type=cls)
        except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
            raise InputError(
                tr("{name} is not a model saved by fmviz: {error}.", name=path.name, error=error)
            ) from None
        if not model._is_whole():
            raise InputError(
                tr("{name} is damaged: its parameters do not fit its features.", name=path.name)
            )
        return model

    def _is_whole(self) -> bool:
        """The kernels do not check bounds, so a file's sizes are checked here."""
        encoding = self.encoding
        sparse = [each for each in encoding.features if isinstance(each, Sparse)]
        return (
            0 <= self.rank <= len(self.theta) == 1 + encoding.size * (1 + self.rank)
            and not (encoding.group and encoding.pairwise)
            and all(len(encoding.features) == 1 and len(s.ids) == len(s.gains) for s in sparse)
        )

    def predict(self, table: Table) -> tuple[Floats, dict[str, Bools]]:
        """A prediction for each row; and by column, the rows whose cell could not be used."""
        table = self._matched(table)
        rows, unusable = self.encoding.encode(Part.whole(table), targets=False)
        return predictions(self.encoding, rows, np.array(self.theta), self.rank), unusable

    def _matched(self, table: Table) -> Table:
        if self.encoding.is_sparse != (table.sparse is not None):
            form = tr("libFM rows") if self.encoding.is_sparse else tr("a table with columns")
            raise InputError(
                tr(
                    "This model predicts from {form}, and {table} is not that.",
                    form=form,
                    table=table.name,
                )
            )
        if table.sparse is None and not any(column.named for column in table.columns):
            without_target = [name for name in self.columns if name != self.encoding.target.column]
            for names in (self.columns, without_target, self.encoding.columns):
                if len(names) == len(table.columns):
                    pairs = zip(table.columns, names, strict=True)
                    table = replace(table, columns=tuple(replace(c, name=n) for c, n in pairs))
                    break
        for name in self.encoding.columns:
            if name not in table.names:
                hint = suggestion(name, table.names)
                raise InputError(
                    tr(
                        '{table} has no column "{name}", which the model needs. {hint}',
                        table=table.name,
                        name=name,
                        hint=hint,
                    )
                )
        for feature in self.encoding.features:
            if isinstance(feature, Numeric) and feature.column not in self.lenient:
                table.column(feature.column).require_numbers(table.name)
        return table


class _Heading(msgspec.Struct):
    fmviz: str
    format: int


def _inert_cells(column: Column, block: slice) -> Iterable[str]:
    cells = column.cells(block.start, block.stop)
    all_numbers = not np.isnan(column.numbers[block]).any()
    return cells if column.kind == "number" and all_numbers else map(as_text, cells)


def write_predictions(
    file: TextIO, model: SavedModel, data: Data, progress: Progress = quietly
) -> tuple[int, int]:
    """Each input row, in order, beside its prediction. Returns the rows, and those flagged."""
    table = load_table(data, progress)
    values, unusable = model.predict(table)
    flags = np.full(table.size, "", object)
    for name, rows in unusable.items():
        flags[rows] += f"{name}; "
    classes = model.encoding.target.classes if model.encoding.logistic else None
    added = ["prediction", *(["probability"] if classes else []), "unseen"]
    inputs = [c for c in table.columns if table.sparse is None or c.filled]
    while {column.name for column in inputs} & set(added):
        added = [f"fmviz_{title}" for title in added]

    def lines() -> Iterator[Sequence[Any]]:
        for first in range(0, table.size, BLOCK):
            progress(tr("Writing predictions"), first / table.size)
            block = slice(first, first + BLOCK)
            cells: list[Any] = [_inert_cells(column, block) for column in inputs]
            if classes:
                cells.append([as_text(classes[int(p > 0.5)]) for p in values[block].tolist()])
            cells.append(values[block].tolist())
            cells.append([as_text(flag[:-2]) for flag in flags[block]])
            yield from zip(*cells, strict=True)

    write_rows(file, [*(column.name for column in inputs), *added], lines())
    return table.size, int(np.count_nonzero(flags != ""))
