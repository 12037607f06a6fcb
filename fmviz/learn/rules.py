"""The update rules, once each, for surfaces and for dense and sparse models.

A rule takes a parameter p (or a few at once) and its gradient g, updates its memory m, v and u,
and returns the new p. Equations and constants are those of torch.optim; Lion is that of Chen et al.
(2023). Each has its declaration in `fmviz.experiment.optimizers`.
"""

from typing import NamedTuple

import numpy as np

from fmviz.arrays import Floats
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.learn.compiler import in_python, inline
from fmviz.learn.lanes import Number, Place, absolute, flushed, maximum, sign, sqrt
from fmviz.learn.types import BETA1_POWER, BETA2_POWER, MU_PRODUCT, Memory, Recipe

CODES = {name: code for code, name in enumerate(OPTIMIZERS)}
SGD = CODES["sgd"]
MOMENTUM, NESTEROV, ADAGRAD = CODES["momentum"], CODES["nesterov"], CODES["adagrad"]
RMSPROP, ADADELTA, ADAM = CODES["rmsprop"], CODES["adadelta"], CODES["adam"]
ADAMW, AMSGRAD, ADAMAX = CODES["adamw"], CODES["amsgrad"], CODES["adamax"]
NADAM, RADAM, LION = CODES["nadam"], CODES["radam"], CODES["lion"]
MU_FADES_BY = 200  # steps after which the product of NAdam's momenta is as good as 0


class Step(NamedTuple):
    """The numbers that all parameters share in one step."""

    lr: float
    unbias1: float  # 1 / (1 - beta1^t)
    unbias2: float  # 1 / sqrt(1 - beta2^t)
    c_m: float  # NAdam's weights of the mean and of the gradient
    c_g: float
    r: float  # RAdam's rectifier; 0 until the variance can be trusted


@inline
def running_mean(means: Floats, i: Place, decay: float, x: Number) -> Number:
    mean = means[i] = flushed(decay * means[i] + (1.0 - decay) * x)
    return mean


@inline
def velocity(g: Number, memory: Memory, i: Place, k: Recipe) -> Number:
    m = memory.m[i] = flushed(k.momentum * memory.m[i] + g)
    return m


@inline
def momentum(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    return p - step.lr * velocity(g, memory, i, k)


@inline
def nesterov(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    return p - step.lr * (g + k.momentum * velocity(g, memory, i, k))


@inline
def adagrad(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    v = memory.v[i] = memory.v[i] + g * g
    return p - step.lr * g / (sqrt(v) + k.eps)


@inline
def rmsprop(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    v = running_mean(memory.v, i, k.rho, g * g)
    return p - step.lr * g / (sqrt(v) + k.eps)


@inline
def adadelta(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    v = running_mean(memory.v, i, k.rho, g * g)
    d = g * sqrt((memory.u[i] + k.eps) / (v + k.eps))
    running_mean(memory.u, i, k.rho, d * d)
    return p - step.lr * d


@inline
def adam(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    m = running_mean(memory.m, i, k.beta1, g)
    v = running_mean(memory.v, i, k.beta2, g * g)
    return p - step.lr * step.unbias1 * m / (sqrt(v) * step.unbias2 + k.eps)


@inline
def adamw(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    return adam((1 - step.lr * k.weight_decay) * p, g, memory, i, k, step)


@inline
def amsgrad(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    m = running_mean(memory.m, i, k.beta1, g)
    u = memory.u[i] = maximum(memory.u[i], running_mean(memory.v, i, k.beta2, g * g))
    return p - step.lr * step.unbias1 * m / (sqrt(u) * step.unbias2 + k.eps)


@inline
def adamax(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    m = running_mean(memory.m, i, k.beta1, g)
    v = memory.v[i] = maximum(k.beta2 * memory.v[i], absolute(g) + k.eps)
    return p - step.lr * step.unbias1 * m / v


@inline
def nadam(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    m = running_mean(memory.m, i, k.beta1, g)
    v = running_mean(memory.v, i, k.beta2, g * g)
    return p - step.lr * (step.c_m * m + step.c_g * g) / (sqrt(v) * step.unbias2 + k.eps)


@inline
def radam(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    m = running_mean(memory.m, i, k.beta1, g)
    v = running_mean(memory.v, i, k.beta2, g * g)
    if not step.r:
        return p - step.lr * step.unbias1 * m
    return p - step.lr * step.unbias1 * m * step.r / (step.unbias2 * (sqrt(v) + k.eps))


@inline
def lion(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    d = sign(k.beta1 * memory.m[i] + (1 - k.beta1) * g)
    running_mean(memory.m, i, k.beta2, g)
    return p - step.lr * (d + k.weight_decay * p)


@inline
def update(p: Number, g: Number, memory: Memory, i: Place, k: Recipe, step: Step) -> Number:
    rule = k.optimizer
    if rule == MOMENTUM:
        return momentum(p, g, memory, i, k, step)
    if rule == NESTEROV:
        return nesterov(p, g, memory, i, k, step)
    if rule == ADAGRAD:
        return adagrad(p, g, memory, i, k, step)
    if rule == RMSPROP:
        return rmsprop(p, g, memory, i, k, step)
    if rule == ADADELTA:
        return adadelta(p, g, memory, i, k, step)
    if rule == ADAM:
        return adam(p, g, memory, i, k, step)
    if rule == ADAMW:
        return adamw(p, g, memory, i, k, step)
    if rule == AMSGRAD:
        return amsgrad(p, g, memory, i, k, step)
    if rule == ADAMAX:
        return adamax(p, g, memory, i, k, step)
    if rule == NADAM:
        return nadam(p, g, memory, i, k, step)
    if rule == RADAM:
        return radam(p, g, memory, i, k, step)
    if rule == LION:
        return lion(p, g, memory, i, k, step)
    return p - step.lr * g  # gradient descent, and Newton once g is solved against the Hessian


@inline
def begin_step(k: Recipe, lr: float, t: int, products: Floats) -> Step:
    """The shared numbers of step t, counted from 1."""
    rule = k.optimizer
    if not ADAM <= rule <= RADAM:
        return Step(lr, 1.0, 1.0, 0.0, 0.0, 0.0)
    power1 = products[BETA1_POWER] = flushed(products[BETA1_POWER] * k.beta1)
    power2 = products[BETA2_POWER] = flushed(products[BETA2_POWER] * k.beta2)
    c_m = c_g = r = 0.0
    if rule == NADAM:
        mu = k.beta1 * (1 - 0.5 * 0.96 ** (t * k.momentum_decay))
        mu_next = k.beta1 * (1 - 0.5 * 0.96 ** ((t + 1) * k.momentum_decay))
        product = products[MU_PRODUCT] = flushed(products[MU_PRODUCT] * mu)
        c_m, c_g = mu_next / (1 - product * mu_next), (1 - mu) / (1 - product)
    if rule == RADAM:
        rho_inf = 2 / (1 - k.beta2) - 1
        rho = rho_inf - 2 * t * power2 / (1 - power2)
        if rho > 5:
            r = sqrt((rho - 4) * (rho - 2) * rho_inf / ((rho_inf - 4) * (rho_inf - 2) * rho))
    return Step(lr, 1 / (1 - power1), 1 / sqrt(1 - power2), c_m, c_g, r)


def products_after(steps: int, k: Recipe) -> Floats:
    """The running products that `begin_step` would hold had `k` taken all these steps."""
    products = np.ones(3)
    if k.optimizer == NADAM:
        for t in range(1, min(steps, MU_FADES_BY) + 1):
            in_python(begin_step)(k, k.lr, t, products)
    products[BETA1_POWER], products[BETA2_POWER] = k.beta1**steps, k.beta2**steps
    return products
