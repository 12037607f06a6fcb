"""Delimited text, as people save it."""

import dataclasses
import random
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from fmviz.data import limits
from fmviz.data.readers import read_table, text
from fmviz.data.roles import choose_roles
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.progress import Cancelled

NAN = np.nan
CLEAN = "city,size,price\nZürich,1234.5,2000\nParis,-20.25,15\nZürich,3,7\n"
SEMICOLONS = "city;size;price\nZürich;1.234,5;2.000\nParis;-20,25;15\nZürich;3;7\n"
RULED = CLEAN.replace("price\n", "price\n---,---,---\n")


def paste(content, **settings):
    return read_table(Data(text=content, **settings))


def saved(tmp_path, content):
    path = tmp_path / "data.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Data(source=str(path))


def column_of(*cells, **settings):
    return paste("n\tv\n" + "".join(f"1\t{cell}\n" for cell in cells), **settings).column("v")


SAME_AS_CLEAN = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "cp1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "colons": CLEAN.replace(",", "::"),
    "aligned": CLEAN.replace(",", "   ").replace("Paris", ' "Paris"'),
    "padded": CLEAN.replace(",", " , ").replace("15", '"15"'),
    "decimal commas": SEMICOLONS,
    "spaced thousands": SEMICOLONS.replace(".", "\u202f"),
    "thousands": CLEAN.replace("1234.5", '"1,234.5"').replace("2000", '"2,000"'),
    "title": "House prices, 2024\n\n" + CLEAN,
    "padded title": "House prices,,\n,,\n" + CLEAN,
    "metadata": "Source:,census\nRows:,3\n\n" + CLEAN,
    "comments": '# a, b, c, "d\n' * 150 + CLEAN.replace("Paris", "# checked\nParis"),
    "separator hint": "sep=;\n" + SEMICOLONS,
    "code fence": f"```csv\n{CLEAN}```\n",
    "group names": "Place,Values,\n" + CLEAN,
    "units": CLEAN.replace("price\n", "price\n,m2,$\n"),
    "blank rows": CLEAN.replace("Paris", "\n  \n,,\nParis") + ",,\n\n",
    "blank columns": "".join(f",{line.replace(',', ',,')},\n" for line in CLEAN.splitlines()),
    "header again": CLEAN.replace("Paris", "city,size,price\nParis"),
    "footers": CLEAN + "Total,1217.25,2022\n\nSource: the census\n",
    "accounting": CLEAN.replace("-20.25", "(20.25)"),
    "typographic": CLEAN.replace("-20.25", "−２０.25").replace("Zürich,3", "Zu\u0308rich,3"),
    "currency": "city,size,price\nZürich,1234.5,$2000\nParis,-20.25,$15\nZürich,3,$7\n",
    "markdown": "".join(f"|{line}|\n" for line in RULED.replace(",", "|").splitlines()),
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_saved_forms_read_like_the_clean_file(tmp_path, form):
    settings = saved(tmp_path, SAME_AS_CLEAN[form])
    found = dataclasses.asdict(read_table(settings).layout)
    del found["sheets"]
    for table in read_table(settings), read_table(dataclasses.replace(settings, **found)):
        assert table.names == ["city", "size", "price"]
        assert table.column("city").categories().levels == ("Paris", "Zürich")
        assert_array_equal(table.column("size").numbers, [1234.5, -20.25, 3])
        assert_array_equal(table.column("price").numbers, [2000, 15, 7])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("gbk", ["面积", "价格"]), ("big5", ["面積", "價格"]), ("utf-8", ["面積", "價格"])],
)
def test_chinese_encodings(tmp_path, encoding, names):
    content = f"{','.join(names)}\n1,2\n3,4\n".encode(encoding)
    assert read_table(saved(tmp_path, content)).names == names


def test_a_guessed_legacy_encoding_is_noted(tmp_path):
    assert "cp1252" in read_table(saved(tmp_path, CLEAN.encode("cp1252"))).notes[0]


def test_one_sign_among_many_digits_is_utf8(tmp_path):
    content = "city,n\n" + "Paris,1\n" * 300 + "Rome,−2\n"
    assert read_table(saved(tmp_path, content)).column("n").numbers[-1] == -2


@pytest.mark.parametrize("rows", [2, 30, 20_000])
@pytest.mark.parametrize("cell", ["°C", "21°C", "°", "5 µg/m³", "±2", "£5", "½", "é", "×", "©®™§¶"])
def test_valid_utf8_on_every_row_is_utf8(tmp_path, cell, rows):
    content = "n,unit\n" + "".join(f"{n},{cell}\n" for n in range(rows))
    table = read_table(saved(tmp_path, content))
    assert (table.layout.encoding, table.column("unit").cells(-1)) == ("utf-8", [cell])


def test_a_cell_that_names_an_encoding_is_only_data(tmp_path):
    content = "note,unit,n\n" + "charset=cp1252,é,1\n" * 3
    assert read_table(saved(tmp_path, content)).column("unit").cells(-1) == ["é"]


def test_the_encoding_is_found_when_only_a_late_row_shows_it(tmp_path):
    content = ("city,n\n" + "Paris,1\n" * 30_000 + "Café,2\n").encode("cp1252")
    assert read_table(saved(tmp_path, content)).column("city").cells(-1) == ["Café"]


@pytest.mark.parametrize(
    ("content", "names", "size"),
    [
        ("1,2\n3,4\n", ["column1", "column2"], 2),
        ("1,5;2,5\n3,5;4,5\n", ["column1", "column2"], 2),
        ("1,5 2,5\n3,5 4,5\n", ["column1", "column2"], 2),
        ("Results\n\na,1,2\nb,3,4\n", ["column1", "column2", "column3"], 2),
        ('18.0   8\t"ford pinto"\n15.0   ?\t"vw rabbit"\n', ["column1", "column2", "column3"], 2),
        ("1,\n3,4\n5,6\n", ["column1", "column2"], 3),
        ("x,y\n1,2\n", ["x", "y"], 1),
        ("x\n1\n2\n", ["x"], 2),
        ("price\n1,5\n2,5\n", ["price"], 2),
        ("full name\nAnn Lee\nBo Li\n", ["full name"], 2),
        ("colour,shape\nred,round\nred,flat\n", ["colour", "shape"], 2),
        ("x,x,,x_2\n1,2,3,4\n", ["x", "x_3", "column3", "x_2"], 1),
        (",y\n0,2\n1,4\n", ["column1", "y"], 2),
        ("x y\n0 1 2\n1 3 4\n", ["column1", "x", "y"], 2),
        ("# x y\n1 2\n3 4\n", ["x", "y"], 2),
        ("#,y\n1,2\n2,4\n", ["#", "y"], 2),
        ("country,2019,2020\nChad,1.5,2\nPeru,3,4\n", ["country", "2019", "2020"], 2),
        ("age<18,=1+1\n1,2\n", ["age<18", "=1+1"], 1),
        ("n at\n1 10:30\n2 11:30\n", ["n", "at"], 2),
        ("x,y\noops,1\n2,3\n4,5\n", ["x", "y"], 3),
        ("x,y\n1,2\n3,4\noops,5\n", ["x", "y"], 3),
    ],
)
def test_headers(content, names, size):
    table = paste(content)
    assert (table.names, table.size) == (names, size)


def test_settings_override_what_is_found():
    assert paste("1,2\n3,4\n", header=1).names == ["1", "2"]
    assert paste("x,y\n3,4\n", header=0).column("column1").cells() == ["x", "3"]
    assert paste("a,b\nc,d\n1,2\n", header=2).names == ["c", "d"]
    assert paste("a~b\n1~2\n", separator="~").names == ["a", "b"]
    assert_array_equal(column_of("1,234", decimal=",").numbers, [1.234])
    assert_array_equal(column_of("1,234", decimal=".").numbers, [1234])


def test_a_doubtful_comma_follows_the_other_columns_and_is_noted():
    table = paste("x;y\n1,5;1,360\n2,5;2,100\n")
    assert table.column("y").numbers.tolist() == [1.36, 2.1]
    assert 'Read "1,360" as a fraction; "decimal" changes that.' in table.notes


def test_missing_cells_and_short_rows():
    table = paste("x,y\n1,NA\n?,2\n3,\n-,n/a\n#DIV/0!,4\n5\n6,7\n")
    assert_array_equal(table.column("x").numbers, [1, NAN, 3, NAN, NAN, 5, 6])
    assert_array_equal(table.column("y").numbers, [NAN, 2, NAN, NAN, 4, NAN, 7])
    assert table.column("x").cells(1, 4) == ["?", "3", "-"]
    table.column("x").require_numbers("t")


@pytest.mark.parametrize("cell", ["inf", "1e999", "about 3", "3 million", "3%"])
def test_an_odd_cell_is_named_with_its_line(cell):
    column = paste(f'note,x\n"two\nlines",1\n\nb,2\nc,{cell}\nd,4\n').column("x")
    assert_array_equal(column.numbers, [1, 2, NAN, 4])
    with pytest.raises(InputError, match=f'line 6: "{cell}" in column "x".*"numeric"'):
        column.require_numbers("t")


def test_a_unit_is_dropped_only_where_the_column_shares_it():
    assert_array_equal(column_of("5 kg", "6.5 kg", "7 g").numbers, [5, 6.5, NAN])
    assert_array_equal(column_of("5%", "-6%").numbers, [5, -6])
    assert column_of("1A", "2A", "3B").kind == "text"


def test_levels_are_spelt_alike_in_every_file():
    mixed = column_of("10", "b", "2.0", "None", "a", "NA", "c", "02")
    assert mixed.kind == "text"
    assert mixed.categories().levels == ("2", "10", "None", "a", "b", "c")
    assert mixed.categories().codes.tolist() == [1, 4, 0, 2, 3, -1, 5, 0]
    assert mixed.categories() is mixed.categories()
    assert mixed.numbers[0] == 10
    assert column_of("10", "2").categories().levels == ("2", "10")
    long_ids = ("1234567890123456788", "1234567890123456789")
    assert column_of(*reversed(long_ids)).categories().levels == long_ids


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("2024-01-31", "2024-01-31"),
        ("31/01/2024", "2024-01-31"),
        ("1/31/24 1:05 PM", "2024-01-31T13:05"),
        ("31.01.2024 18:00", "2024-01-31T18:00"),
        ("31 Jan 2024", "2024-01-31"),
        ("January 31, 2024", "2024-01-31"),
        ("2024-01-31T10:00:01.5-02:30", "2024-01-31T12:30:01.5"),
        ("18:30", "1970-01-01T18:30"),
        ("18.00.00", "1970-01-01T18:00"),
    ],
)
def test_times_are_seconds(cell, moment):
    column = column_of(cell, "")
    assert column.kind == "time"
    assert_array_equal(column.numbers, [np.datetime64(moment, "ms").astype(int) / 1000, NAN])


@pytest.mark.parametrize(("form", "first"), [("0{}/03/2024", "day"), ("03/0{}/2024", "month")])
def test_dates_that_fit_either_order_are_noted(form, first):
    table = paste("day,y\n" + "".join(f"{form.format(day)},1\n" for day in (1, 2, 3)))
    assert_array_equal(np.diff(table.column("day").numbers), [86400, 86400])
    assert f"{first} first" in table.notes[0]


def test_rows_and_lines_survive_the_edges_of_blocks(monkeypatch):
    content = "note,x\n" + '"a\nb",1\nc,2\n' * 40 + "d,oops\n"
    for size in range(30, 45):
        monkeypatch.setattr(text, "BLOCK", size)
        table = paste(content)
        assert table.column("note").cells() == ["a\nb", "c"] * 40 + ["d"]
        assert table.column("x").odd.line == 122


@pytest.mark.parametrize(
    ("content", "settings", "message"),
    [
        ("", {}, "data.csv is empty"),
        (",,\n\n", {}, "data.csv is empty"),
        ("x,y\n", {}, "no rows of data"),
        (bytes(range(256)) * 4, {}, "data.csv is a binary file"),
        (b"\xd0\xcf\x11\xe0", {}, "Save it as plain .xlsx"),
        ("x;y\n1;2\n1,234;3\n", {}, 'line 3: the comma in "1,234".*"decimal"'),
        ("x,y\n1,2\n1,5,3\n4,5\n", {}, "line 3: .* has 3 cells, but the header has 2"),
        ("x y z\n1 2 3\n4 5\n6 7 8\n", {}, "line 3: .* has 2 cells"),
        ('x,y\n1,2\n"3,4\n5,6\n', {}, "line 3: a quote"),
        (CLEAN, {"header": 9}, 'line 9.*"header"'),
        (CLEAN, {"separator": "tabs"}, 'Did you mean "tab"'),
        (CLEAN, {"encoding": "klingon"}, 'Unknown encoding "klingon"'),
        (CLEAN, {"encoding": "ascii"}, 'not ascii text.*"encoding"'),
    ],
)
def test_refusals_name_the_cause(tmp_path, content, settings, message):
    with pytest.raises(InputError, match=message):
        read_table(dataclasses.replace(saved(tmp_path, content), **settings))


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(InputError, match=r"gone\.csv does not exist"):
        read_table(Data(source=str(tmp_path / "gone.csv")))
    with pytest.raises(InputError, match="is a folder"):
        read_table(Data(source=str(tmp_path)))


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_ROWS", "MAX_COLUMNS", "MAX_CELLS"])
def test_limits(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(InputError, match=r"too many .* the limit is 2"):
        read_table(saved(tmp_path, CLEAN))


def test_progress_rises_and_can_cancel():
    shares = []
    read_table(Data(text=CLEAN), lambda _, share: shares.append(share))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1

    def cancel(activity, share):
        raise Cancelled

    with pytest.raises(Cancelled):
        read_table(Data(text=CLEAN), cancel)


def test_tables_and_roles_need_no_pyarrow():
    code = "import sys, fmviz.data.roles; sys.exit('pyarrow' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def damaged_files(seed, count):
    chance = random.Random(seed)
    samples = [*SAME_AS_CLEAN.values(), "1 0:1 5:2\n0 qid:1 3:1 # a\n", "1::2::3\n4::5::6\n"]
    samples += ["at,y\n2024-01-31 10:00,1\n3 Feb 2024,2\n1/2/24,3\n", "# x y\n1 2\n3 4\n"]
    pieces = [*',;:|"#.-e1 \t\n\r\0٣ſ', "\ufeff", "::", "1e999", "NA", "Total", "1,234", "PK\3\4"]
    for _ in range(count):
        sample = chance.choice([*samples, "", chance.randbytes(30)])
        content = bytearray(sample if isinstance(sample, bytes) else sample.encode())
        for _ in range(chance.randrange(8)):
            start = chance.randrange(len(content) + 1)
            stop = start + chance.choice([0, 0, 0, 1, 2, 20])
            content[start:stop] = chance.choice(pieces).encode()
        yield bytes(content), {"header": chance.choice([None, None, None, 0, 1, 2])}


def test_any_bytes_are_read_or_refused(tmp_path):
    for content, settings in damaged_files(seed=0, count=300):
        try:
            table = read_table(dataclasses.replace(saved(tmp_path, content), **settings))
            for column in table.columns:
                assert len(column.categories().codes) == len(column.cells()) == table.size
                assert not np.isinf(column.numbers).any()
            choose_roles(table, Data())
        except InputError:
            pass
