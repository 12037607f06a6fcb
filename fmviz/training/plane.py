"""The objective on a plane through parameter space: theta = origin + p * first + q * second."""

from typing import Any

import numpy as np

from fmviz.arrays import Floats, Rows, spread_sample
from fmviz.learn.interpreter import evaluate
from fmviz.learn.least_squares import qr_factor
from fmviz.learn.model import predict
from fmviz.training.metrics import row_losses
from fmviz.training.plan import Loss
from fmviz.training.task import Task

MOST_ROWS = 20_000
MOST_LOGISTIC_ROWS = 400


class Plane:
    """On any plane, a row's prediction is a combination of 1, p, q, p^2, pq and q^2.

    With R the QR factor of those six columns less the target, the squared loss is the squared
    length of R (1, p, q, p^2, pq, q^2). That is exact at any zoom, in O(rows + pixels).
    """

    def __init__(self, task: Task, loss: Loss, origin: Floats, directions: Floats) -> None:
        self.task, self.loss, self.origin, self.directions = task, loss, origin, directions
        self.sampled_rows = 0
        design, problem = task.design, task.problem
        if design is None:
            return
        if task.is_quadratic and design.least_squares.is_small:
            factor = design.least_squares.factor
            self._columns = factor[:, :-1] @ np.column_stack([origin, *directions])
            self._columns[:, 0] -= factor[:, -1]
            self._rows = problem.train.size
        else:
            rows = problem.train if problem.train.size <= MOST_ROWS else problem.train_sample
            if problem.logistic:
                rows = rows.take(spread_sample(rows.size, MOST_LOGISTIC_ROWS))
            self._columns, self._rows, self._targets = self._terms(rows), rows.size, rows.targets
            self.sampled_rows = rows.size if rows.size < problem.train.size else 0
            if problem.logistic:
                return
            self._columns[:, 0] -= rows.targets
        if np.isfinite(self._columns).all():
            self._columns = qr_factor(self._columns)

    def _terms(self, rows: Rows) -> Floats:
        rank = self.task.problem.rank
        is_factor = np.arange(-1, self.task.size - 1) % (1 + rank) > 0
        is_factor[0] = False
        constant = predict(rows, self.origin, rank)
        by_p, by_q = (predict(rows, np.where(is_factor, 0, d), rank) for d in self.directions)
        o, a, b = np.where(is_factor, np.vstack([self.origin, self.directions]), 0)
        if not (a.any() or b.any()):
            return np.column_stack([constant, by_p, by_q])
        oo, aa, bb, oa, ob, ab = (predict(rows, v, rank) for v in (o, a, b, o + a, o + b, a + b))
        return np.column_stack(
            [constant, by_p + oa - oo - aa, by_q + ob - oo - bb, aa, ab - aa - bb, bb]
        )

    def mean_loss(self, p: Floats, q: Floats) -> Floats:
        """At each pair of equally shaped p and q."""
        shape, p, q = p.shape, p.ravel(), q.ravel()
        if self.task.design is None:
            points = self.origin + np.column_stack([p, q]) @ self.directions
            return evaluate(self.task.problem.program, points).reshape(shape)
        powers = [np.ones_like(p), p, q]
        terms = np.array(powers if self._columns.shape[1] == 3 else [*powers, p * p, p * q, q * q])
        if not self.task.problem.logistic:
            residuals = self._columns @ terms
            return np.asarray(np.einsum("ij,ij->j", residuals, residuals) / self._rows).reshape(
                shape
            )
        kind: Any = np.float32 if len(p) > 1000 else np.float64  # colours need few digits
        columns, targets = self._columns.astype(kind), self._targets.astype(kind)[:, None]
        means = [
            row_losses(columns @ block, targets, True).mean(axis=0)
            for block in np.array_split(terms.astype(kind), 1 + len(p) // 256, axis=1)
        ]
        return np.concatenate(means).astype(np.float64).reshape(shape)

    def penalty(self, p: Floats, q: Floats) -> Floats:
        shares, loss = self.task.penalty_shares, self.loss
        moving = self.directions.any(axis=0)
        total = np.full(p.shape, loss.penalty(self.origin, np.where(moving, 0, shares)))
        origin, (a, b), shares = self.origin[moving], self.directions[:, moving], shares[moving]
        if loss.l2:
            terms = np.column_stack([origin, a, b]) * np.sqrt(loss.l2 * shares)[:, None]
            total += sum((c + d * p + e * q) ** 2 for c, d, e in qr_factor(terms))
        if loss.l1:
            for i in np.flatnonzero(shares):
                total += loss.l1 * shares[i] * np.abs(origin[i] + a[i] * p + b[i] * q)
        return total

    @property
    def is_penalised(self) -> bool:
        return self.task.design is not None and bool(self.loss.l1 or self.loss.l2)

    def objective(self, p: Floats, q: Floats) -> Floats:
        if self.task.design is None:
            return self.mean_loss(p, q)
        rows = self.task.problem.train.size
        data_term = self.loss.row_factor(rows) * rows * self.mean_loss(p, q)
        return data_term + self.penalty(p, q) if self.is_penalised else data_term

    def height(self, p: Floats, q: Floats) -> Floats:
        """What a landscape shows: the familiar loss, unless a penalty has a say too."""
        if self.is_penalised:
            return self.objective(p, q)
        return np.asarray(self.task.shown_loss(self.mean_loss(p, q)))

    @property
    def height_name(self) -> str:
        return "objective" if self.is_penalised else self.task.loss_name

    def lowest(self, near: Floats, reach: Floats) -> Floats | None:
        """The minimum of a convex objective, by a grid that shrinks around its best point."""
        offsets = np.stack(np.meshgrid(*2 * [np.linspace(-1, 1, 15)])).reshape(2, -1).T
        offsets = offsets[np.argsort(np.abs(offsets).sum(axis=1), kind="stable")]
        centre, scale = near, 1.0
        for _ in range(120):
            points = centre + offsets * reach * scale
            best = int(np.argmin(np.nan_to_num(self.objective(*points.T), nan=np.inf)))
            centre = points[best]
            scale *= 1.5 if np.abs(offsets[best]).max() == 1 else 0.5
            if scale < 1e-5:
                return np.asarray(centre) if self.objective(*centre[:, None]) > 1e-9 else None
        return None  # separable classes have no minimum
