"""Lays one update out as columns, in the order that it is computed. Each row is a class."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from qtsoftmax.core.arrays import Floats
from qtsoftmax.core.experiment import PointClass
from qtsoftmax.core.notation import MINUS, exact, number, sub
from qtsoftmax.core.run import Run
from qtsoftmax.core.step import Step
from qtsoftmax.files.spreadsheet import inert
from qtsoftmax.gui.state.options import Options
from qtsoftmax.gui.text import tr


class Quantity(Enum):
    X = auto()
    T = auto()
    THETA = auto()
    SCORE = auto()
    Y = auto()
    ERROR = auto()
    GRADIENT = auto()
    THETA_AFTER = auto()


class Column(NamedTuple):
    quantity: Quantity
    m: int
    """Which feature, where the quantity has one; M stands for the bias."""
    label: str
    group: str
    values: Floats


@dataclass(frozen=True, eq=False)
class Sheet:
    run: Run
    step: Step
    classes: tuple[PointClass, ...]
    options: Options

    @cached_property
    def batch(self) -> int:
        return len(self.step.samples)

    @property
    def point(self) -> int:
        """Which point of the batch the forward columns follow."""
        return min(self.options.batch_point, self.batch - 1)

    @property
    def sign(self) -> int:
        return -1 if self.options.tutorial_sign else 1

    @cached_property
    def columns(self) -> list[Column]:
        step, n, sign = self.step, self.point, self.sign
        x, t, y = step.x[n], step.t[n], step.y[n]
        features, M = range(len(x)), len(x)

        def parameters(quantity: Quantity, group: str, values: Floats, label: str = "{}") -> list[Column]:
            names = [(m, f"w{sub(m)}") for m in features] + [(M, "b")]
            return [Column(quantity, m, label.format(name), group, values[:, m]) for m, name in names]

        point, before, forward, error, gradient, after = self._titles()
        return [
            *(Column(Quantity.X, m, f"x{sub(m)}", point, np.full(len(t), x[m])) for m in features),
            Column(Quantity.T, 0, "t", point, t),
            *parameters(Quantity.THETA, before, step.theta),
            Column(Quantity.SCORE, 0, tr("score a"), forward, step.scores[n]),
            Column(Quantity.Y, 0, "y", forward, y),
            Column(Quantity.ERROR, 0, "y − t" if sign > 0 else "t − y", error, sign * (y - t)),
            *parameters(Quantity.GRADIENT, gradient, sign * step.gradient, "∂E/∂{}" if sign > 0 else "d{}"),
            *parameters(Quantity.THETA_AFTER, after, step.theta_after),
        ]

    def _titles(self) -> list[str]:
        gradient = tr("Gradient ∇E") if self.sign > 0 else tr("Tutorial’s sign: (t − y)xᵀ")
        if self.batch > 1:
            gradient = tr("{title}, mean of {count}").format(title=gradient, count=self.batch)
        if self.run.settings.l2:
            gradient += " + l2·W" if self.sign > 0 else " − l2·W"
        point = tr("Point, standardised") if self.run.settings.standardize else tr("Point")
        titles = point, tr("Weights before"), tr("Forward"), tr("Error"), gradient, tr("Weights after")
        return [f"{i}  {title}" for i, title in enumerate(titles, 1)]

    def text(self, row: int, column: int) -> str:
        quantity, *_, values = self.columns[column]
        return exact(values[row]) if quantity is Quantity.T else number(values[row], self.options.decimals)

    def as_text(self, rows: list[int], columns: list[int]) -> str:
        """Tab-separated, under both headings, in ASCII digits and signs that any program reads."""
        chosen = [self.columns[c] for c in columns]
        groups = [c.group if i == 0 or c.group != chosen[i - 1].group else "" for i, c in enumerate(chosen)]
        lines = [["", *groups], ["", *(c.label for c in chosen)]]
        for row in rows:
            cells = (self.text(row, column).replace(MINUS, "-") for column in columns)
            lines.append([inert(self.classes[row].name), *cells])
        return "".join("\t".join(line) + "\n" for line in lines)
