"""scikit-learn estimators on the trainer that the window and the command line use."""

import warnings
from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import assert_all_finite, check_random_state
from sklearn.utils.multiclass import check_classification_targets, type_of_target
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

from fmviz.arrays import Floats
from fmviz.data.dataset import Dataset, Part
from fmviz.data.features import Sparse
from fmviz.data.in_memory import is_frame, table_of
from fmviz.data.roles import choose_roles
from fmviz.data.table import Table
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.experiment.declare import settings_of
from fmviz.experiment.settings import Experiment, Model, Run
from fmviz.learn.model import predict
from fmviz.training.history_csv import history_columns
from fmviz.training.metrics import probability
from fmviz.training.prepare import Cache, PreparedRun, prepare_on
from fmviz.training.report import resolved_settings
from fmviz.training.training import Training
from fmviz.training.units import parameters_in_data_units
from fmviz.training.verdict import judge


class _FactorizationMachine(BaseEstimator):
    """y = b + sum_i w_i x_i + sum_{i<j} <v_i, v_j> x_i x_j. A rank of 0 is the linear model.

    The parameters are the keys of an experiment file, and None is auto. docs/python.md lists them,
    and the attributes that `fit` sets.
    """

    def __init__(
        self,
        rank: int | None = None,
        *,
        degree: int = 1,
        loss: str | None = None,
        l1: float = 0.0,
        l2: float | None = None,
        scale: str = "standard",
        optimizer: str | None = None,
        lr: float | None = None,
        steps: int | None = None,
        epochs: int | None = None,
        batch_size: int | str | None = None,
        shuffle: bool = True,
        schedule: str | None = None,
        patience: int | None = None,
        init_scale: float | None = None,
        momentum: float | None = None,
        beta1: float | None = None,
        beta2: float | None = None,
        rho: float | None = None,
        eps: float | None = None,
        weight_decay: float | None = None,
        momentum_decay: float | None = None,
        random_state: Any = 0,
    ) -> None:
        self.rank, self.degree, self.loss, self.l1, self.l2 = rank, degree, loss, l1, l2
        self.scale, self.optimizer, self.lr, self.schedule = scale, optimizer, lr, schedule
        self.steps, self.epochs, self.batch_size = steps, epochs, batch_size
        self.shuffle, self.patience, self.init_scale = shuffle, patience, init_scale
        self.momentum, self.beta1, self.beta2, self.rho, self.eps = momentum, beta1, beta2, rho, eps
        self.weight_decay, self.momentum_decay = weight_decay, momentum_decay
        self.random_state = random_state

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "_theta")

    def fit(self, X: Any, y: Any, eval_set: tuple[Any, Any] | None = None) -> Self:
        """`eval_set` is one pair (X, y), for the evaluation curve and early stopping."""
        self.__dict__.pop("_theta", None)
        experiment = self._experiment()
        (run,) = prepare_on(experiment, self._dataset(X, y, eval_set), cache=Cache()).runs
        training = run.begin()
        training.finish()
        self._keep(run, training)
        if self.status_ == "diverged":
            warnings.warn(self.message_, ConvergenceWarning, stacklevel=2)
        return self

    def _experiment(self) -> Experiment:
        given = {
            key: value.item() if isinstance(value, np.generic) else value
            for key, value in self.get_params().items()
        }
        seed = given.pop("random_state")
        if not isinstance(seed, int):
            seed = int(check_random_state(seed).randint(2**31 - 1))
        given |= {"seed": seed, "kind": "fm", "loss": self._loss()}
        if given["rank"] == 0:
            given |= {"kind": "linear", "rank": None}
        if self.steps is not None and self.epochs is not None:
            raise InputError("Give steps or epochs, not both.")

        def checked(table: type) -> Any:
            declared = settings_of(table)
            return table(
                **{key: declared[key].check(given[key]) for key in declared.keys() & given}
            )

        return Experiment(data=checked(Data), model=checked(Model), runs=(checked(Run),))

    def _dataset(self, X: Any, y: Any, eval_set: tuple[Any, Any] | None) -> Dataset:
        if y is None:
            raise InputError(
                f"{type(self).__name__} requires y to be passed, but the target y is None."
            )
        self._is_sparse: bool = sparse.issparse(X)
        table = self._table(X, y, training=True)
        target, *features = table.names
        as_classes = (target,) if isinstance(self, ClassifierMixin) else ()
        columns = Data(
            target=target,
            features=tuple(features),
            categorical=as_classes,
            numeric=() if as_classes else (target,),
        )
        roles = choose_roles(table, columns)
        self._numeric = [name for name in features if name not in roles.categorical]
        self._require_numbers(table)
        train, held_out = Part.whole(table), Part(table, np.arange(0))
        if eval_set is not None:
            if len(eval_set) != 2:
                raise InputError("eval_set must be one pair, (X, y).")
            held_out = Part.whole(self._table(*eval_set))
        return Dataset(roles, train, held_out, {})

    def _table(self, X: Any, y: Any = None, training: bool = False) -> Table:
        """Checked as scikit-learn does, and in the form, sparse or dense, that `fit` was given."""
        if is_frame(X) and not self._is_sparse:
            validate_data(self, X, reset=training, skip_check_array=True)
        else:
            checks = {"accept_sparse": "csr", "ensure_min_samples": 2 if training else 1}
            X = validate_data(self, X, reset=training, **checks)
            if self._is_sparse != sparse.issparse(X):
                X = sparse.csr_array(X) if self._is_sparse else X.toarray()
        targets = None if y is None else self._targets(column_or_1d(y, warn=True), training)
        table = table_of(X, targets, None if training else self._names)
        if training:
            self._names: list[str] = table.names[1:]
        else:
            self._require_numbers(table)
        return table

    def _require_numbers(self, table: Table) -> None:
        for name in self._numeric:
            if table.column(name).kind == "text" or table.column(name).filled < table.size:
                raise InputError(f'Column "{name}" must hold numbers, with no NaN or infinity.')

    def _keep(self, run: PreparedRun, training: Training) -> None:
        assert run.task.design is not None
        self._encoding, self._rank = run.task.design.encoding, run.task.problem.rank
        theta = training.theta_at(training.result_step)
        params = parameters_in_data_units(self._encoding, theta, self._rank)
        weights, names = params["w"], params["names"]
        factors = params.get("V", np.zeros((len(weights), 0)))
        if isinstance(seen := self._encoding.features[0], Sparse):
            # Columns that training never saw have no parameters, and count as zero.
            everything = np.zeros((self.n_features_in_, 1 + self._rank))
            everything[list(seen.ids)] = np.column_stack([weights, factors])
            weights, factors = everything[:, 0], everything[:, 1:]
            names = [f"x{place}" for place in range(self.n_features_in_)]
        self.intercept_, self.coef_, self.factors_ = float(params["b"]), weights, factors
        self.encoded_names_ = np.array(names, object)
        self.history_ = {key: np.array(v) for key, v in history_columns(training).items()}
        self.settings_ = resolved_settings(run)
        self.n_iter_, self.best_step_ = training.reached, training.best_step
        self.status_, self.message_ = training.status, judge(training, training.reached).message
        self._theta = theta

    def _scores(self, X: Any) -> Floats:
        check_is_fitted(self)
        rows = self._encoding.encode(Part.whole(self._table(X)), targets=False).rows
        return predict(rows, self._theta, self._rank)

    def _loss(self) -> str:
        raise NotImplementedError

    def _targets(self, y: Any, training: bool) -> Floats:
        raise NotImplementedError


class FMRegressor(RegressorMixin, _FactorizationMachine):
    """A factorization machine with a squared loss. `rank=0` is linear regression."""

    def predict(self, X: Any) -> Floats:
        scores = self._scores(X)
        return self._encoding.target.unscale(scores)

    def _loss(self) -> str:
        if self.loss == "logloss":
            raise InputError("logloss is for FMClassifier.")
        return self.loss or "mse"

    def _targets(self, y: Any, training: bool) -> Floats:
        targets = np.asarray(y, np.float64)
        if not np.isfinite(targets).all():
            raise InputError("y must hold numbers, with no NaN or infinity.")
        return targets


class FMClassifier(ClassifierMixin, _FactorizationMachine):
    """A factorization machine for two classes, with log loss. `rank=0` is logistic regression."""

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags

    def decision_function(self, X: Any) -> Floats:
        """The log odds of `classes_[1]`."""
        return self._scores(X)

    def predict_proba(self, X: Any) -> Floats:
        scores = self._scores(X)
        return np.column_stack([probability(-scores), probability(scores)])

    def predict(self, X: Any) -> Any:
        is_positive = self._scores(X) > 0
        return self.classes_[is_positive.astype(int)]

    def _loss(self) -> str:
        if self.loss not in (None, "logloss"):
            raise InputError(f'FMClassifier takes only logloss, not "{self.loss}".')
        return "logloss"

    def _targets(self, y: Any, training: bool) -> Floats:
        assert_all_finite(y, input_name="y")
        check_classification_targets(y)
        if training:
            if type_of_target(y) != "binary":
                raise InputError("Only binary classification is supported, and y has more classes.")
            self.classes_ = np.unique(y)
            if len(self.classes_) < 2:
                raise InputError("y holds only one class, and training needs two.")
        elif not np.isin(y, self.classes_).all():
            raise InputError("eval_set holds a class that y does not.")
        return np.asarray(y == self.classes_[1], np.float64)
