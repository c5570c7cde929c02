"""Speed and memory, each beside its baseline. Run with `make bench`."""

from qtsoftmax.cli import calm_blas

calm_blas()  # as the program does, before NumPy is imported
