"""The squared loss of a model that is linear in its parameters: its minimum and its curvature."""

from functools import cached_property
from typing import Any

import numpy as np

from fmviz.arrays import Floats, Rows

MAX_FACTOR_WORK = 1e10  # rows x columns^2, about a second
MAX_FACTOR_COLUMNS = 1000
BLOCK_CELLS = 1 << 17
RESOLUTION = 1e-13  # a singular value under this share of the largest is rounding error


def qr_factor(matrix: Floats) -> Floats:
    """A triangular R with |R p| = |matrix p| for every p."""
    return np.asarray(np.linalg.qr(matrix, mode="r"))


class LeastSquares:
    """|A p - t|^2 + sum_i ridge_i p_i^2, where A is a column of ones and then the features.

    Small problems are reduced once to the QR factor of [A, t]. Unlike the normal equations, that
    keeps its digits for raw powers and collinear columns. Large ones are solved by iteration.
    """

    def __init__(self, rows: Rows, features: int) -> None:
        self._rows, self.size = rows, 1 + features
        self.is_small = (
            self.size <= MAX_FACTOR_COLUMNS and rows.size * self.size**2 <= MAX_FACTOR_WORK
        )

    @cached_property
    def factor(self) -> Floats:
        rows, width = self._rows, self.size + 1
        factor: Floats = np.zeros((0, width))
        height = max(4 * width, BLOCK_CELLS // width)
        for first in range(0, rows.size, height):
            starts = rows.starts[first : first + height + 1]
            entries = slice(starts[0], starts[-1])
            block = np.zeros((len(starts) - 1, width))
            owners = np.repeat(np.arange(len(block)), np.diff(starts))
            block[owners, 1 + rows.features[entries]] = rows.values[entries]
            block[:, 0], block[:, -1] = 1, rows.targets[first : first + height]
            factor = qr_factor(np.vstack([factor, block]))
        return factor

    @cached_property
    def _matrix(self) -> Any:
        from scipy import sparse

        rows = self._rows
        features = sparse.csr_array(
            (rows.values, rows.features, rows.starts), shape=(rows.size, self.size - 1)
        )
        return sparse.hstack([np.ones((rows.size, 1)), features], format="csr")

    def system(self, ridge: Floats, held_b: float | None) -> tuple[Any, Floats]:
        """The matrix and right side over the free parameters, with the ridge as further rows."""
        if self.is_small:
            matrix = np.vstack([self.factor[:, :-1], np.diag(np.sqrt(ridge))[ridge > 0]])
            right, ones = self.factor[:, -1], self.factor[:, 0]
        else:
            from scipy import sparse

            matrix = sparse.vstack([self._matrix, sparse.diags_array(np.sqrt(ridge))], format="csr")
            right, ones = self._rows.targets, np.ones(self._rows.size)
        if held_b is not None:
            matrix, right = matrix[:, 1:], right - held_b * ones
        return matrix, np.pad(right, (0, matrix.shape[0] - len(right)))

    def solve(self, ridge: Floats, held_b: float | None = None) -> Floats:
        """The minimum. Where collinear columns leave a choice, the smallest on scaled columns."""
        matrix, right = self.system(ridge, held_b)
        if self.is_small:
            lengths = np.abs(matrix).max(axis=0)
            lengths[lengths == 0] = 1
            free = np.linalg.lstsq(matrix / lengths, right, rcond=RESOLUTION)[0] / lengths
        else:
            from scipy.sparse import linalg

            lengths = linalg.norm(matrix, axis=0)
            lengths[lengths == 0] = 1
            scaled = (matrix / lengths).tocsr()
            free = linalg.lsmr(scaled, right, atol=1e-12, btol=1e-12, conlim=0, maxiter=5000)[0]
            free = free / lengths
        return np.asarray(free if held_b is None else np.append(held_b, free))

    def modes(self, ridge: Floats, held_b: float | None) -> tuple[Floats, Floats, float]:
        """The Hessian's eigenvalues, falling; the loss to be gained along each; the loss left.

        Gains are counted from zero parameters. Only for small problems.
        """
        matrix, right = self.system(ridge, held_b)
        left, singular, _ = np.linalg.svd(matrix, full_matrices=False)
        real = singular > RESOLUTION * singular[0]
        along = left[:, real].T @ right
        curvatures, gains = 2 * singular[real] ** 2, along**2
        remainder = float(np.sum((right - left[:, real] @ along) ** 2))
        if real.all():
            return curvatures, gains, remainder
        # A column in far smaller units than the others looks like none, yet may hold a gain.
        least = float(np.sum((matrix @ self.solve(ridge, held_b)[-matrix.shape[1] :] - right) ** 2))
        if remainder - least > 1e-6 * remainder + RESOLUTION * gains.sum():
            flattest = RESOLUTION**2 * curvatures[0]
            return np.append(curvatures, flattest), np.append(gains, remainder - least), least
        return curvatures, gains, remainder

    def sharpest(self, ridge: Floats, held_b: float | None) -> float:
        """The Hessian's largest eigenvalue."""
        matrix = self.system(ridge, held_b)[0]
        if self.is_small:
            return float(2 * np.linalg.norm(matrix, 2) ** 2)
        direction, value = np.random.default_rng(0).random(matrix.shape[1]), 0.0
        for _ in range(100):
            direction = matrix.T @ (matrix @ (direction / np.linalg.norm(direction)))
            previous, value = value, float(np.linalg.norm(direction))
            if value - previous <= 1e-5 * value:
                break
        return 2 * value
