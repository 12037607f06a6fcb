"""How good predictions are, in the data's own units. An undefined metric is NaN."""

import numpy as np

from fmviz.arrays import Floats, Rows
from fmviz.data.encoding import Encoding
from fmviz.learn.model import predict


def probability(scores: Floats) -> Floats:
    return np.exp(-np.logaddexp(0, -scores))


def row_losses(scores: Floats, targets: Floats, logistic: bool) -> Floats:
    if not logistic:
        return (scores - targets) ** 2
    return np.maximum(scores, 0) - scores * targets + np.log1p(np.exp(-np.abs(scores)))


def predictions(encoding: Encoding, rows: Rows, theta: Floats, rank: int) -> Floats:
    """The target, or the probability of the positive class."""
    scores = predict(rows, theta, rank)
    with np.errstate(all="ignore"):
        return probability(scores) if encoding.logistic else encoding.target.unscale(scores)


def measure(encoding: Encoding, rows: Rows, theta: Floats, rank: int) -> dict[str, float]:
    scores, targets = predict(rows, theta, rank), rows.targets
    with np.errstate(all="ignore"):
        if encoding.logistic:
            return {
                "logloss": float(row_losses(scores, targets, True).mean()),
                "auc": area_under_curve(scores, targets),
                "accuracy": float(np.mean((scores > 0) == targets)),
            }
        errors, spread = scores - targets, encoding.target.spread
        squared = np.mean(errors**2)
        return {
            "rmse": float(np.sqrt(squared) * spread),
            "mae": float(np.mean(np.abs(errors)) * spread),
            "r2": float(1 - squared / targets.var()) if np.ptp(targets) else np.nan,
        }


def area_under_curve(scores: Floats, targets: Floats) -> float:
    """The chance that a positive row outscores a negative one. Ties count half."""
    positives = targets.sum()
    negatives = len(targets) - positives
    if not (positives and negatives) or np.isnan(scores).any():
        return np.nan
    _, places, counts = np.unique(scores, return_inverse=True, return_counts=True)
    ranks = (np.cumsum(counts) - (counts - 1) / 2)[places]
    return float((ranks @ targets - positives * (positives + 1) / 2) / (positives * negatives))
