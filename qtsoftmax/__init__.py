"""See, and debug, how softmax regression learns. Importing this package does not import Qt."""

from qtsoftmax.core.data import Dataset
from qtsoftmax.core.errors import InputError
from qtsoftmax.core.examples import example
from qtsoftmax.core.model import Model
from qtsoftmax.core.run import Run, train
from qtsoftmax.core.solver import solve
from qtsoftmax.core.step import Step
from qtsoftmax.core.sweep import sweep
from qtsoftmax.files.experiment_file import load, save
from qtsoftmax.files.logs import check
from qtsoftmax.files.tables import read_table
from qtsoftmax.gui import show
from qtsoftmax.version import __version__

__all__ = [
    "Dataset",
    "InputError",
    "Model",
    "Run",
    "Step",
    "__version__",
    "check",
    "example",
    "load",
    "read_table",
    "save",
    "show",
    "solve",
    "sweep",
    "train",
]
