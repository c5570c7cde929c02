"""Timing, data to time on, and the rows of the report."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from qtsoftmax import Dataset

Shape = tuple[int, int, int]
SHAPES: list[Shape] = [(N, K, M) for M in (2, 784) for K in (3, 20) for N in (30, 10_000, 100_000)]
"""Points, classes and features."""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(*works: Callable[[], object], repeats: int = 7) -> list[float]:
    """The median time of each. They take turns, so that a busy moment hurts them alike."""
    rounds = [[seconds(work) for work in works] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def blobs(points: int, classes: int = 3, features: int = 2, seed: int = 1) -> Dataset:
    """Overlapping classes, so that there are misclassified points to mark and an optimum to find."""
    random = np.random.RandomState(seed)
    labels = np.arange(points) % classes
    centres = random.randn(classes, features) * 2.5 / np.sqrt(features)
    return Dataset(centres[labels] + random.randn(points, features), labels)


def write_table(data: Dataset, path: Path) -> Path:
    header, formats = ",".join([*data.features, "class"]), ["%.4f"] * len(data.features) + ["%d"]
    np.savetxt(path, np.column_stack([data.X, data.targets]), formats, ",", header=header, comments="")
    return path


def duration(value: float) -> str:
    unit, size = next(((u, s) for u, s in (("s", 1), ("ms", 1e-3)) if value >= s), ("µs", 1e-6))
    return f"{value / size:.3g} {unit}"


def row(work: str, ours: str, baseline: str, ratio: str, target: str, met: bool) -> str:
    return f"| {work} | {ours} | {baseline} | {ratio} | {target} | {'yes' if met else '**no**'} |"


def faster(work: str, ours: float, peer: str, theirs: float, target: float) -> str:
    ratio = theirs / ours
    return row(
        work,
        duration(ours),
        f"{peer}, {duration(theirs)}",
        f"{ratio:.2f}× as fast",
        f"≥ {target:g}×",
        ratio >= target,
    )


def within(work: str, ours: float, baseline: str, theirs: float, target: float) -> str:
    ratio = ours / theirs
    return row(
        work,
        duration(ours),
        f"{baseline}, {duration(theirs)}",
        f"{ratio:.2f}× its time",
        f"≤ {target:g}×",
        ratio <= target,
    )
