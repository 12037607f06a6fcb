"""The optimizers: names, default rates and constants, and the equations that the window shows.

The rules that train are in `fmviz.learn.rules`. A test holds each equation to its rule.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Optimizer:
    label: str
    equations: tuple[str, ...]
    """Assignments over the parameter p, its gradient g, its memory m, v, u and the step t."""
    rate: float
    """The default rate, in the unit that `rate_unit` names."""
    rate_unit: str = "parameter"
    """"curvature": times 1 / the sharpest curvature. "parameter": times the parameters' size."""
    constants: Mapping[str, float] = field(default_factory=dict)


ADAM_CONSTANTS = {"beta1": 0.9, "beta2": 0.999, "eps": 1e-8}
VELOCITY = "m = momentum * m + g"
MEAN = "m = beta1 * m + (1 - beta1) * g"
MEAN_SQUARE = "v = beta2 * v + (1 - beta2) * g**2"
RUNNING_SQUARE = "v = rho * v + (1 - rho) * g**2"
UNBIASED = ("m_hat = m / (1 - beta1**t)", "v_hat = v / (1 - beta2**t)")
ADAM_STEP = "lr * m_hat / (sqrt(v_hat) + eps)"

OPTIMIZERS = {
    "sgd": Optimizer("Gradient descent", ("p = p - lr * g",), 1.0, "curvature"),
    "momentum": Optimizer(
        "Momentum", (VELOCITY, "p = p - lr * m"), 0.3, "curvature", {"momentum": 0.9}
    ),
    "nesterov": Optimizer(
        "Nesterov",
        (VELOCITY, "p = p - lr * (g + momentum * m)"),
        0.3,
        "curvature",
        {"momentum": 0.9},
    ),
    "adagrad": Optimizer(
        "AdaGrad",
        ("v = v + g**2", "p = p - lr * g / (sqrt(v) + eps)"),
        0.3,
        constants={"eps": 1e-10},
    ),
    "rmsprop": Optimizer(
        "RMSProp",
        (RUNNING_SQUARE, "p = p - lr * g / (sqrt(v) + eps)"),
        0.01,
        constants={"rho": 0.99, "eps": 1e-8},
    ),
    "adadelta": Optimizer(
        "Adadelta",
        (
            RUNNING_SQUARE,
            "d = g * sqrt(u + eps) / sqrt(v + eps)",
            "u = rho * u + (1 - rho) * d**2",
            "p = p - lr * d",
        ),
        1.0,
        "none",
        constants={"rho": 0.9, "eps": 1e-6},
    ),
    "adam": Optimizer(
        "Adam",
        (MEAN, MEAN_SQUARE, *UNBIASED, f"p = p - {ADAM_STEP}"),
        0.05,
        constants=ADAM_CONSTANTS,
    ),
    "adamw": Optimizer(
        "AdamW",
        (MEAN, MEAN_SQUARE, *UNBIASED, f"p = (1 - lr * weight_decay) * p - {ADAM_STEP}"),
        0.05,
        constants={**ADAM_CONSTANTS, "weight_decay": 0.01},
    ),
    "amsgrad": Optimizer(
        "AMSGrad",
        (
            MEAN,
            MEAN_SQUARE,
            "u = max(u, v)",
            UNBIASED[0],
            "v_hat = u / (1 - beta2**t)",
            f"p = p - {ADAM_STEP}",
        ),
        0.05,
        constants=ADAM_CONSTANTS,
    ),
    "adamax": Optimizer(
        "Adamax",
        (MEAN, "v = max(beta2 * v, abs(g) + eps)", UNBIASED[0], "p = p - lr * m_hat / v"),
        0.1,
        constants=ADAM_CONSTANTS,
    ),
    "nadam": Optimizer(
        "NAdam",
        (
            MEAN,
            MEAN_SQUARE,
            "m_hat = c_m * m + c_g * g",
            UNBIASED[1],
            f"p = p - {ADAM_STEP}",
        ),
        0.05,
        constants={**ADAM_CONSTANTS, "momentum_decay": 0.004},
    ),
    "radam": Optimizer(
        "RAdam",
        (
            MEAN,
            MEAN_SQUARE,
            UNBIASED[0],
            "d = r * sqrt(1 - beta2**t) / (sqrt(v) + eps) if r else 1",
            "p = p - lr * m_hat * d",
        ),
        0.05,
        constants=ADAM_CONSTANTS,
    ),
    "lion": Optimizer(
        "Lion",
        (
            "d = sign(beta1 * m + (1 - beta1) * g)",
            "m = beta2 * m + (1 - beta2) * g",
            "p = p - lr * (d + weight_decay * p)",
        ),
        0.01,
        constants={"beta1": 0.9, "beta2": 0.99, "weight_decay": 0.0},
    ),
    "newton": Optimizer("Newton", ("p = p - lr * newton_step",), 1.0, "none"),
    "exact": Optimizer("Exact least squares", (), 1.0, "none"),
}

CONSTANTS = tuple(dict.fromkeys(key for each in OPTIMIZERS.values() for key in each.constants))

SCHEDULES = {
    "constant": "Constant",
    "step": "Step",
    "exponential": "Exponential",
    "cosine": "Cosine",
    "warmup-cosine": "Warm-up, cosine",
}
