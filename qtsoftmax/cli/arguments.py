"""The commands and their flags."""

import argparse
import re
import signal
from typing import Any, NoReturn

import qtsoftmax
from qtsoftmax.cli.console import DONE
from qtsoftmax.cli.train import run_train
from qtsoftmax.core.errors import InputError
from qtsoftmax.core.examples import EXAMPLES
from qtsoftmax.core.optimizers import OPTIMIZERS
from qtsoftmax.core.order import ORDERS


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._negative_number_matcher = re.compile(r"-\.?\d")  # by itself it takes -1e-3 for a flag

    def error(self, message: str) -> NoReturn:
        raise InputError("{message}. See `{command} --help`.", message=message, command=self.prog)


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="qtsoftmax",
        description="See, and debug, how softmax regression learns. With no command, open the window.",
    )
    top.add_argument("--version", action="version", version=f"qtsoftmax {qtsoftmax.__version__}")
    top.set_defaults(command=_open_window)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    train = commands.add_parser("train", help="train without a window", description="Train without a window.")
    train.set_defaults(command=run_train)
    train.add_argument(
        "--example", choices=EXAMPLES, default="three-blobs", help="the data (default: three-blobs)"
    )
    add = train.add_argument_group("settings").add_argument
    add("--learning-rate", type=float, metavar="R", help="η (default: 0.1)")
    add("--epochs", type=float, metavar="N", help="passes through the data (default: 1000)")
    add("--order", choices=ORDERS, help="how each epoch draws its points (default: shuffle)")
    add("--seed", type=int, metavar="N", help="picks the random order (default: 0)")
    add("--batch-size", type=int, metavar="N", help="points per update (default: 1 up to 200 rows, else 32)")
    add("--optimizer", choices=OPTIMIZERS, help="(default: sgd)")
    add("--l2", type=float, metavar="L", help="weight of the penalty on W (default: 0)")
    add("--initial", choices=["random"], help="start from seeded random weights (default: zeros)")
    add("--degree", type=int, metavar="D", help="add products of up to D features (default: 1)")
    add(
        "--standardize",
        action=argparse.BooleanOptionalAction,
        help="scale features to mean 0 and deviation 1 (default: only if badly scaled, or D > 1)",
    )
    add = train.add_argument_group("output").add_argument
    add("--json", action="store_true", help="print the result as JSON")
    add(
        "--trace",
        metavar="PATH",
        help="write every update: as .jsonl, as .csv, or else in the tutorial's layout; - is standard output",
    )
    return top


def _open_window(arguments: argparse.Namespace) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C
    qtsoftmax.show()
    return DONE
