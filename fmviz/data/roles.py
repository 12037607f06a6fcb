"""Which column is the target, which are features, and which of those are categories."""

from collections.abc import Sequence
from dataclasses import dataclass

from fmviz.data.looks import (
    ALMOST_EMPTY,
    TIMES,
    is_id,
    is_time,
    is_unnamed_ratings,
    name_in_words,
    positivity,
    why_unusable,
)
from fmviz.data.table import Column, Table, quoted
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.language import later, tr
from fmviz.text import all_of

TARGET_NAMES = ("rating", "target", "label", "y")
NAMES_IN_A_NOTE = 6


@dataclass(frozen=True)
class Roles:
    target: str
    features: tuple[str, ...]  # empty for sparse cells, which are the features themselves
    categorical: frozenset[str]  # the features to one-hot encode
    ids: tuple[str, ...]  # the categorical features that are ids, such as userId
    classes: tuple[str, str] | None  # negative and positive level of a two-valued target
    notes: tuple[str, ...]  # each automatic choice, a sentence each


def choose_roles(table: Table, settings: Data) -> Roles:
    """The roles that `settings` name, and a sound choice for those that they leave open."""
    _check(table, settings)
    notes: list[str] = []
    is_ratings = is_unnamed_ratings(table)
    id_like = table.columns[:2] if is_ratings else filter(is_id, table.columns)
    ids = [column for column in id_like if column.name not in settings.numeric]
    unusable = {
        column: reason
        for column in table.columns
        if (reason := why_unusable(column, table, ids, settings))
    }

    if settings.target:
        target = table.column(settings.target)
    else:
        target = table.columns[2] if is_ratings else _default_target(table, settings, ids, unusable)
        notes.append(tr("The target is {target}.", target=quoted(target.name)))
    classes = _classes(target, table.name, settings)
    if classes:
        negative, positive = map(quoted, classes)
        notes.append(
            tr(
                "The target has two values, so {positive} is classified against {negative}.",
                positive=positive,
                negative=negative,
            )
        )

    if table.sparse is not None:
        features = []
    elif settings.features:
        features = [table.column(n) for n in dict.fromkeys(settings.features) if n != target.name]
    else:
        others = [column for column in table.columns if column is not target]
        features = _default_features(others, ids, unusable, notes)
    if not features and table.sparse is None:
        raise InputError(
            tr(
                "{table} has no usable column to predict {target} from. Name some under "
                '"features". {notes}',
                table=table.name,
                target=quoted(target.name),
                notes=" ".join(notes),
            ).strip()
        )

    ids = [column for column in features if column in ids]
    categorical = _categorical(features, ids, table.name, settings, notes)
    return Roles(target.name, _names(features), categorical, _names(ids), classes, tuple(notes))


def _check(table: Table, settings: Data) -> None:
    for name in (*(settings.features or ()), *settings.categorical, *settings.numeric):
        table.column(name)
    for name in settings.numeric:
        if name in settings.categorical:
            raise InputError(
                tr('Column "{name}" cannot be both "numeric" and "categorical".', name=name)
            )
    if table.size < 2:
        raise InputError(
            tr("{table} has only one row of data. Training needs at least two.", table=table.name)
        )
    if len(table.columns) < 2 and table.sparse is None:
        raise InputError(
            tr(
                "{table} has only one column, {column}. Training needs a target and a feature. If "
                'the file has more columns, set "separator".',
                table=table.name,
                column=quoted(table.names[0]),
            )
        )


def _default_target(
    table: Table, settings: Data, ids: list[Column], unusable: dict[Column, str]
) -> Column:
    if table.sparse is not None:
        return table.columns[0]
    free = [column for column in table.columns if column.name not in (settings.features or ())]
    for name in TARGET_NAMES:
        for column in free:
            if name_in_words(column) == name:
                return column
    usable = [
        column
        for column in reversed(free)
        if column not in unusable and column not in ids and not (column.named and is_time(column))
    ]
    if not usable:
        raise InputError(
            tr(
                '{table} has no column that looks like a target. Name one under "target": '
                "{columns}.",
                table=table.name,
                columns=_listed(table.columns),
            )
        )
    predictable = (column for column in usable if column.kind != "text" or column.distinct == 2)
    return next(predictable, usable[0])


def _classes(target: Column, table_name: str, settings: Data) -> tuple[str, str] | None:
    """The two classes of a target, or None for a regression. Any other target is refused."""
    if not target.filled:
        raise InputError(
            tr(
                '{table}: the target {target} has no values. Name another column under "target".',
                table=table_name,
                target=quoted(target.name),
            )
        )
    if target.name in settings.numeric:
        _require_a_number(target, table_name)
        return None
    if target.kind != "text" and target.name not in settings.categorical:
        target.require_numbers(table_name)
        if target.distinct != 2 or target.filled == 2:
            return None
    levels = target.categories().levels
    if len(levels) != 2:
        raise _neither_numbers_nor_classes(target, table_name)
    negative, positive = sorted(levels, key=positivity)
    return negative, positive


def _neither_numbers_nor_classes(target: Column, table_name: str) -> InputError:
    levels, odd = target.categories().levels, target.odd
    categories = (
        tr("1 category") if len(levels) == 1 else tr("{count:,} categories", count=len(levels))
    )
    shown = ", ".join(map(quoted, levels[:4])) + (", ..." if len(levels) > 4 else "")
    sentences = (
        tr(
            "{table}: the target {target} has {categories} ({shown}), but a target must hold "
            "numbers or exactly two classes.",
            table=table_name,
            target=quoted(target.name),
            categories=categories,
            shown=shown,
        ),
        tr("Line {line} holds {value}.", line=odd.line, value=quoted(odd.value)) if odd else "",
        tr('Name another column under "target".'),
    )
    return InputError(" ".join(filter(None, sentences)))


def _require_a_number(column: Column, table_name: str) -> None:
    if not column.span[0] <= column.span[1]:
        raise InputError(
            tr(
                "{table}: column {column} holds no numbers.",
                table=table_name,
                column=quoted(column.name),
            )
        )


def _default_features(
    others: list[Column], ids: list[Column], unusable: dict[Column, str], notes: list[str]
) -> list[Column]:
    left_out = {column: unusable[column] for column in others if column in unusable}
    usable = [column for column in others if column not in left_out]
    usable_ids = [column for column in usable if column in ids]
    if len(usable_ids) >= 2:
        for column in usable:
            if column not in usable_ids:
                left_out[column] = (
                    TIMES if is_time(column) else later("the ids alone are the features")
                )
        usable = usable_ids
    if not usable:  # a series: only its time or its row number is there to predict from
        axes = [c for c, why in left_out.items() if c.kind != "text" and why != ALMOST_EMPTY]
        usable = sorted(axes, key=lambda column: column.kind != "time")[:1]
        for column in usable:
            del left_out[column]
            notes.append(
                tr("{column} is the feature, as there is no other.", column=quoted(column.name))
            )
    for reason in dict.fromkeys(left_out.values()):
        columns = [column for column, why in left_out.items() if why == reason]
        notes.append(
            tr("Left out {columns}: {reason}.", columns=_listed(columns), reason=tr(reason))
        )
    return usable


def _categorical(
    features: list[Column], ids: list[Column], table_name: str, settings: Data, notes: list[str]
) -> frozenset[str]:
    chosen, text = [], []
    for column in features:
        if column.name in settings.numeric:
            _require_a_number(column, table_name)
        elif not column.filled:
            raise InputError(
                tr(
                    "{table}: column {column} has no values.",
                    table=table_name,
                    column=quoted(column.name),
                )
            )
        elif column.name in settings.categorical or column in ids:
            chosen.append(column)
        elif column.kind == "text":
            text.append(column)
        else:
            column.require_numbers(table_name)
    if ids:
        notes.append(
            tr("Read {columns} as ids, one category for each value.", columns=_listed(ids))
        )
    if text:
        notes.append(tr("Read the text in {columns} as categories.", columns=_listed(text)))
    notes.extend(filter(None, map(_note_on_lookalikes, text)))
    return frozenset(_names(chosen + text))


def _note_on_lookalikes(column: Column) -> str | None:
    """Levels that differ only in case or a final stop may be slips, but may be meant."""
    seen: dict[str, str] = {}
    for level in column.categories().levels[:1000]:
        first = seen.setdefault(level.casefold().rstrip("."), level)
        if first != level:
            return tr(
                "{first} and {level} in {column} are kept apart.",
                first=quoted(first),
                level=quoted(level),
                column=quoted(column.name),
            )
    return None


def _names(columns: Sequence[Column]) -> tuple[str, ...]:
    return tuple(column.name for column in columns)


def _listed(columns: Sequence[Column]) -> str:
    names = [quoted(column.name) for column in columns[:NAMES_IN_A_NOTE]]
    if len(columns) > len(names):
        names.append(tr("{count:,} more", count=len(columns) - len(names)))
    return all_of(names)
