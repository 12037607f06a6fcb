"""The MODEL section: its settings, its equation, and the objective with its value."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from fmviz.errors import InputError
from fmviz.experiment.edits import (
    RESHAPING,
    edit_model,
    edit_run,
    find_setting,
    forget_starts,
    root_of,
)
from fmviz.experiment.formula_text import FormulaError, FormulaText
from fmviz.experiment.notation import latex
from fmviz.experiment.settings import KINDS, Experiment
from fmviz.gui.context import Context
from fmviz.gui.equation import Equation
from fmviz.gui.panels.fields import ChoiceField
from fmviz.gui.panels.formula_field import FormulaField
from fmviz.gui.panels.log_slider import LogSlider
from fmviz.gui.panels.panel import Panel
from fmviz.gui.widgets import Readout, label, tip
from fmviz.language import tr
from fmviz.pictures.frames import Frame
from fmviz.text import number


class ModelPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(
            context, tr("MODEL"), tr("Groups, a fixed b, and a model for one run alone")
        )
        self.add_fields(self.form, "kind", "degree", "rank", "loss")
        self.fields["kind"].choices = {k: tr(v) for k, v in KINDS.items() if k != "surface"}  # type: ignore[union-attr]
        self.formula, self.mistake = (
            FormulaField(find_setting("formula")[1]),
            label("", "error", True),
        )
        self.add_field(self.form, self.formula, titled=False)
        self.form.add("mistake", self.mistake)
        self.add_fields(self.form, "k")
        self.dial = LogSlider(tr("Turn k between 1 and 1,000"), 1, 1000)
        self.form.add("dial", self.dial)
        self.equation, self.value = Equation(context, 0.9, flow=False), Readout("faint")
        self.value.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.value.setToolTip(
            tip(tr("The selected run's objective on all training rows, at this step"))
        )
        self.form.add("equation", self.equation)
        self.form.add("value", self.value)
        self._group = ChoiceField(find_setting("group_by")[1], tr("Nothing"))
        self.add_field(self.further, self._group)
        self.add_fields(self.further, "hold_b")
        self.alone = QCheckBox()
        self.alone.setToolTip(tip(tr("Changes here apply to the selected run alone")))
        self.further.add("alone", self.alone, tr("This run only"))

        document = context.document
        self.formula.checked.connect(self._point_at)
        self.connect_slider(self.dial, "k")
        document.opened.connect(self._begin)

    def edited(self, key: str, value: Any) -> Experiment:
        document = self.context.document
        experiment, root = document.experiment, root_of(document.experiment, document.selected)
        changes = {key: value}
        if key == "kind":
            changes |= {"rank": None} | ({} if value == "linear" else {"group_by": None})
        if self.alone.isChecked() and not experiment.is_surface:
            experiment, reshaped = edit_run(experiment, root, **changes), [root]
        else:
            experiment, reshaped = (
                edit_model(experiment, **changes),
                list(range(len(experiment.runs))),
            )
        if key == "formula":
            return _with_starts_for(experiment, len(FormulaText(value).variables))
        return forget_starts(experiment, reshaped) if key in RESHAPING else experiment

    def follow(self, frame: Frame | None) -> None:
        super().follow(frame)
        name = "f" if self.context.document.experiment.is_surface else "L"
        if frame:
            self.value.setText(
                f"{name} {'≈' if frame.estimated else '='} {number(frame.objective, 6)}"
            )

    def present(self, frame: Frame | None) -> None:
        document = self.context.document
        experiment = document.experiment
        model = experiment.model_of(experiment.runs[root_of(experiment, document.selected)])
        resolved = frame.run.settings if frame else {}
        kind = resolved.get("kind", model.kind)
        if experiment.is_surface:
            visible = {"formula", "equation", "value"} | (
                {"mistake"} if self.mistake.text() else set()
            )
            try:
                formula = FormulaText(model.formula)
                self.equation.show_lines(f"f = {latex(formula.tree)}")
                visible |= {"k", "dial"} if "k" in formula.names else set()
            except InputError:
                self.equation.show_lines()
            self.dial.show_value(model.k)
        else:
            visible = {"kind", "loss", "equation", "value", "hold_b", "alone"}
            visible |= {"rank"} if kind == "fm" else {"degree"}
            visible |= {"degree"} if model.degree > 1 else set()
            if frame and frame.data:
                self._group.choices = {column: column for column in frame.data.groupable}
                single = frame.run.parameter_count - (not model.hold_b) == model.degree
                self.equation.show_lines(_model_line(resolved, single), _objective_line(resolved))
            visible |= (
                {"group_by"}
                if model.group_by or (kind == "linear" and self._group.choices)
                else set()
            )
        self.fill(vars(model), resolved, visible)

    def _begin(self) -> None:
        runs = self.context.document.experiment.runs
        self.alone.setChecked(any(key in RESHAPING for run in runs for key, _ in run.model))
        self._point_at(None)

    def _point_at(self, mistake: FormulaError | None) -> None:
        self.mistake.setText(mistake.cause[0].upper() + mistake.cause[1:] if mistake else "")
        self.form.show_row("mistake", mistake is not None)


def _with_starts_for(experiment: Experiment, variables: int) -> Experiment:
    runs = tuple(
        replace(run, start=run.start and (*run.start, 1.0)[:variables]) for run in experiment.runs
    )
    return replace(experiment, runs=runs)


def _model_line(settings: Mapping[str, Any], single_feature: bool) -> str:
    degree, sub = settings["degree"], "_g" if "group_by" in settings else ""
    terms = r"\Sigma\, w_{gi}\, x_i" if sub else r"\Sigma\, w_i x_i"
    if single_feature and settings["kind"] == "linear":
        terms = [r"w\,x", r"w_1 x + w_2 x^2", rf"w_1 x + \cdots + w_{{{degree}}} x^{{{degree}}}"][
            min(degree, 3) - 1
        ]
    pairs = {
        "pairwise": r" + \Sigma_{i<j}\, w_{ij}\, x_i x_j",
        "fm": r" + \Sigma_{i<j} \langle v_i, v_j \rangle x_i x_j",
    }
    return rf"\hat{{y}} = b{sub} + {terms}{pairs.get(settings['kind'], '')}"


def _objective_line(settings: Mapping[str, Any]) -> str:
    squares = r"\Sigma\,(\hat{y} - y)^2"
    line = {
        "mse": r"\tfrac{1}{n} " + squares,
        "sse": squares,
        "half_mse": r"\tfrac{1}{2n} " + squares,
        "half_sse": r"\tfrac{1}{2} " + squares,
        "logloss": r"\tfrac{1}{n} \Sigma\,(\ln(1 + e^{\hat{y}}) - y\,\hat{y})",
    }[settings["loss"]]
    p = "p_i" if settings["kind"] == "fm" else "w_i"
    penalties = [rf"\lambda_2 |{p}|^2"] * bool(settings["l2"]) + [rf"\lambda_1 |{p}|_1"] * bool(
        settings["l1"]
    )
    if penalties:
        line += rf" + \Sigma\, f_i\,({' + '.join(penalties)})"
    return f"L = {line}"
