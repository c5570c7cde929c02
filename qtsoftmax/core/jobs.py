"""Long work is written as a generator, so that a window can run it on a worker and abandon it."""

from collections.abc import Generator
from typing import Any, TypeVar

T = TypeVar("T")
Job = Generator[Any, None, T]
"""Yields its progress every few milliseconds, and returns a result."""


def finish(job: Job[T]) -> T:
    """Do a job here and now."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        return end.value
