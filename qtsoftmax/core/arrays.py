"""Names for the kinds of array that the core passes around."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

_Array = TypeVar("_Array", bound=NDArray[Any])


def read_only(array: _Array) -> _Array:
    """Lock an array that is shared between threads or handed to a caller, and return it."""
    array.flags.writeable = False
    return array


def with_ones(X: Floats) -> Floats:
    """Return [X | 1], so that a product with θ = [W | b] includes the bias."""
    augmented = np.empty((len(X), X.shape[1] + 1))
    augmented[:, :-1] = X
    augmented[:, -1] = 1
    return augmented
