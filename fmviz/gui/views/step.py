"""This step: the update rule, and below it the same with this step's numbers."""

import time
from html import escape
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from fmviz.gui.context import Context
from fmviz.gui.equation import Equation, rule_lines
from fmviz.gui.views.view import View
from fmviz.gui.widgets import column
from fmviz.language import later, tr
from fmviz.pictures.frames import Arithmetic, Frame, Sheet

ROOMY = 640  # in a wider view the text grows
WHILE_PLAYING = 0.25  # seconds that numbers stay up, so that they can be seen at all


class StepView(View):
    name, help = "step", later("The arithmetic of the next step")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rule = Equation(context, 0.85)
        self.text = QTextBrowser()
        self.setLayout(column(self.rule, (self.text, 1), spacing=0))
        self._shown: tuple[object, float] = (None, 0.0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.context.playback.refresh()

    def draw(self, picture: Any, frame: Frame) -> None:
        arithmetic: Arithmetic = picture
        self.rule.show_lines(*rule_lines(arithmetic.optimizer))
        theme = self.context.theme
        self.rule.enlarge(zoom := min(1.6, max(1, self.width() / theme.scale / ROOMY)))
        size = round(theme.point_size * zoom)
        content = (arithmetic, frame.run.message, self.context.theme.colours, size)
        too_soon = frame.request.playing and time.monotonic() - self._shown[1] < WHILE_PLAYING
        if too_soon or content == self._shown[0]:
            return
        self._shown = (content, time.monotonic())
        faint = self.context.theme.colours.faint
        blocks = [f"<b>{escape(arithmetic.heading)}</b>"]
        if arithmetic.rows:
            blocks.append(_table(arithmetic.rows, faint))
        for title, lines in (*arithmetic.parts, (tr("Verdict"), (frame.run.message,))):
            blocks.append(f"<p style='margin: 7px 0 1px 0; color: {faint}'>{escape(title)}</p>")
            blocks += [f"<p style='margin: 1px 0 1px 10px'>{escape(line)}</p>" for line in lines]
        scrolled = self.text.verticalScrollBar().value()
        self.text.setHtml(f"<body style='font-size: {size}pt'>{''.join(blocks)}</body>")
        self.text.verticalScrollBar().setValue(scrolled)


def _table(sheet: Sheet, faint: str) -> str:
    def cells(texts: tuple[str, ...], style: str = "") -> str:
        each = (
            f"<td align='right' style='padding-left: 14px; {style}'>{escape(t)}</td>" for t in texts
        )
        return f"<tr>{''.join(each)}</tr>"

    rows = cells(sheet.header, f"color: {faint}") + "".join(map(cells, sheet.rows))
    note = f"<p style='margin: 0 0 0 14px; color: {faint}'>{escape(sheet.note)}</p>" * bool(
        sheet.note
    )
    return (
        f"<table cellspacing='0' style='margin-top: 4px; white-space: nowrap'>{rows}</table>{note}"
    )
