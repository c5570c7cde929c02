"""The weights that minimise the objective, by Newton's method.

The features are whitened first, so that the Hessian is well conditioned and redundant columns drop out.
Adding one row to every class's weights changes no probability, so the last class's row is held at zero
while solving, and the rows are centred afterwards.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from qtsoftmax.core import limits
from qtsoftmax.core.arrays import Floats
from qtsoftmax.core.data import Dataset
from qtsoftmax.core.errors import Message
from qtsoftmax.core.jobs import finish, slices
from qtsoftmax.core.model import Model
from qtsoftmax.core.newton import Objective, descend
from qtsoftmax.core.problem import Problem
from qtsoftmax.core.settings import Settings

_CLOSE_ENOUGH = 1e-11  # Newton's own estimate of how far the objective is above its limit, times two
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
    (N, D), targets = z.shape, problem.targets[problem.training_rows]
    ridge = l2 * to_features[:, :-1].dot(to_features[:, :-1].T)
    objective, phi = Objective(z, targets, np.eye(K - 1) - 1 / K, ridge), np.zeros((K, D))

    if near is not None:
        phi = np.linalg.lstsq(to_features.T, (near - near[-1]).T)[0].T
    elif N > 400 * (K - 1) * D:  # a sample gets close for a twentieth of the work
        rows = np.random.default_rng(0).integers(N, size=N // 20)
        steadier = ridge + np.eye(D) * (0.1 / len(rows))  # the sample may be separable by chance
        phi, _ = yield from descend(
            replace(objective, z=z[rows], targets=targets[rows], ridge=steadier), phi, 1e-4
        )
    phi, last_step = yield from descend(objective, phi, _CLOSE_ENOUGH)

    # At a finite optimum the last step is next to nothing. On the way to infinity it still widens margins by 1.
    separable = not l2 and np.abs(last_step).max() > 1e-4 and np.ptp(last_step.dot(z.T), axis=0).max() > 0.5
    return (phi - phi.mean(axis=0)).dot(to_features), bool(separable)


def _whiten(design: Floats, l2: float) -> tuple[Floats, Floats]:
    """Return uncorrelated features z, as rows that end in 1, and A such that φ·z = (φA)·[x | 1]."""
    N, width = design.shape
    origin = design[0, :-1, None]  # measured from the first point, a constant column is exactly zero
    order: Literal["C", "F"] = "C" if width < 10 else "F"  # NumPy is slow along short rows
    x = np.subtract(design[:, :-1].T, origin, order=order)
    mean = x.sum(axis=1, keepdims=True) / N
    x -= mean
    covariance = np.zeros((width - 1, width - 1))
    for points in slices(N, width, cells=400_000):
        covariance += x[:, points] @ x[:, points].T / N
    # With l2, a feature too small to matter does not get inflated.
    spread = np.sqrt(covariance.diagonal() + l2)
    unit = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-150)
    variances, directions = np.linalg.eigh((covariance + l2 * np.eye(width - 1)) * unit * unit[:, None])
    real = variances > 1e-13 * variances[-1]
    A = directions[:, real].T * unit / np.sqrt(variances[real, None])
    if not real.all():  # of the weights that fit equally well, take the smallest, as training from zero does
        redundant, _ = np.linalg.qr((directions[:, ~real].T * np.where(unit, unit, 1)).T)
        A -= A.dot(redundant).dot(redundant.T)
        A[:, unit == 0] = 0
    z = np.ones((len(A) + 1, N), order=order).T
    for points in slices(N, width, cells=400_000):
        z[points, :-1] = (A @ x[:, points]).T
    to_features = np.zeros((len(A) + 1, width))
    to_features[:-1, :-1], to_features[:-1, -1:], to_features[-1, -1] = A, -A.dot(origin + mean), 1
    return z, to_features
