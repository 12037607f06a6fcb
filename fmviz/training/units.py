"""Parameters in the data's own units. They are for reading: predictions use the scaled ones."""

from itertools import combinations
from math import comb
from typing import Any

import numpy as np

from fmviz.arrays import Floats
from fmviz.data.encoding import Encoding
from fmviz.data.features import Numeric


def parameters_in_data_units(encoding: Encoding, theta: Floats, rank: int) -> dict[str, Any]:
    """b, w and the names that w follows; and V, `pairs` or `groups` where the model has them."""
    scales = [scale for feature in encoding.features for scale in feature.own_scales()]
    shifts = np.array([scale.shift for scale in scales])
    gains = np.array([scale.gain for scale in scales])
    n, target = len(scales), encoding.target

    def linear(b: float, w: Floats) -> tuple[float, Floats]:
        w = target.spread * w * gains
        return target.shift + target.spread * b - float(w @ shifts), w

    with np.errstate(all="ignore"):
        if encoding.group:
            blocks = theta[1:-1].reshape(-1, 1 + n)
            groups = {
                level: _expanded(encoding, *linear(block[0], block[1:]))
                for level, block in zip(encoding.group.levels, blocks, strict=True)
            }
            return {"groups": groups, "names": encoding.base_names()}
        per_feature = theta[1:].reshape(-1, 1 + rank)
        b, w = linear(theta[0], per_feature[:n, 0])
        if rank:
            v = np.sqrt(target.spread) * per_feature[:, 1:] * gains[:, None]
            shifted = v * shifts[:, None]
            crossed = (v * (shifted.sum(axis=0) - shifted)).sum(axis=1)
            extra = {"V": v}
        elif encoding.pairwise:
            low, high = np.triu_indices(n, 1)
            pairs = target.spread * theta[1 + n :] * gains[low] * gains[high]
            crossed = np.bincount(low, pairs * shifts[high], n)
            crossed = crossed + np.bincount(high, pairs * shifts[low], n)
            extra = {"pairs": pairs}
        else:
            return _expanded(encoding, b, w) | {"names": encoding.base_names()}
        # Products of centred powers do not expand into the same form, so those stay centred.
        names = encoding.base_names(centred=True)
        return {"b": b + float(crossed @ shifts) / 2, "w": w - crossed, **extra, "names": names}


def _expanded(encoding: Encoding, b: float, w: Floats) -> dict[str, Any]:
    """Multiply out each (x - centre)^k, to leave plain powers of x."""
    first = 0
    for feature in encoding.features:
        if isinstance(feature, Numeric):
            minus_centre = np.float64(-feature.centre)
            for power in range(2, feature.size + 1):
                weight = w[first + power - 1]
                b += float(weight * minus_centre**power)
                for lower in range(1, power):
                    share = comb(power, lower) * minus_centre ** (power - lower)
                    w[first + lower - 1] += weight * share
        first += feature.size
    return {"b": b, "w": w}


def named_parameters(params: dict[str, Any]) -> dict[str, float]:
    """A small model's parameters, one name each."""
    if "names" not in params:
        return params
    names, named = params["names"], {}
    for group, line in params.get("groups", {"": params}).items():
        named[f"b[{group}]" if group else "b"] = float(line["b"])
        for name, weight in zip(names, line["w"], strict=True):
            label = ", ".join(filter(None, [name, group]))
            named["w" if len(names) == 1 and not group else f"w[{label}]"] = float(weight)
    for name, vector in zip(names, params.get("V", []), strict=False):
        named |= {f"v[{name}, {f}]": float(value) for f, value in enumerate(vector, 1)}
    for (a, b), weight in zip(combinations(names, 2), params.get("pairs", []), strict=False):
        named[f"w[{a} × {b}]"] = float(weight)
    return named
