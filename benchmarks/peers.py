"""The two textbook examples as they are usually written, to measure against."""

import numpy as np


def plain_adagrad(xs: list[float], ys: list[float], steps: int) -> tuple[float, float]:
    """Python loops over steps and rows, with numpy's square root and the path kept in lists."""
    b, w, b_squares, w_squares = -120.0, -4.0, 0.0, 0.0
    b_path, w_path = [b], [w]
    for _ in range(steps):
        b_slope = w_slope = 0.0
        for x, y in zip(xs, ys, strict=False):
            b_slope -= 2.0 * (y - b - w * x)
            w_slope -= 2.0 * (y - b - w * x) * x
        b_squares += b_slope**2
        w_squares += w_slope**2
        b -= b_slope / np.sqrt(b_squares)
        w -= w_slope / np.sqrt(w_squares)
        b_path.append(b)
        w_path.append(w)
    return b, w


def numpy_fm(x: np.ndarray, y: np.ndarray, x_eval: np.ndarray, y_eval: np.ndarray) -> float:
    """One epoch of Adam at batch 1, with both errors measured at every step."""
    chance = np.random.default_rng(0)
    params = [np.zeros(1), np.zeros(x.shape[1]), chance.normal(0, 1e-3, (x.shape[1], 4))]
    means, squares = ([np.zeros_like(p) for p in params] for _ in range(2))

    def predict(rows: np.ndarray) -> np.ndarray:
        b, w, v = params
        return b + rows @ w + 0.5 * ((rows @ v) ** 2 - rows**2 @ v**2).sum(axis=1)

    history = []
    for t, index in enumerate(chance.permutation(len(y)), 1):
        row, v = x[index : index + 1], params[2]
        slope = 2 * (predict(row) - y[index])
        slopes = [slope, slope * row[0], slope * (row.T @ (row @ v) - v * row.T**2)]
        for n, (p, g) in enumerate(zip(params, slopes, strict=True)):
            g = g + (0.002 * p + 0.002 * np.sign(p) if n else 0)
            means[n] = 0.9 * means[n] + 0.1 * g
            squares[n] = 0.999 * squares[n] + 0.001 * g**2
            p -= 0.5 * means[n] / (1 - 0.9**t) / (np.sqrt(squares[n] / (1 - 0.999**t)) + 1e-8)
        errors = (predict(x) - y, predict(x_eval) - y_eval)
        history.append([np.sqrt(np.mean(each**2)) for each in errors])
    return history[-1][1]
