"""A step's arithmetic, from each row's residual to the new parameters; and a table of steps."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from fmviz.experiment.notation import sides_of, value_of, with_numbers
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.language import later, tr
from fmviz.learn.compiler import in_python
from fmviz.learn.model import batch_factors, dy_dv, predict
from fmviz.pictures.frames import Arithmetic, Ask, Sheet
from fmviz.pictures.scene import Scene
from fmviz.text import counted, number
from fmviz.training.geometry import surface_hessians
from fmviz.training.inspection import Inspection, inspect
from fmviz.training.metrics import probability
from fmviz.training.task import Task
from fmviz.training.training import Training

MOST_ROWS = 12
MOST_PARAMETERS = 4
MOST_COLUMNS = 8
PAGE = 200
PAGE_WORK = 3e7
PLAIN = {"m_hat": later("corrected m"), "v_hat": later("corrected v")}


def _n(value: Any, digits: int = 6) -> str:
    return _plain(value, digits).replace("-", "−")


def _plain(value: Any, digits: int = 8) -> str:
    """As a spreadsheet reads it."""
    return number(float(value), digits).replace(",", "")


def one_step(scene: Scene, ask: Ask) -> Arithmetic:
    training, step = scene.training, scene.step_of(scene.selected)
    if training.plan.optimizer == "exact":
        return Arithmetic("exact", tr("The exact solver takes no steps."), None, ())
    if step == training.last_step and step > 0:
        step -= 1  # there is no next step, so show the last one
    return scene.keep(("arithmetic", training, step), lambda: _work_through(training, step))


def _work_through(training: Training, step: int) -> Arithmetic:
    task, seen = training.task, inspect(training, step)
    slots = _shown_slots(task, seen)
    scaled = task.design is not None and task.design.scaling != "none"
    heading = tr("From step {step:,} to step {next:,}", step=step, next=step + 1)
    heading += tr(", on scaled data") if scaled else ""
    if task.design is None:
        sheet, lines = None, tuple(_surface_gradient(task, seen))
    else:
        sheet, lines = _rows_and_gradient(task, seen, slots)
    parts = [(tr("Gradient"), lines)]
    if seen.after is None:
        parts.append((tr("No step"), (tr("The run ends here."),)))
    else:
        parts += [
            (tr("New {name}", name=task.name_of(slot)), tuple(_update(task, seen, slot)))
            for slot in slots
        ]
    return Arithmetic(seen.plan.optimizer, heading, sheet, tuple(parts))


def _shown_slots(task: Task, seen: Inspection) -> list[int]:
    """All of a small model. Otherwise b, and the first row's first weights and first factor."""
    if len(task.free_slots) <= MOST_PARAMETERS:
        return list(task.free_slots.tolist())
    rank = task.problem.rank
    weights = 1 + task.problem.train.take(seen.rows[:1]).features.astype(int) * (1 + rank)
    slots = [*([] if task.problem.hold_b else [0]), *weights.tolist()]
    factor = (weights[:1] + 1).tolist() if rank else []
    return [*slots[: MOST_PARAMETERS - len(factor)], *factor]


def _gradient_of(name: str) -> str:
    return tr("g for {name}", name=name)


def _surface_gradient(task: Task, seen: Inspection) -> Iterator[str]:
    theta = seen.before.theta
    yield f"f({', '.join(map(_n, theta))}) = {_n(task.mean_loss(theta))}"
    noise = tr(" + noise") if seen.plan.gradient_noise else ""
    for slot in task.slots:
        name = task.name_of(slot)
        yield f"{_gradient_of(name)} = ∂f/∂{name}{noise} = {_n(seen.gradient[slot])}"
    if seen.plan.optimizer == "newton":
        rows = (", ".join(map(_n, row)) for row in surface_hessians(task, theta[None])[0])
        yield f"H = [{'; '.join(rows)}]"


def _rows_and_gradient(
    task: Task, seen: Inspection, slots: list[int]
) -> tuple[Sheet, tuple[str, ...]]:
    problem, theta, loss = task.problem, seen.before.theta, seen.plan.loss
    batch = problem.train if len(seen.rows) == problem.train.size else problem.train.take(seen.rows)
    fitted = predict(batch, theta, problem.rank)
    fitted = probability(fitted) if problem.logistic else fitted
    errors, owners = fitted - batch.targets, np.repeat(np.arange(batch.size), np.diff(batch.starts))
    _, per_holder = in_python(batch_factors)(seen.plan.recipe, batch.size, problem.train.size)
    times = _n(loss.factor * (1 if problem.logistic else 2)) + (
        "" if loss.summed else f"/{batch.size}"
    )
    header = [
        tr("row"),
        "y",
        "p" if problem.logistic else "ŷ",
        "e = p − y" if problem.logistic else "e = ŷ − y",
    ]
    columns: list[Any] = [seen.rows + 1.0, batch.targets, fitted, errors]
    lines = []
    slopes: Any
    for slot in slots:
        name, term, slopes, penalty = task.name_of(slot), "e", np.ones(batch.size), ""
        if slot:
            feature, f = divmod(slot - 1, 1 + problem.rank)
            holds = batch.features == feature
            slopes = np.bincount(owners[holds], batch.values[holds], batch.size)
            if f:
                terms = (
                    theta[1 + batch.features.astype(int) * (1 + problem.rank) + f] * batch.values
                )
                slopes = in_python(dy_dv)(
                    slopes, theta[slot], np.bincount(owners, terms, batch.size)
                )
            symbol = "x" if name == "w" else f"∂ŷ/∂{name}" if f else name.replace("w[", "x[", 1)
            term = f"e × {symbol}"
            header += [symbol, term] if len(slots) <= 2 else [symbol]
            columns += [slopes, errors * slopes] if len(slots) <= 2 else [slopes]
            share = holds.sum() * per_holder * problem.penalty_weights[feature]
            pulls = [f"2 × {_n(loss.l2)} × ({_n(theta[slot])})"] * bool(loss.l2)
            pulls += [f"{_n(loss.l1)} × sign({_n(theta[slot])})"] * bool(loss.l1)
            penalty = f" + {_n(share)} × ({' + '.join(pulls)})" if pulls and share else ""
        lines.append(
            f"{_gradient_of(name)} = {times} × Σ {term}{tr(' + penalty') if penalty else ''}"
            f" = {times} × ({_n(errors @ slopes)}){penalty} = {_n(seen.gradient[slot])}"
        )
    rows = tuple(
        tuple(_n(values[row], 5) for values in columns) for row in range(min(MOST_ROWS, batch.size))
    )
    note = (
        tr("and {rows}", rows=counted(batch.size - MOST_ROWS, "more row"))
        if batch.size > MOST_ROWS
        else ""
    )
    return Sheet(tuple(header), rows, note=note), tuple(lines)


def equation_inputs(seen: Inspection, slot: int) -> dict[str, float]:
    """The numbers that an optimizer's declared equations start from."""
    assert seen.after is not None
    before = seen.before
    moved = before.theta[slot] - seen.after.theta[slot]
    return {
        **dict(seen.plan.constants),
        **seen.shared._asdict(),
        **{name: float(values[slot]) for name, values in before.memory._asdict().items()},
        "p": float(before.theta[slot]),
        "g": float(seen.gradient[slot]),
        "t": before.step + 1,
        "newton_step": float(moved / seen.shared.lr),
    }


def _update(task: Task, seen: Inspection, slot: int) -> Iterator[str]:
    assert seen.after is not None
    values = equation_inputs(seen, slot)
    if seen.plan.optimizer == "newton":
        yield tr(
            "H⁻¹g for {name} = {value}", name=task.name_of(slot), value=_n(values["newton_step"])
        )
    for line in OPTIMIZERS[seen.plan.optimizer].equations:
        name, expression = sides_of(line)
        worked = with_numbers(expression, values)
        values[name] = (
            float(seen.after.theta[slot]) if name == "p" else value_of(expression, values)
        )
        title = task.name_of(slot) if name == "p" else tr(PLAIN[name]) if name in PLAIN else name
        yield f"{title} ← {worked} = {_n(values[name], 8 if name == 'p' else 6)}"


def step_table(scene: Scene, ask: Ask) -> Sheet:
    """The page of steps that holds the current one."""
    training, step = scene.training, scene.step_of(scene.selected)
    task = training.task
    length = int(
        np.clip(PAGE_WORK / (task.step_cost(task.problem.train.size) + 10 * task.size), 5, PAGE)
    )
    # During play the pages would only flicker, so the first one stays up.
    first = 0 if scene.request.playing else step // length * length
    last = min(first + length, training.reached)
    sheet = scene.keep(("steps", training, first, last), lambda: _page(training, first, last))
    return sheet._replace(current=step - first if step <= last else None)


def _page(training: Training, first: int, last: int) -> Sheet:
    task = training.task
    slots = task.free_slots[:MOST_COLUMNS]
    names = [task.name_of(slot) for slot in slots]
    rows = []
    for step in range(first, last + 1):
        state = training.state_at(step)
        theta, gradient = state.theta, training.gradient_at(state)[0]
        objective = task.objective(training.plan_at(step).loss, theta, task.mean_loss(theta))
        rows.append(
            (str(step), *(_plain(value) for value in (*theta[slots], *gradient[slots], objective)))
        )
    notes = [tr("Steps {first:,} to {last:,}", first=first, last=last)]
    if len(slots) < len(task.free_slots):
        notes.append(
            tr("{count} of {total:,} parameters", count=len(slots), total=len(task.free_slots))
        )
    if task.design and task.design.scaling != "none":
        notes.append(tr("on scaled data"))
    header = (tr("step"), *names, *(f"∂L/∂{name}" for name in names), tr("objective L"))
    return Sheet(header, tuple(rows), note=", ".join(notes))
