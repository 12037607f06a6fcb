"""Light and dark colours, and the style sheet made from them."""

from dataclasses import asdict, dataclass
from functools import cache

import numpy as np
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from fmviz.language import later
from fmviz.pictures.shapes import Ink


@dataclass(frozen=True, eq=False)
class Colours:
    window: str
    card: str
    field: str
    hover: str
    grid: str
    text: str
    faint: str
    accent: str
    danger: str
    train: str
    eval: str
    optimum: str
    halo: str
    loss: str  # from good to bad, dark or light enough for the runs to stand out
    runs: str  # each as far as can be from those before it, for colour-blind viewers too
    groups: str


DARK = Colours(
    window="#15181c",
    card="#1d2127",
    field="#2a2f38",
    hover="#353b46",
    grid="#2b3038",
    text="#e8eaee",
    faint="#9aa3b2",
    accent="#4c9aff",
    danger="#ff8577",
    train="#4c9aff",
    eval="#ff9157",
    optimum="#ffa51f",
    halo="#0c0e12",
    loss="#12235a #1f4fa3 #3d7fbd #7b7aa3 #96617a #ab4650 #a3202a",
    runs="#ffffff #ff7ad9 #ffd23f #00c369 #3c87ff #e1691e #699678 #c3ff78 #f0a5b4 #a5ffc3 "
    "#5ad2ff #e1e196 #9687a5 #c3874b #c387f0 #ff5a87",
    groups="#56b4e9 #f5b942 #3ddc97 #f08fc0 #fff275 #b69cff #ff7f5c #7de2e2 #c9a27e #b0b8c4",
)
LIGHT = Colours(
    window="#e9ecf1",
    card="#ffffff",
    field="#eef1f5",
    hover="#e0e5ec",
    grid="#e8ebf0",
    text="#1b2028",
    faint="#5d6675",
    accent="#1769e0",
    danger="#c2291c",
    train="#2f7fe8",
    eval="#e8691c",
    optimum="#a34e00",
    halo="#ffffff",
    loss="#4d8fe6 #7bb1f0 #b0d2f6 #dedbee #f4c6c6 #f0a29c #e57a73",
    runs="#1b2028 #c9259b #b88400 #00a569 #a5001e #005ad2 #873c5a #7896d2 #5a693c #691e87 "
    "#b478f0 #d2693c #b48796 #4b3c69 #ff4b69 #2d6987",
    groups="#1f83c4 #d68a00 #0d9d6c #c9569a #9a8f00 #7a56d6 #d9512c #1a9a9a #8f6844 #6b7585",
)
THEMES = {"system": later("Follow the system"), "light": later("Light"), "dark": later("Dark")}

RAMPS = {
    "signed": "#2166ac #67a9cf #f2f2f2 #ef8a62 #b2182b",
    "classes": "#3aa0e0 #8a8f98 #f0a820",
}

STYLE = """
QMainWindow, QDialog, QMenuBar {{ background: {window}; }}
QWidget {{ color: {text}; font-size: {size}pt; }}
#small {{ font-size: {small}pt; }}
QWidget:disabled {{ color: {faint}; }}
#card {{ background: {card}; border-radius: 7px; }}
QScrollArea, #plain {{ background: transparent; border: none; }}
QSplitter::handle {{ background: transparent; }}
QMenuBar {{ padding: 3px 6px 0 6px; }}
QMenuBar::item {{ color: {faint}; padding: 5px 12px; border-radius: 5px; }}
QMenuBar::item:selected {{ background: {field}; color: {text}; }}
QMenu {{ background: {card}; border: 1px solid {hover}; padding: 5px; }}
QMenu::item {{ padding: 5px 22px 5px 10px; border-radius: 4px; }}
QMenu::item:selected {{ background: {hover}; }}
QMenu::item:disabled {{ color: {faint}; }}
QMenu::separator {{ height: 1px; background: {hover}; margin: 4px 6px; }}
QToolTip {{ background: {field}; color: {text}; border: 1px solid {hover}; padding: 5px; }}
QLabel[role="faint"] {{ color: {faint}; }}
QLabel[role="section"] {{ color: {faint}; font-weight: bold; font-size: {small}pt; }}
QLabel[role="title"] {{ font-weight: bold; font-size: {large}pt; }}
QLabel[role="field"] {{ color: {faint}; min-width: 5.9em; }}
QLabel[role="prompt"] {{ color: {accent}; }}
QLabel[role="error"] {{ color: {danger}; }}
QLineEdit, QComboBox, QPushButton {{
    background: {field}; border: 1px solid transparent; border-radius: 5px; padding: 4px 8px;
    selection-background-color: {accent}; selection-color: white; placeholder-text-color: {faint};
}}
QLineEdit {{ padding: 3px 6px; }}
QLineEdit:hover, QComboBox:hover, QPushButton:hover {{ background: {hover}; }}
QLineEdit:focus, QComboBox:focus, QPushButton:focus {{ border-color: {accent}; }}
QLineEdit[invalid="true"] {{ border-color: {danger}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox[auto="true"] {{ color: {faint}; }}
QComboBox::drop-down {{ border: none; width: 12px; }}
QComboBox QAbstractItemView {{
    background: {card}; color: {text}; border: 1px solid {hover}; outline: none;
    selection-background-color: {hover}; selection-color: {text};
}}
QPushButton[role="field"] {{ text-align: left; }}
QPushButton::menu-indicator, QToolButton::menu-indicator {{ image: none; width: 0; }}
QDialog QPushButton {{ padding: 6px 16px; background: {hover}; }}
QDialog QLineEdit, QDialog QComboBox {{ background: {card}; }}
QDialog QTableView QComboBox {{ background: {field}; margin: 2px 8px 2px 0; }}
QDialog QPushButton:default {{ background: {accent}; color: white; }}
QDialog QPushButton:default:disabled {{ background: {field}; color: {faint}; }}
QToolButton {{
    background: transparent; color: {faint}; border: 1px solid transparent; border-radius: 5px;
    padding: 2px 3px;
}}
QToolButton:hover {{ background: {field}; color: {text}; }}
QToolButton:focus {{ border-color: {accent}; }}
QToolButton:checked {{ color: {text}; background: {field}; }}
QToolButton[role="tab"] {{ font-weight: bold; padding: 2px 2px; }}
QToolButton[role="tab"]:checked {{ background: transparent; }}
QToolButton[role="link"] {{ color: {accent}; }}
QToolButton[role="link"]:disabled {{ color: {faint}; }}
QToolButton[role="primary"] {{ background: {accent}; }}
QToolButton[role="primary"]:disabled {{ background: {field}; }}
QToolButton[role="primary"]:focus {{ border-color: {text}; }}
QSlider::groove:horizontal {{ height: 5px; background: {hover}; border-radius: 2px; }}
QSlider::sub-page:horizontal {{ background: {accent}; border-radius: 2px; }}
QSlider::handle:horizontal {{
    background: {text}; width: 15px; margin: -5px 0; border-radius: 7px;
}}
QSlider::handle:horizontal:focus {{ background: {accent}; }}
QScrollBar {{ background: transparent; width: 8px; height: 8px; }}
QScrollBar::handle {{ background: {hover}; border-radius: 4px; min-height: 24px; min-width: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QListView, QTextBrowser {{ background: transparent; border: none; outline: none; }}
QTableView {{
    background: {card}; border: none; gridline-color: {grid}; outline: none;
    selection-background-color: {hover}; selection-color: {text};
}}
QHeaderView, QTableCornerButton::section {{ background: {card}; border: none; }}
QHeaderView::section {{
    background: {card}; color: {faint}; border: none; border-bottom: 1px solid {hover};
    padding: 3px 6px;
}}
QProgressBar {{ background: {field}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
"""


class Theme(QObject):
    """The colours in force: the system's choice, unless the user has made one."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.choice = "system"
        self.scale = 1.0  # of text, lines and marks
        self.colours = self._wanted()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow)

    def choose(self, choice: str) -> None:
        self.choice = choice
        self._follow()

    def resize_text(self, scale: float) -> None:
        if scale != self.scale:
            self.scale = scale
            self.changed.emit()

    @property
    def point_size(self) -> float:
        return QGuiApplication.font().pointSizeF() * self.scale

    def ink(self, ink: Ink, opacity: float = 1.0) -> QColor:
        return _colour(self.colours, ink, opacity)

    def ramp(self, name: str) -> str:
        return RAMPS.get(name, self.colours.loss)

    def dress(self, widget: QWidget) -> None:
        colours, palette = (
            self.colours,
            QPalette(QColor(self.colours.field), QColor(self.colours.card)),
        )
        role = QPalette.ColorRole
        for name, colour in {
            role.Base: colours.field,
            role.Text: colours.text,
            role.WindowText: colours.text,
            role.ButtonText: colours.text,
            role.Highlight: colours.accent,
            role.Accent: colours.accent,
            role.Link: colours.accent,
            role.PlaceholderText: colours.faint,
        }.items():
            palette.setColor(name, QColor(colour))
        QApplication.setPalette(palette)
        sizes = {
            "size": self.point_size,
            "small": 0.9 * self.point_size,
            "large": 1.3 * self.point_size,
        }
        widget.setStyleSheet(STYLE.format(**asdict(colours), **sizes))

    def _wanted(self) -> Colours:
        if self.choice == "system":
            is_light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
            return LIGHT if is_light else DARK
        return LIGHT if self.choice == "light" else DARK

    def _follow(self) -> None:
        if self.colours != self._wanted():
            self.colours = self._wanted()
            self.changed.emit()


@cache
def _colour(colours: Colours, ink: Ink, opacity: float) -> QColor:
    colour = QColor(_ink(colours, ink))
    colour.setAlphaF(opacity)
    return colour


def _ink(colours: Colours, ink: Ink) -> str:
    if isinstance(ink, int):
        runs = colours.runs.split()
        return runs[ink % len(runs)]
    if ink.startswith("group"):
        return colours.groups.split()[int(ink.removeprefix("group"))]
    return str(getattr(colours, ink))


@cache
def colour_table(ramp: str) -> list[int]:
    """ARGB for each level of an image. Level 0 is a gap."""
    stops = np.array([QColor(stop).getRgb() for stop in ramp.split()])
    places = np.linspace(0, len(stops) - 1, 255)
    red, green, blue = (
        np.interp(places, range(len(stops)), stops[:, c]).astype(int) for c in range(3)
    )
    return [0, *(0xFF000000 | red << 16 | green << 8 | blue).tolist()]
