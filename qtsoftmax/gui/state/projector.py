"""Keeps the canvas's plane up to date with the points and the choice of axes."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from qtsoftmax.core.jobs import Job
from qtsoftmax.core.points import Points
from qtsoftmax.core.projection import Projection, principal_plane
from qtsoftmax.gui.state.document import Document
from qtsoftmax.gui.state.options import Viewing
from qtsoftmax.gui.state.turns import Turns
from qtsoftmax.gui.state.worker import Worker


class Projector(QObject):
    changed = Signal(bool)
    """True if the plane is another one, and not the old one nudged by an edit."""

    def __init__(self, parent: QObject, document: Document, viewing: Viewing, turns: Turns) -> None:
        super().__init__(parent)
        self._document, self._viewing = document, viewing
        self._worker = Worker(self, turns)
        self._subject: object = None
        self._plane: object = None
        self._lineage: object = None
        self.projection = self._stand_in()
        self.ready = False
        """False while a worker is still finding the first plane of a large data set."""
        document.changed.connect(self._refresh)
        viewing.changed.connect(self._refresh)
        self._refresh()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def _stand_in(self) -> Projection:
        M = len(self._document.experiment.points.features)
        return Projection.onto_features(np.empty((0, M)), (0, 1)[:M])

    def _refresh(self) -> None:
        experiment, axes = self._document.experiment, self._viewing.options.axes
        points, M = experiment.points, len(experiment.points.features)
        chosen: tuple[int, ...] | None = axes
        if M <= 2 or (axes and max(axes) >= M) or not len(points):
            chosen = (0, 1)[:M]
        standardize = chosen is None and bool(experiment.settings.standardize)
        plane = points.features, chosen, standardize
        subject = plane, points if M > 2 else None
        if subject == self._subject:
            return
        self._subject = subject
        lineage, self._lineage = self._lineage, experiment.lineage
        if len(self.projection.origin) != M or (M > 2 and lineage is not experiment.lineage):
            self.projection, self.ready, self._plane = self._stand_in(), False, None

        def adopt(projection: Projection) -> None:
            other, self._plane = plane != self._plane, plane
            self.projection, self.ready = projection, True
            self.changed.emit(other)

        seconds = (
            0 if M <= 2 else points.cells * 8e-9 + (0 if chosen else (len(points) + 10 * M) * M * M * 1e-10)
        )
        self._worker.submit(_project(points, chosen, standardize), adopt, seconds=seconds)


def _project(points: Points, axes: tuple[int, ...] | None, standardize: bool) -> Job[Projection]:
    X = points.X
    projection = Projection.onto_features(X, axes) if axes else (yield from principal_plane(X, standardize))
    projection.places(points.rows)  # here, so that the canvas finds them ready
    return projection
