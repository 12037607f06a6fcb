"""H.264 in MP4, in the form that slide programs and browsers play."""

import sys
from collections.abc import Iterable
from typing import IO

import av
import numpy as np
from av.video.reformatter import Colorspace, VideoReformatter

from fmviz.gui.export.recorder import Pixels

BYTE_ORDER = "bgra" if sys.byteorder == "little" else "argb"
OPTIONS = {
    "preset": "superfast",
    "crf": "18",
    # Unless the colours are named, players guess them from the size.
    "x264-params": "colorprim=bt709:transfer=iec61966-2-1:colormatrix=bt709",
}


def write_mp4(file: IO[bytes], frames: Iterable[tuple[Pixels, int]], rate: int) -> None:
    """`frames` come with their lengths, in units of 1 / `rate` seconds."""
    reformatter, written = VideoReformatter(), 0
    with av.open(file, "w", format="mp4") as container:
        stream = container.add_stream("libx264", rate, OPTIONS)
        for pixels, length in frames:
            height, width = (side - side % 2 for side in pixels.shape)  # H.264 needs even sides
            if not written:
                stream.width, stream.height, stream.pix_fmt = width, height, "yuv420p"
            channels = np.ascontiguousarray(pixels[:height, :width]).view(np.uint8)
            frame = av.VideoFrame.from_ndarray(channels.reshape(height, width, 4), BYTE_ORDER)
            frame = reformatter.reformat(frame, format="yuv420p", dst_colorspace=Colorspace.ITU709)
            for _ in range(length):
                frame.pts, written = written, written + 1
                container.mux(stream.encode(frame))
        container.mux(stream.encode())
