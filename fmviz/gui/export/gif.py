"""A GIF with one palette, written frame by frame. Each frame holds only what has changed."""

from collections.abc import Iterable, Sequence
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from scipy.spatial import KDTree

from fmviz.arrays import Floats
from fmviz.gui.export.recorder import Pixels

Bytes = NDArray[np.uint8]
Census = tuple[Pixels, NDArray[np.intp]]  # distinct colours, and the pixels that have each

UNCHANGED = 255  # the transparent index, and the number of colours
EXACT_COLOURS = 8  # the commonest, which are backgrounds
SMOOTH_COLOURS = 130
EDGE = 16  # a larger difference from the neighbours, summed over the channels, is an edge
ROUNDS = 6
RGB = 0xFFFFFF
KEEP_THE_FRAME_BELOW = 1
TRAILER = b";"


class Palette:
    """A colour always gets the same entry, so nothing flickers."""

    def __init__(self, samples: Iterable[Pixels]) -> None:
        areas, edges = zip(*map(_areas_and_edges, samples), strict=True)
        colours, counts = _merged(areas)
        exact = colours[np.argsort(-counts)[:EXACT_COLOURS]]
        # Bands show only in smooth areas. Left to compete, the edges would take most entries.
        smooth = _representatives(colours, counts, SMOOTH_COLOURS)
        rest = _representatives(*_merged(edges), UNCHANGED - len(exact) - len(smooth))
        self.colours = np.vstack([exact, smooth, rest])
        self._tree = KDTree(self.colours)
        self._known = np.full(RGB + 1, UNCHANGED, np.uint8)

    def indices(self, pixels: Pixels) -> Bytes:
        # Pillow's own look-up drops two bits of each channel, which shows as bands.
        colours = pixels & RGB
        new = np.unique(colours[self._known[colours] == UNCHANGED])
        self._known[new] = self._tree.query(_channels(new))[1]
        return self._known[colours]


def write_gif(
    file: IO[bytes], frames: Iterable[tuple[Pixels, int]], rate: int, palette: Palette
) -> None:
    """`frames` come with their lengths, in units of 1 / `rate` seconds."""
    before: Pixels | None = None
    for pixels, length in frames:
        changed = np.ones(pixels.shape, bool) if before is None else pixels != before
        changed[0, 0] |= not changed.any()  # a frame cannot be empty
        rows, columns = (np.flatnonzero(changed.any(axis)) for axis in (1, 0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        patch = np.full(changed[box].shape, UNCHANGED, np.uint8)
        patch[changed[box]] = palette.indices(pixels[box][changed[box]])
        image = Image.fromarray(patch)
        image.putpalette(palette.colours.tobytes().ljust(3 * 256, b"\0"))
        if before is None:
            file.writelines(GifImagePlugin.getheader(image, info={"loop": 0})[0])
        file.writelines(
            GifImagePlugin.getdata(
                image,
                (int(columns[0]), int(rows[0])),
                duration=1000 * length // rate,
                transparency=UNCHANGED,
                disposal=KEEP_THE_FRAME_BELOW,
            )
        )
        before = pixels
    file.write(TRAILER)


def _areas_and_edges(pixels: Pixels) -> tuple[Census, Census]:
    """The colours of the pixels that are like their neighbours, and of the others."""
    channels = pixels.view(np.uint8).reshape(*pixels.shape, 4).astype(np.int16)
    jumps = sum(np.abs(np.roll(channels, 1, axis) - channels) for axis in (0, 1))
    is_edge = np.einsum("ijk->ij", jumps) > EDGE
    is_edge |= np.roll(is_edge, (-1, -1), (0, 1))
    return _census(pixels[~is_edge]), _census(pixels[is_edge])


def _census(pixels: Pixels) -> Census:
    return np.unique(pixels & RGB, return_counts=True)


def _merged(censuses: Sequence[Census]) -> tuple[Bytes, Floats]:
    colours, counts = map(np.hstack, zip(*censuses, strict=True))
    distinct, places = np.unique(colours, return_inverse=True)
    return _channels(distinct), np.asarray(np.bincount(places, counts), float)


def _representatives(colours: Bytes, counts: Floats, most: int) -> Bytes:
    """Colours spread over all of these, then moved by k-means towards the commoner ones."""
    if len(colours) <= most:
        return colours
    spread = Image.fromarray(colours[None]).quantize(most, Image.Quantize.MAXCOVERAGE)
    centres, weights = np.array(spread.getpalette(), float).reshape(-1, 3), np.sqrt(counts)
    for _ in range(ROUNDS):
        nearest = KDTree(centres).query(colours)[1]
        totals = np.bincount(nearest, weights, len(centres))
        sums = np.column_stack([np.bincount(nearest, weights * c, len(centres)) for c in colours.T])
        centres[totals > 0] = sums[totals > 0] / totals[totals > 0, None]
    return centres.round().astype(np.uint8)


def _channels(colours: Pixels) -> Bytes:
    return np.column_stack([colours >> 16, colours >> 8, colours]).astype(np.uint8)
