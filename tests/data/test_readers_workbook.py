import datetime
import random

import openpyxl
import pytest

from fmviz.data import limits
from fmviz.data.readers import read_table
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data


@pytest.fixture
def path(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Cover"
    book.active["A1"] = "Prices"
    sheet = book.create_sheet("Data")
    for row in (
        [],
        [None, "House prices"],
        [],
        [None, "day", "size", "typed", "sold"],
        [None, datetime.date(1970, 1, 2), 1.234, "1,5", True],
        [None, datetime.datetime(1970, 1, 3, 0, 1), 20, "2,5", False],
        [None, datetime.date(1970, 1, 4), 3, "oops", True],
    ):
        sheet.append(row)
    other = book.create_sheet("Other")
    other.append(["x", "y"])
    other.append([1, 2])
    book.save(tmp_path / "book.xlsx")
    return tmp_path / "book.xlsx"


def test_the_first_sheet_with_a_table_is_read(path):
    table = read_table(Data(source=str(path)))
    assert (table.layout.sheet, table.layout.header) == ("Data", 4)
    assert table.layout.sheets == ("Cover", "Data", "Other")
    assert table.names == ["day", "size", "typed", "sold"]
    assert table.column("day").numbers.tolist() == [86400, 172860, 259200]
    assert table.column("size").numbers.tolist() == [1.234, 20, 3]
    assert table.column("typed").numbers[:2].tolist() == [1.5, 2.5]
    assert table.column("typed").odd.line == 7
    assert table.column("sold").categories().levels == ("FALSE", "TRUE")


def test_a_decimal_comma_leaves_stored_numbers_alone(path):
    assert read_table(Data(source=str(path), decimal=",")).column("size").numbers[0] == 1.234


def test_a_sheet_is_chosen_by_name(path):
    assert read_table(Data(source=str(path), sheet="Other")).names == ["x", "y"]
    with pytest.raises(InputError, match='Did you mean "Other"'):
        read_table(Data(source=str(path), sheet="othr"))


def test_a_far_away_cell_is_refused(path):
    book = openpyxl.load_workbook(path)
    book["Data"]["XFD1048576"] = 1
    book.save(path)
    with pytest.raises(InputError, match="row 1,048,576 and column 16,384"):
        read_table(Data(source=str(path)))


def test_the_unpacked_size_is_limited(path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", path.stat().st_size)
    with pytest.raises(InputError, match="when unpacked"):
        read_table(Data(source=str(path)))


def test_a_cut_off_workbook_is_refused(path):
    content, chance = path.read_bytes(), random.Random(0)
    for _ in range(10):
        path.write_bytes(content[: chance.randrange(4, len(content) - 30)])
        with pytest.raises(InputError, match=r"book\.xlsx"):
            read_table(Data(source=str(path)))
