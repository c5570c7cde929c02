"""Exit statuses, notices and progress."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

DONE, FAILED, BAD_INPUT = 0, 1, 2
_QUIET_SECONDS = 1.0


def notice(text: object) -> None:
    print(f"qtsoftmax: {text}", file=sys.stderr)


def with_progress(work: Iterable[tuple[int, T]], total: int, title: str) -> Iterator[T]:
    """Pass on the items of (updates done, item) pairs, and show a bar if they take over a second."""
    deadline, pairs = time.monotonic() + _QUIET_SECONDS, iter(work)
    for done, item in pairs:
        yield item
        if time.monotonic() > deadline:
            from tqdm import tqdm

            pause = 0.1 if sys.stderr.isatty() else 5  # a log needs few lines
            with tqdm(
                desc=title, total=total, initial=done, unit=" updates", unit_scale=True, mininterval=pause
            ) as bar:
                for later, item in pairs:
                    yield item
                    bar.update(later - bar.n)
