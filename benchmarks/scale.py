"""Every feature through Python, the command line and the executable, at every size."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

import qtsoftmax
from benchmarks.measure import SHAPES, Shape, blobs, duration, seconds, side_by_side, write_table
from qtsoftmax.files.traces import json_lines

EXECUTABLE = Path(__file__).parents[1] / "dist" / "qtsoftmax" / "qtsoftmax"
_SETTINGS = {"epochs": 3, "batch_size": 100}
_FLAGS = "--epochs 3 --batch-size 100"
_PEAK = """import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(status, usage.ru_maxrss)"""


def _timed(work: Callable[[], object]) -> str:
    try:
        first = seconds(work)
    except qtsoftmax.InputError:
        return "refused"
    return duration(first if first > 1 else side_by_side(work, repeats=3)[0])


def _process(program: list[str], arguments: str, folder: Path) -> str:
    """Started from a small process, since a child's peak memory begins at its parent's."""
    start = time.perf_counter()
    output = subprocess.check_output(
        [sys.executable, "-S", "-c", _PEAK, *program, *arguments.split()], cwd=folder
    )
    status, kilobytes = map(int, output.split())
    return "refused" if status else f"{duration(time.perf_counter() - start)}, {kilobytes // 1000:,} MB"


def cells(shape: Shape, folder: Path) -> Iterator[tuple[str, str]]:
    data = blobs(*shape, seed=5)
    table, saved, log = (
        write_table(data, folder / "table.csv"),
        folder / "run.qtsoftmax",
        folder / "log.jsonl",
    )
    run = qtsoftmax.train(data, **_SETTINGS)
    short = qtsoftmax.train(data, 0.01, 1, batch_size=1)
    log.write_text("".join(json_lines(short, short[:30])))
    for name, work in {
        "`read_table`": partial(qtsoftmax.read_table, table),
        "`train`": partial(qtsoftmax.train, data, **_SETTINGS),
        "`sweep`": partial(qtsoftmax.sweep, data, np.geomspace(0.001, 1, 8), **_SETTINGS),
        "`solve`": partial(qtsoftmax.solve, data, l2=0.001),
        "`predict`": partial(run.model.predict, data.X),
        "`save`": partial(qtsoftmax.save, run, saved),
        "`load`": partial(qtsoftmax.load, saved),
        "`check`": partial(qtsoftmax.check, log),
    }.items():
        yield name, _timed(work)
    programs = {"command": [sys.executable, "-m", "qtsoftmax"], "executable": [str(EXECUTABLE)]}
    for kind, program in list(programs.items())[: 1 + EXECUTABLE.exists()]:
        for name, arguments in {
            "train a CSV": f"train table.csv {_FLAGS}",
            "draw a PNG": "train run.qtsoftmax --figure figure.png",
            "export predictions": "train run.qtsoftmax --export-predictions predictions.csv",
            "check": "check log.jsonl",
        }.items():
            yield f"{kind}: {name}", _process(program, arguments, folder)


def rows() -> Iterator[str]:
    for first in range(0, len(SHAPES), 3):
        shapes = SHAPES[first : first + 3]
        with tempfile.TemporaryDirectory() as folder:
            columns = [dict(cells(shape, Path(folder))) for shape in shapes]
        headings = " | ".join(f"{points:,} points" for points, _, _ in shapes)
        yield "\n| {1} classes, {2} features | {headings} |\n|---|---|---|---|".format(
            *shapes[0], headings=headings
        )
        yield from (f"| {name} | {' | '.join(column[name] for column in columns)} |" for name in columns[0])
