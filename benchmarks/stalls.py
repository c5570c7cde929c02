"""The longest that any action keeps the window from answering, on small, long and wide data."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from benchmarks.driving import Stopwatch, bare_frame, pause, wait, window_on
from benchmarks.measure import blobs, within
from qtsoftmax.gui.state import edits
from qtsoftmax.gui.window import Window

SHAPES = (30, 3, 2), (10_000, 20, 2), (100_000, 3, 2), (100_000, 20, 2), (10_000, 3, 784), (60_000, 20, 784)
_TABS = "network confusion landscape sweep curves history runs check update"
_COMMANDS = """step_forward epoch_forward step_back next_move stop show_weight_vectors show_pair_lines zoom_in fit
    gradient_check gradient_check slow_motion stage_forward slow_motion copy_update copy_canvas show_optimum pin train
    train show_optimum sweep stop solve stop remove_class undo clear_points undo"""


def actions(window: Window) -> Iterator[tuple[str, Callable[[], object]]]:
    session, canvas = window.session, window.canvas.viewport()
    for name in _TABS.split():
        yield f"the {name} tab", partial(session.viewing.wanted.emit, name)
    yield "hovering", partial(QTest.mouseMove, canvas, QPoint(300, 150))
    yield "a click", partial(QTest.mouseClick, canvas, Qt.MouseButton.LeftButton, pos=QPoint(300, 150))
    for name in _COMMANDS.split():
        yield name.replace("_", " "), window.bench.commands[name].trigger
    for name, value in {"learning_rate": 0.01, "batch_size": 1000, "test_fraction": 0.2}.items():
        yield name.replace("_", " "), partial(session.edit, edits.change_settings, **{name: value})


def stalls(shape: tuple[int, int, int]) -> dict[str, float]:
    longest: dict[str, float] = {}
    with window_on(blobs(*shape), epochs=20) as window:
        wait(lambda: window.session.projector.ready)
        pause(0.5)
        watch = Stopwatch(window.canvas.viewport())
        for name, act in actions(window):
            watch.gaps.clear()
            act()
            pause(0.35)
            longest[name] = max([longest.get(name, 0), *watch.gaps])
    return longest


def rows() -> Iterator[str]:
    for shape in SHAPES:
        name, longest = max(stalls(shape).items(), key=lambda item: item[1])
        work = "Longest stall of any action, {:,} points, {} classes, {} features".format(*shape)
        yield within(f"{work} ({name})", longest, "bare frame", bare_frame(), 10)
