"""A matrix that is cheap to edit. Copying 60,000 × 784 numbers for each click would freeze a window."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from qtsoftmax.core.arrays import Floats, Indices, read_only


@dataclass(frozen=True, eq=False)
class Rows:
    """Row i is row `picks[i]` of the blocks, laid end to end. Edits share the blocks and copy only `picks`."""

    blocks: tuple[Floats, ...]
    picks: Indices

    @classmethod
    def of(cls, matrix: Floats) -> "Rows":
        return cls((read_only(matrix),), np.arange(len(matrix)))

    @cached_property
    def _starts(self) -> Indices:
        return np.cumsum([0, *map(len, self.blocks)])

    def _locate(self, picks: Indices) -> tuple[Indices, Indices]:
        """The block of each pick, and its row in that block."""
        block = self._starts.searchsorted(picks, side="right") - 1
        return block, picks - self._starts[block]

    def __getitem__(self, row: int) -> Floats:
        block, within = self._locate(self.picks[row])
        return self.blocks[int(block)][within]

    def only(self, rows: Indices) -> "Rows":
        return Rows(self.blocks, self.picks[rows])

    def followed_by(self, others: "Rows") -> "Rows":
        blocks = {id(block): block for block in (*self.blocks, *others.blocks)}
        starts = dict(zip(blocks, np.cumsum([0, *map(len, blocks.values())]).tolist(), strict=False))
        block, within = others._locate(others.picks)
        picks = np.array([starts[id(each)] for each in others.blocks])[block] + within
        return Rows(tuple(blocks.values()), np.concatenate([self.picks, picks]))

    def gather(self, parts: Sequence[Floats] | None = None) -> Floats:
        """The whole matrix. Given an array for each block, such as a function of its rows, gather those instead."""
        first, *rest = parts or self.blocks
        if np.array_equal(self.picks, np.arange(len(first))):
            return first
        if not len(first):
            return np.concatenate([first, *rest])[self.picks]
        # The first block is the data as it was loaded, which is too large to copy twice.
        gathered, later = first.take(self.picks, axis=0, mode="clip"), self.picks >= len(first)
        if later.any():
            gathered[later] = np.concatenate(rest)[self.picks[later] - len(first)]
        return gathered
