"""The SELECTED RUN section."""

from typing import Any

from fmviz.experiment.edits import edit_run, name_the_rate, switch_optimizer
from fmviz.experiment.optimizers import CONSTANTS, OPTIMIZERS
from fmviz.experiment.settings import FORKABLE, FORKABLE_MODEL, Experiment, Run
from fmviz.gui.context import Context
from fmviz.gui.equation import Equation, rule_lines
from fmviz.gui.panels.fields import TextField
from fmviz.gui.panels.log_slider import LogSlider
from fmviz.gui.panels.panel import Panel
from fmviz.language import tr
from fmviz.pictures.frames import Frame
from fmviz.text import counted

FURTHER = ("epochs", "schedule", *CONSTANTS, "l2", "l1", "patience", "gradient_noise", "shuffle")
FURTHER += ("start", "init_scale", "seed", "name")
LONGEST_START_SHOWN = 12


class RunPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(
            context, tr("SELECTED RUN"), tr("Epochs, schedule, constants, penalties, early stop")
        )
        self.add_fields(self.form, "optimizer", "lr")
        self.rate = LogSlider(tr("Drag to change the learning rate"), 1e-5, 10)
        self.form.add("rate", self.rate)
        self.add_fields(self.form, "batch_size", "steps", "fork_at")
        self.rule = Equation(context, 0.9)
        self.form.add("rule", self.rule)
        self.add_fields(self.further, *FURTHER)
        self._resolved: dict[str, Any] = {}
        self.connect_slider(self.rate, "lr")

    def edited(self, key: str, value: Any) -> Experiment:
        document = self.context.document
        experiment, index = document.experiment, document.selected
        if key == "optimizer":
            return switch_optimizer(experiment, index, value)
        if key == "lr" and value is not None:
            return name_the_rate(experiment, index, value, self._resolved)
        return edit_run(experiment, index, **{key: value})

    def present(self, frame: Frame | None) -> None:
        document = self.context.document
        run = document.run
        if frame:
            self._resolved = dict(frame.run.settings)
        resolved: dict[str, Any] = self._resolved | {"name": frame.run.name if frame else None}
        if frame and frame.start and len(frame.start) <= LONGEST_START_SHOWN:
            resolved["start"] = tuple(float(f"{value:.3g}") for value in frame.start)
        optimizer = run.optimizer or resolved.get("optimizer", "sgd")
        visible = {*resolved, "optimizer", "start", "rule"} - set(CONSTANTS)
        visible |= {*OPTIMIZERS[optimizer].constants, *(["rate"] if "lr" in visible else [])}
        if run.fork_of is not None:
            visible &= {*FORKABLE, *FORKABLE_MODEL, "name", "rate", "rule"}
            visible.add("fork_at")
        said = vars(run) | vars(document.experiment.model_of(run))
        if run.fork_of is not None:  # it has its parent's penalties, and not the model table's
            said |= {"l1": resolved.get("l1", 0.0), "l2": None} | dict(run.model)
        for key, field in self.fields.items():
            if isinstance(field, TextField):
                field.unsaid = _origin(run, key)
        self.fill(said, resolved, visible)
        limit = frame.run.stability_limit if frame else None
        self.rate.show_value(run.lr or resolved.get("lr", 1.0), limit)
        self.rule.show_lines(*rule_lines(optimizer))


def _origin(run: Run, key: str) -> str:
    if key == "steps" and run.epochs is not None:
        return counted(run.epochs, "epoch")
    if key == "epochs" and run.steps is not None:
        return tr("by steps")
    return tr("parent") if run.fork_of and not run.optimizer and key != "name" else tr("auto")
