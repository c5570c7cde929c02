"""`qtsoftmax train`."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import asdict, fields
from pathlib import Path

from qtsoftmax.cli.console import DONE, FAILED, notice, with_progress
from qtsoftmax.cli.report import describe, print_report
from qtsoftmax.core.diagnosis import diagnose
from qtsoftmax.core.errors import InputError
from qtsoftmax.core.examples import example
from qtsoftmax.core.run import Run
from qtsoftmax.core.settings import Settings
from qtsoftmax.files.atomic import replacing
from qtsoftmax.files.traces import writer_for


def run_train(arguments: argparse.Namespace) -> int:
    if arguments.json and arguments.trace == "-":
        raise InputError("--json and --trace - both want standard output. Give --trace a file name.")
    given = {field.name: getattr(arguments, field.name) for field in fields(Settings)}
    settings = Settings(**{name: value for name, value in given.items() if value is not None})
    run = Run(example(arguments.example), settings, arguments.initial)

    if arguments.trace in (None, "-"):
        _train(run)
        if arguments.trace:
            sys.stdout.writelines(_trace(run, "-"))
    else:
        with replacing(Path(arguments.trace)) as file:  # opened first, so that a bad path wastes no training
            _train(run)
            file.writelines(text.encode() for text in _trace(run, arguments.trace))

    result = describe(run) | asdict(run.settings) | {"updates": len(run), "diverged": run.diverged}
    print_report(result, arguments.json, sys.stderr if arguments.trace == "-" else sys.stdout)
    if diagnosis := diagnose(run):
        advice = f" Try --learning-rate {diagnosis.better_rate:g}." if diagnosis.better_rate else ""
        notice(f"{diagnosis.message}{advice}")
    return FAILED if run.diverged else DONE


def _train(run: Run) -> None:
    def slices() -> Iterator[tuple[int, None]]:
        while not run.finished:
            run.advance(4)
            yield len(run), None

    for _ in with_progress(slices(), run.planned, "training"):
        pass


def _trace(run: Run, path: str) -> Iterator[str]:
    texts = writer_for(path)(run, run)
    if path == "-" and sys.stdout.isatty():  # the text scrolling by is progress enough
        return texts
    return with_progress(enumerate(texts, 1), len(run), "writing")
