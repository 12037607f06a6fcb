"""The RUNS section: each run with its colour and verdict."""

from typing import Any

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QWidget,
)

from fmviz.experiment.stages import shown_runs
from fmviz.gui.context import Context
from fmviz.gui.run_commands import RunCommands
from fmviz.gui.widgets import STRETCH, button, column, configured, label, menu_button, row, tip
from fmviz.language import later, tr
from fmviz.pictures.frames import Frame, RunFrame
from fmviz.text import counted

ROWS_IN_VIEW = 5
DOT_WIDTH = 30
FIX = later("fix η")


class RunDelegate(QStyledItemDelegate):
    def __init__(self, owner: "RunList") -> None:
        super().__init__(owner)
        self._owner = owner

    def sizeHint(self, option: Any, index: Any) -> QSize:
        return QSize(100, 2 * option.fontMetrics.height() + 14)

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        number, theme = index.row(), self._owner.context.theme
        run, hidden = self._owner.runs[number], self._owner.hidden[number]
        box, line = option.rect.adjusted(0, 1, 0, -1), option.fontMetrics.height()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(theme.ink("accent") if focused else Qt.PenStyle.NoPen)
            painter.setBrush(theme.ink("field"))
            painter.drawRoundedRect(box, 6, 6)
        painter.setPen(QPen(theme.ink(number), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush if hidden else theme.ink(number))
        painter.drawEllipse(QPointF(box.left() + 15, box.top() + 6 + line / 2), 6, 6)

        def write(text: str, ink: str, place: QRect) -> None:
            painter.setPen(theme.ink(ink))
            elided = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, place.width()
            )
            painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, elided)

        first = QRect(box.left() + DOT_WIDTH, box.top() + 6, box.width() - DOT_WIDTH - 4, line)
        fix = self.fix_box(option) if run.rate_may_help and not hidden else QRect()
        write(run.title, "faint" if hidden else "text", first.adjusted(0, 0, -fix.width(), 0))
        used = painter.fontMetrics().horizontalAdvance(run.title) + 10
        font = painter.font()
        font.setPointSizeF(font.pointSizeF() * 0.9)
        painter.setFont(font)
        summary = tr("hidden") if hidden else run.summary
        if self._owner.sizes_differ:
            size, spare = (
                counted(run.parameter_count, "parameter"),
                first.adjusted(used, 0, -fix.width(), 0),
            )
            if painter.fontMetrics().horizontalAdvance(size) <= spare.width():
                write(size, "faint", spare)
            else:
                summary = f"{size}, {summary}"
        write(summary, "faint", first.translated(0, line + 1))
        if fix.isValid():
            write(tr(FIX), "accent", fix)
        painter.restore()

    def fix_box(self, option: Any) -> QRect:
        width = option.fontMetrics.horizontalAdvance(tr(FIX)) + 4
        return QRect(
            option.rect.right() - width, option.rect.top() + 7, width, option.fontMetrics.height()
        )

    def editorEvent(self, event: QEvent, model: Any, option: Any, index: Any) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            at, commands = event.position().toPoint(), self._owner.commands
            if event.button() != Qt.MouseButton.LeftButton:
                return False
            if at.x() < DOT_WIDTH - 4:
                commands.toggle_hidden()
            elif self._owner.runs[index.row()].rate_may_help and self.fix_box(option).contains(at):
                commands.fix_rate()
        return False


class RunList(QWidget):
    def __init__(self, context: Context, commands: RunCommands) -> None:
        super().__init__()
        self.context, self.commands = context, commands
        self.runs: tuple[RunFrame, ...] = ()
        self.hidden: list[bool] = []
        self.sizes_differ = False
        self.list = configured(QListWidget(), accessibleName=tr("Runs"))
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setItemDelegate(RunDelegate(self))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.add = button(
            tr("+ Add"), tr("Add a run like the selected one"), commands.duplicate, "link"
        )
        self.race = button(
            tr("Race"), tr("Race several optimizers from this start"), commands.race, "link"
        )
        self.options = menu_button(
            "⋯", tr("Fork, hide, rename or remove the selected run"), commands.fill, "link"
        )
        header = row(
            label(tr("RUNS"), "section"), STRETCH, self.race, self.add, self.options, spacing=0
        )
        self.setLayout(column(header, self.list, spacing=3))
        self.list.setFixedHeight(40)
        self.list.currentRowChanged.connect(context.document.select)
        self.list.customContextMenuRequested.connect(self._offer_menu)
        self.list.itemDoubleClicked.connect(lambda _: commands.rename())

    def follow(self, frame: Frame | None) -> None:
        if frame is None:
            return
        shown = shown_runs(frame.request.experiment, frame.request.view)
        hidden = [index not in shown for index in range(len(frame.runs))]

        def seen(runs: tuple[RunFrame, ...]) -> list[tuple[object, ...]]:
            return [(run.title, run.message, run.parameter_count) for run in runs]

        unchanged = (seen(frame.runs), hidden) == (seen(self.runs), self.hidden)
        if unchanged and self.list.currentRow() == frame.selected:
            return
        self.runs, self.hidden = frame.runs, hidden
        self.sizes_differ = len({run.parameter_count for run in self.runs}) > 1
        self.list.blockSignals(True)
        while self.list.count() > len(self.runs):
            self.list.takeItem(self.list.count() - 1)
        while self.list.count() < len(self.runs):
            self.list.addItem(QListWidgetItem())
        for index, run in enumerate(self.runs):
            item = self.list.item(index)
            item.setText(f"{run.title}: {run.summary}")
            size = counted(run.parameter_count, "parameter")
            item.setToolTip(tip(f"{run.title}, {size}\n{run.message}"))
        self.list.setCurrentRow(frame.selected)
        self.list.blockSignals(False)
        rows = len(self.runs) if len(self.runs) <= ROWS_IN_VIEW else ROWS_IN_VIEW + 0.5
        self.list.setFixedHeight(int(rows * self.list.sizeHintForRow(0)) + 2)
        self.list.viewport().update()

    def _offer_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.commands.fill(menu)
        menu.popup(self.list.mapToGlobal(at))
