"""A task is what a run minimises: one model on one data set, or a formula."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from fmviz.arrays import NO_ROWS, Floats, Ints, Rows, spread_sample
from fmviz.data.dataset import Dataset
from fmviz.data.encoding import Encoding, Structure
from fmviz.data.limits import MAX_PARAMETERS, require_within
from fmviz.errors import InputError
from fmviz.experiment.formula_text import FormulaText
from fmviz.language import later, tr
from fmviz.learn.formula import compile_formula
from fmviz.learn.interpreter import NO_PROGRAM, evaluate
from fmviz.learn.least_squares import LeastSquares
from fmviz.learn.model import predict
from fmviz.learn.types import Problem
from fmviz.progress import Progress, quietly
from fmviz.recent import Recent
from fmviz.training.metrics import row_losses
from fmviz.training.plan import Loss

CURVE_ROWS = 10_000  # a mini-batch run measures its training curve on at most this many
SPARSE_SHARE = 0.1  # rows that hold less than this share of the features are sparse
LARGEST_VALUE = 1e150  # its square must be finite


class Design:
    """A data set as one encoding sees it. Models of any rank share it."""

    def __init__(
        self, dataset: Dataset, scaling: str, structure: Structure, progress: Progress = quietly
    ) -> None:
        self.dataset, self.scaling = dataset, scaling
        with np.errstate(all="ignore"):
            self.encoding = Encoding.fit(dataset, scaling, structure, progress)
            self.train = self.encoding.encode(dataset.train, progress=progress).rows
            self.eval, unknown = self.encoding.encode(dataset.eval, progress=progress)
        for values in (self.train.values, self.train.targets):
            if not max(values.max(initial=0), -values.min(initial=0)) < LARGEST_VALUE:
                text = later('{name} holds numbers out of range. Use scale = "standard".')
                if scaling == "standard":
                    text = later("{name} holds numbers out of range. Rescale them.")
                raise InputError(tr(text, name=dataset.table.name))
        self.unseen = {name: int(rows.sum()) for name, rows in unknown.items() if rows.any()}
        self.holders = np.full(self.encoding.size, self.train.size)
        if self.train.width != self.encoding.size:
            self.holders = np.bincount(self.train.features, minlength=self.encoding.size)
        self.least_squares = LeastSquares(self.train, self.encoding.size)

    @cached_property
    def penalty_weights(self) -> Floats:
        weights = np.ones(self.encoding.size)
        if self.encoding.group:
            width = 1 + self.encoding.base_size
            weights[:-1] = np.repeat(self.train.size / self.holders[:-1:width], width)
            weights[::width] = 0
        return weights

    @cached_property
    def penalty_shares(self) -> Floats:
        """f_i of the full batch."""
        return np.asarray(self.penalty_weights * self.holders / self.train.size)

    @cached_property
    def train_sample(self) -> Rows:
        if self.train.size <= CURVE_ROWS:
            return self.train
        return self.train.take(spread_sample(self.train.size, CURVE_ROWS))

    @cached_property
    def curve_rows(self) -> tuple[Rows, Rows]:
        """The rows behind the training curve and the evaluation curve."""
        return self.train_sample.with_columns(), self.eval.with_columns()

    @cached_property
    def longest_row(self) -> float:
        """The largest squared length of a training row, with its 1 for b."""
        squares = np.concatenate([[0], np.cumsum(self.train.values**2)])
        return 1 + float(np.diff(squares[self.train.starts]).max())

    @cached_property
    def target_variance(self) -> float:
        return float(self.train.targets.var())

    @cached_property
    def target_size(self) -> float:
        """The root mean square of the scaled target, or 1 if that is 0."""
        return float(np.sqrt(np.mean(self.train.targets**2))) or 1.0

    @cached_property
    def by_frequency(self) -> Ints:
        """The features that training saw, those in the most rows first."""
        seen = np.flatnonzero(self.holders)
        return seen[np.argsort(-self.holders[seen], kind="stable")]

    @cached_property
    def base_names(self) -> list[str]:
        return self.encoding.base_names()

    def feature_name(self, feature: int) -> str:
        names, group = self.base_names, self.encoding.group
        if group:
            level, within = divmod(feature, 1 + len(names))
            return f"{names[within - 1]}, {group.levels[level]}" if within else group.levels[level]
        if feature < len(names):
            return names[feature]
        ends = np.cumsum(np.arange(len(names) - 1, 0, -1))
        low = int(np.searchsorted(ends, feature - len(names), side="right"))
        return f"{names[low]} × {names[feature - int(ends[low])]}"


@dataclass(frozen=True, eq=False)
class Task:
    problem: Problem
    size: int  # of theta
    design: Design | None = None
    formula: FormulaText | None = None
    is_quadratic: bool = False  # leaving an L1 penalty aside

    @classmethod
    def of_model(cls, design: Design, rank: int, hold_b: bool) -> "Task":
        encoding, train = design.encoding, design.train
        size = 1 + encoding.size * (1 + rank)
        require_within(MAX_PARAMETERS, size, "parameters", tr("This model"))
        problem = Problem(
            train,
            *design.curve_rows,
            design.penalty_weights,
            rank,
            len(train.values) == train.size * encoding.size,
            encoding.logistic,
            hold_b or encoding.group is not None,
            NO_PROGRAM,
        )
        return cls(problem, size, design, is_quadratic=not (rank or encoding.logistic))

    @classmethod
    def of_formula(cls, text: str, k: float) -> "Task":
        formula = FormulaText(text)
        program, is_quadratic = compile_formula(formula, k)
        size = len(formula.variables)
        problem = Problem(
            NO_ROWS, NO_ROWS, NO_ROWS, np.ones(size - 1), 0, True, False, False, program
        )
        return cls(problem, size, formula=formula, is_quadratic=is_quadratic)

    @property
    def is_sparse(self) -> bool:
        """Whether most features are rare, as the ids of ratings are."""
        if self.design is None:
            return False
        train, features = self.design.train, self.design.encoding.size
        has_ids = len(self.design.dataset.roles.ids) >= 2
        return has_ids or len(train.values) < SPARSE_SHARE * train.size * features

    @cached_property
    def findings(self) -> Recent[float]:
        """What trial runs have found, so that an edit need not repeat them."""
        return Recent(64)

    @cached_property
    def slots(self) -> Ints:
        """Where each parameter stands in theta, in the order of `start`: b, w, then V."""
        if self.design and self.design.encoding.group:
            return np.arange(1, self.size - 1)
        by_feature = np.arange(1, self.size).reshape(-1, 1 + self.problem.rank)
        return np.concatenate([[0], by_feature[:, 0], by_feature[:, 1:].ravel()])

    @cached_property
    def free_slots(self) -> Ints:
        return self.slots[self.slots > 0] if self.problem.hold_b else self.slots

    def name_of(self, slot: int) -> str:
        """What the parameter at this place in theta is called."""
        if self.design is None or slot == 0:
            return "b" if self.design else "xy"[slot]
        feature, factor = divmod(slot - 1, 1 + self.problem.rank)
        encoding, name = self.design.encoding, self.design.feature_name(feature)
        if factor:
            return f"v[{name}, {factor}]"
        if encoding.group and feature % (1 + encoding.base_size) == 0:
            return f"b[{name}]"
        return "w" if encoding.size == 1 else f"w[{name}]"

    def row_cost(self) -> float:
        """Roughly the nanoseconds that predicting a row takes. Budgets use this, not the clock."""
        problem = self.problem
        if self.design is None:
            return 3.0 * float(problem.program.lengths[1])
        entries = len(problem.train.values) / problem.train.size
        return 1 + entries * (0.5 + (problem.rank + 7) // 8) + 15 * problem.logistic

    def step_cost(self, batch_rows: int) -> float:
        return 20 + 3 * max(batch_rows, 1) * self.row_cost()

    def hessian_cost(self, batch_rows: int) -> float:
        """What Newton's method adds to a step."""
        return (batch_rows + self.size) * self.size**2 / 2

    @cached_property
    def penalty_shares(self) -> Floats:
        """f_i of the full batch, for each place in theta."""
        if self.design is None:
            return np.zeros(self.size)
        return np.append(0, np.repeat(self.design.penalty_shares, 1 + self.problem.rank))

    def mean_loss(self, theta: Floats, rows: Rows | None = None) -> float:
        """As the records hold it: on the training rows unless told, and without penalties."""
        if self.design is None:
            return float(evaluate(self.problem.program, theta[None])[0, 0])
        rows = self.problem.train if rows is None else rows
        scores = predict(rows, theta, self.problem.rank)
        with np.errstate(all="ignore"):
            return float(row_losses(scores, rows.targets, self.problem.logistic).mean())

    def objective(self, loss: Loss, theta: Floats, mean_loss: float) -> float:
        """The whole objective on all training rows."""
        if self.design is None:
            return mean_loss
        rows = self.problem.train.size
        return loss.row_factor(rows) * rows * mean_loss + loss.penalty(theta, self.penalty_shares)

    def shown_loss(self, mean_loss: Any) -> Any:
        """A recorded loss as people read it: RMSE in the data's units, log loss, or f."""
        if self.design is None or self.problem.logistic:
            return mean_loss
        with np.errstate(over="ignore"):
            return np.sqrt(mean_loss) * self.design.encoding.target.spread

    @property
    def loss_name(self) -> str:
        return (
            "f" if self.design is None else later("log loss") if self.problem.logistic else "RMSE"
        )
