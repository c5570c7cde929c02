"""Labelled points, checked once so that nothing downstream meets a NaN."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from qtsoftmax.core import limits
from qtsoftmax.core.arrays import Floats, Indices, read_only, with_ones
from qtsoftmax.core.errors import InputError


class Dataset:
    """N points with M features each, and a label for every point.

    `X` and `labels` may be lists, arrays or data frames; both are copied. `classes` fixes the order of the
    classes, which are otherwise sorted. `targets` holds each point's index into `classes`.
    """

    def __init__(
        self,
        X: Any,
        labels: Any,
        *,
        classes: Sequence[Any] | None = None,
        features: Sequence[str] | None = None,
    ) -> None:
        numbers = as_matrix(X)
        if not len(numbers):
            raise InputError("There are no points. Training needs points of at least two classes.")
        self.features = feature_names(getattr(X, "columns", None) if features is None else features, numbers)
        self.augmented = read_only(with_ones(numbers))
        self.X = self.augmented[:, :-1]
        self.classes, self.targets = _index_labels(labels, len(numbers), classes)

    @property
    def labels(self) -> np.ndarray[Any, Any]:
        return label_array(self.classes)[self.targets]

    def __len__(self) -> int:
        return len(self.X)

    def __repr__(self) -> str:
        return f"<Dataset: {len(self):,} points, {len(self.features)} features, {len(self.classes)} classes>"


def as_matrix(X: Any) -> Floats:
    """Return X as N × M floats within the limits, or say which cell is at fault."""
    if len(shape := getattr(X, "shape", ())) == 2:
        limits.check_size(*shape)
    try:
        if np.iscomplexobj(X):
            raise InputError("X holds complex numbers. Give their real and imaginary parts as two features.")
        numbers = np.asarray(X, dtype=np.float64)
    except InputError:
        raise
    except (TypeError, ValueError, OverflowError):
        raise _unreadable(X) from None
    if numbers.ndim and not len(numbers):
        return numbers.reshape(0, numbers.shape[-1] if numbers.ndim == 2 else 0)
    if numbers.ndim != 2 or not numbers.shape[1]:
        raise InputError(
            "X must have one row per point and one column per feature, but its shape is {shape}.",
            shape=numbers.shape,
        )
    limits.check_size(*numbers.shape)
    if not -limits.VALUE <= numbers.min() <= numbers.max() <= limits.VALUE:
        row, column = np.argwhere(~(np.abs(numbers) <= limits.VALUE))[0]
        where = {"row": row + 1, "column": column + 1, "value": numbers[row, column]}
        if np.isnan(numbers[row, column]):
            raise InputError(
                "Point {row}, feature {column} is missing (NaN). Fill it in or remove the point.", **where
            )
        raise InputError(
            "Point {row}, feature {column}: {value:g} is too large. The limit is ±1e100.", **where
        )
    return numbers


def _unreadable(X: Any) -> InputError:
    cells = np.asarray(X, dtype=object)
    if cells.ndim == 2:
        for (row, column), cell in np.ndenumerate(cells):
            if _finite_number(cell) is None:
                return InputError(
                    "Point {row}, feature {column}: {value!r} is not a number.",
                    row=row + 1,
                    column=column + 1,
                    value=cell,
                )
    return InputError("X must be a table of numbers, with as many in each row as in the first.")


def feature_names(names: Any, X: Floats) -> list[str]:
    if names is None:
        return [f"x{m + 1}" for m in range(X.shape[1])]
    if len(names) != X.shape[1]:
        raise InputError("There are {names} names for {count} features.", names=len(names), count=X.shape[1])
    return [str(name) for name in names]


def label_array(labels: Sequence[Any]) -> np.ndarray[Any, Any]:
    """An array of labels in which a number beside text stays a number."""
    return np.array(labels, dtype=object if len({isinstance(label, str) for label in labels}) > 1 else None)


def _index_labels(labels: Any, rows: int, classes: Sequence[Any] | None) -> tuple[list[Any], Indices]:
    values = np.asarray(labels) if hasattr(labels, "dtype") else np.array(labels, dtype=object)
    if values.shape not in ((rows,), (rows, 1)):
        raise InputError(
            "{rows:,} points need {rows:,} labels, one each, but the labels' shape is {shape}.",
            rows=rows,
            shape=values.shape,
        )
    distinct, codes = _factorize(values.ravel())
    for code, label in enumerate(distinct):
        if not isinstance(label, str) and _finite_number(label) is None:
            raise InputError(
                "Point {row} has the label {value}. A label must be text or a number.",
                row=int(np.argmax(codes == code)) + 1,
                value=label,
            )
    ordered = sorted(distinct, key=_label_order) if classes is None else list(classes)
    limits.check_classes(len(ordered))
    index = {label: k for k, label in enumerate(ordered)}
    if unknown := [label for label in distinct if label not in index]:
        raise InputError("The label {value!r} is not one of the classes.", value=unknown[0])
    return ordered, read_only(np.array([index[label] for label in distinct], dtype=np.intp)[codes])


def _factorize(values: np.ndarray[Any, Any]) -> tuple[list[Any], Indices]:
    """The distinct values, as plain Python ones, and each value's index among them."""
    if values.dtype != object:
        distinct, codes = np.unique(values, return_inverse=True)
        return distinct.tolist(), codes
    seen: dict[Any, int] = {}
    codes = np.array([seen.setdefault(value, len(seen)) for value in values], dtype=np.intp)
    return [value.item() if isinstance(value, np.generic) else value for value in seen], codes


def _label_order(label: Any) -> tuple[bool, float, str]:
    """Numbers first and by value, also where they are written as text."""
    number = _finite_number(label)
    return number is None, number or 0.0, str(label)


def _finite_number(value: Any) -> float | None:
    try:
        return float(value) if np.isfinite(float(value)) else None
    except (TypeError, ValueError, OverflowError):
        return None
