"""Everything that the views show of one moment of a run."""

from dataclasses import dataclass

import numpy as np

from qtsoftmax.core.arrays import Indices
from qtsoftmax.core.experiment import PointClass
from qtsoftmax.core.model import Model
from qtsoftmax.core.run import Run
from qtsoftmax.core.softmax import assess
from qtsoftmax.core.step import Step
from qtsoftmax.gui.state.worker import Job


@dataclass(frozen=True, eq=False)
class Frame:
    run: Run
    position: int
    """The number of updates applied."""
    step: Step | None
    """The next update; at the end, the last. None only if the very first update diverged."""
    model: Model
    next_model: Model | None
    """The model after `step`, or None at the end."""
    loss: float
    wrong: Indices
    """The misclassified rows. There are none while all classes tie."""
    all_tie: bool
    previewed: bool
    """Whether `step` is what one point would do here, and not the run's own update."""
    classes: tuple[PointClass, ...] = ()
    """The class of each row of W."""
    slow: bool = True
    """Whether playback is paused, or slow enough to follow single updates."""

    @property
    def accuracy(self) -> float:
        return 1 - len(self.wrong) / len(self.run.data)

    @property
    def at_end(self) -> bool:
        return self.next_model is None


def make_frame(run: Run, position: int, preview: int | None = None) -> Job[Frame]:
    index = min(position, len(run) - 1)
    if index >= 0:
        yield from run.approach(index)
    step = run[index] if index >= 0 else None
    if preview is not None:
        step, index = run.preview(position, preview), position
    theta = run.theta_at(position)
    losses, wrong = assess(theta[None], run.loop.design, run.loop.targets)
    all_tie = bool((theta == theta[0]).all())
    return Frame(
        run,
        position,
        step,
        run.model_of(theta),
        run.model_of(step.theta_after) if step and index == position else None,
        float(losses[0]),
        np.flatnonzero(wrong[0] & (not all_tie)),
        all_tie,
        preview is not None,
    )


def seconds_to_make(run: Run, position: int) -> float:
    return run.seconds_to_reach(max(0, min(position, len(run) - 1))) + run.loop.seconds_per_assessment()
