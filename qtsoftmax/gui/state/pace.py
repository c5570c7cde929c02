"""How fast the playhead moves."""

import math
from dataclasses import dataclass

from qtsoftmax.gui.text import tr


@dataclass(frozen=True)
class Pace:
    """So many updates or epochs a second. With neither, the pace is automatic."""

    updates: float = 0
    epochs: float = 0

    def rate(self, position: int, per_epoch: int) -> float:
        """Updates a second.

        Most of the movement is in the first epoch, so the automatic pace starts slowly and then grows
        e-fold every 2.5 seconds.
        """
        return self.updates or self.epochs * per_epoch or 5 + 0.4 * position

    def longest_stride(self, position: int, per_epoch: int) -> float:
        """The automatic pace draws each of the first 2,000 epochs, and later every second, third, …"""
        return math.inf if self.updates or self.epochs else per_epoch * max(1, position // per_epoch // 1000)


AUTOMATIC = Pace()
FASTEST = Pace(updates=1e18)


def paces() -> dict[str, Pace]:
    return {
        tr("Automatic pace"): AUTOMATIC,
        tr("1 update / s"): Pace(updates=1),
        tr("5 updates / s"): Pace(updates=5),
        tr("20 updates / s"): Pace(updates=20),
        tr("1 epoch / s"): Pace(epochs=1),
        tr("10 epochs / s"): Pace(epochs=10),
        tr("100 epochs / s"): Pace(epochs=100),
        tr("As fast as possible"): FASTEST,
    }


_EVEN_UPDATES = 5  # about this many updates are evenly spaced before the scale turns logarithmic


def share_of(position: int, end: int) -> float:
    """Along the timeline, which gives the early updates room."""
    return math.log1p(position / _EVEN_UPDATES) / math.log1p(end / _EVEN_UPDATES) if end else 0.0


def position_at(share: float, end: int) -> int:
    return end if share >= 1 else round(_EVEN_UPDATES * math.expm1(share * math.log1p(end / _EVEN_UPDATES)))
