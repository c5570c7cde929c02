"""Built-in data sets. They use RandomState, whose numbers NumPy keeps the same between releases."""

import numpy as np

from qtsoftmax.core.data import Dataset
from qtsoftmax.core.errors import Message
from qtsoftmax.core.settings import check_choice, whole


def _three_blobs(random: np.random.RandomState) -> Dataset:
    """The tutorial's set-up. Seed 0 gives the very points that it prints."""
    centres = np.repeat([(0, 10), (5, 5), (10, 0)], 10, axis=0)
    return Dataset(centres + random.randn(30, 2), np.repeat([1, 2, 3], 10))


EXAMPLES = {"three-blobs": _three_blobs}


def example(name: str = "three-blobs", seed: int = 0) -> Dataset:
    """Return a built-in data set. The same name and seed always give the same points."""
    check_choice(Message("example"), name, EXAMPLES)
    return EXAMPLES[name](np.random.RandomState(whole("seed", seed)))
