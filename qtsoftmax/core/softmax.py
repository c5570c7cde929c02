"""The model and its gradient. Training, the inspector and the solver all come here for them.

    a = Wx + b                 scores
    y = softmax(a)             probabilities
    Eₙ = −Σₖ tₖ log yₖ          one point's error
    ∂Eₙ/∂[W | b] = (y − t)xᵀ

Points are columns, and x ends in a row of ones so that θ is [W | b]. With K classes, M features and
B points, θ is K × (M + 1), x is (M + 1) × B, and a, y and t are K × B.

With one point per update the cost is the number of NumPy calls, not the arithmetic. That is why the
update uses `dot` for `@` and for a sum: it has half the overhead.
"""

from functools import cache

import numpy as np

from qtsoftmax.core.arrays import Floats, Indices, read_only


def softmax(a: Floats) -> Floats:
    """Turn each column of scores into probabilities. Subtracting its largest keeps exp finite."""
    K, B = a.shape
    largest = a.item(a.argmax()) if B == 1 else a.max(axis=0)  # argmax has a fifth of max's overhead
    e = np.exp(a - largest)
    return e / _summer(K, B == 1).dot(e)


@cache
def _summer(K: int, repeated: bool) -> Floats:
    """Ones that sum each column. Repeating a single column's sum K times is cheaper than broadcasting it."""
    return read_only(np.ones((K if repeated else 1, K)))


def forward_backward(
    theta: Floats, x: Floats, t: Floats, l2: float, runs: int
) -> tuple[Floats, Floats, Floats]:
    """Return the scores, the probabilities and the gradient of the batch's objective.

    Several runs can go in lockstep. θ and t then have `runs` rows for each class, one after another.
    """
    a = theta.dot(x)
    y = softmax(a) if runs == 1 else softmax(a.reshape(len(a) // runs, -1)).reshape(a.shape)
    gradient = (y - t).dot(x.T)
    if x.shape[1] > 1:
        gradient /= x.shape[1]
    if l2:
        gradient[:, :-1] += l2 * theta[:, :-1]  # b is not penalised
    return a, y, gradient


def penalty(theta: Floats, l2: float) -> float:
    """(l2 / 2)·‖W‖², which the objective adds to the loss."""
    with np.errstate(over="ignore"):
        return float(l2 / 2 * np.square(theta[:, :-1]).sum()) if l2 else 0.0


def judge(a: Floats, targets: Indices) -> tuple[Floats, Indices]:
    """Return each point's error Eₙ, and the class that it is taken for: the first of the highest scores.

    `a` is K × N, or a stack of those. Eₙ = log Σₖ exp(aₖ) − aₜ comes from the scores, so it stays finite
    where y rounds to 0; log1p keeps its digits where y rounds to 1.
    """
    *stack, _, N = a.shape
    shifted = np.subtract(a, a.max(axis=-2, keepdims=True), order="C")
    cells, own_cell = shifted.reshape(*stack, -1), targets * N + np.arange(N)
    own = cells.take(own_cell, axis=-1)
    np.exp(shifted, out=shifted)
    own_exp = cells.take(own_cell, axis=-1)
    cells[..., own_cell] = 0
    rivals = shifted.sum(axis=-2)
    errors = np.log1p(rivals + (own_exp - 1)) - own

    predicted = np.broadcast_to(targets, own.shape).copy()
    contested = np.nonzero(rivals >= 1)  # elsewhere the point's own class leads, and argmax is slow
    predicted[contested] = a.swapaxes(-1, -2)[contested].argmax(axis=-1)
    return errors, predicted
