"""Arrays, sparse matrices and data frames as tables, and embedded in an experiment."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from numpy.testing import assert_array_equal
from scipy import sparse

from fmviz.data.dataset import load_dataset
from fmviz.data.in_memory import data_of, table_of
from fmviz.errors import InputError


def test_every_float_survives_embedding():
    random = np.random.default_rng(0)
    X = random.normal(size=(300, 3)) * 10.0 ** random.integers(-300, 300, (300, 3))
    X[:, 1] = 20240101 + np.arange(300) % 28  # looks like a date
    X[:, 2] = 1.234 + np.arange(300)  # looks like thousands
    y = random.normal(size=300).astype(np.float32)
    dataset = load_dataset(data_of(X, y))
    assert dataset.roles.features == ("x0", "x1", "x2")
    assert_array_equal(np.array([c.numbers for c in dataset.table.columns]).T, np.c_[y, X])


@pytest.mark.parametrize("as_frame", [pd.DataFrame, pa.table])
def test_a_frame_keeps_its_names_and_kinds(as_frame):
    columns = {
        "note, typed": ["# a", 'b "c"', "d\ne", "Total"],
        "userId": [2**60 + 1, 2**60 + 2, 7, 7],
        "grade": pd.Categorical([3, 1, 3, 1]),
        "y": [True, False, True, True],
        "when": pd.to_datetime(["1970-01-02", "2001-01-01", "2002-01-01", "2003-01-01"]),
    }
    dataset = load_dataset(data_of(as_frame(columns), [1.5, 2.5, 3.5, 4.5]))
    table = dataset.table
    assert (dataset.roles.target, dataset.roles.features) == ("y_", tuple(columns))
    assert dataset.roles.categorical == {"note, typed", "userId", "grade"}
    assert table.column("note, typed").cells() == columns["note, typed"]
    assert table.column("userId").categories().levels == ("7", str(2**60 + 1), str(2**60 + 2))
    assert table.column("grade").cells() == ["3", "1", "3", "1"]
    assert table.column("y").numbers.tolist() == [1, 0, 1, 1]
    assert table.column("when").numbers[0] == 86_400


def test_binned_sparse_and_nullable_columns():
    columns = {
        "bin": pd.cut([1, 4, 1], [0, 2, 5]),
        "dummy": pd.arrays.SparseArray([0, 1, 0]),
        "count": pd.array([1, None, 3], "Int64"),
    }
    cells = [column.cells() for column in table_of(pd.DataFrame(columns)).columns[1:]]
    assert cells == [["(0, 2]", "(2, 5]", "(0, 2]"], ["0", "1", "0"], ["1", "", "3"]]


def test_one_named_series_predicts_another():
    data = data_of(pd.Series([1, 2, 3], name="cp"), pd.Series(["no", "yes", "no"], name="won"))
    roles = load_dataset(data).roles
    assert (roles.features, roles.target, roles.classes) == (("cp",), "won", ("no", "yes"))


def test_lists_may_mix_text_and_number_columns():
    table = table_of([["a", 1.5], ["b", 2]], [[1], [2]])
    assert [column.kind for column in table.columns] == ["number", "text", "number"]


def test_rows_with_a_missing_cell_are_dropped_and_counted():
    frame = pd.DataFrame({"a": [1, np.nan, 3, 4, 5], "b": ["u", "v", None, "u", "v"]})
    assert load_dataset(data_of(frame, [1, 2, 3, 4, 6])).dropped == {"a": 1, "b": 1}


def test_a_sparse_matrix_survives_embedding():
    matrix = sparse.random_array((50, 40), density=0.05, rng=0).tolil()
    matrix[0] = 0
    y = np.random.default_rng(0).normal(size=50)
    table = load_dataset(data_of(matrix, y)).table
    starts, ids, values = table.sparse
    assert_array_equal(
        sparse.csr_array((values, ids, starts), (50, 40)).toarray(), matrix.toarray()
    )
    assert_array_equal(table.columns[0].numbers, y)


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        (np.ones((3, 2)), [1, 2], "X has 3 rows, and y has 2"),
        (np.ones((3, 2)), np.ones((3, 2)), "y must be one column"),
        (np.ones((3, 2, 2)), [1, 2, 3], "rows and columns"),
        (np.ones((0, 2)), [], "X is empty"),
        (pd.DataFrame([[1, 2]], columns=["a", "a"]), [1], 'two columns named "a"'),
        (pd.DataFrame({"a": [1, "b"]}), [1, 2], '"a" must hold only numbers, or only text'),
        (sparse.csr_array([[np.nan], [1]]), [1, 2], "finite"),
    ],
)
def test_refusals_name_the_cause(X, y, message):
    with pytest.raises(InputError, match=message):
        data_of(X, y)
