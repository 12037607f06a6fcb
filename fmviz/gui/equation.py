"""Typeset equations."""

import threading
import time
from typing import Any

from PySide6.QtCore import QByteArray, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from fmviz.experiment.notation import SYMBOLS, latex, sides_of
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.gui.context import Context
from fmviz.gui.jobs import Job
from fmviz.progress import Progress

GAP = 7
GIVE_WAY = 0.12  # seconds: typesetting holds the GIL, and the frame that is on its way comes first
MOST_KEPT = 500
_typesetter = threading.Lock()  # ziamath keeps global state
_typeset_already: dict[tuple[str, str], bytes] = {}


def typeset(source: str, colour: str) -> bytes:
    import ziamath  # slow to import, and so kept off the GUI thread

    with _typesetter:
        if (source, colour) not in _typeset_already:
            if len(_typeset_already) > MOST_KEPT:
                _typeset_already.clear()
            ziamath.config.svg2 = False  # Qt drops the glyphs of SVG 2
            svg: str = ziamath.Latex(source, size=18, color=colour).svg()
            # Vector exports would otherwise outline each glyph with the painter's own pen.
            _typeset_already[source, colour] = svg.replace(
                "<svg ", '<svg stroke-width="0" ', 1
            ).encode()
        return _typeset_already[source, colour]


def rule_lines(optimizer: str) -> tuple[str, ...]:
    if optimizer == "exact":
        return (r"\theta = \mathrm{argmin}\, L",)
    assignments = map(sides_of, OPTIMIZERS[optimizer].equations)
    return tuple(
        rf"{SYMBOLS.get(name, name)} \leftarrow {latex(tree)}" for name, tree in assignments
    )


class Equation(QWidget):
    """Lines of LaTeX, centred. They flow side by side where there is room, and shrink where not."""

    def __init__(self, context: Context, scale: float = 1.0, flow: bool = True) -> None:
        super().__init__()
        self.lines: tuple[str, ...] = ()
        self._context, self._scale, self._flow = context, scale, flow
        self._zoom = 1.0
        self._pictures: list[QSvgRenderer] = []
        self._placed: list[tuple[QSvgRenderer, QRectF]] = []
        self._job: Job | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        context.theme.changed.connect(self._typeset)

    def show_lines(self, *lines: str) -> None:
        if lines != self.lines:
            self.lines = lines
            self._typeset()

    def enlarge(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom = zoom
            self._arrange()

    def sizeHint(self) -> QSize:
        return QSize(0, round(max((box.bottom() for _, box in self._placed), default=20)) + GAP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for picture, box in self._placed:
                picture.render(painter, box)

    def _typeset(self) -> None:
        lines, colour = self.lines, self._context.theme.colours.text
        if self._job:
            self._job.cancel()
        known = [svg for line in lines if (svg := _typeset_already.get((line, colour)))]
        if len(known) == len(lines):
            self._take(known)
            return

        def work(progress: Progress) -> list[bytes]:
            time.sleep(GIVE_WAY)
            progress("", 0.0)
            return [typeset(line, colour) for line in lines]

        self._job = self._context.typesetting.start(work, self._take, self._context.complain)

    def _take(self, svgs: list[bytes]) -> None:
        self._pictures = [QSvgRenderer(QByteArray(svg)) for svg in svgs]
        self._arrange()

    def _arrange(self) -> None:
        rows: list[list[Any]] = []
        used = 0.0
        for picture in self._pictures:
            size = picture.viewBoxF().size()
            size *= min(
                self._scale * self._zoom * self._context.theme.scale,
                self.width() / max(size.width(), 1),
            )
            used += size.width() + 3 * GAP
            if not (rows and self._flow and used <= self.width()):
                rows.append([])
                used = size.width()
            rows[-1].append((picture, size))
        self._placed, top = [], float(GAP)
        for items in rows:
            height = max(size.height() for _, size in items)
            left = (self.width() - sum(size.width() + 3 * GAP for _, size in items)) / 2 + 1.5 * GAP
            for picture, size in items:
                box = QRectF(left, top + (height - size.height()) / 2, size.width(), size.height())
                self._placed.append((picture, box))
                left += size.width() + 3 * GAP
            top += height + GAP
        self.updateGeometry()
        self.update()
