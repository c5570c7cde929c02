"""The weights that minimise the objective, by Newton's method.

The features are whitened first, so that the Hessian is well conditioned and redundant columns drop out.
Adding one row to every class's weights changes no probability, so the last class's row is held at zero
while solving, and the rows are centred afterwards.
"""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from qtsoftmax.core import limits
from qtsoftmax.core.arrays import Floats, Indices
from qtsoftmax.core.data import Dataset
from qtsoftmax.core.errors import InputError, Message
from qtsoftmax.core.jobs import finish
from qtsoftmax.core.model import Model
from qtsoftmax.core.problem import Problem
from qtsoftmax.core.settings import Settings
from qtsoftmax.core.softmax import softmax

_CLOSE_ENOUGH = 1e-11  # Newton's own estimate of how far the objective is above its limit, times two
_MOST_STEPS = 5000  # with halvings; classes that a high degree nearly parts take over a thousand
_CHUNK_CELLS = 40_000
SEPARABLE = Message(
    "Some classes are separable, so no finite optimum exists. This loss is within 1e-6 of the limit. "
    "Any l2 above 0 gives one."
)


@dataclass(frozen=True, eq=False)
class Optimum(Model):
    separable: bool = False
    """True if no finite optimum exists. The model's loss is then within 1e-6 of the limit."""


def solve(data: Dataset, l2: float = 0.0, degree: int = 1, standardize: bool | None = None) -> Optimum:
    """Return the model that training would converge to. The arguments mean what they do in `train`."""
    problem = Problem(data, Settings(l2=l2, degree=degree, standardize=standardize))
    return optimum_of(problem, *finish(minimize(problem)))


def optimum_of(problem: Problem, theta: Floats, separable: bool) -> Optimum:
    return Optimum(**vars(problem.model_of(theta)), separable=separable)


def minimize(problem: Problem, near: Floats | None = None) -> Generator[int, None, tuple[Floats, bool]]:
    """Return θ in the units of training, and whether the classes are separable. Yields the steps taken.

    `near` is a θ to start from, such as the optimum before an edit.
    """
    (K, width), l2 = problem.shape, problem.settings.l2
    limits.check_solvable(K * width)
    z, to_features = _whiten(problem.design[problem.training_rows], l2)
    targets = problem.targets[problem.training_rows]
    centring = np.eye(K - 1) - 1 / K
    ridge = l2 * to_features[:, :-1].dot(to_features[:, :-1].T)
    penalty = (centring[:, None, :, None] * ridge[:, None]).reshape((K - 1) * len(z), -1)

    phi = np.zeros((K, len(z)))
    if near is not None:
        phi = np.linalg.lstsq(to_features.T, (near - near[-1]).T)[0].T
    elif len(targets) > 400 * len(penalty):  # a sample gets close for a twentieth of the work
        rows = np.random.default_rng(0).integers(len(targets), size=len(targets) // 20)
        steadier = penalty + np.eye(len(penalty)) * (0.1 / len(rows))  # the sample may be separable by chance
        phi, _ = yield from _newton(phi, z.take(rows, axis=1), targets[rows], steadier, 1e-4)
    phi, last_step = yield from _newton(phi, z, targets, penalty, _CLOSE_ENOUGH)

    # At a finite optimum the last step is next to nothing. On the way to infinity it still widens margins by 1.
    separable = not l2 and np.abs(last_step).max() > 1e-4 and np.ptp(last_step.dot(z), axis=0).max() > 0.5
    return (phi - phi.mean(axis=0)).dot(to_features), bool(separable)


def _whiten(design: Floats, l2: float) -> tuple[Floats, Floats]:
    """Return uncorrelated features z, as columns that end in 1, and A such that φ·z = (φA)·[x | 1]."""
    x = np.array(design.T, order="C")[:-1]
    origin = x[:, :1].copy()  # measured from the first point, a constant column is exactly zero
    x -= origin
    mean = x.sum(axis=1, keepdims=True) / len(design)
    x -= mean
    covariance = x.dot(x.T) / len(design)
    # With l2, a feature too small to matter does not get inflated.
    spread = np.sqrt(covariance.diagonal() + l2)
    unit = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-150)
    variances, directions = np.linalg.eigh((covariance + l2 * np.eye(len(x))) * unit * unit[:, None])
    real = variances > 1e-13 * variances[-1]
    A = directions[:, real].T * unit / np.sqrt(variances[real, None])
    if not real.all():  # of the weights that fit equally well, take the smallest, as training from zero does
        redundant, _ = np.linalg.qr((directions[:, ~real].T * np.where(unit, unit, 1)).T)
        A -= A.dot(redundant).dot(redundant.T)
        A[:, unit == 0] = 0

    z = np.ones((len(A) + 1, len(design)))
    A.dot(x, out=z[:-1])
    to_features = np.zeros((len(z), len(x) + 1))
    to_features[:-1, :-1], to_features[:-1, -1:], to_features[-1, -1] = A, -A.dot(origin + mean), 1
    return z, to_features


def _newton(
    phi: Floats, z: Floats, targets: Indices, penalty: Floats, tolerance: float
) -> Generator[int, None, tuple[Floats, Floats]]:
    """Return the minimum and the last step towards it. A step that does not lower the objective is halved."""
    (K, D), N = phi.shape, len(targets)
    size, one_hot = max(500, _CHUNK_CELLS // (K * D)), np.eye(K)
    chunks = [(z[:, i : i + size], one_hot.take(targets[i : i + size], axis=1)) for i in range(0, N, size)]
    step, best, promised = np.zeros((K, D)), np.inf, 0.0
    for count in range(_MOST_STEPS):
        loss, slope, products = 0.0, np.zeros((K, D)), np.zeros((K * D, K * D))
        trial = phi + step
        for x, t in chunks:
            y = softmax(trial.dot(x))
            loss -= np.vdot(t, np.log(y + 1e-300))
            slope += (y - t).dot(x.T)
            yx = (y[:, None] * x).reshape(K * D, -1)
            products += yx.dot(yx.T)
            yield count
        pull = penalty.dot(trial[:-1].ravel())
        objective = loss / N + pull.dot(trial[:-1].ravel()) / 2
        if count == 0 and objective > np.log(K) + 1e-9:  # a start that is worse than none
            phi = np.zeros((K, D))
            continue
        if objective > best - 1e-4 * promised + 1e-15:
            step, promised = step / 2, promised / 2
            continue
        phi, best = trial, objective
        gradient = slope[:-1].ravel() / N + pull
        move = np.linalg.solve(_hessian(products / N, K) + penalty, -gradient)
        step[:-1], promised = move.reshape(K - 1, D), -gradient.dot(move)
        if promised < tolerance:
            return phi + step if np.abs(move).max() < 0.1 else phi, step
    raise InputError("The solver did not converge. A small penalty, such as l2 = 1e-6, should help.")


def _hessian(products: Floats, K: int) -> Floats:
    """From the mean of yₖyₗ·zzᵀ. Block (k, l) is yₖ(δₖₗ − yₗ)·zzᵀ, and the last class is left out.

    1 − yₖ is taken as the sum of the other yₗ, which keeps its digits where yₖ is nearly 1.
    """
    D = len(products) // K
    blocks = -products.reshape(K, D, K, D)
    own = np.einsum("kikj->kij", blocks)  # a view of the diagonal blocks
    own[:] = 0
    own -= blocks.sum(axis=2)
    hessian = blocks[:-1, :, :-1].reshape((K - 1) * D, -1).copy()
    diagonal = hessian.ravel()[:: len(hessian) + 1]
    # Separable classes make it all but singular.
    diagonal += 1e-14 * diagonal.item(diagonal.argmax()) + 1e-300
    return hessian
