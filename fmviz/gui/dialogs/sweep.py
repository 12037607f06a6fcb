"""Choosing what a sweep varies."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from fmviz.experiment.data_settings import GENERATORS
from fmviz.experiment.declare import Setting, settings_of
from fmviz.experiment.edits import find_setting
from fmviz.experiment.file import TABLES
from fmviz.experiment.sweep import Varied
from fmviz.experiment.view_settings import View
from fmviz.gui.dialogs.dialog import Dialog
from fmviz.gui.panels.fields import TextField
from fmviz.gui.widgets import STRETCH, Choice, label, row
from fmviz.language import tr
from fmviz.text import exact

PENALTIES = "0, 1e-4, 0.001, 0.01, 0.1, 1, 10"
USUAL_VALUES = {
    "degree": "1, 2, 3, 4, 5, 6",
    "l2": PENALTIES,
    "l1": PENALTIES,
    "lr": "",
    "rank": "1, 2, 4, 8, 16",
    "batch_size": "1, 4, 16, 64, all",
    "optimizer": "sgd, momentum, adagrad, rmsprop, adam",
    "kind": "linear, pairwise, fm",
    "momentum": "0, 0.5, 0.8, 0.9, 0.99",
    "eval": "0.1, 0.3, 0.5, 0.7, 0.9",
    "seed": "0, 1, 2, 3, 4",
}
FIRST = ("rank", "degree", "l2", "lr", "batch_size")


class SweepDialog(Dialog):
    def __init__(
        self, parent: QWidget, view: View, resolved: Mapping[str, Any], source: str
    ) -> None:
        super().__init__(parent, tr("Sweep"), tr("Sweep"))
        generator = GENERATORS.get(source, {})
        self._resolved = {**resolved, **generator}
        has_data = resolved.get("kind") != "surface"
        own = [
            key
            for table in ("model", "run")
            for key in settings_of(TABLES[table])
            if key in resolved
        ]
        usable = (
            [key for key in own if key != "formula"]
            + ["scale", "eval"] * has_data
            + list(generator)
        )
        keys = sorted(usable, key=lambda key: key not in USUAL_VALUES)
        keys.sort(key=lambda key: FIRST.index(key) if key in FIRST else len(FIRST))
        given = [spec.partition("=")[::2] for spec in view.vary] or [
            (key, self._usual(key)) for key in keys[:1]
        ]
        self.lines: list[tuple[Choice, QLineEdit]] = []
        for key, values in [*given, ("", ""), ("", "")][:2]:
            choice, field = Choice(), QLineEdit(values)
            named = {
                name: tr(_declared(name).label)
                for name in dict.fromkeys(filter(None, [*keys, key]))
            }
            choice.offer(({"": tr("Nothing else")} if self.lines else {}) | named, key)
            choice.activated.connect(
                lambda _, c=choice, f=field: f.setText(self._usual(c.currentData()))
            )
            field.setPlaceholderText(tr("Values, with commas between"))
            self.lines.append((choice, field))
        self.seeds = TextField(settings_of(View)["seeds"])
        self.seeds.present(view.seeds)
        self.seeds.setMaximumWidth(70)
        self.arrange(
            label(tr("One setting gives curves, and two give a heat map."), "faint"),
            *(row((choice, 2), (field, 3)) for choice, field in self.lines),
            row(
                label(tr("Seeds"), "faint"),
                self.seeds,
                label(tr("Several give a band."), "faint"),
                STRETCH,
            ),
        )
        self.setMinimumWidth(520)

    def vary(self) -> tuple[str, ...]:
        return tuple(
            f"{key}={field.text()}" for choice, field in self.lines if (key := choice.currentData())
        )

    def check(self) -> object:
        return [*map(Varied.parse, self.vary()), self.seeds.read()]

    def _usual(self, key: str) -> str:
        if not key or USUAL_VALUES.get(key):
            return USUAL_VALUES.get(key, "")
        if choices := _declared(key).choices:
            return ", ".join(choices)
        now = self._resolved.get(key)
        if isinstance(now, bool):
            return "false, true"
        near = (float(f"{(now or 1) * factor:.2g}") for factor in (0.03, 0.1, 0.3, 1, 3, 10, 30))
        values = (round(n) if isinstance(now, int) else n for n in near)
        return ", ".join(dict.fromkeys(map(exact, filter(_declared(key).in_range, values))))


def _declared(key: str) -> Setting:
    return find_setting(key)[1]
