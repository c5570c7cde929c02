"""Newton's method on the objective. The weights φ are K × D, and their last row stays at zero.

The Hessian's block (k, l) is the mean of yₖ(δₖₗ − yₗ)·zzᵀ, plus the penalty's.
"""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from qtsoftmax.core.arrays import Floats, Indices
from qtsoftmax.core.errors import InputError
from qtsoftmax.core.jobs import Job
from qtsoftmax.core.softmax import forward_backward

_MOST_STEPS = 5000  # with halvings; classes that a high degree nearly parts take over a thousand
_CHUNK_CELLS = 40_000
_MANY_WEIGHTS = 400  # with more, building the Hessian costs as much as twenty products with it


@dataclass(frozen=True, eq=False)
class Objective:
    z: Floats
    """N × D: the points, each ending in 1."""
    targets: Indices
    centring: Floats
    ridge: Floats
    """The penalty is ½ φ·pull(φ)."""

    def pull(self, phi: Floats) -> Floats:
        return self.centring.dot(phi[:-1]).dot(self.ridge)

    @cached_property
    def stiffness(self) -> Floats:
        """The penalty's part of the Hessian."""
        return self.centring[:, None, :, None] * self.ridge[:, None]


def descend(
    objective: Objective, phi: Floats, tolerance: float
) -> Generator[int, None, tuple[Floats, Floats]]:
    """Return the minimum and the last step towards it. A step that does not lower the objective is halved."""
    (K, D), z, targets, N = phi.shape, objective.z, objective.targets, len(objective.z)
    size, one_hot = max(500, _CHUNK_CELLS // (K * D)), np.eye(K)
    chunks = [(z[i : i + size].T, one_hot.take(targets[i : i + size], axis=1)) for i in range(0, N, size)]
    step, best, promised, iterate = np.zeros((K, D)), np.inf, 0.0, K * D > _MANY_WEIGHTS
    for count in range(_MOST_STEPS):
        trial = phi + step
        pull = objective.pull(trial)
        height, gradient, passes = np.vdot(pull, trial[:-1]) / 2, pull, []
        for x, t in chunks:
            _, y, slope = forward_backward(trial, x, t, 0, 1)
            # Ample to compare steps, and much quicker than `judge`.
            height -= np.vdot(t, np.log(y + 1e-300)) / N
            gradient = gradient + slope[:-1] * (x.shape[1] / N)
            passes.append((x, y))
            yield count
        if count == 0 and height > np.log(K) + 1e-9:  # a start that is worse than none
            phi = np.zeros((K, D))
            continue
        if height > best - 1e-4 * promised + 1e-15:
            step, promised = step / 2, promised / 2
            continue
        phi, best = trial, height
        move = (yield from _by_products(objective, passes, gradient, count)) if iterate else None
        if move is None:
            move, iterate = (yield from _by_hessian(objective, passes, gradient, count)), False
        step[:-1], promised = move, -float(np.vdot(gradient, move))
        if promised < tolerance:
            return phi + step if np.abs(move).max() < 0.1 else phi, step
        if count == 0 and promised > 0.1:  # the objective curves most at zero, so the first step falls short
            step *= 1.5
    raise InputError("The solver did not converge. A small penalty, such as l2 = 1e-6, should help.")


def _by_hessian(
    objective: Objective, passes: list[tuple[Floats, Floats]], gradient: Floats, count: int
) -> Job[Floats]:
    """Solve H·move = −gradient outright."""
    K, D = len(gradient) + 1, gradient.shape[1]
    products = np.zeros((K * D, K * D))
    # Given no `out`, dot would clear up to 50 MB of fresh memory with Python's lock held.
    part = products.copy()
    for x, y in passes:
        yx = (y[:, None] * np.ascontiguousarray(x)).reshape(K * D, -1)
        products -= yx.dot(yx.T, out=part)
        yield count
    blocks = products.reshape(K, D, K, D) / len(objective.z)
    # 1 − yₖ is taken as the sum of the other yₗ, which keeps its digits where yₖ is nearly 1.
    own = np.einsum("kikj->kij", blocks)  # a view of the diagonal blocks
    own[:] = 0
    own -= blocks.sum(axis=2)
    hessian = (blocks[:-1, :, :-1] + objective.stiffness).reshape(gradient.size, -1)
    diagonal = hessian.ravel()[:: len(hessian) + 1]
    # Separable classes make it all but singular.
    diagonal += 1e-14 * diagonal.item(diagonal.argmax()) + 1e-300
    move: Any = np.linalg.solve(hessian, -gradient.ravel())
    return move.reshape(gradient.shape)


def _by_products(
    objective: Objective, passes: list[tuple[Floats, Floats]], gradient: Floats, count: int
) -> Job[Floats | None]:
    """Solve it by conjugate gradients, which never build H. Give up once building it would have been cheaper."""
    K, D = len(gradient) + 1, gradient.shape[1]
    move, left, direction, size = np.zeros((K - 1, D)), -gradient, np.zeros((K, D)), 1.0
    enough = None
    for _ in range(gradient.size // 15):
        eased = left + left.sum(axis=0)  # undoes the skew that comes of holding the last class still
        size, last_size = float(np.vdot(left, eased)), size
        enough = size * min(0.1, np.sqrt(size)) if enough is None else enough  # far off, a rough step does
        if size <= enough:
            return move
        direction[:-1] = eased + size / last_size * direction[:-1]
        bent = objective.pull(direction)
        for x, y in passes:
            a = direction.dot(x)
            bent += (y * (a - (y * a).sum(axis=0)))[:-1].dot(x.T) / len(objective.z)
            yield count
        if (curvature := np.vdot(direction[:-1], bent)) <= 0:
            break
        move, left = move + size / curvature * direction[:-1], left - size / curvature * bent
    return None
