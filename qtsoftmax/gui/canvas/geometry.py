"""Optional layers that show how the weights make the boundaries."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from qtsoftmax.core import regions
from qtsoftmax.core.arrays import Floats
from qtsoftmax.core.notation import MINUS, number, sub
from qtsoftmax.gui import markers, theme
from qtsoftmax.gui.viewport import Viewport

_MOST_LABELS = 30


def pair_pen() -> QPen:
    pen = QPen(theme.MUTED, 1)
    pen.setDashPattern([10, 5])
    return pen


def equation(theta: Floats, i: int, j: int, axes: Sequence[str]) -> str:
    """aᵢ = aⱼ, written out as (wᵢ − wⱼ)·x + (bᵢ − bⱼ) = 0."""
    with np.errstate(over="ignore"):
        difference = theta[i] - theta[j]
    text = f"a{sub(i)} = a{sub(j)}:  {number(difference[0], 2)} {axes[0]}"
    for value, name in [*zip(difference[1:], axes[1:], strict=False), (difference[2], "")]:
        text += f" {MINUS if value < 0 else '+'} {number(abs(value), 2)} {name}".rstrip()
    return text + " = 0"


def paint_pair_lines(
    painter: QPainter, theta: Floats, viewport: Viewport, axes: Sequence[str]
) -> list[tuple[str, QLineF]]:
    """Draw each pair's whole line dashed; the solid boundaries cover it where the pair leads."""
    ends, pairs = regions.boundaries(theta, viewport.rect, whole_lines=True)
    lines = [QLineF(*line) for line in viewport.to_pixels(ends).reshape(-1, 4).tolist()]
    painter.setPen(pair_pen())
    for line in lines:
        painter.drawLine(line)
    return [
        (equation(theta, i, j, axes), line)
        for (i, j), line in zip(pairs[:_MOST_LABELS].tolist(), lines, strict=False)
    ]


def paint_labels(
    painter: QPainter, labels: list[tuple[str, QLineF]], area: QRectF, dots: Floats, taken: QRectF | None
) -> None:
    """Put each label on its line where it hides no other, and the fewest points. With no room it is left out."""
    boxes, sample = [taken] if taken else [], dots[:: len(dots) // 200 + 1]
    for text, line in labels:
        size = QSizeF(painter.fontMetrics().size(0, text)) + QSizeF(8, 2)
        choices: list[tuple[int, int, QRectF]] = []
        for share in (0.1, 0.9, 0.2, 0.8, 0.3, 0.7, 0.4, 0.6, 0.5):
            box = QRectF(QPointF(), size)
            box.moveCenter(line.pointAt(share))
            box.moveLeft(min(max(box.left(), 2), area.right() - size.width() - 2))
            box.moveTop(min(max(box.top(), 2), area.bottom() - size.height() - 2))
            if not any(box.intersects(other) for other in boxes):
                hidden = (
                    np.abs(sample - (box.center().x(), box.center().y())) < (size.width() / 2 + 6, 16)
                ).all(axis=1)
                crossings = sum(_crosses(other, box) for _, other in labels[:10])
                choices.append((int(hidden.sum()) + crossings, len(choices), box))
        if choices:
            *_, box = min(choices)
            boxes.append(box)
            painter.setPen(theme.RULE)
            painter.setBrush(theme.PAPER)
            painter.drawRoundedRect(box, 3, 3)
            painter.setPen(theme.INK)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def _crosses(line: QLineF, box: QRectF) -> bool:
    diagonals = QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())
    return any(line.intersects(d)[0] == QLineF.IntersectionType.BoundedIntersection for d in diagonals)


def paint_weight_vectors(painter: QPainter, theta: Floats, keys: Sequence[int], viewport: Viewport) -> None:
    """Each class's w as an arrow, all to one scale, from the origin or else from the middle of the view."""
    size = np.abs(theta[:, :2]).max()
    if not size:
        return
    across, up = viewport.pixel_size
    # In pixels a score rises along (w₁·across, −w₂·up). That keeps the right angles if the axes' scales differ.
    arrows = theta[:, :2] / size * np.array([across, -up]) / max(across, up)
    arrows *= 0.28 * min(viewport.width, viewport.height) / np.hypot(*arrows.T).max()
    tail = QPointF(*viewport.to_pixels(np.zeros(2)))
    if not all(viewport.area.contains(tail + QPointF(x, y)) for x, y in [(0, 0), *(arrows * 0.5).tolist()]):
        tail = viewport.area.center()
    for k, (x, y) in enumerate(arrows.tolist()):
        shaft = QLineF(tail, tail + QPointF(x, y))
        if shaft.length() < 1:
            continue
        unit = QPointF(x, y) / shaft.length()
        side, neck = QPointF(-unit.y(), unit.x()) * 5, shaft.p2() - unit * min(11, shaft.length())
        colour = markers.colour(keys[k]).darker(115)
        painter.setPen(QPen(colour, 2.5, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(tail, neck)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([shaft.p2(), neck + side, neck - side]))
        painter.setPen(theme.INK)
        label = QRectF(0, 0, 60, 20)
        label.moveCenter(shaft.p2() + unit * 13)
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, f"w{sub(k)}")
