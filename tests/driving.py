"""Driving the window as a person does: with the mouse, the keys and the menus."""

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox

from fmviz.gui.jobs import Jobs

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PATIENCE_MS = 90_000  # a first run compiles the kernels


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition):
    for _ in range(PATIENCE_MS // 3):
        if condition():
            return
        wait(3)
    raise AssertionError("waited in vain")


def settle(window):
    """The frame that is shown once nothing more is on its way."""

    def is_quiet():
        wait(0)
        return window.playback.is_settled and all(j.is_idle for j in window.findChildren(Jobs))

    wait_until(lambda: is_quiet() and is_quiet())
    return window.playback.frame


def press(window, key, modifier=Qt.KeyboardModifier.NoModifier):
    window.activateWindow()  # no window manager does it after a dialog
    wait(0)
    QTest.keyClick(window.focusWidget() or window, key, modifier)


def to_the_end(window):
    wait_until(lambda: window.context.frame)
    window.commands["Go to the end"].trigger()
    return settle(window)


def at_step(window, step):
    wait_until(lambda: window.context.frame)
    window.playback.seek(step)
    return settle(window)


def click(widget):
    assert widget.isVisible()
    QTest.mouseClick(widget, LEFT)


def type_into(field, text):
    assert field.isVisible()
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Delete)
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def choose(box, value):
    assert box.isVisible()
    index = box.findData(value)
    assert index >= 0
    box.setCurrentIndex(index)
    box.activated.emit(index)


def pick(menu, *texts):
    """Go down a menu by the start of each entry's text."""
    menu.aboutToShow.emit()
    action = next(each for each in menu.actions() if each.text().startswith(texts[0]))
    if len(texts) > 1:
        pick(action.menu(), *texts[1:])
    else:
        action.trigger()


def show_tab(window, name):
    card = next(card for card in window.cards if name in card.tabs)
    if card.tabs[name].isVisible():
        click(card.tabs[name])
    else:
        pick(card.more.menu(), window.views[name].tab)
    settle(window)
    assert card.front.name == name
    return card.front


def pixel_of(view, point):
    x, y = view.canvas.to_pixels(np.array(point, float))
    return QPointF(view.widget.mapFromScene(view.canvas.mapToScene(QPointF(x, y))))


def _mouse(view, kind, point, button, held):
    viewport, at = view.widget.viewport(), pixel_of(view, point)
    event = QMouseEvent(
        kind, at, viewport.mapToGlobal(at), button, held, Qt.KeyboardModifier.NoModifier
    )
    wait(12)  # pyqtgraph drops moves that come faster
    QApplication.sendEvent(viewport, event)


def hover(view, point):
    _mouse(view, QEvent.Type.MouseMove, point, Qt.MouseButton.NoButton, Qt.MouseButton.NoButton)
    return view.canvas.readout()


def drag(view, start, end, moves=4):
    hover(view, start)
    _mouse(view, QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
    for point in np.linspace(start, end, moves + 1)[1:]:
        _mouse(view, QEvent.Type.MouseMove, point, Qt.MouseButton.NoButton, LEFT)
    _mouse(view, QEvent.Type.MouseButtonRelease, end, LEFT, Qt.MouseButton.NoButton)


def click_at(view, point, button=LEFT, twice=False):
    hover(view, point)
    for kind in [QEvent.Type.MouseButtonPress, *[QEvent.Type.MouseButtonDblClick] * twice]:
        _mouse(view, kind, point, button, button)
        _mouse(view, QEvent.Type.MouseButtonRelease, point, button, Qt.MouseButton.NoButton)


def click_run(window, index, x=100):
    runs = window.run_list.list
    box = runs.visualItemRect(runs.item(index))
    QTest.mouseClick(runs.viewport(), LEFT, pos=QPoint(x % box.width(), box.top() + 14))
    return settle(window)


def dialogs(window, kind=QDialog):
    return [each for each in window.findChildren(kind) if each.isVisible()]


def dialog(window, kind=QDialog):
    wait_until(lambda: dialogs(window, kind))
    return dialogs(window, kind)[-1]


def answer(window, text):
    box = dialog(window, QMessageBox)
    click(next(each for each in box.buttons() if text in each.text().replace("&", "")))


def give_file(window, path):
    chooser = dialog(window, QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def of_run(view, tag, index):
    (shape,) = [each for each in view.shapes(tag) if each.ink == index]
    return shape
