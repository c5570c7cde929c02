"""From the flags to the data and the settings."""

import argparse
import csv
from dataclasses import fields, replace
from pathlib import Path
from typing import NamedTuple

from qtsoftmax.cli.console import notice, with_progress
from qtsoftmax.core.checkpoints import Progress
from qtsoftmax.core.data import Dataset
from qtsoftmax.core.errors import InputError, about_file
from qtsoftmax.core.examples import example
from qtsoftmax.core.jobs import finish
from qtsoftmax.core.model import Initial
from qtsoftmax.core.settings import Settings
from qtsoftmax.files import experiment_file
from qtsoftmax.files.tables import Source
from qtsoftmax.files.tables.choice import make_dataset
from qtsoftmax.files.tables.table import Table

_TABLE_FLAGS = ("label", "features", "sheet")


class Inputs(NamedTuple):
    data: Dataset
    settings: Settings
    initial: Initial | None
    progress: Progress | None
    """An experiment file's run, if no flag has changed it."""


def gather(arguments: argparse.Namespace) -> Inputs:
    given = {
        f.name: value for f in fields(Settings) if (value := getattr(arguments, f.name, None)) is not None
    }
    settings, initial, progress = Settings(**given), getattr(arguments, "initial", None), None
    path: Path | None = arguments.file
    if path and any(
        getattr(arguments, name) is not None for name in ("example", "size", "noise", "example_seed")
    ):
        raise InputError("Give a FILE, or --example and its flags, but not both.")
    if arguments.test and arguments.test_fraction:
        raise InputError("Give --test or --test-fraction, not both.")

    if path and not experiment_file.is_experiment(path):
        table = _read(path, arguments, arguments.sheet)
        data = make_dataset(table, arguments.label, arguments.features and _names(arguments.features, table))
        for remark in data.remarks:
            notice(remark)
        if data.unused and not arguments.features:
            notice(f"columns not used: {', '.join(data.unused)}")
    elif flag := next((name for name in _TABLE_FLAGS if getattr(arguments, name)), None):
        raise InputError("--{flag} is for tables only.", flag=flag)
    elif path:
        saved = finish(experiment_file.read(path))
        experiment = saved.experiment
        if arguments.test or arguments.test_fraction is not None:
            experiment = experiment.with_test_points(None)
        with about_file(path.name):
            data, settings = experiment.dataset(by_name=True), replace(experiment.settings, **given)
        if settings == experiment.settings and not initial and experiment is saved.experiment:
            progress = saved.progress
        initial = initial or saved.experiment.initial
    else:
        data = example(
            arguments.example or "three-blobs", arguments.example_seed or 0, arguments.size, arguments.noise
        )

    if arguments.test:
        if data.held_out.any():
            raise InputError(
                "{name} marks its own test rows, in its `set` column. Leave out --test.", name=path
            )
        test = make_dataset(_read(arguments.test, arguments, None), data.label, data.columns)
        if test.skipped_rows:
            notice(f"{arguments.test.name}: {test.skipped_rows:,} rows skipped for a missing cell")
        with about_file(arguments.test.name):
            data = data.with_test(test)
    return Inputs(data, settings, initial, progress)


def _read(path: Path, arguments: argparse.Namespace, sheet: str | None) -> Table:
    return with_progress(
        Source(path, path.name, arguments.header, arguments.decimal, sheet, arguments.encoding).read(),
        "reading",
        1.0,
    )


def _names(text: str, table: Table) -> list[str]:
    """A name with a comma in it goes in quotes, unless it is the only one."""
    if any(column.name == text for column in table.columns):
        return [text]
    return [name.strip() for name in next(csv.reader([text], skipinitialspace=True)) if name.strip()]
