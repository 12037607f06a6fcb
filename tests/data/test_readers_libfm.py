import numpy as np
import pytest

from fmviz.data.readers import read_table
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data


def test_labels_ids_and_values():
    table = read_table(Data(text="# three rows\n+1 qid:3 5:2 0:1.5 # a\n\n-1\n2\t4000000000:1e-3 "))
    assert table.names == ["label"]
    assert table.column("label").numbers.tolist() == [1, -1, 2]
    assert table.sparse.starts.tolist() == [0, 2, 2, 3]
    assert table.sparse.ids.tolist() == [5, 0, 4_000_000_000]
    assert table.sparse.values.tolist() == [2, 1.5, 0.001]


def test_rows_to_predict_need_no_label():
    table = read_table(Data(text="0:1 5:1\n3:1\n"))
    assert np.isnan(table.column("label").numbers).all()
    assert table.sparse.starts.tolist() == [0, 2, 3]


@pytest.mark.parametrize("pair", ["3:x", "-3:1", "3", "3:inf", "3:1e999", "1:2", "9" * 20 + ":1"])
def test_a_faulty_pair_is_named_with_its_line(pair):
    with pytest.raises(InputError, match=f'line 3: "{pair}"'):
        read_table(Data(text=f"1 1:1\n\n0 1:1 {pair}\n"))
