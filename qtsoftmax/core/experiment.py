"""What a person builds in the window: points, classes and settings. A run follows from it."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

import numpy as np

from qtsoftmax.core import limits
from qtsoftmax.core.arrays import Floats, Indices, read_only
from qtsoftmax.core.data import Dataset, as_matrix
from qtsoftmax.core.errors import InputError
from qtsoftmax.core.model import Model
from qtsoftmax.core.run import Run
from qtsoftmax.core.settings import Settings

_batches_of_serials = count()


def new_serials(size: int) -> Indices:
    return next(_batches_of_serials) * limits.ROWS + np.arange(size)


@dataclass(frozen=True)
class PointClass:
    key: int
    """Identifies the class, and picks its colour and shape, whatever is renamed or removed around it."""
    name: str


@dataclass(frozen=True, eq=False)
class Points:
    """Rows of X, each with the key of its class. Unlike a Dataset there may be none. Edits return a copy."""

    X: Floats
    keys: Indices
    features: tuple[str, ...]
    serials: Indices
    """Tells each point from every other there has been, so that a breakpoint can follow it through edits."""

    def __post_init__(self) -> None:
        read_only(self.X)
        read_only(self.keys)
        read_only(self.serials)

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def counts(self) -> Indices:
        """The number of points, by class key."""
        return np.bincount(self.keys, minlength=limits.CLASSES)

    def plus(self, X: Floats, key: int) -> "Points":
        limits.check_size(len(self) + len(X), len(self.features))
        keys = np.concatenate([self.keys, np.full(len(X), key)])
        serials = np.concatenate([self.serials, new_serials(len(X))])
        return Points(np.concatenate([self.X, as_matrix(X)]), keys, self.features, serials)

    def only(self, rows: Indices) -> "Points":
        return Points(self.X.take(rows, axis=0), self.keys[rows], self.features, self.serials[rows])

    def without(self, rows: Indices) -> "Points":
        return self.only(np.delete(np.arange(len(self)), rows))

    def restored(self, rows: Indices, removed: "Points") -> "Points":
        """The opposite of `without`, given its rows in ascending order."""
        gaps = rows - np.arange(len(rows))
        X = np.insert(self.X, gaps, removed.X, axis=0)
        keys = np.insert(self.keys, gaps, removed.keys)
        return Points(X, keys, self.features, np.insert(self.serials, gaps, removed.serials))

    def changed(self, row: int, x: Floats, key: int) -> "Points":
        X, keys = self.X.copy(), self.keys.copy()
        X[row], keys[row] = as_matrix([x])[0], key
        return replace(self, X=X, keys=keys)


@dataclass(frozen=True, eq=False)
class Start:
    """Starting weights other than zero."""

    model: Model | None
    """Its classes are class keys. None stands for random weights, drawn from the seed."""
    position: int | None = None
    """How many updates an earlier run had made, if the weights come from one."""
    edited: bool = False


@dataclass(frozen=True, eq=False)
class Experiment:
    points: Points
    classes: tuple[PointClass, ...]
    settings: Settings
    """With the defaults that depend on the data settled, so that editing points never changes them."""
    start: Start | None = None

    @classmethod
    def of(cls, data: Dataset, settings: Settings | None = None) -> "Experiment":
        classes = tuple(PointClass(key, str(label)) for key, label in enumerate(data.classes))
        points = Points(data.X, data.targets, tuple(data.features), new_serials(len(data)))
        return cls(points, classes, (settings or Settings()).settled_for(data.X))

    @classmethod
    def of_run(cls, run: Run) -> "Experiment":
        experiment, theta = cls.of(run.data, run.settings), run.theta_at(0)
        model = replace(run.model_of(theta), classes=list(range(len(theta))))
        return replace(experiment, start=Start(model) if theta.any() else None)

    @property
    def active_classes(self) -> tuple[PointClass, ...]:
        """The classes that take part in training: those with points."""
        return tuple(each for each in self.classes if self.points.counts[each.key])

    @property
    def updates_per_epoch(self) -> int:
        return max(1, -(-len(self.points) // (self.settings.batch_size or 1)))

    def class_of(self, key: int) -> PointClass:
        return next(each for each in self.classes if each.key == key)

    def free_key(self) -> int:
        limits.check_classes(len(self.classes) + 1)
        used = {each.key for each in self.classes}
        return next(key for key in count() if key not in used)

    def checked_name(self, name: str, key: int) -> str:
        """Tidy a name for the class with this key, or refuse it."""
        name = " ".join(name.split())
        if not name:
            raise InputError("A class needs a name.")
        if any(each.name == name and each.key != key for each in self.classes):
            raise InputError("There is already a class called “{name}”.", name=name)
        return name

    def trains_like(self, other: "Experiment") -> bool:
        return self.points is other.points and self.settings == other.settings and self.start is other.start

    def new_run(self) -> Run:
        """A run with no updates yet, whose labels are class keys."""
        keys = [each.key for each in self.active_classes]
        data = Dataset(self.points.X, self.points.keys, classes=keys, features=self.points.features)
        return Run(data, self.settings, (self.start.model or "random") if self.start else None)
