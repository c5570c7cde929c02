"""How time and memory grow with ten times the points, and the executable beside the command line."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.measure import blobs, duration, row, seconds, side_by_side, within
from benchmarks.training import peak_megabytes
from qtsoftmax import train

EXECUTABLE = Path(__file__).parents[1] / "dist" / "qtsoftmax" / "qtsoftmax"


def table(folder: Path, *shape: int) -> Path:
    data, path = blobs(*shape, seed=5), folder / "table.csv"
    formats = ["%.4f"] * len(data.features) + ["%d"]
    np.savetxt(path, np.column_stack([data.X, data.targets]), formats, ",")
    return path


def training(path: Path) -> list[str]:
    return ["train", str(path), "--epochs", "3", "--batch-size", "100", "--json"]


def command_line(path: Path) -> tuple[float, float]:
    """Seconds and megabytes."""
    code = f"import io, sys, qtsoftmax.cli as c; sys.stdout = sys.stderr = io.StringIO(); c.main({training(path)})"
    peak: list[float] = []
    return seconds(lambda: peak.append(peak_megabytes(code + "; sys.stdout = sys.__stdout__"))), peak[0]


def rows() -> Iterator[str]:
    for classes, features in ((3, 2), (20, 2), (20, 784)):
        sizes = (blobs(points, classes, features, seed=5) for points in (10_000, 100_000))
        few, many = side_by_side(
            *(partial(train, each, epochs=3, batch_size=100) for each in sizes), repeats=3
        )
        work = f"`train`, 100,000 points, {classes} classes, {features} features"
        yield within(work, many, "10,000 points", few, 10)

    with tempfile.TemporaryDirectory() as folder:
        for points, features in ((10_000, 784), (100_000, 2)):
            few, many = (command_line(table(Path(folder), n, 20, features)) for n in (points // 10, points))
            growth = np.divide(many, few)
            yield row(
                f"`qtsoftmax train` on a CSV, {points:,} points, 20 classes, {features} features",
                f"{duration(many[0])}, {many[1]:.0f} MB",
                f"{points // 10:,} points, {duration(few[0])}, {few[1]:.0f} MB",
                "{:.1f}× its time, {:.1f}× its memory".format(*growth),
                "≤ 10×",
                growth.max() <= 10,
            )
        if EXECUTABLE.exists():
            arguments = training(Path(folder) / "table.csv")
            programs = [str(EXECUTABLE)], [sys.executable, "-m", "qtsoftmax"]
            runs = (partial(subprocess.check_output, [*program, *arguments]) for program in programs)
            frozen, plain = side_by_side(*runs, repeats=5)
            yield within("The same in the executable", frozen, "the command line", plain, 1.5)
