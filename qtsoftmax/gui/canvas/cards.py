"""Small panels of text that float over the canvas: the legend, and the probabilities under the pointer."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from qtsoftmax.core.arrays import Floats
from qtsoftmax.gui import theme

_PAD, _SWATCH, _INSET = 7, 26, 8
_LONGEST_TEXT = 260


class Row(NamedTuple):
    text: str
    swatch: Callable[[QPainter, QPointF], None] | None = None
    value: str = ""


def draw_card(painter: QPainter, rows: list[Row], area: QRectF, avoid: Floats, left: bool = False) -> None:
    """Draw rows on the right or left of `area`, in the corner that covers fewer of the pixels `avoid`."""
    metrics = painter.fontMetrics()
    texts = [metrics.elidedText(row.text, Qt.TextElideMode.ElideRight, _LONGEST_TEXT) for row in rows]
    width = max(
        metrics.horizontalAdvance(f"{text}   {row.value}".rstrip()) + _SWATCH * bool(row.swatch)
        for text, row in zip(texts, rows, strict=True)
    )
    line = metrics.height() + 1
    card = _place(QSizeF(width + 2 * _PAD, len(rows) * line + 2 * _PAD - 2), area, avoid, left)

    plate = QColor(theme.PAPER)
    plate.setAlpha(225)
    painter.setPen(theme.RULE)
    painter.setBrush(plate)
    painter.drawRoundedRect(card, 4, 4)
    for i, (text, row) in enumerate(zip(texts, rows, strict=True)):
        box = QRectF(card.left() + _PAD, card.top() + _PAD - 1 + i * line, width, line)
        if row.swatch:
            row.swatch(painter, QPointF(box.left() + _SWATCH / 2 - 3, box.center().y()))
        painter.setPen(theme.INK)
        painter.drawText(
            box.adjusted(_SWATCH * bool(row.swatch), 0, 2, 0), Qt.AlignmentFlag.AlignVCenter, text
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, row.value)


def _place(size: QSizeF, area: QRectF, avoid: Floats, left: bool) -> QRectF:
    x = area.left() + _INSET if left else area.right() - _INSET - size.width()
    tops = [area.top() + _INSET, area.bottom() - _INSET - size.height()]
    cards = [QRectF(QPointF(round(x) + 0.5, round(y) + 0.5), size) for y in (tops[::-1] if left else tops)]
    sample = avoid[:: len(avoid) // 500 + 1]

    def covered(card: QRectF) -> int:
        offset = np.abs(sample - (card.center().x(), card.center().y()))
        return int((offset < (card.width() / 2 + 8, card.height() / 2 + 8)).all(axis=1).sum())

    return min(cards, key=covered)
