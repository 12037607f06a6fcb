"""Watch gradient descent and factorization machines learn."""

import importlib.util
from typing import Any

__version__ = "0.1.0"

# Loaded on first use: scikit-learn and Qt are slow to import, and most callers need only one.
_HOMES = {
    "FMRegressor": "fmviz.estimators",
    "FMClassifier": "fmviz.estimators",
    "show": "fmviz.gui.launch",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fmviz' has no attribute '{name}'")
    if _HOMES[name] == "fmviz.estimators" and importlib.util.find_spec("sklearn") is None:
        raise ImportError(f"fmviz.{name} needs scikit-learn: pip install scikit-learn")
    return getattr(importlib.import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return [*globals(), *_HOMES]
