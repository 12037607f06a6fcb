"""A height field drawn with a depth buffer. It lives here because it is compiled."""

import numpy as np
from numpy.typing import NDArray

from fmviz.arrays import Floats, for_kernels
from fmviz.learn.compiler import kernel

Pixels = NDArray[np.uint8]
X, Y, DEPTH, LEVEL, SHADE = range(5)


@kernel
def _fill(vertices: Floats, contours: int, levels: Pixels, shade: Pixels, depths: Floats) -> None:
    height, width = depths.shape
    for cell in range(2 * (len(vertices) - 1) ** 2):
        i, j, upper = cell // 2 // (len(vertices) - 1), cell // 2 % (len(vertices) - 1), cell % 2
        a, b, c = vertices[i + upper, j + upper], vertices[i + 1, j], vertices[i, j + 1]
        bx, by, cx, cy = b[X] - a[X], b[Y] - a[Y], c[X] - a[X], c[Y] - a[Y]
        area = bx * cy - cx * by
        if not abs(area) > 1e-9:  # edge on, or in a gap
            continue
        to_b, to_c = b[LEVEL] - a[LEVEL], c[LEVEL] - a[LEVEL]
        slope = np.hypot(to_b * cy - to_c * by, to_c * bx - to_b * cx) / abs(area) * contours
        for y in range(
            max(0, int(min(a[Y], b[Y], c[Y]))), min(height, int(max(a[Y], b[Y], c[Y])) + 1)
        ):
            for x in range(
                max(0, int(min(a[X], b[X], c[X]))), min(width, int(max(a[X], b[X], c[X])) + 1)
            ):
                dx, dy = x + 0.5 - a[X], y + 0.5 - a[Y]
                u, v = (dx * cy - cx * dy) / area, (bx * dy - dx * by) / area
                depth = a[DEPTH] + u * (b[DEPTH] - a[DEPTH]) + v * (c[DEPTH] - a[DEPTH])
                if min(u, v, 1 - u - v) >= -1e-9 and depth < depths[y, x]:
                    level = a[LEVEL] + u * to_b + v * to_c
                    band = level * contours
                    line = max(0.0, 1 - abs(band - int(band + 0.5)) / (slope + 1e-9))
                    dark = a[SHADE] + u * (b[SHADE] - a[SHADE]) + v * (c[SHADE] - a[SHADE])
                    depths[y, x], levels[y, x] = depth, int(1 + 254 * min(max(level, 0.0), 1.0))
                    shade[y, x] = int(max(dark, 0.0) + 60 * line)


def rasterise(
    vertices: Floats, size: tuple[int, int], contours: int
) -> tuple[Pixels, Pixels, Floats]:
    """From a square grid of (x, y, depth, level, shade): each pixel's level, shade and depth."""
    levels, shade, depths = (
        np.zeros(size, np.uint8),
        np.zeros(size, np.uint8),
        np.full(size, np.inf),
    )
    _fill(for_kernels(vertices), contours, levels, shade, depths)
    return levels, shade, depths
