"""What the canvas says about the place under the pointer."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from qtsoftmax.core.errors import InputError
from qtsoftmax.core.notation import MINUS, exact, number
from qtsoftmax.gui import markers
from qtsoftmax.gui.canvas.cards import Row
from qtsoftmax.gui.canvas.dots import Dots
from qtsoftmax.gui.canvas.tools import PICK_REACH
from qtsoftmax.gui.state.frame import Frame
from qtsoftmax.gui.text import tr
from qtsoftmax.gui.viewport import as_array

_MOST_CLASSES = 6


def readout(at: QPointF, dots: Dots, frame: Frame | None, decimals: int) -> list[Row]:
    """The place, or the point that is there, and the probabilities of the likeliest classes."""
    near = dots.within(at, PICK_REACH)
    if len(near):
        x = dots.xy[near[0]]
        place = ", ".join(number(value, decimals) for value in x)
        rows = [Row(tr("Point {number} at ({place})").format(number=near[0] + 1, place=place))]
    else:
        x = dots.viewport.to_plane(as_array(at))
        rows = [
            Row(
                "({})".format(", ".join(exact(float(f"{v:.15g}")).replace("-", MINUS, int(v < 0)) for v in x))
            )
        ]
    if frame is None:
        return rows
    try:
        y = frame.model.predict_proba([x])[0]
    except InputError:  # so far out that there is nothing to say
        return rows
    for k in sorted(np.argsort(-y, kind="stable")[:_MOST_CLASSES]):
        rows.append(Row(frame.classes[k].name, _swatch(frame.classes[k].key), number(y[k], decimals)))
    if len(y) > _MOST_CLASSES:
        rest = np.sort(y)[:-_MOST_CLASSES].sum()
        rows.append(Row(tr("the other classes"), value=number(rest, decimals)))
    return rows


def _swatch(key: int) -> Callable[[QPainter, QPointF], None]:
    return lambda painter, at: markers.draw_marker(painter, at, key, 4.5)
