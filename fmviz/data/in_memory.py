"""Arrays, sparse matrices and data frames become a table, or the [data] of an experiment."""

import io
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from scipy import sparse

from fmviz.data.roles import choose_roles
from fmviz.data.table import Categories, Column, SparseCells, Table
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data

SPARSE_TARGET = "label"  # as in a libFM file


def is_frame(X: Any) -> bool:
    return hasattr(X, "columns")


def table_of(X: Any, y: Any = None, names: Sequence[str] | None = None) -> Table:
    """The target, all missing if there is no `y`, and then the columns of `X`.

    `names` replace the columns' own, which are x0, x1, ... where `X` gives none.
    """
    cells, features = None, []
    if sparse.issparse(X):
        cells, target_name = _sparse_cells(X), SPARSE_TARGET
        size = len(cells.starts) - 1
    else:
        own_names, arrays = _split_into_columns(X)
        names = names or own_names
        features = [_column(name, array) for name, array in zip(names, arrays, strict=True)]
        size, target_name = len(arrays[0]), _tidy(getattr(y, "name", None)) or "y"
        while target_name in names:
            target_name += "_"
    target = _column(target_name, np.full(size, np.nan) if y is None else _one_column(y))
    if len(target.numbers) != size:
        raise InputError(f"X has {size:,} rows, and y has {len(target.numbers):,}.")
    return Table("X", (target, *features), cells)


def data_of(X: Any, y: Any) -> Data:
    """Settings that hold these data as text, and leave nothing about reading them to a guess."""
    table = table_of(X, y)
    target, *features = table.names
    if table.sparse is not None:
        return Data(text=_libfm_text(table), target=target, separator="space", decimal=".")
    roles = choose_roles(table, Data(target=target, features=tuple(features)))
    return Data(
        text=_csv_text(table),
        target=target,
        features=roles.features,
        categorical=tuple(name for name in features if name in roles.categorical),
        separator=",",
        decimal=".",
        header=1,
    )


def _split_into_columns(X: Any) -> tuple[list[str], list[Any]]:
    if hasattr(X, "iloc") and is_frame(X):
        titles, arrays = list(X.columns), [column for _, column in X.items()]
    elif is_frame(X):
        frame = pa.table(X)
        titles, arrays = frame.column_names, frame.columns
    else:
        matrix = np.asarray(X) if hasattr(X, "dtype") else np.array(X, object)
        if matrix.ndim not in (1, 2):
            raise InputError(f"X must have rows and columns, and its shape is {matrix.shape}.")
        arrays = [matrix] if matrix.ndim == 1 else list(matrix.T)
        titles = [getattr(X, "name", None)] * len(arrays)
    if not arrays or not len(arrays[0]):
        raise InputError("X is empty.")
    names = [_tidy(title) or f"x{place}" for place, title in enumerate(titles)]
    if len(set(names)) < len(names):
        twice = next(name for name in names if names.count(name) > 1)
        raise InputError(f'X has two columns named "{twice}".')
    return names, arrays


def _tidy(title: Any) -> str:
    """A name as the readers would give it back, or "" for what is no text."""
    if not isinstance(title, str):
        return ""
    return unicodedata.normalize("NFC", re.sub(r"[\r\n]", " ", title)).strip()


def _one_column(y: Any) -> Any:
    if np.ndim(y) == 1:
        return y
    if np.shape(y)[1:] != (1,):
        raise InputError(f"y must be one column, and its shape is {np.shape(y)}.")
    return np.asarray(y)[:, 0]


def _column(name: str, values: Any) -> Column:
    if isinstance(values, np.ndarray) and values.dtype.kind in "fb":
        return Column.of_numbers(name, values)
    try:
        return _typed_column(name, _as_arrow(values))
    except (pa.ArrowException, OverflowError):
        raise InputError(f'Column "{name}" must hold only numbers, or only text.') from None


def _as_arrow(values: Any) -> pa.Array:
    if hasattr(values, "sparse"):  # as pandas.get_dummies may give
        values = values.sparse.to_dense()
    categories = getattr(getattr(values, "cat", None), "categories", None)
    if categories is not None and categories.dtype.kind == "O":  # the intervals of pandas.cut, say
        values = values.cat.rename_categories(str)
    cells = values if isinstance(values, pa.ChunkedArray) else pa.array(values, from_pandas=True)
    return cells.combine_chunks() if isinstance(cells, pa.ChunkedArray) else cells


def _typed_column(name: str, cells: pa.Array) -> Column:
    kind, types = cells.type, pa.types
    if types.is_dictionary(kind):
        # Through the plain values, so that a category 7 is spelt as the number 7 is.
        plain = _typed_column(name, cells.dictionary)
        codes, levels = plain.categories()
        return Column.of_labels(name, np.append(codes, -1)[_codes(cells)], levels)
    if types.is_string(kind) or types.is_large_string(kind) or types.is_string_view(kind):
        return Column.of_labels(name, *_sorted_levels(cells.cast(pa.large_string())))
    if types.is_timestamp(kind) or types.is_date(kind) or types.is_duration(kind):
        unit = pa.duration("us") if types.is_duration(kind) else pa.timestamp("us")
        ticks = cells.cast(unit, safe=False).cast(pa.int64())
        return Column.of_numbers(name, ticks.to_numpy(zero_copy_only=False) / 1e6)
    numbers = cells.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False)
    if types.is_integer(kind) and (np.abs(numbers) >= 2**53).any():  # ids too long for a float
        return Column(name, "number", numbers, _sorted_levels(cells))
    return Column.of_numbers(name, numbers)


def _codes(cells: pa.DictionaryArray) -> Any:
    return cells.indices.cast(pa.int64()).fill_null(-1).to_numpy()


def _sorted_levels(cells: pa.Array) -> Categories:
    levels = pc.unique(cells).drop_null().sort()
    codes = pc.index_in(cells, levels).fill_null(-1).to_numpy()
    return Categories(codes, tuple(map(str, levels.to_pylist())))


def _sparse_cells(X: Any) -> SparseCells:
    matrix = sparse.csr_array(X, dtype=np.float64, copy=True)
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    if matrix.ndim != 2 or not np.isfinite(matrix.data).all():
        raise InputError("A sparse X must have rows and columns of finite numbers.")
    return SparseCells(matrix.indptr, matrix.indices, matrix.data)


def _csv_text(table: Table) -> str:
    arrays = [
        pa.array(column.cells() if column.labels else column.numbers, from_pandas=True)
        for column in table.columns
    ]
    content = io.BytesIO()
    pyarrow.csv.write_csv(pa.table(arrays, names=table.names), content)
    return content.getvalue().decode()


def _libfm_text(table: Table) -> str:
    assert table.sparse is not None
    starts, ids, values = table.sparse
    texts = (pa.array(numbers).cast(pa.string()) for numbers in (ids, values))
    pairs = pa.LargeListArray.from_arrays(starts, pc.binary_join_element_wise(*texts, ":"))
    labels = (re.sub(r"[\s:;#]", "_", cell) or "?" for cell in table.columns[0].cells())
    rows = pc.binary_join(pairs, " ").to_pylist()
    return "".join(f"{label} {row}\n" for label, row in zip(labels, rows, strict=True))
