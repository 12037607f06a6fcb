"""Which column is the target, which are features, and which of those are categories."""

from dataclasses import dataclass

from fmviz.data.table import Table
from fmviz.experiment.data_settings import Data


@dataclass(frozen=True)
class Roles:
    target: str
    features: tuple[str, ...]  # empty for sparse cells, which are the features themselves
    categorical: frozenset[str]  # the features to one-hot encode
    ids: tuple[str, ...]  # the categorical features that are ids, such as userId
    classes: tuple[str, str] | None  # negative and positive level of a two-valued target
    notes: tuple[str, ...]  # each automatic choice, a sentence each


def choose_roles(table: Table, settings: Data) -> Roles:
    target = table.column(settings.target or table.names[-1]).name
    features = settings.features or tuple(name for name in table.names if name != target)
    text = {name for name in features if table.column(name).kind == "text"}
    return Roles(target, features, frozenset(text | set(settings.categorical)), (), None, ())
