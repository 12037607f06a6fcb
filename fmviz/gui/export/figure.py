"""A still picture. It is taken on the GUI thread, and can then be written on any other."""

import time
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from fmviz import __version__
from fmviz.files import replacing
from fmviz.gui.export.subject import Subject, scaled
from fmviz.gui.export.svg import tidied
from fmviz.language import later, tr
from fmviz.progress import Progress, quietly

PICTURE_FORMATS = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}
ACTIVITY = later("Drawing the picture")
BAND = 48  # rows of pixels


class Figure:
    def __init__(self, subject: Subject, scale: float) -> None:
        self.pixels = scaled(subject.size, scale)
        self._size, self._background = subject.size, subject.background
        self._title = subject.window.header.title.text()
        self._dpi = subject.widget.logicalDpiX()  # at any other, text would change its size
        self._fonts = {subject.widget.font().family(): subject.widget.fontInfo().family()}
        self._layers = subject.layers()

    def save(self, path: Path, progress: Progress = quietly) -> None:
        write = {".png": self._png, ".svg": self._svg, ".pdf": self._pdf}[path.suffix.lower()]
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        write(buffer, progress)
        content = bytes(buffer.data().data())
        if write == self._svg:
            content = tidied(content, self._fonts)
        progress(tr(ACTIVITY), 1.0)
        with replacing(path) as temporary:
            temporary.write_bytes(content)

    def image(self, progress: Progress = quietly) -> QImage:
        image = QImage(self.pixels, QImage.Format.Format_RGB32)
        if image.isNull():
            raise MemoryError
        # Painting holds Python's lock, and a tangled line can take seconds, so it goes in bands.
        band = QImage(image.width(), BAND, image.format())
        for top in range(0, image.height(), BAND):
            progress(tr(ACTIVITY), top / image.height())
            began = time.perf_counter()
            with QPainter(band) as painter:
                painter.translate(0, -top)
                self._paint(painter, quietly, band.rect())
            with QPainter(image) as painter:
                painter.drawImage(0, top, band)
            time.sleep((time.perf_counter() - began) / 4)  # the GUI thread's turn
        return image

    def _png(self, buffer: QBuffer, progress: Progress) -> None:
        self.image(progress).save(buffer, "PNG")  # type: ignore[call-overload]

    def _svg(self, buffer: QBuffer, progress: Progress) -> None:
        svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default version cannot clip
        svg.setOutputDevice(buffer)
        svg.setResolution(self._dpi)
        svg.setSize(self.pixels)
        svg.setViewBox(QRect(QPoint(), self.pixels))
        svg.setTitle(self._title)
        svg.setDescription(f"Made with fmviz {__version__}")
        with QPainter(svg) as painter:
            self._paint(painter, progress)

    def _pdf(self, buffer: QBuffer, progress: Progress) -> None:
        pdf = QPdfWriter(buffer)
        pdf.setResolution(self._dpi)
        points = QSizeF(self.pixels) * 72 / self._dpi
        pdf.setPageSize(
            QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
        )
        pdf.setPageMargins(QMarginsF())
        pdf.setTitle(self._title)
        pdf.setCreator(f"fmviz {__version__}")
        with QPainter(pdf) as painter:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            self._paint(painter, progress)

    def _paint(self, painter: QPainter, progress: Progress, within: QRect | None = None) -> None:
        painter.fillRect(QRect(QPoint(), self.pixels).adjusted(0, 0, 1, 1), self._background)
        scale = self.pixels.width() / self._size.width()
        painter.scale(scale, scale)
        for done, (box, picture) in enumerate(self._layers):
            progress(tr(ACTIVITY), done / len(self._layers))
            if within and not within.intersects(
                painter.transform().mapRect(box.adjusted(-1, -1, 1, 1))
            ):
                continue
            painter.save()
            painter.setClipRect(box)
            painter.drawPicture(0, 0, picture)
            painter.restore()
