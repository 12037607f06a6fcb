"""Retake the README's pictures and the gallery's thumbnails from the real window."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QDialog

from fmviz.experiment.data_settings import Data
from fmviz.experiment.library import LESSONS, RESOURCES, open_source
from fmviz.experiment.settings import Experiment
from fmviz.experiment.stages import frozen_at
from fmviz.experiment.view_settings import View
from fmviz.gui.dialogs.gallery import THUMBNAIL, Gallery, thumbnail_path
from fmviz.gui.dialogs.import_preview import ImportDialog
from fmviz.gui.export.command import export
from fmviz.gui.export.studio import Studio, open_studio
from fmviz.gui.jobs import Jobs
from fmviz.gui.playback import END
from fmviz.training.race import add_race

HERE = Path(__file__).parent
SIZE = (1600, 940)
THUMBNAIL_VIEWS = {  # the landscape, unless named here
    "function-set": "fit",
    "overfitting": "fit",
    "hidden-factors": "fit",
    "regularization": "sweep",
    "why-fm": "pairs",
    "fm-by-hand": "row",
    "fm-demo": "fit",
    "latent-factors": "vectors",
    "early-stopping": "curves",
}


def thumbnails() -> None:
    for name in LESSONS:
        view = THUMBNAIL_VIEWS.get(name, "map")
        lesson, step = frozen_at(open_source(name), 1 if name == "local-minima" else None)
        with open_studio(lesson, "dark") as studio:
            studio.set_up(view, (520, 350), step)
            studio.window.document.look(legend=False)
            studio.settle()
            shown = studio.window.views[view]
            area = shown.widget.mapFromScene(shown.canvas.sceneBoundingRect()).boundingRect()
            picture = shown.widget.grab(area).scaled(
                THUMBNAIL * 1.5, mode=Qt.TransformationMode.SmoothTransformation
            )
            thumbnail_path(name).parent.mkdir(exist_ok=True)
            picture.save(str(thumbnail_path(name)))


def lesson(studio: Studio, name: str, stage: int | None = None, **view: object) -> None:
    studio.window.opening.open_shipped(name)
    document = studio.window.document
    document.go_to_stage(stage or len(document.experiment.stages))
    document.look(**view)


def take(studio: Studio, name: str, step: int = END, dialog: QDialog | None = None) -> None:
    studio.settle()
    studio.window.playback.seek(step)
    studio.settle()
    picture = studio.window.grab()
    if dialog is not None:
        dialog.show()
        studio.settle()
        while not all(jobs.is_idle for jobs in dialog.findChildren(Jobs)):
            studio.settle()
        with QPainter(picture) as painter:
            painter.fillRect(picture.rect(), QColor(0, 0, 0, 110))
            corner = (
                QPoint(picture.width() - dialog.width(), picture.height() - dialog.height()) / 2
            )
            painter.drawPixmap(corner, dialog.grab())
        dialog.reject()
    picture.save(str(HERE / f"{name}.png"))


def pictures() -> None:
    with open_studio(open_source("learning-rates"), "dark") as studio:
        window = studio.window
        window.resize(*SIZE)
        lesson(studio, "learning-rates")
        take(studio, "learning-rates", 30_000)
        take(studio, "gallery", 30_000, Gallery(window, print, print))
        lesson(studio, "fm-demo", 2)
        take(studio, "fm-demo")
        rosenbrock = open_source("rosenbrock")
        race = add_race(rosenbrock, 0, ["sgd", "momentum", "rmsprop", "adam", "lion"], tune=True)
        view = replace(rosenbrock.view, tabs=("3d", "race"), selected=2)
        window.document.open(replace(race, runs=race.runs[3:], view=view))
        take(studio, "race", 700)
        inside = View(tabs=("pairs", "row", "sweep"), vary=("rank=1,2,4,8",), seeds=3)
        window.document.open(Experiment(data=Data(source="genres"), view=inside))
        take(studio, "inside-an-fm")

        window.context.theme.choose("light")
        lesson(studio, "two-parameters", 1, tabs=("step", "steps"), layers=("step", "field"))
        take(studio, "this-step", 2)
        penguins = Data(source=str(RESOURCES / "data/penguins.csv"), target="body_mass_g")
        window.document.open(Experiment(data=penguins))
        take(studio, "own-data", END, ImportDialog(window, penguins))

        window.context.theme.choose("dark")
        lesson(studio, "hidden-factors")
        window.arrangement.toggle_presenting()
        window.context.theme.resize_text(1.5)
        window.showNormal()
        window.resize(*SIZE)
        take(studio, "presenting")


if __name__ == "__main__":
    opening = frozen_at(open_source("learning-rates"), None)[0]
    export(opening, HERE / "learning-rates.gif", None, None, size=(1280, 780))
    thumbnails()
    pictures()
