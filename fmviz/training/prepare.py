"""From an experiment to its runs, ready to train. Data and encodings are reused while unchanged."""

from dataclasses import dataclass, replace

from fmviz.arrays import Floats
from fmviz.data.dataset import Dataset, load_dataset
from fmviz.data.encoding import Structure
from fmviz.data.sources import file_stamp, forget_tables
from fmviz.errors import InputError
from fmviz.experiment.file import check_experiment
from fmviz.experiment.formula_text import FormulaError
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.experiment.settings import Experiment, Model
from fmviz.language import tr
from fmviz.progress import Progress, quietly
from fmviz.recent import Recent
from fmviz.text import number
from fmviz.training.plan import Plan
from fmviz.training.resolve import resolve_fork, resolve_model, resolve_run, start_of
from fmviz.training.task import Design, Task
from fmviz.training.training import Training


class Cache:
    """The encodings and tasks made last. It keeps their data alive."""

    def __init__(self) -> None:
        self._designs: Recent[Design] = Recent(12)
        self._tasks: Recent[Task] = Recent(16)

    def clear(self) -> None:
        self._designs.clear()
        self._tasks.clear()

    def task(self, model: Model, dataset: Dataset | None, scaling: str, progress: Progress) -> Task:
        if dataset is None:
            formula = (model.formula, model.k)
            return self._tasks.get(formula, lambda: Task.of_formula(*formula))
        pairwise, logistic = model.kind == "pairwise", model.loss == "logloss"
        structure = Structure(model.degree, model.group_by or None, pairwise, logistic)
        design = self._designs.get(
            (dataset, scaling, structure), lambda: Design(dataset, scaling, structure, progress)
        )
        shape = (design, model.rank or 0, model.hold_b)
        return self._tasks.get(shape, lambda: Task.of_model(*shape))


_datasets: Recent[Dataset] = Recent(2)
_cache = Cache()


def forget_data() -> None:
    """For a change of language: what is cached holds names and notes in the old one."""
    forget_tables()
    _datasets.clear()
    _cache.clear()


@dataclass(frozen=True, eq=False)
class PreparedRun:
    name: str
    model: Model  # resolved
    task: Task
    plans: tuple[Plan, ...]
    start: Floats

    @property
    def plan(self) -> Plan:
        return self.plans[-1]

    @property
    def title(self) -> str:
        exact = self.plan.optimizer == "exact"
        return self.name if exact else f"{self.name}  η {number(self.plan.lr, 3)}"

    def begin(self) -> Training:
        return Training(self.task, self.plans, self.start)


@dataclass(frozen=True, eq=False)
class Prepared:
    experiment: Experiment
    dataset: Dataset | None
    runs: tuple[PreparedRun, ...]


def prepare(experiment: Experiment, progress: Progress = quietly) -> Prepared:
    check_experiment(experiment, tr("The experiment"))
    dataset = None if experiment.is_surface else dataset_of(experiment, progress)
    return prepare_on(experiment, dataset, progress)


def dataset_of(experiment: Experiment, progress: Progress = quietly) -> Dataset:
    data = experiment.data
    columns = (experiment.model_of(run).group_by for run in experiment.runs)
    groups = tuple(sorted({column for column in columns if column}))
    stamps = (file_stamp(data.source), file_stamp(str(data.eval)))

    def load() -> Dataset:
        _cache.clear()  # what was built on other data would only hold memory
        return load_dataset(data, groups, progress)

    return _datasets.get((replace(data, scale="none"), groups, stamps), load)


def prepare_on(
    experiment: Experiment,
    dataset: Dataset | None,
    progress: Progress = quietly,
    cache: Cache = _cache,
) -> Prepared:
    runs: list[PreparedRun] = []
    tasks: dict[Model, Task] = {}  # another thread may empty the cache between two runs
    for count, run in enumerate(experiment.runs, 1):
        try:
            if run.fork_of is None:
                model = experiment.model_of(run)
                model = resolve_model(model, dataset) if dataset else replace(model, kind="surface")
                shape = replace(
                    model, l1=0.0, l2=None, loss=model.loss if model.loss == "logloss" else None
                )
                if shape not in tasks:
                    tasks[shape] = cache.task(shape, dataset, experiment.data.scale, progress)
                task = tasks[shape]
                progress(tr("Choosing settings"), (count - 1) / len(experiment.runs))
                plan = resolve_run(task, model, run, progress)
                plans: tuple[Plan, ...] = (plan,)
                start = start_of(task, plan, run.start)
            else:
                parent = runs[run.fork_of - 1]
                model, task, start = parent.model, parent.task, parent.start
                trunk = (
                    parent.plans[0],
                    *(each for each in parent.plans[1:] if each.begins_at <= run.fork_at),
                )
                plan = resolve_fork(task, model, trunk[-1], run, progress)
                plans = (*trunk, plan)
        except FormulaError:
            raise
        except InputError as error:
            if len(experiment.runs) == 1:
                raise
            raise InputError(tr("Run {count}: {error}", count=count, error=error)) from None
        label = tr(OPTIMIZERS[plan.optimizer].label)
        if run.fork_of:
            label = tr("{optimizer} fork", optimizer=label)
        runs.append(PreparedRun(run.name or label, model, task, plans, start))
    return Prepared(experiment, dataset, tuple(runs))
