"""The menu bar, and with it every key."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMessageBox

from fmviz import __version__
from fmviz.experiment.library import COURSES
from fmviz.gui.playback import END
from fmviz.gui.theme import THEMES
from fmviz.gui.views.plot_view import PlotView
from fmviz.gui.widgets import add_choices, live_menu, show_dialog

if TYPE_CHECKING:
    from fmviz.gui.window import Window

PLACES = ("left", "upper", "lower")


def build_menus(window: "Window") -> dict[str, QAction]:
    """Returns the fixed actions by their text."""
    document, playback, theme = window.document, window.playback, window.context.theme
    opening, saving, runs = window.opening, window.saving, window.run_commands
    actions: dict[str, QAction] = {}

    def add(menu: QMenu, text: str, do: Callable[[], object], *keys: str) -> None:
        action = actions[text] = menu.addAction(text)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: do())
        window.addAction(action)  # so that its key works while the menu bar is hidden

    def fit_all() -> None:
        for each in window.findChildren(PlotView):
            each.fit_all()

    file = window.menuBar().addMenu("File")
    add(file, "Open…", opening.choose_file, "Ctrl+O")
    live_menu(file.addMenu("Open recent"), opening.fill_recent)
    add(file, "Paste a table", opening.paste, "Ctrl+V")
    add(file, "New worked example…", opening.new_worked_example, "Ctrl+N")
    file.addSeparator()
    add(file, "Save", saving.save, "Ctrl+S")
    add(file, "Save as…", saving.save_as, "Ctrl+Shift+S")
    file.addSeparator()
    add(file, "Export a picture…", window.exporting.export_picture, "Ctrl+E")
    add(file, "Copy a picture…", window.exporting.copy_picture, "Ctrl+Shift+C")
    add(file, "Export a clip…", window.exporting.export_clip)
    add(file, "Export the history…", saving.export_history)
    file.addSeparator()
    add(file, "Save the model…", saving.save_model)
    add(file, "Predict with the selected run…", saving.predict_with_run)
    add(file, "Predict with a saved model…", saving.predict_with_file)
    file.addSeparator()
    add(file, "Quit", window.close, "Ctrl+Q")

    edit = window.menuBar().addMenu("Edit")
    add(edit, "Undo", document.undo, "Ctrl+Z")
    add(edit, "Redo", document.redo, "Ctrl+Shift+Z", "Ctrl+Y")

    lessons, teaching = window.menuBar().addMenu("Lessons"), window.teaching
    add(lessons, "Gallery…", opening.show_gallery, "Ctrl+L")
    for course, index in COURSES.items():
        live_menu(lessons.addMenu(course), partial(opening.fill_shipped, index=index))
    add(lessons, "Open a folder of lessons…", opening.choose_course)
    lessons.addSeparator()
    add(lessons, "Next", teaching.next, "PgDown")
    add(lessons, "Back", teaching.back, "PgUp")
    add(lessons, "Reset the lesson", teaching.reset, "Ctrl+R")
    lessons.addSeparator()
    add(lessons, "Title and captions…", teaching.edit_captions)
    add(lessons, "Add what is on show as a stage…", teaching.add_stage)
    add(lessons, "Remove this stage", teaching.remove_stage)
    live_menu(window.menuBar().addMenu("Surfaces"), opening.fill_surfaces)

    run = window.menuBar().addMenu("Run")
    add(run, "Play or pause", playback.toggle, "Space")
    add(run, "Step forward", lambda: playback.step_by(1), "Right")
    add(run, "Step back", lambda: playback.step_by(-1), "Left")
    add(run, "Scrub forward", lambda: playback.step_by(1 + playback.step // 4), "Shift+Right")
    add(run, "Scrub back", lambda: playback.step_by(-1 - playback.step // 5), "Shift+Left")
    add(run, "Restart", playback.restart, "Home", "R")
    add(run, "Go to the end", lambda: playback.seek(END), "End")
    add(run, "Faster", lambda: playback.shift_speed(1), "+", "=")
    add(run, "Slower", lambda: playback.shift_speed(-1), "-")
    add(run, "Automatic speed", lambda: playback.set_speed(0.0), "0")
    run.addSeparator()
    add(run, "Race…", runs.race)
    add(run, "Duplicate the run", runs.duplicate, "Ctrl+D")
    add(run, "Fork the run here", runs.fork, "F")
    add(run, "Find a rate that works", runs.fix_rate)
    add(run, "Hide or show the run", runs.toggle_hidden, "H")
    add(run, "Rename the run…", runs.rename, "F2")
    add(run, "Remove the run", runs.remove, "Del")

    view, arrangement = window.menuBar().addMenu("View"), window.arrangement
    add(view, "Present", arrangement.toggle_presenting, "F5", "F11")
    for number, (place, card) in enumerate(zip(PLACES, window.cards, strict=True), 1):
        add(view, f"Fill the window with the {place} view", card.toggle_fill, str(number))
    add(view, "Back to all views", arrangement.escape, "Esc")
    add(view, "Fit all plots", fit_all, "A")
    add(
        view,
        "Name the runs on the plots",
        lambda: document.look(legend=not document.view.legend),
        "L",
    )
    view.addSeparator()
    add(view, "Larger text", lambda: arrangement.resize_text(1), "Ctrl++", "Ctrl+=")
    add(view, "Smaller text", lambda: arrangement.resize_text(-1), "Ctrl+-")
    add(view, "Normal text", lambda: arrangement.resize_text(0), "Ctrl+0")
    live_menu(
        view.addMenu("Theme"), lambda menu: add_choices(menu, THEMES, [theme.choice], theme.choose)
    )

    def tell(title: str, text: str) -> None:
        show_dialog(QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=window))

    def list_keys() -> None:
        cells = [
            f"<td><b>{escape(action.shortcut().toString())}</b>&emsp;</td><td>{text}&emsp;&emsp;</td>"
            for text, action in actions.items()
            if action.shortcuts()
        ]
        half = (len(cells) + 1) // 2
        rows = (f"<tr>{''.join(cells[n::half])}</tr>" for n in range(half))
        tell("Keys", f"<table style='white-space: nowrap'>{''.join(rows)}</table>")

    about = f"<b>fmviz {__version__}</b><p>Watch gradient descent and factorization machines learn."
    help = window.menuBar().addMenu("Help")
    add(help, "Keys", list_keys, "F1", "?")
    add(help, "About fmviz", lambda: tell("About fmviz", about))
    return actions
