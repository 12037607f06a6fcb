"""The card above the plots: the title and caption, and in their place progress or a complaint."""

import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from fmviz.errors import InputError
from fmviz.gui.document import Document
from fmviz.gui.widgets import Card, Readout, button, column, label, restyle, row, tip
from fmviz.language import tr
from fmviz.pictures.frames import Frame

PROGRESS_DELAY_MS = 250  # shorter work shows no bar
NEWS_MS = 6000
LONGEST_CAPTION = 320


class Header(Card):
    cancelled = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.title, self.caption = Readout("title"), label("", "faint", wrap=True)
        self.caption.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.remedy = button("", role="link", action=lambda: self._remedy())
        self.remedy.hide()
        self._remedy: Callable[[], object] = lambda: None
        self.activity, self._bar = label("", "faint"), QProgressBar(textVisible=False, maximum=1000)
        self._bar.setFixedWidth(110)
        self.cancel = button(tr("Cancel"), tr("Stop this work"), self.cancelled.emit, "link")
        self.progress = QWidget()
        self.progress.setLayout(row(self.activity, self._bar, self.cancel))
        self.progress.hide()
        self.prompt = label("", "prompt", wrap=True)
        self._top = row((self.title, 1), self.progress, spacing=14)
        words = row((self.caption, 1), self.remedy)
        self.setLayout(column(self._top, words, self.prompt, spacing=3, margins=(18, 8, 14, 10)))
        self.prompt.hide()
        self._usual = ""
        self._complained_of: object = None
        self._working: dict[object, str] = {}
        self._delay = QTimer(self, singleShot=True, interval=PROGRESS_DELAY_MS)
        self._delay.timeout.connect(self.progress.show)
        self._news = QTimer(self, singleShot=True, interval=NEWS_MS)
        self._news.timeout.connect(self._back_to_caption)
        document.opened.connect(self._begin)

    @property
    def complaint(self) -> str:
        return self.caption.text() if self.caption.property("role") == "error" else ""

    def add_on_the_right(self, widget: QWidget) -> None:
        self._top.addWidget(widget)

    def follow(self, frame: Frame) -> None:
        experiment, data = frame.request.experiment, frame.data
        title, caption = experiment.model.formula, ""
        if data:
            title = tr("Predicting {target}: {name}", target=data.target, name=data.name)
            caption = " ".join([tr("{summary}.", summary=data.summary), *data.notes])
        self.title.setText(experiment.title or title)
        stage = min(self._document.stage, len(experiment.stages))
        caption = (stage and experiment.stages[stage - 1].caption) or experiment.caption or caption
        prompt = experiment.try_this if stage == len(experiment.stages) else ""
        self.prompt.setText(tr("Try this: {prompt}", prompt=prompt))
        self.prompt.setVisible(bool(prompt))
        if self._complained_of is not None and self._complained_of is not experiment:
            self._complained_of, self._usual = None, caption
            self._back_to_caption()
        elif caption != self._usual:
            self._usual = caption
            if not self.complaint:
                self._back_to_caption()

    def complain(
        self, error: Exception, remedy: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        """It stays until the experiment changes, or it is dismissed."""
        text = str(error)
        if not isinstance(error, InputError):
            traceback.print_exception(error)
            text = tr(
                "Something went wrong in fmviz: {name}: {error}",
                name=type(error).__name__,
                error=error,
            )
        self._news.stop()
        self._say(text, "error")
        self._complained_of = self._document.experiment
        verb, self._remedy = remedy or (tr("Dismiss"), self._back_to_caption)
        self.remedy.setText(verb)
        self.remedy.show()

    def tell(self, news: str) -> None:
        self._back_to_caption()
        self._say(news, "")
        self._news.start()

    def report(self, who: object, activity: str, share: float) -> None:
        if activity:
            self._working[who] = activity
            self.activity.setText(activity)
            self._bar.setValue(int(1000 * share))
            if not (self._delay.isActive() or self.progress.isVisible()):
                self._delay.start()
        elif self._working.pop(who, None) and not self._working:
            self._delay.stop()
            self.progress.hide()

    def _begin(self) -> None:
        experiment = self._document.experiment
        self.title.setText(experiment.title or Path(experiment.data.source).name)
        self._usual, self._complained_of = experiment.caption, None
        self._back_to_caption()

    def _back_to_caption(self) -> None:
        self._news.stop()
        self.remedy.hide()
        is_long = len(self._usual) > LONGEST_CAPTION
        self._say(self._usual[:LONGEST_CAPTION] + "…" * is_long, "faint")
        self.caption.setToolTip(tip(self._usual) if is_long else "")

    def _say(self, text: str, role: str) -> None:
        self.caption.setText(text)
        restyle(self.caption, "role", role)
