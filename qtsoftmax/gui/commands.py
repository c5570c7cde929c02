"""Everything that a menu, a button or a key can do, and when it can."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from qtsoftmax.core.breakpoints import Breakpoints
from qtsoftmax.core.examples import EXAMPLES
from qtsoftmax.gui.actions import Actions, Command
from qtsoftmax.gui.canvas.view import Canvas
from qtsoftmax.gui.dialogs.about import show_about, show_controls
from qtsoftmax.gui.dialogs.editing import ask_for_class_name, ask_for_point
from qtsoftmax.gui.dialogs.model_page import show_model
from qtsoftmax.gui.dialogs.teaching import ask_for_example, ask_for_note
from qtsoftmax.gui.dialogs.what_if import ask_for_update, ask_to_continue
from qtsoftmax.gui.experiments.sweep import SweepPanel
from qtsoftmax.gui.inspector.panel import Inspector
from qtsoftmax.gui.inspector.slow_motion import show_stage, step_stage
from qtsoftmax.gui.state import edits
from qtsoftmax.gui.state.options import Cell, Quantity
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.state.solving import solve
from qtsoftmax.gui.text import say, tr

Standard = QKeySequence.StandardKey


def editing(window: QWidget, session: Session) -> Iterator[Command]:
    stack = session.document.undo_stack

    def add_class() -> None:
        if session.edit(edits.add_class):
            choose_class(len(session.experiment.classes) - 1)

    def choose_class(index: int) -> None:
        if index < len(session.experiment.classes):
            session.viewing.set(class_key=session.experiment.classes[index].key)

    yield Command(
        "undo",
        lambda: tr("&Undo {what}").format(what=stack.undoText()).strip(),
        stack.undo,
        (Standard.Undo,),
        "undo",
        tr("Undo"),
        enabled=stack.canUndo,
    )
    yield Command(
        "redo",
        lambda: tr("&Redo {what}").format(what=stack.redoText()).strip(),
        stack.redo,
        (Standard.Redo, "Ctrl+Y"),
        "redo",
        tr("Redo"),
        enabled=stack.canRedo,
    )
    yield Command(
        "clear_points",
        tr("&Clear all points"),
        lambda: session.edit(edits.clear_points),
        icon="clear",
        short=tr("Clear"),
        enabled=lambda: len(session.experiment.points),
    )
    yield Command(
        "type_point",
        tr("Add a point by its c&oordinates…"),
        lambda: ask_for_point(window, session),
        ("T",),
        "type",
        tr("Type"),
    )
    yield Command("add_class", tr("&Add class"), add_class, ("N",), "add", tr("Class"))
    yield Command("rename_class", tr("Re&name class…"), lambda: ask_for_class_name(window, session), ("F2",))
    yield Command(
        "remove_class",
        tr("Remove c&lass and its points"),
        lambda: session.edit(edits.remove_class, session.options.class_key),
        enabled=lambda: len(session.experiment.classes) > 1,
    )
    for index in range(9):
        yield Command(f"class_{index + 1}", "", partial(choose_class, index), (str(index + 1),))


def tools(session: Session) -> Iterator[Command]:
    def tool(name: str, text: str, key: str, tip: str) -> Command:
        choose = partial(session.viewing.set, tool=name)
        return Command(
            f"tool_{name}", text, choose, (key,), name, tip=tip, checked=lambda: session.options.tool == name
        )

    yield _switch(session, "cursor", tr("&Keyboard cursor"), "X")
    yield tool("point", tr("&Point"), "P", tr("Click to place a point; drag to pan"))
    yield tool("spray", tr("&Spray"), "S", tr("Hold or drag to scatter points"))
    yield tool("move", tr("&Move"), "M", tr("Drag a point; double-click it to type its coordinates"))
    yield tool("erase", tr("&Erase"), "E", tr("Drag over points to erase them"))
    yield tool("inspect", tr("&Inspect"), "I", tr("Click a point to preview its update or to stop at it"))


def playing(window: QWidget, session: Session) -> Iterator[Command]:
    playback = session.playback

    def after_start() -> bool:
        return playback.end > 0 and playback.position > 0

    def before_end() -> bool:
        return playback.position < playback.end

    def epochs(count: int) -> None:
        playback.step(count * playback.per_epoch)

    back, forward = partial(Command, enabled=after_start), partial(Command, enabled=before_end)
    yield Command(
        "train",
        lambda: tr("&Pause") if playback.playing else tr("&Train"),
        playback.toggle,
        ("Space",),
        enabled=lambda: playback.end,
    )
    yield back("reset", tr("&Reset to the start"), lambda: playback.seek(0), ("Home",), "reset", tr("Reset"))
    yield back("epoch_back", tr("Back one epoch"), lambda: epochs(-1), ("Shift+Left",), "back2", tr("Epoch"))
    yield back(
        "step_back",
        tr("&Back one update"),
        lambda: playback.step(-1),
        ("Left", "Ctrl+Left"),
        "back",
        tr("Update"),
    )
    yield forward(
        "step_forward",
        tr("&Forward one update"),
        lambda: playback.step(1),
        ("Right", "Ctrl+Right"),
        "forward",
        tr("Update"),
    )
    yield forward(
        "epoch_forward", tr("Forward one epoch"), lambda: epochs(1), ("Shift+Right",), "forward2", tr("Epoch")
    )
    yield forward("go_to_end", tr("Jump to the &end"), lambda: playback.seek(playback.end), ("End",))
    yield Command(
        "go_to_update",
        tr("&Go to update…"),
        lambda: ask_for_update(window, session),
        ("Ctrl+G",),
        enabled=lambda: playback.end,
    )
    yield Command(
        "solve", tr("Sol&ve exactly"), lambda: solve(session), enabled=lambda: session.frame_fits_points
    )
    yield Command(
        "stop",
        tr("&Stop computing or searching"),
        session.stop,
        ("Esc",),
        enabled=lambda: (
            session.tasks.status
            or session.trainer.busy
            or session.debugger.searched is not None
            or playback.previewed is not None
        ),
    )


def debugging(session: Session, canvas: Canvas) -> Iterator[Command]:
    debugger, playback, moves = session.debugger, session.playback, Breakpoints(visible_move=True)

    def on_a_point(name: str, text: str, key: str, do: Callable[[int], object]) -> Command:
        def act() -> None:
            if (row := canvas.row_under_pointer) is None:
                session.viewing.set(tool="inspect")
            else:
                do(row)

        return Command(name, text, act, (key,), enabled=lambda: playback.end)

    runs = partial(Command, enabled=lambda: playback.end)
    armed = partial(Command, enabled=lambda: playback.end and debugger.breakpoints)
    yield runs("next_move", tr("Skip to the next visible &move"), lambda: debugger.jump(True, moves), ("J",))
    yield runs(
        "previous_move",
        tr("Skip to the previous visible move"),
        lambda: debugger.jump(False, moves),
        ("Shift+J",),
    )
    yield armed("next_breakpoint", tr("&Continue to a breakpoint"), lambda: debugger.jump(True), ("F5",))
    yield armed("previous_breakpoint", tr("Continue back&wards"), lambda: debugger.jump(False), ("Shift+F5",))
    yield armed(
        "clear_breakpoints", tr("Cle&ar all breakpoints"), lambda: debugger.set(**asdict(Breakpoints()))
    )
    yield on_a_point("break_at_point", tr("Stop when a point is &drawn"), "B", debugger.toggle_point)
    yield on_a_point("preview_point", tr("&Preview a point’s update"), "W", playback.preview)
    yield on_a_point("point_history", tr("List a point’s &updates"), "H", session.list_updates_of)


def examining(window: QWidget, session: Session, inspector: Inspector) -> Iterator[Command]:
    def in_slow_motion() -> bool:
        return session.options.stage is not None

    def toggle_check() -> None:
        on, frame = not session.options.gradient_check, session.playback.frame
        cell = Cell(Quantity.RELATIVE_ERROR, 0, len(frame.model.W[0])) if on and frame else None
        # Selecting it scrolls to the new columns.
        session.viewing.set(gradient_check=on, cell=cell, stage=None)
        session.viewing.set(cell=None)
        session.viewing.wanted.emit("update")

    shown = partial(Command, enabled=lambda: (frame := session.playback.frame) and frame.step)
    yield shown(
        "slow_motion",
        tr("Slow m&otion"),
        lambda: show_stage(session, None if in_slow_motion() else 0),
        ("O",),
        checked=in_slow_motion,
    )
    yield shown("stage_forward", tr("&Next stage"), lambda: step_stage(session, 1), ("Down", "Ctrl+Down"))
    yield shown("stage_back", tr("Previous stage"), lambda: step_stage(session, -1), ("Up", "Ctrl+Up"))
    yield shown(
        "gradient_check",
        tr("&Gradient check"),
        toggle_check,
        ("G",),
        checked=lambda: session.options.gradient_check,
    )
    yield shown(
        "continue_from_here",
        tr("Continue from &here with other settings…"),
        lambda: ask_to_continue(window, session),
        ("C",),
    )
    yield shown("copy_update", tr("Copy this update as &text"), inspector.table.copy, ("Ctrl+C",))


def viewing(session: Session, canvas: Canvas) -> Iterator[Command]:
    switch = partial(_switch, session)
    yield Command("fit", tr("&Fit to the points"), canvas.fit_to_points, ("F",), "fit", tr("Fit"))
    yield Command("zoom_in", tr("Zoom &in"), lambda: canvas.zoom(1.4), (Standard.ZoomIn, "+", "="))
    yield Command("zoom_out", tr("Zoom &out"), lambda: canvas.zoom(1 / 1.4), (Standard.ZoomOut, "-"))
    yield switch("shading", tr("Probability &shading"))
    yield switch("optimum", tr("Live opti&mum"), "L")
    for name, text in (
        ("weight_vectors", tr("&Weight vectors")),
        ("pair_lines", tr("Whole pairwise &lines, with equations")),
    ):
        yield replace(switch(name, text), enabled=lambda: session.experiment.settings.degree == 1)
    yield switch("tutorial_sign", tr("&Tutorial’s sign, (t − y)xᵀ"))


def teaching(window: QWidget, session: Session) -> Iterator[Command]:
    def pin() -> None:
        session.edit(edits.pin)
        session.viewing.wanted.emit("runs")

    def sweep() -> None:
        session.viewing.wanted.emit("sweep")
        if panel := window.findChild(SweepPanel):
            panel.start()

    for name, each in EXAMPLES.items():
        yield Command(f"example_{name}", say(each.title), partial(session.load_example, name))
    yield Command(
        "make_example", tr("With another size, noise or &seed…"), lambda: ask_for_example(window, session)
    )
    yield Command("edit_note", tr("Write a &note…"), lambda: ask_for_note(window, session))
    yield replace(_switch(session, "note", tr("Show the note")), enabled=lambda: session.experiment.note)
    yield Command("pin", tr("P&in this run to compare"), pin, ("K",), enabled=lambda: session.playback.end)
    yield Command("sweep", tr("S&weep the learning rate"), sweep, enabled=lambda: session.playback.end)
    yield Command("model_page", tr("The mo&del in one page"), lambda: show_model(window))


def _switch(session: Session, name: str, text: str, *keys: str) -> Command:
    def is_on() -> bool:
        return getattr(session.options, name)

    return Command(
        f"show_{name}", text, lambda: session.viewing.set(**{name: not is_on()}), keys, checked=is_on
    )


def program(window: QWidget, actions: Actions) -> Iterator[Command]:
    yield Command("quit", tr("&Quit"), window.window().close, ("Ctrl+Q",))
    yield Command("controls", tr("&Mouse and keys"), lambda: show_controls(window, actions.values()), ("F1",))
    yield Command("about", tr("&About qtsoftmax"), lambda: show_about(window))
