"""An FM's latent vectors as moving points, with search and nearest neighbours."""

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.language import tr
from fmviz.pictures.frames import Ask
from fmviz.pictures.pairs import latest_theta, most_frequent, owners_of
from fmviz.pictures.scene import Scene
from fmviz.pictures.shapes import (
    GROUP_INKS,
    Axis,
    Dots,
    Label,
    LegendEntry,
    Plot,
    Rect,
    Segments,
    Shape,
    group_ink,
    message,
    span,
    steady,
)
from fmviz.text import number

MOST_POINTS = 600
MOST_LABELS = 30
NEIGHBOURS = 5


def draw(scene: Scene, ask: Ask) -> tuple[Plot, tuple[str, ...]]:
    """The plot, and the name of each of its handles."""
    task, design = scene.task, scene.task.design
    rank = task.problem.rank
    if design is None or not rank:
        return message(tr("Only a factorization machine has vectors.")), ()
    names, owners = design.base_names, scene.keep(("owners", design), lambda: owners_of(design))
    shown = scene.keep(("shown", design), lambda: most_frequent(design, owners >= 0, MOST_POINTS))
    vectors, latest = (
        theta[1:].reshape(-1, 1 + rank)[:, 1:]
        for theta in (scene.theta(scene.selected), latest_theta(scene))
    )
    basis, variance = _plane(latest[shown])
    points = vectors[shown] @ basis
    x, y = np.vstack([latest[shown] @ basis, points]).T
    space = ("vectors", rank, len(names))
    rect = ask.rect_in(space) or Rect(*steady(*span(x, 0.1)), *steady(*span(y, 0.1)))

    def short(feature: int) -> str:
        return names[feature].partition("=")[2] or names[feature]

    size = 9 if len(shown) <= 150 else 5.5
    columns = np.unique(owners[shown]).tolist()
    shapes: list[Shape] = [
        Dots(
            points[owners[shown] == column],
            size,
            keep_clear=True,
            ink=group_ink(column),
            tag="vectors",
        )
        for column in columns
    ]
    notes = [
        tr("The {count} most frequent of {total:,} features", count=len(shown), total=len(names))
    ] * (len(shown) < len(names))
    if rank > 2:
        notes.append(
            tr("A projection that holds {variance:.0%} of the variance", variance=variance)
        )
    query = scene.request.view.search.strip()
    found = scene.keep(("found", design, query), lambda: _find(names, query)) if query else None
    if found is not None:
        near = _neighbours(vectors, owners, found)
        here, there = vectors[found] @ basis, vectors[near] @ basis
        shapes += [
            Segments(np.tile(here, (len(near), 1)), there, 1.2, opacity=0.6, tag="neighbours"),
            Dots(there, 8, ink=group_ink(int(owners[found]))),
            Dots(here[None], 18, "ring", tag="found"),
            *(Label(vectors[i] @ basis, short(i)) for i in (found, *near)),
        ]
        notes.append(
            tr("Nearest to {name}: {names}", name=short(found), names=", ".join(map(short, near)))
        )
    elif query:
        notes.append(tr('No feature matches "{query}"', query=query))
    else:
        # Later columns first: an item's name usually says more than a user's.
        order = np.lexsort((-design.holders[shown], -owners[shown]))[:MOST_LABELS]
        shapes += [Label(points[n], short(shown[n]), ink="faint") for n in order]

    def readout(p: float, q: float) -> str:
        distances = np.hypot(*((points - [p, q]) / rect.size).T)
        feature = shown[np.argmin(distances)]
        values = ", ".join(number(value, 2) for value in vectors[feature, :8])
        return (
            f"{names[feature]}\nv = {values}{', …' * (rank > 8)}" if distances.min() < 0.025 else ""
        )

    features = design.encoding.features
    titles = (
        (tr("factor 1"), tr("factor 2"))
        if rank <= 2
        else (tr("first component"), tr("second component"))
    )
    plot = Plot(
        rect,
        Axis(titles[0]),
        Axis(titles[1] * (rank > 1)),
        tuple(shapes),
        space=space,
        note="\n".join(notes),
        legend=tuple(LegendEntry(features[c].column, group_ink(c)) for c in columns[:GROUP_INKS]),
        readout=readout,
        handles=points,
    )
    return plot, tuple(names[feature] for feature in shown)


def _plane(vectors: Floats) -> tuple[Floats, float]:
    rank = vectors.shape[1]
    if rank <= 2:
        return np.eye(rank, 2), 1.0
    centred = (vectors - vectors.mean(axis=0)) / (np.abs(vectors).max() or 1)
    sizes, directions = np.linalg.eigh(centred.T @ centred)
    basis = directions[:, :-3:-1]
    return basis * np.where(basis.sum(axis=0) < 0, -1, 1), float(
        sizes[-2:].sum() / (sizes.sum() or 1)
    )


def _find(names: list[str], query: str) -> int | None:
    """A whole name or value first, and otherwise the first name that holds the query."""
    query = query.casefold()
    matches = [(n, name) for n, name in enumerate(map(str.casefold, names)) if query in name]
    whole = (n for n, name in matches if query in (name, name.partition("=")[2]))
    return next(whole, matches[0][0] if matches else None)


def _neighbours(vectors: Floats, owners: Ints, feature: int) -> Ints:
    """By distance in the whole space, and within the feature's column if it has company there."""
    alike = owners == owners[feature]
    others = np.flatnonzero(alike if alike.sum() > 1 else owners >= 0)
    others = others[others != feature]
    return others[np.argsort(((vectors[others] - vectors[feature]) ** 2).sum(axis=1))[:NEIGHBOURS]]
