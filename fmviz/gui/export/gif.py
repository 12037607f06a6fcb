"""A GIF with one palette, written frame by frame. Each frame holds only what has changed."""

from collections.abc import Iterable
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from scipy.spatial import KDTree

from fmviz.gui.export.recorder import Pixels

Indices = NDArray[np.uint8]
UNCHANGED = 255  # the transparent index, and the number of colours
EXACT_COLOURS = 8  # the commonest, which are backgrounds
RGB = 0xFFFFFF
KEEP_THE_FRAME_BELOW = 1
TRAILER = b";"


class Palette:
    """A colour always gets the same entry, so nothing flickers."""

    def __init__(self, samples: Iterable[Pixels]) -> None:
        counted = [np.unique(pixels & RGB, return_counts=True) for pixels in samples]
        colours, places = np.unique(np.hstack([each for each, _ in counted]), return_inverse=True)
        counts = np.bincount(places, np.hstack([each for _, each in counted])) / len(counted)
        exact = _channels(colours[np.argsort(-counts)[:EXACT_COLOURS]])
        # By the root of their area, so that wide ramps and thin lines both get their share.
        weighted = _channels(np.repeat(colours, np.ceil(np.sqrt(counts)).astype(int)))
        reduced = Image.fromarray(weighted[None]).quantize(
            UNCHANGED - len(exact), Image.Quantize.MAXCOVERAGE
        )
        rest = np.array(reduced.getpalette(), np.uint8).reshape(-1, 3)
        self.colours = np.vstack([exact, _refined(rest, _channels(colours), counts)])
        self._tree = KDTree(self.colours)
        self._known = np.full(RGB + 1, UNCHANGED, np.uint8)

    def indices(self, pixels: Pixels) -> Indices:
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


def _refined(entries: Indices, colours: Indices, counts: NDArray[np.floating]) -> Indices:
    """A few rounds of k-means, which move the entries to where the picture's area is."""
    centres, weights = entries.astype(float), np.sqrt(counts)
    for _ in range(6):
        nearest = KDTree(centres).query(colours)[1]
        totals = np.bincount(nearest, weights, len(centres))
        sums = np.column_stack([np.bincount(nearest, weights * c, len(centres)) for c in colours.T])
        centres[totals > 0] = sums[totals > 0] / totals[totals > 0, None]
    return centres.round().astype(np.uint8)


def _channels(colours: Pixels) -> Indices:
    return np.column_stack([colours >> 16, colours >> 8, colours]).astype(np.uint8)
