"""What was understood of a table, for a person to check and correct before training."""

from dataclasses import dataclass, field, replace

from fmviz.data.dataset import load_dataset
from fmviz.data.roles import Roles
from fmviz.data.sources import load_table
from fmviz.data.table import Column, Layout, Table
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.language import tr
from fmviz.progress import Progress, quietly
from fmviz.text import counted, number

FIRST_CELLS = 6


@dataclass(frozen=True)
class ColumnPreview:
    name: str
    holds: str
    first_cells: tuple[str, ...]
    role: str  # target, number, category or unused
    roles: tuple[str, ...]  # those that it could have
    has_odd_cells: bool


@dataclass(frozen=True)
class Preview:
    layout: Layout = field(default_factory=Layout)
    columns: tuple[ColumnPreview, ...] = ()
    notes: tuple[str, ...] = ()
    error: str = ""


def preview(settings: Data, progress: Progress = quietly) -> Preview:
    """A table whose columns cannot be used as they are is still shown, beside the reason."""
    table = load_table(settings, progress)
    try:
        dataset = load_dataset(settings, progress=progress)
    except InputError as error:
        roles, notes, problem = _roles_as_said(table, settings), (), str(error)
    else:
        used = dataset.train.size + (dataset.eval.size if dataset.eval.table is table else 0)
        roles, notes, problem = dataset.roles, (_summary(table, used), *dataset.notes), ""  # type: ignore[assignment]
    columns = tuple(_describe(column, table, roles) for column in table.columns)
    return Preview(table.layout, columns, notes, problem)


def preview_of_reading(settings: Data, progress: Progress = quietly) -> Preview:
    table = load_table(settings, progress)
    roles = _roles_as_said(table, settings)
    columns = tuple(_describe(column, table, roles) for column in table.columns)
    return Preview(table.layout, columns, (_summary(table, table.size), *table.notes))


def with_role(settings: Data, shown: Preview, index: int, role: str) -> Data:
    """The settings that give one column this role, and leave the others as they are shown."""
    roles = {column.name: column.role for column in shown.columns}
    changed = shown.columns[index]
    if role == "target":
        roles = {name: "unused" if was == "target" else was for name, was in roles.items()}
    roles[changed.name] = role
    others = tuple(name for name in settings.numeric if name != changed.name)
    categorical = tuple(name for name in settings.categorical if name != changed.name)
    insists = role == "number" or (role == "target" and changed.has_odd_cells)
    features = tuple(name for name, each in roles.items() if each in ("number", "category"))
    return replace(
        settings,
        target=next((name for name, each in roles.items() if each == "target"), None),
        features=None if role == "target" and not settings.features else features or None,
        categorical=categorical + (changed.name,) * (role == "category"),
        numeric=others + (changed.name,) * insists,
    )


def _summary(table: Table, used: int) -> str:
    rows = counted(table.size, "row")
    if table.sparse is None:
        return tr("{used:,} of {rows} are used.", used=used, rows=rows)
    return tr(
        "{used:,} of {rows} are used, with {count:,} libFM values.",
        used=used,
        rows=rows,
        count=len(table.sparse.ids),
    )


def _roles_as_said(table: Table, settings: Data) -> Roles:
    target = settings.target or table.names[-1]
    features = settings.features or tuple(name for name in table.names if name != target)
    text = {c.name for c in table.columns if c.kind == "text" and c.name not in settings.numeric}
    return Roles(target, features, frozenset(text | {*settings.categorical}), (), None, ())


def _describe(column: Column, table: Table, roles: Roles) -> ColumnPreview:
    low, high = column.span
    holds = {
        "number": tr("numbers, {low} to {high}", low=number(low, 3), high=number(high, 3)),
        "text": tr("text, {values}", values=counted(column.distinct, "value"))
        if column.kind == "text"
        else "",
        "time": tr("dates or times"),
    }[column.kind]
    if column.filled < table.size:
        missing = table.size - column.filled
        holds = (
            tr("{holds}; {missing:,} missing", holds=holds, missing=missing)
            if column.filled
            else tr("nothing")
        )
    odd = column.odd if column.kind == "number" else None
    if odd:
        holds = tr("{holds}; {total:,} not numbers", holds=holds, total=odd.total)
    role = "category" if column.name in roles.categorical else "number"
    role = (
        "target"
        if column.name == roles.target
        else role
        if column.name in roles.features
        else "unused"
    )
    possible = (
        "target",
        *(["number"] if low <= high or role == "number" else []),
        "category",
        "unused",
    )
    first = tuple(column.cells(0, FIRST_CELLS))
    return ColumnPreview(
        column.name, holds, first, role, possible if table.sparse is None else (role,), bool(odd)
    )
