"""The fit: the rows, each run's prediction, and the selected run's residuals."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from fmviz.arrays import Floats, Ints, Rows, spread_sample
from fmviz.data.dataset import Part
from fmviz.data.features import Numeric, OneHot
from fmviz.data.table import Column, Table
from fmviz.language import tr
from fmviz.pictures.frames import Ask
from fmviz.pictures.scene import Scene
from fmviz.pictures.shapes import (
    GROUP_INKS,
    Axis,
    Dots,
    Image,
    LegendEntry,
    Line,
    Plot,
    Rect,
    Segments,
    Shape,
    group_ink,
    levels_of,
    message,
    span,
)
from fmviz.pictures.terrain import contour_lines
from fmviz.training.metrics import predictions
from fmviz.training.task import Design

MOST_POINTS = (1200, 600)  # training, evaluation
MOST_RESIDUALS = 200
CURVE_POINTS = 160
BOUNDARY_CELLS = 70
FEW_VALUES = 12


@dataclass(frozen=True, eq=False)
class Sample:
    """The rows that are drawn: training rows first, then evaluation rows."""

    parts: tuple[Part, Part]
    rows: tuple[Rows, Rows]
    targets: Floats
    held_out: np.ndarray
    note: str

    @classmethod
    def of(cls, design: Design) -> "Sample":
        whole = (design.dataset.train, design.dataset.eval)
        a, b = (
            spread_sample(part.size, most) for part, most in zip(whole, MOST_POINTS, strict=True)
        )
        parts = (Part(whole[0].table, whole[0].rows[a]), Part(whole[1].table, whole[1].rows[b]))
        targets = np.concatenate([design.encoding.target.values(part) for part in parts])
        total = whole[0].size + whole[1].size
        note = (
            tr("Showing {count:,} of {total:,} rows", count=len(targets), total=total)
            if len(targets) < total
            else ""
        )
        held_out = np.arange(len(targets)) >= len(a)
        return cls(parts, (design.train.take(a), design.eval.take(b)), targets, held_out, note)

    def numbers(self, column: str) -> Floats:
        return np.concatenate([part.numbers(column) for part in self.parts])

    def codes(self, feature: OneHot) -> Ints:
        return np.concatenate([feature.codes(*part) for part in self.parts])


def mode_of(scene: Scene, design: Design) -> tuple[str, list[str]]:
    """What to draw, and the numeric features with the chosen one first."""
    view, encoding = scene.request.view, design.encoding
    numeric = [feature.column for feature in encoding.features if isinstance(feature, Numeric)]
    numeric.sort(key=lambda column: column != view.along)
    usable = {"actual": True, "boundary": encoding.logistic and len(numeric) >= 2}
    if view.fit and usable.get(view.fit, bool(numeric)):
        return view.fit, numeric
    if len(numeric) == len(encoding.features) == 2 and encoding.logistic:
        return "boundary", numeric
    return "along" if len(numeric) == len(encoding.features) == 1 else "actual", numeric


def draw(scene: Scene, ask: Ask) -> Plot:
    design = scene.task.design
    if design is None:
        return message(tr("A formula has no data to fit. See This step."))
    mode, numeric = mode_of(scene, design)
    sample = _sample(scene, design)
    if mode == "actual":
        return _against_actual(scene, ask, design, sample)
    if mode == "boundary":
        return _boundary(scene, ask, design, sample, numeric[:2])
    return _along(scene, ask, design, sample, numeric[0], mode == "rows")


def _sample(scene: Scene, design: Design) -> Sample:
    return scene.keep(("sample", design), lambda: Sample.of(design))


def _predict(scene: Scene, index: int, *all_rows: Rows) -> Floats:
    task, theta = scene.trainings[index].task, scene.theta(index)
    assert task.design is not None
    each = [predictions(task.design.encoding, rows, theta, task.problem.rank) for rows in all_rows]
    return np.concatenate(each)


def _designs(scene: Scene) -> Iterator[tuple[int, Design]]:
    for index in scene.visible:
        design = scene.trainings[index].task.design
        lost = scene.blows_up(index) and scene.step >= scene.trainings[index].last_step
        if design and not lost:
            yield index, design


def _dot_size(sample: Sample) -> float:
    return 9 if len(sample.targets) <= 60 else 6 if len(sample.targets) <= 400 else 4


def _scatter(points: Floats, sample: Sample, groups: Ints | None = None) -> Iterator[Shape]:
    size, opacity = _dot_size(sample), 1.0 if len(points) <= 400 else 0.7
    for group in [None] if groups is None else np.unique(groups).tolist():
        among = True if group is None else groups == group
        for role, rows in (("train", ~sample.held_out), ("eval", sample.held_out)):
            ink = role if group is None else "faint" if group < 0 else group_ink(group)
            form = "diamond" if role == "eval" else "dot"
            yield Dots(points[among & rows], size, form, ink=ink, opacity=opacity, tag=role)  # type: ignore[arg-type]


def _legend(sample: Sample, groups: tuple[str, ...] = ()) -> tuple[LegendEntry, ...]:
    entries = [LegendEntry(name, group_ink(n)) for n, name in enumerate(groups[:GROUP_INKS])]
    if sample.held_out.any():
        entries += [] if groups else [LegendEntry(tr("train"), "train")]
        entries += [LegendEntry(tr("evaluation"), "faint" if groups else "eval", "diamond")]
    return tuple(entries)


def _typical_rows(design: Design, varied: Mapping[str, Floats], group: int = 0) -> Rows:
    """Rows with these columns as given, and the others at their mean or commonest value."""
    encoding, count = design.encoding, len(next(iter(varied.values())))
    columns, first = [], 0
    for feature in encoding.features:
        if isinstance(feature, Numeric):
            values = varied.get(feature.column, np.full(count, feature.mean))
            columns.append(Column.of_numbers(feature.column, values))
        elif isinstance(feature, OneHot):
            offset = first + (1 + group * (1 + encoding.base_size) if encoding.group else 0)
            commonest = int(np.argmax(design.holders[offset : offset + feature.size]))
            level = feature.levels[commonest : commonest + 1]
            columns.append(Column.of_labels(feature.column, np.zeros(count, int), level))
        first += feature.size
    if encoding.group:
        level = encoding.group.levels[group : group + 1]
        columns.append(Column.of_labels(encoding.group.column, np.zeros(count, int), level))
    return encoding.encode(Part(Table("", tuple(columns)), np.arange(count)), targets=False).rows


def _target_name(design: Design) -> str:
    target = design.encoding.target
    return f"{target.column} = {target.classes[1]}" if target.classes else target.column


def _along(scene: Scene, ask: Ask, design: Design, sample: Sample, column: str, own: bool) -> Plot:
    points = np.column_stack([sample.numbers(column), sample.targets])
    space = ("rows" if own else "along", column, design.encoding.target.column)
    rect = ask.rect_in(space) or Rect(*span(points[:, 0]), *span(points[:, 1], 0.12))
    group = design.encoding.group
    backdrop = scene.keep(
        ("points", sample, column),
        lambda: tuple(_scatter(points, sample, sample.codes(group) if group else None)),
    )
    shapes: list[Shape] = []
    x = np.linspace(rect.left, rect.right, CURVE_POINTS)
    for index, its_design in _designs(scene):
        its_sample = _sample(scene, its_design)
        fitted = np.column_stack([points[:, 0], _predict(scene, index, *its_sample.rows)])
        if index == scene.selected and len(points) <= MOST_RESIDUALS:
            shapes.append(Segments(points, fitted, ink=index, opacity=0.45, tag="residuals"))
        if own:
            shapes.append(Line(fitted[np.argsort(points[:, 0])], 1.6, ink=index, tag="prediction"))
            continue
        groups = its_design.encoding.group
        for level in range(min(groups.size, 2 * GROUP_INKS) if groups else 1):
            rows = scene.keep(
                ("grid", its_design, column, rect[:2], level),
                lambda d=its_design, n=level: _typical_rows(d, {column: x}, n),  # type: ignore[misc]
            )
            ink = group_ink(level) if groups and index == scene.selected else index
            curve = np.column_stack([x, _predict(scene, index, rows)])
            shapes.append(Line(curve, 2.2, ink=ink, tag="prediction"))
    held = not own and len(design.encoding.features) > 1
    notes = [sample.note, tr("Other features at their mean or commonest value") if held else ""]
    few = len(points) <= MOST_RESIDUALS  # then the points can afford to lie on top
    return Plot(
        rect,
        Axis(column),
        Axis(_target_name(design)),
        (*shapes, *backdrop) if few and not own else tuple(shapes),
        () if few and not own else backdrop,
        space,
        "\n".join(filter(None, notes)),
        legend=_legend(sample, group.levels if group else ()),
        handles=points,
    )


def _against_actual(scene: Scene, ask: Ask, design: Design, sample: Sample) -> Plot:
    actual, name = sample.targets, _target_name(design)
    values = np.unique(actual)
    spread_out = 1 < len(values) <= min(FEW_VALUES, len(actual) / 10)
    if spread_out:
        jitter = np.random.default_rng(0).uniform(-0.25, 0.25, len(actual))
        actual = actual + jitter * np.diff(values).min()
    space = ("actual", name)
    rect = ask.rect_in(space) or Rect(*span(actual), *span(sample.targets, 0.12))
    points = np.column_stack([actual, _predict(scene, scene.selected, *sample.rows)])
    diagonal = Line(np.array([rect[:2], rect[:2]]).T, 1, dashed=True, ink="faint")
    return Plot(
        rect,
        Axis(tr("actual {name}", name=name) + (tr(" (spread out)") if spread_out else "")),
        Axis(tr("predicted chance") if design.encoding.logistic else tr("predicted")),
        (diagonal, *_scatter(points, sample)),
        space=space,
        note=sample.note,
        legend=_legend(sample),
    )


def _boundary(scene: Scene, ask: Ask, design: Design, sample: Sample, columns: list[str]) -> Plot:
    points = np.column_stack([sample.numbers(column) for column in columns])
    space = ("boundary", *columns)
    rect = ask.rect_in(space) or Rect(*span(points[:, 0]), *span(points[:, 1]))
    x, y = (
        rect.corner[:, None]
        + rect.size[:, None] * (np.arange(BOUNDARY_CELLS) + 0.5) / BOUNDARY_CELLS
    )
    varied = dict(zip(columns, (values.ravel() for values in np.meshgrid(x, y)), strict=True))
    shapes: list[Shape] = []
    for index, its_design in _designs(scene):
        rows = scene.keep(
            ("grid", its_design, space, rect),
            lambda d=its_design: _typical_rows(d, varied),  # type: ignore[misc]
        )
        chances = _predict(scene, index, rows).reshape(len(y), len(x))
        if index == scene.selected:
            shapes.insert(
                0, Image(levels_of(chances), rect, "classes", opacity=0.35, tag="chances")
            )
        lines = contour_lines(x, y, chances, np.array([0.5]))
        shapes.append(Line(lines, 2.2, ink=index, tag="boundary"))
    shapes += _scatter(points, sample, sample.targets.astype(int))
    held = len(design.encoding.columns) > 2
    notes = [sample.note, tr("Other features at their mean or commonest value") if held else ""]
    return Plot(
        rect,
        Axis(columns[0]),
        Axis(columns[1]),
        tuple(shapes),
        space=space,
        note="\n".join(filter(None, notes)),
        legend=_legend(sample, design.encoding.target.classes or ()),
    )
