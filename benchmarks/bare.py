"""The baseline for drawing: a 900×700 plot of a 256² image, three lines and cached scatter items."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QApplication, QGraphicsItem


class BarePlot(pg.PlotWidget):
    def __init__(self, X: np.ndarray, labels: np.ndarray) -> None:
        super().__init__(background="w")
        self.resize(900, 700)
        self._pictures = np.random.RandomState(0).randint(180, 255, (2, 256, 256, 3), dtype=np.uint8)
        self._image = pg.ImageItem(axisOrder="row-major")
        self.addItem(self._image)
        self._lines = [self.plot(pen=pg.mkPen("k", width=2), antialias=True) for _ in range(3)]
        for label, colour in enumerate("bgr"):
            dots = pg.ScatterPlotItem(pos=X[labels == label], brush=colour, pen=None, size=9)
            dots.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
            self.addItem(dots)
        self.setRange(xRange=(-8, 8), yRange=(-8, 8), padding=0)
        self._count = 0

    def next_frame(self) -> None:
        self._count += 1
        self._image.setImage(self._pictures[self._count % 2], levels=(0, 255))
        self._image.setRect(-8, -8, 16, 16)
        for i, line in enumerate(self._lines):
            angle = 2.1 * i + self._count / 100
            line.setData([0, 12 * np.cos(angle)], [0, 12 * np.sin(angle)])
        QApplication.processEvents()  # the scene asks for its repaint through an event
