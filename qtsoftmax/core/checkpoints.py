"""States kept at even intervals, from which any update can be replayed."""

import numpy as np

from qtsoftmax.core import limits
from qtsoftmax.core.arrays import Floats
from qtsoftmax.core.optimizers import State


class Checkpoints:
    """The state after 0, 1, 2, … intervals. When the budget is full, every other one is dropped.

    One thread adds while others read. `_kept` is replaced whole, and the rows that it counts never change.
    """

    def __init__(self, first: State, interval: int, updates: int) -> None:
        shape = (1 + len(first[1]), *first[0].shape)
        budget = max(2, limits.CHECKPOINT_BYTES // (8 * int(np.prod(shape))))
        self._kept = (interval, 0, np.empty((min(budget, updates // interval + 2), *shape)))
        self.offer(0, [first])

    @property
    def interval(self) -> int:
        return self._kept[0]

    @property
    def states(self) -> Floats:
        _, count, rows = self._kept
        return rows[:count]

    def offer(self, position: int, states: list[State]) -> None:
        """Keep whichever are due of the states after `position`, `position` + 1, … updates."""
        interval, count, rows = self._kept
        while count * interval < position + len(states):
            if count == len(rows):
                thinned = np.empty_like(rows)
                interval, count = 2 * interval, (count + 1) // 2
                thinned[:count], rows = rows[::2], thinned
            else:
                theta, memory = states[count * interval - position]
                rows[count] = (theta, *memory)
                count += 1
        self._kept = interval, count, rows

    def before(self, position: int) -> tuple[int, State]:
        """The last checkpoint that is not after `position`, and where it is."""
        interval, count, rows = self._kept
        index = min(position // interval, count - 1)
        theta, *memory = (part.copy() for part in rows[index])
        return index * interval, (theta, tuple(memory))
