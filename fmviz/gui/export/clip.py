"""The run as a clip: which steps it shows and for how long, and the job that makes it."""

import importlib.util
import itertools
import math
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from fmviz.errors import InputError
from fmviz.files import replacing
from fmviz.gui.export.recorder import Pixels, Recorder
from fmviz.gui.export.subject import Subject, scaled
from fmviz.gui.playback import AUTO_SECONDS, auto_growth
from fmviz.language import later, tr
from fmviz.progress import Progress

CLIP_FORMATS = {".gif": "GIF", ".mp4": "MP4"}
FRAME_RATE = 20  # a GIF counts in hundredths of a second, which this divides
HOLD = 1.0  # seconds on the last step, in a clip that is long enough
SHORTEST, LONGEST = 0.5, 600.0
MOST_CLIP_PIXELS = 9_400_000  # a little over 4K, where players of H.264 stop
PALETTE_SAMPLES = 6
ACTIVITY = later("Recording the clip")


def check_clip(suffix: str, seconds: float) -> None:
    if not SHORTEST <= seconds <= LONGEST:
        raise InputError(
            tr(
                "A clip lasts from {shortest:g} to {longest:g} seconds, not {seconds:g}.",
                shortest=SHORTEST,
                longest=LONGEST,
                seconds=seconds,
            )
        )
    if suffix.lower() == ".mp4" and importlib.util.find_spec("av") is None:
        raise InputError(tr("MP4 needs PyAV, the video extra: pip install av. A GIF needs none."))


def timeline(last_step: int, seconds: float) -> dict[int, int]:
    """How many frames each step lasts, at the automatic speed fitted to `seconds`."""
    frames = round(seconds * FRAME_RATE)
    moving = frames - round(min(HOLD, seconds / 5) * FRAME_RATE)
    growth = auto_growth(last_step) * AUTO_SECONDS
    shares = (math.expm1(growth * frame / moving) / math.expm1(growth) for frame in range(moving))
    steps = [int(last_step * share) for share in shares] + [last_step] * (frames - moving)
    return {step: len(list(same)) for step, same in itertools.groupby(steps)}


def record_clip(
    subject: Subject,
    path: Path,
    scale: float,
    seconds: float,
    then: Callable[[], object],
    last_step: int | None = None,
) -> None:
    """Start a job of the window's, which reports progress and failure like any other."""
    check_clip(path.suffix, seconds)
    recorder = Recorder(subject, scaled(subject.size, scale, MOST_CLIP_PIXELS))

    def work(progress: Progress) -> None:
        share = 0.0

        def report() -> None:
            progress(tr(ACTIVITY), share)

        last = recorder.last_step(report) if last_step is None else last_step
        lengths = timeline(last, seconds)
        steps = list(lengths)

        def frames() -> Iterator[tuple[Pixels, int]]:
            nonlocal share
            for step, pixels in zip(steps, recorder.frames(steps, report), strict=True):
                yield pixels, lengths[step]
                share += 1 / len(steps)

        # The clip grows in a file with no name, which not even a killed process leaves behind.
        with replacing(path) as temporary, tempfile.TemporaryFile() as file:
            if path.suffix.lower() == ".gif":
                from fmviz.gui.export.gif import Palette, write_gif

                samples = sorted({*steps[:: math.ceil(len(steps) / PALETTE_SAMPLES)], last})
                write_gif(file, frames(), FRAME_RATE, Palette(recorder.frames(samples, report)))
            else:
                from fmviz.gui.export.mp4 import write_mp4

                write_mp4(file, frames(), FRAME_RATE)
            report()
            file.seek(0)
            with temporary.open("wb") as output:
                shutil.copyfileobj(file, output)

    recorder.start(work, then)
