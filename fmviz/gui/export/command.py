"""`fmviz export`: a picture or a clip from a window that is never shown."""

import os
import sys
from pathlib import Path

from fmviz.errors import unknown
from fmviz.experiment.file import data_files
from fmviz.experiment.settings import Experiment
from fmviz.files import check_outputs
from fmviz.gui.launch import application, smooth_threads

OTHER_NAMES = {"landscape": "map", "loss": "curves"}


def export(
    experiment: Experiment,
    output: Path,
    step: int | None,
    view: str | None,
    scale: float = 1,
    size: tuple[int, int] | None = None,
    theme: str | None = None,
    seconds: float = 10,
    lesson: Path | None = None,
) -> None:
    """`step` is the one that a picture shows, or that a clip ends on. `size` is before `scale`.

    `lesson` is the shipped one that the experiment came from, whose words are then translated.
    """
    check_outputs([output], data_files(experiment))
    if sys.platform != "win32":  # there the offscreen platform has no fonts, and none is needed
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's would look for the display
    app = application()  # before any other import of Qt, since it explains a missing library

    from fmviz.gui.export.clip import CLIP_FORMATS, check_clip, record_clip
    from fmviz.gui.export.figure import PICTURE_FORMATS, Figure
    from fmviz.gui.export.studio import open_studio
    from fmviz.gui.export.subject import WINDOW

    suffix, formats = output.suffix.lower(), PICTURE_FORMATS | CLIP_FORMATS
    if suffix not in formats:
        raise unknown("format", output.suffix, formats, output.name)
    if suffix in CLIP_FORMATS:
        check_clip(suffix, seconds)
    with smooth_threads(app), open_studio(experiment, theme, lesson) as studio:
        names = {name: name for name in (WINDOW, *studio.window.views)} | OTHER_NAMES
        if view is not None and view not in names:
            raise unknown("view", view, names)
        subject = studio.set_up(names[view or WINDOW], size, step)
        if suffix in CLIP_FORMATS:
            record_clip(subject, output, scale, seconds, lambda: None, studio.window.playback.step)
            studio.settle()
        else:
            Figure(subject, scale).save(output)
