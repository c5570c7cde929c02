"""How a gradient moves θ. Each rule is pure: it returns the new θ and its new memory."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from qtsoftmax.core.arrays import Floats

MOMENTUM = 0.9
BETA_1 = 0.9
BETA_2 = 0.999
EPSILON = 1e-8

Memory = tuple[Floats, ...]
State = tuple[Floats, Memory]
"""All that one update hands to the next: θ, and the optimiser's arrays of the same shape."""


def sgd(theta: Floats, memory: Memory, gradient: Floats, eta: Floats, n: int) -> State:
    return theta - eta * gradient, memory


def momentum(theta: Floats, memory: Memory, gradient: Floats, eta: Floats, n: int) -> State:
    v = MOMENTUM * memory[0] + gradient
    return theta - eta * v, (v,)


def adam(theta: Floats, memory: Memory, gradient: Floats, eta: Floats, n: int) -> State:
    m = BETA_1 * memory[0] + (1 - BETA_1) * gradient
    v = BETA_2 * memory[1] + (1 - BETA_2) * gradient**2
    m_hat, v_hat = bias_corrected(m, v, n)
    return theta - eta * m_hat / (np.sqrt(v_hat) + EPSILON), (m, v)


def bias_corrected(m: Floats, v: Floats, n: int) -> tuple[Floats, Floats]:
    """Adam's m̂ and v̂ at update n, counted from 1."""
    return m / (1 - BETA_1**n), v / (1 - BETA_2**n)


class Optimizer(NamedTuple):
    apply: Callable[[Floats, Memory, Floats, Floats, int], State]
    memory_size: int

    def start(self, theta: Floats) -> State:
        return theta, tuple(np.zeros_like(theta) for _ in range(self.memory_size))


OPTIMIZERS = {"sgd": Optimizer(sgd, 0), "momentum": Optimizer(momentum, 1), "adam": Optimizer(adam, 2)}
