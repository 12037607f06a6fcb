"""The menu bar, and with it every key."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMessageBox

from fmviz import __version__
from fmviz.experiment.library import COURSES
from fmviz.gui.languages import chosen_language, language_choices
from fmviz.gui.panels.fields import TextField
from fmviz.gui.playback import END
from fmviz.gui.theme import THEMES
from fmviz.gui.views.plot_view import PlotView
from fmviz.gui.widgets import add_choices, in_words, live_menu, show_dialog
from fmviz.language import later, tr

if TYPE_CHECKING:
    from fmviz.gui.window import Window

FILLS = (
    later("Fill the window with the left view"),
    later("Fill the window with the upper view"),
    later("Fill the window with the lower view"),
)


def build_menus(window: "Window") -> dict[str, QAction]:
    """Returns the fixed actions by their English text."""
    document, playback, theme = window.document, window.playback, window.context.theme
    opening, saving, runs = window.opening, window.saving, window.run_commands
    actions: dict[str, QAction] = {}

    def flush_typing() -> None:
        if isinstance(field := window.focusWidget(), TextField):
            field.flush()

    def add(menu: QMenu, text: str, do: Callable[[], object], *keys: str) -> None:
        action = actions[text] = menu.addAction(tr(text))
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(flush_typing)
        action.triggered.connect(lambda: do())
        window.addAction(action)  # so that its key works while the menu bar is hidden

    def fit_all() -> None:
        for each in window.findChildren(PlotView):
            each.fit_all()

    file = window.menuBar().addMenu(tr("File"))
    add(file, later("Open…"), opening.choose_file, "Ctrl+O")
    live_menu(file.addMenu(tr("Open recent")), opening.fill_recent)
    add(file, later("Paste a table"), opening.paste, "Ctrl+V")
    add(file, later("New worked example…"), opening.new_worked_example, "Ctrl+N")
    file.addSeparator()
    add(file, later("Save"), saving.save, "Ctrl+S")
    add(file, later("Save as…"), saving.save_as, "Ctrl+Shift+S")
    file.addSeparator()
    add(file, later("Export a picture…"), window.exporting.export_picture, "Ctrl+E")
    add(file, later("Copy a picture…"), window.exporting.copy_picture, "Ctrl+Shift+C")
    add(file, later("Export a clip…"), window.exporting.export_clip)
    add(file, later("Export the history…"), saving.export_history)
    file.addSeparator()
    add(file, later("Save the model…"), saving.save_model)
    add(file, later("Predict with the selected run…"), saving.predict_with_run)
    add(file, later("Predict with a saved model…"), saving.predict_with_file)
    file.addSeparator()
    add(file, later("Quit"), window.close, "Ctrl+Q")

    edit = window.menuBar().addMenu(tr("Edit"))
    add(edit, later("Undo"), document.undo, "Ctrl+Z")
    add(edit, later("Redo"), document.redo, "Ctrl+Shift+Z", "Ctrl+Y")

    lessons, teaching = window.menuBar().addMenu(tr("Lessons")), window.teaching
    add(lessons, later("Gallery…"), opening.show_gallery, "Ctrl+L")
    for course, index in COURSES.items():
        live_menu(lessons.addMenu(tr(course)), partial(opening.fill_shipped, index=index))
    add(lessons, later("Open a folder of lessons…"), opening.choose_course)
    lessons.addSeparator()
    add(lessons, later("Next"), teaching.next, "PgDown")
    add(lessons, later("Back"), teaching.back, "PgUp")
    add(lessons, later("Reset the lesson"), teaching.reset, "Ctrl+R")
    lessons.addSeparator()
    add(lessons, later("Title and captions…"), teaching.edit_captions)
    add(lessons, later("Add what is on show as a stage…"), teaching.add_stage)
    add(lessons, later("Remove this stage"), teaching.remove_stage)
    live_menu(window.menuBar().addMenu(tr("Surfaces")), opening.fill_surfaces)

    run = window.menuBar().addMenu(tr("Run"))
    add(run, later("Play or pause"), playback.toggle, "Space")
    add(run, later("Step forward"), lambda: playback.step_by(1), "Right")
    add(run, later("Step back"), lambda: playback.step_by(-1), "Left")
    add(
        run, later("Scrub forward"), lambda: playback.step_by(1 + playback.step // 4), "Shift+Right"
    )
    add(run, later("Scrub back"), lambda: playback.step_by(-1 - playback.step // 5), "Shift+Left")
    add(run, later("Restart"), playback.restart, "Home", "R")
    add(run, later("Go to the end"), lambda: playback.seek(END), "End")
    add(run, later("Faster"), lambda: playback.shift_speed(1), "+", "=")
    add(run, later("Slower"), lambda: playback.shift_speed(-1), "-")
    add(run, later("Automatic speed"), lambda: playback.set_speed(0.0), "0")
    run.addSeparator()
    add(run, later("Race…"), runs.race)
    add(run, later("Duplicate the run"), runs.duplicate, "Ctrl+D")
    add(run, later("Fork the run here"), runs.fork, "F")
    add(run, later("Find a rate that works"), runs.fix_rate)
    add(run, later("Hide or show the run"), runs.toggle_hidden, "H")
    add(run, later("Rename the run…"), runs.rename, "F2")
    add(run, later("Remove the run"), runs.remove, "Del")

    view, arrangement = window.menuBar().addMenu(tr("View")), window.arrangement
    add(view, later("Present"), arrangement.toggle_presenting, "F5", "F11")
    for number, (text, card) in enumerate(zip(FILLS, window.cards, strict=True), 1):
        add(view, text, card.toggle_fill, str(number))
    add(view, later("Back to all views"), arrangement.escape, "Esc")
    add(view, later("Fit all plots"), fit_all, "A")
    add(
        view,
        later("Name the runs on the plots"),
        lambda: document.look(legend=not document.view.legend),
        "L",
    )
    view.addSeparator()
    add(view, later("Larger text"), lambda: arrangement.resize_text(1), "Ctrl++", "Ctrl+=")
    add(view, later("Smaller text"), lambda: arrangement.resize_text(-1), "Ctrl+-")
    add(view, later("Normal text"), lambda: arrangement.resize_text(0), "Ctrl+0")
    live_menu(
        view.addMenu(tr("Theme")),
        lambda menu: add_choices(menu, in_words(THEMES), [theme.choice], theme.choose),
    )
    live_menu(
        view.addMenu("Language / 语言"),
        lambda menu: add_choices(
            menu, language_choices(), [chosen_language(window.settings)], window.switch_language
        ),
    )

    def tell(title: str, text: str) -> None:
        show_dialog(QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=window))

    def list_keys() -> None:
        cells = [
            f"<td><b>{escape(action.shortcut().toString())}</b>&emsp;</td>"
            f"<td style='padding: 0 28px 0 6px'>{action.text()}</td>"
            for action in actions.values()
            if action.shortcuts()
        ]
        half = (len(cells) + 1) // 2
        rows = (f"<tr>{''.join(cells[n::half])}</tr>" for n in range(half))
        tell(tr("Keys"), f"<table style='white-space: nowrap'>{''.join(rows)}</table>")

    purpose = tr("Watch gradient descent and factorization machines learn.")
    about = f"<b>fmviz {__version__}</b><p>{purpose}"
    help = window.menuBar().addMenu(tr("Help"))
    add(help, later("Keys"), list_keys, "F1", "?")
    add(help, later("About fmviz"), lambda: tell(tr("About fmviz"), about))
    return actions
