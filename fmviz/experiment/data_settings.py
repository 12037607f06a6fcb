"""The [data] table of an experiment."""

from dataclasses import dataclass
from typing import Any

from fmviz.experiment.declare import setting

Point = tuple[float, float]

BUILT_IN_DATA = {
    "pokemon-cp": "Pokémon CP",
    "penguins": "Palmer penguins",
    "line": "Generated line",
    "evolution": "Generated evolution",
    "quadrants": "Generated classes",
    "fm-demo": "Generated products",
    "ratings": "Generated ratings",
    "genres": "Generated genres",
}
GENERATORS: dict[str, dict[str, Any]] = {
    "line": {"rows": 200, "noise": 3.0},
    "evolution": {"rows": 80, "noise": 15.0},
    "quadrants": {"rows": 300, "noise": 0.2},
    "fm-demo": {"rows": 200, "noise": 12**-0.5},
    "ratings": {"size": 50, "density": 0.4, "true_rank": 2, "noise": 0.2},
    "genres": {"size": 30, "density": 0.6, "true_rank": 2, "noise": 0.3, "clusters": 3},
}
"""The settings of each generated data set, with their defaults."""
SCALINGS = {"standard": "Standard", "minmax": "Min-max", "none": "None"}


def names_a_file(value: object) -> bool:
    """Of a `source` or an `eval`."""
    return isinstance(value, str) and value != "" and value not in BUILT_IN_DATA


@dataclass(frozen=True, kw_only=True)
class Data:
    source: str = setting("", "Source", "A built-in data set, or the path of a data file.")
    target: str | None = setting(
        None,
        "Target",
        "The column to predict. Auto takes rating, target, label or y, or else the last usable "
        "column that is neither an id nor a time.",
    )
    features: tuple[str, ...] | None = setting(
        None, "Features", "The columns to predict from. Auto takes the other usable columns."
    )
    categorical: tuple[str, ...] = setting(
        (), "Categorical", "Columns to one-hot encode, besides the text and id columns."
    )
    numeric: tuple[str, ...] = setting(
        (),
        "Numeric",
        "Columns to read as numbers whatever they look like. A cell that is no number is missing.",
    )
    eval: float | str = setting(
        0.2,
        "Evaluation",
        "The share of the rows kept out of training to measure the error on (0 for none), or the "
        "path of a second file.",
        at_least=0,
        below=1,
    )
    eval_by: str | None = setting(
        None,
        "Latest by",
        "Evaluate on the rows that come last by this column, in place of a random share.",
    )
    scale: str = setting(
        "standard",
        "Scaling",
        "Standard gives numeric features and the target mean 0 and deviation 1. Min-max maps "
        "numeric features to [0, 1]. Both are fitted on the training rows.",
        choices=SCALINGS,
    )
    seed: int = setting(
        0, "Data seed", "Fixes the split, and generated data, for all runs.", at_least=0
    )

    separator: str | None = setting(
        None, "Separator", 'What stands between cells: "," ";" "|" "::" "tab" or "space".'
    )
    decimal: str | None = setting(
        None, "Decimal mark", "The mark before the fraction.", choices={".": "Point", ",": "Comma"}
    )
    header: int | None = setting(
        None, "Header row", "The line that holds the column names, from 1; 0 for none.", at_least=0
    )
    encoding: str | None = setting(None, "Encoding", "The text encoding, such as utf-8 or gbk.")
    sheet: str | None = setting(None, "Sheet", "The sheet of a workbook to read.")

    text: str = setting("", "Table", "A pasted table, kept in the experiment in place of a file.")
    points: tuple[Point, ...] = setting(
        (), "Points", "Typed or edited training points [x, y], in place of a file."
    )
    eval_points: tuple[Point, ...] = setting(
        (), "Evaluation points", "The evaluation points that go with typed or edited points."
    )

    rows: int | None = setting(
        None, "Rows", "How many rows to generate.", at_least=4, at_most=20_000_000
    )
    noise: float | None = setting(
        None, "Noise", "The deviation of the noise in a generated target.", at_least=0, at_most=1e6
    )
    size: int | None = setting(
        None,
        "Size",
        "How many users to generate, and as many items.",
        at_least=2,
        at_most=1_000_000,
    )
    density: float | None = setting(
        None, "Density", "The share of all user and item pairs that are rated.", above=0, at_most=1
    )
    true_rank: int | None = setting(
        None, "True rank", "The length of the vectors behind the ratings.", at_least=1, at_most=32
    )
    clusters: int | None = setting(
        None, "Clusters", "How many genres the items fall into.", at_least=1, at_most=8
    )
