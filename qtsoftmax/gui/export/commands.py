"""Asking for a figure or a worksheet."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from qtsoftmax.core.jobs import Job
from qtsoftmax.files import figure_sizes
from qtsoftmax.gui.canvas.view import Canvas
from qtsoftmax.gui.controls.actions import Command
from qtsoftmax.gui.dialogs.form import FormDialog
from qtsoftmax.gui.export import worksheet
from qtsoftmax.gui.export.still import Still
from qtsoftmax.gui.filing import choosers
from qtsoftmax.gui.filing.keeper import Keeper
from qtsoftmax.gui.inspector.sheet import Sheet
from qtsoftmax.gui.state.options import ALL_FEATURES_UP_TO
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import tr, typed_number

_MOST_WORKSHEET_POINTS = 50


def exporting(parent: QWidget, session: Session, canvas: Canvas, keeper: Keeper) -> Iterator[Command]:
    def still() -> Still:
        session.playback.pause()
        return Still.of_window(session, canvas)

    def copy_update(write: Callable[[Sheet, bool], str], answers: bool) -> None:
        if sheet := Sheet.of(session.playback.frame, session.options):
            if sheet.batch > _MOST_WORKSHEET_POINTS or len(sheet.features) < sheet.M:
                text = tr("A worksheet takes at most {points} points in a batch, and {inputs} inputs.")
                session.warned.emit(text.format(points=_MOST_WORKSHEET_POINTS, inputs=ALL_FEATURES_UP_TO))
            else:
                QApplication.clipboard().setText(write(sheet, answers))

    ready = partial(Command, enabled=lambda: session.frame_fits_points and session.projector.ready)
    yield ready(
        "export_figure",
        tr("&Figure or animation…"),
        lambda: _ask_for_figure(parent, keeper, still()),
        ("Ctrl+E",),
    )
    yield ready(
        "copy_canvas",
        tr("Copy the canvas as a picture"),
        lambda: _copy(session, "canvas", still(), QSize(*figure_sizes.usual("canvas", ".png"))),
        ("Ctrl+Shift+C",),
    )
    yield ready(
        "copy_markdown", tr("&Markdown, with the answers"), partial(copy_update, worksheet.markdown, True)
    )
    yield ready(
        "copy_markdown_blank", tr("Markdown, to fill in"), partial(copy_update, worksheet.markdown, False)
    )
    yield ready("copy_latex", tr("&LaTeX, with the answers"), partial(copy_update, worksheet.latex, True))
    yield ready("copy_latex_blank", tr("LaTeX, to fill in"), partial(copy_update, worksheet.latex, False))


def _copy(session: Session, name: str, still: Still, size: QSize) -> None:
    from qtsoftmax.gui.export.render import picture

    def paint() -> Job[QImage]:
        yield
        return picture(name, still, size)

    def done(image: QImage) -> None:
        QApplication.clipboard().setImage(image)
        session.warned.emit(tr("The picture is on the clipboard."))

    session.tasks.start(tr("Drawing…"), paint(), done)


def _ask_for_figure(parent: QWidget, keeper: Keeper, still: Still) -> None:
    from qtsoftmax.gui.export.render import write_figure

    dialog, session = FormDialog(parent, tr("Export a figure")), keeper.session
    figures, formats = QComboBox(dialog), QComboBox(dialog)
    for name, text in {
        "canvas": tr("Canvas"),
        "curves": tr("Curves"),
        "network": tr("Network"),
        "inspector": tr("This update"),
    }.items():
        figures.addItem(text, name)
    for ending, text in {
        ".png": "PNG",
        ".svg": "SVG",
        ".pdf": "PDF",
        ".gif": tr("GIF: the whole run, animated"),
        "": tr("Clipboard"),
    }.items():
        formats.addItem(text, ending)
    dialog.add_row(tr("Figure"), figures)
    dialog.add_row(tr("Format"), formats)
    lines = [dialog.add_line(label, "") for label in (tr("Width in pixels"), tr("Height in pixels"))]

    def suggest_a_size() -> None:
        for line, side in zip(
            lines,
            figure_sizes.usual(figures.currentData(), formats.currentData(), len(still.frame.classes)),
            strict=True,
        ):
            if not line.isModified():
                line.setText(str(side))

    def submit() -> None:
        name, ending = figures.currentData(), formats.currentData()
        width, height = (round(typed_number(line.text())) for line in lines)
        figure_sizes.check(ending or ".png", width, height)
        size, kind = QSize(width, height), ending[1:].upper()

        def write(path: Path) -> None:
            keeper.export(path, write_figure(path, name, still, size), 1)

        if ending:
            dialog.accepted.connect(
                lambda: choosers.choose_to_save(
                    keeper.window, tr("Export a figure"), kind, f"{keeper.stem}-{name}{ending}", write
                )
            )
        else:
            _copy(session, name, still, size)

    for menu in (figures, formats):
        menu.currentIndexChanged.connect(suggest_a_size)
    suggest_a_size()
    dialog.ask(submit)
