import numpy as np
import pytest

from fmviz.data.readers import read_table
from fmviz.data.roles import choose_roles
from fmviz.data.table import Column, Table
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data

ODD = "x,y\n1,1\n2,2\nabout 3,3\n4,4\n"


def roles_of(rows, **settings):
    data = Data(text=rows.replace(" / ", "\n"), **settings)
    return choose_roles(read_table(data), data)


@pytest.mark.parametrize(
    ("rows", "target", "features"),
    [
        ("x,z / 1,5 / 2,7 / 3,6", "z", ("x",)),
        ("Y,a,b / 1,5,2 / 2,7,1 / 3,6,9", "Y", ("a", "b")),
        ("1,5 / 2,7 / 3,6", "column2", ("column1",)),
        (",a,b / 0,5,2 / 1,7,1 / 2,6,9", "b", ("a",)),
        ("a,b,id / 5,2,11 / 7,1,17 / 6,9,12", "b", ("a",)),
        ("name,a,b,notes / Al,5,2, / Bo,7,1,hm / Cy,6,9,", "b", ("a",)),
        ("a,b,day / 5,2,2024-01-01 / 7,1,2024-01-02 / 6,9,2024-01-03", "b", ("a",)),
        ("day,b / 2024-01-01,2 / 2024-01-02,1 / 2024-01-03,9", "b", ("day",)),
        (
            "a,b,timestamp / 5,2,1700000000 / 7,1,1700000060 / 6,9,1700000090",
            "b",
            ("a", "timestamp"),
        ),
        ("date,a,b,seen / 45293,5,2,ok / 45294,7,1,ok / 45299,6,9,ok", "b", ("a",)),
        ("a,b,kind / 5,2,p / 7,1,q / 6,9,r / 1,3,p", "b", ("a", "kind")),
    ],
)
def test_default_target_and_features(rows, target, features):
    roles = roles_of(rows)
    assert (roles.target, roles.features, roles.classes) == (target, features, None)


@pytest.mark.parametrize(
    ("name", "is_id"),
    [(name, True) for name in ("userId", "placeID", "user_id", "item", "userid", "user_id:token")]
    + [(name, False) for name in ("humid", "acid", "GRID", "users", "item_count")],
)
def test_integer_columns_named_like_ids_are_categories(name, is_id):
    roles = roles_of(f"{name},x,y / 7,1,1 / 7,2,2 / 9,3,4")
    assert roles.features == (name, "x")
    assert (name in roles.categorical) == (name in roles.ids) == is_id


def test_two_ids_are_the_features():
    roles = roles_of("userId,movieId,rating,timestamp / 1,7,4,964982703 / 1,8,3,9 / 2,7,5,9")
    assert (roles.target, roles.features) == ("rating", ("userId", "movieId"))
    assert roles.ids == roles.features
    assert 'Left out "timestamp": dates or times.' in roles.notes


@pytest.mark.parametrize("separator", ["::", "\t", ","])
def test_ratings_without_a_header(separator):
    rows = "1,7,4,881250949 / 1,8,3,891717742 / 2,7,5,878887116"
    roles = roles_of(rows.replace(",", separator))
    assert (roles.target, roles.features) == ("column3", ("column1", "column2"))
    assert roles.ids == roles.features


@pytest.mark.parametrize(
    "classes",
    [("0", "1"), ("-1", "1"), ("2", "10"), ("no", "Yes"), ("unpaid", "paid"), ("cat", "dog")],
)
def test_two_values_are_classes(classes):
    negative, positive = classes
    assert roles_of(f"x,y / 1,{positive} / 2,{negative} / 3,{positive}").classes == classes


def test_two_values_can_be_a_regression():
    assert roles_of("x,y / 1,2 / 2, / 3,6").classes is None
    assert roles_of("x,y / 1,0 / 2,1 / 3,1", numeric=("y",)).classes is None


def test_odd_cells_matter_only_in_a_column_that_is_used():
    assert roles_of(ODD, numeric=("x",)).categorical == set()
    assert roles_of(ODD, categorical=("x",)).categorical == {"x"}
    assert roles_of("x,a,y / 1,1,1 / 2,5,2 / oops,2,3", features=("a",)).features == ("a",)


def test_named_columns_are_used_whatever_they_look_like():
    rows = "name,user,y / Al,1,2 / Bo,1,1 / Cy,2,9"
    assert roles_of(rows, features=("name",)).categorical == {"name"}
    assert roles_of(rows, numeric=("user",)).ids == ()


def test_labels_that_look_alike_are_noted():
    roles = roles_of("city,y / Rome,1 / rome,2 / Rome,3")
    assert '"Rome" and "rome" in "city" are kept apart.' in roles.notes


def test_sparse_text_has_only_a_target():
    roles = roles_of("+1 1:1 / -1 2:1 / +1 3:1")
    assert (roles.target, roles.features, roles.classes) == ("label", (), ("-1", "1"))


def test_a_table_made_in_memory():
    user = Column.of_labels("user", np.array([0, 0, 1]), ["Al", "Bo"])
    table = Table("made", (user, Column.of_numbers("y", np.array([1.0, 2.5, 3.0]))))
    assert choose_roles(table, Data()).ids == ("user",)
    assert table.column("y").cells() == ["1", "2.5", "3"]


@pytest.mark.parametrize(
    ("rows", "settings", "message"),
    [
        (ODD, {}, 'line 4: "about 3".*"numeric".*"categorical"'),
        (ODD, {"target": "x"}, 'line 4: "about 3"'),
        ("x,y / 1,2", {}, "only one row"),
        ("x / 1 / 2", {}, "only one column"),
        ("x,y / 1,a / 2,b / 3,c", {}, 'target "y" has 3 categories'),
        ("x,y / 1, / 2,", {}, 'target "y" has no values'),
        ("1:1 / 2:1", {}, "has no values"),
        ("size,y / 1,2 / 3,4", {"target": "sise"}, 'Did you mean "size"'),
        ("size,y / 1,2 / 3,4", {"features": ("sise",)}, 'Did you mean "size"'),
        ("size,y / 1,2 / 3,4", {"categorical": ("sise",)}, 'Did you mean "size"'),
        ("size,y / 1,2 / 3,4", {"numeric": ("sise",)}, 'Did you mean "size"'),
        ("x,y / 1,2 / 3,4", {"numeric": ("x",), "categorical": ("x",)}, "cannot be both"),
        ("x,y / a,2 / b,4", {"numeric": ("x",)}, "holds no numbers"),
        ("name,y / Al,2 / Bo,4", {}, "no usable column"),
    ],
)
def test_refusals_name_the_cause(rows, settings, message):
    with pytest.raises(InputError, match=message):
        roles_of(rows, **settings)
