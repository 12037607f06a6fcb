"""What the kernels are given: the problem, the recipe, the state that they advance, and the log."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fmviz.arrays import Floats, Rows


class Program(NamedTuple):
    """A formula as instructions (operation, result, left, right) on an array of registers."""

    instructions: NDArray[np.uint32]
    registers: Floats  # x, y, then constants and results
    outputs: NDArray[np.uint32]  # the registers of f, fx, fy, fxx, fxy, fyy
    lengths: NDArray[np.uint32]  # instructions up to the value, the gradient, the Hessian


class Problem(NamedTuple):
    """What is minimised: a model's loss on `train`, or else a formula.

    theta is b, then (w_i, v_i) for each feature i, so one feature's parameters lie together.
    """

    train: Rows
    train_sample: Rows  # the rows behind the training curve
    eval: Rows
    penalty_weights: Floats  # for each feature
    rank: int
    dense: bool  # every row holds every feature
    logistic: bool
    hold_b: bool
    program: Program


class Recipe(NamedTuple):
    optimizer: int
    schedule: int
    steps: int
    batch_size: int
    shuffle: bool
    seed: int
    patience: int
    summed: bool
    loss_factor: float
    l1: float
    l2: float
    gradient_noise: float
    lr: float
    momentum: float
    beta1: float
    beta2: float
    rho: float
    eps: float
    weight_decay: float
    momentum_decay: float


STEP, EPOCH, CURSOR = range(3)  # State.clock
BETA1_POWER, BETA2_POWER, MU_PRODUCT = range(3)  # State.products


class Memory(NamedTuple):
    """What an optimizer remembers of each parameter."""

    m: Floats
    v: Floats
    u: Floats


class State(NamedTuple):
    """All that decides the steps to come."""

    theta: Floats
    memory: Memory
    products: Floats  # running products behind the bias corrections
    clock: NDArray[np.int64]

    @classmethod
    def at_start(cls, theta: Floats) -> "State":
        memory = Memory(*np.zeros((3, len(theta))))
        return cls(theta.copy(), memory, np.ones(3), np.zeros(3, np.int64))

    @property
    def step(self) -> int:
        return int(self.clock[STEP])

    def copy(self) -> "State":
        memory = Memory(*np.array(self.memory))
        return State(self.theta.copy(), memory, self.products.copy(), self.clock.copy())


ORDER_EPOCH, TOUCHED = range(2)  # Scratch.notes


class Scratch(NamedTuple):
    """Working space. After a call it holds the gradient at the state reached."""

    gradient: Floats
    holders: NDArray[np.uint32]  # rows of the batch that hold each feature
    touched: NDArray[np.uint32]  # the features of the batch
    sums: Floats  # sum_i v_if x_i of the current row
    order: NDArray[np.uint32]  # this epoch's rows
    notes: NDArray[np.int64]
    registers: Floats
    hessian: Floats  # Newton's matrix, with one more row of working space

    @classmethod
    def for_problem(cls, problem: Problem, size: int, newton: bool = False) -> "Scratch":
        features = len(problem.penalty_weights)
        return cls(
            np.zeros(size),
            np.zeros(features, np.uint32),
            np.arange(features, dtype=np.uint32),
            np.zeros(problem.rank),
            np.empty(problem.train.size, np.uint32),
            np.array([-1, 0]),
            problem.program.registers.copy(),
            np.zeros((size + 1, size) if newton else (0, 0)),
        )


TRAIN_LOSS, EVAL_LOSS, GRADIENT_SQUARED, STEP_SQUARED, RATE, FIRST_TRACKED = range(6)  # Log.records
RECORDED, BEST = range(2)  # Log.counters


class Log(NamedTuple):
    """One record at each of the steps in `marks`. Its step and rate are those that led there."""

    marks: NDArray[np.int64]  # ends with a step that is never reached
    tracked: NDArray[np.uint32]  # the parameters recorded
    records: Floats
    counters: NDArray[np.int64]


NO_LOG = Log(np.array([2**62]), np.zeros(0, np.uint32), np.zeros((0, 0)), np.zeros(2, np.int64))

REACHED, OUT_OF_PATIENCE, NOT_FINITE, SINGULAR = range(4)  # how a call of the loop ends
