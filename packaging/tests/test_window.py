"""The window, worked from the keyboard on an X display."""

import json
import os
import sys
import zipfile
from pathlib import Path

import pytest
from driver import PATIENCE, Program
from PIL import Image

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="xdotool needs X")

DISPLAY = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}


def playhead(path: Path) -> int:
    with zipfile.ZipFile(path) as saved:
        return json.loads(saved.read("experiment.json"))["playhead"]


def test_train_and_save(program: Program) -> None:
    saved = program.folder / "work.qtsoftmax"
    with program.window(DISPLAY) as screen:
        screen.choose_file(screen.open_dialog(screen.main_window(), "ctrl+s"), saved.name)
        window = screen.main_window(saved.name)
        assert playhead(saved) == 0
        screen.press(window, "space")

        def has_trained() -> bool:
            screen.press(window, "ctrl+s")
            return playhead(saved) >= 5

        screen.wait("five updates", has_trained)
    assert program.json("train", saved)["errors"] == 0


def test_open_a_workbook(program: Program, workbook: Path) -> None:
    with program.window(DISPLAY, workbook) as screen:
        screen.choose_file(screen.open_dialog(screen.main_window(workbook.name), "ctrl+s"), "fruit.qtsoftmax")
        screen.main_window("fruit.qtsoftmax")
    assert program.json("train", "fruit.qtsoftmax", "--epochs", "1")["features"] == ["重さ", "甘さ"]


def test_quit(program: Program) -> None:
    with program.window(DISPLAY) as screen:
        screen.press(screen.main_window(), "ctrl+q")
        assert screen.process.wait(PATIENCE) == 0


def test_export_a_figure(program: Program) -> None:
    figure = program.folder / "slide.png"
    with program.window(DISPLAY) as screen:
        form = screen.open_dialog(screen.main_window(), "ctrl+e")
        screen.choose_file(screen.open_dialog(form, "Return"), figure.name)
        screen.wait("the figure", lambda: figure.exists() and b"IEND" in figure.read_bytes()[-12:])
    with Image.open(figure) as image:
        assert len(image.convert("RGB").getcolors(1 << 24)) > 50


def test_switch_language(program: Program) -> None:
    with program.window(DISPLAY) as screen:
        window = screen.main_window()
        screen.press(window, "alt+v", "g", "j")

        def opens_in_japanese() -> bool:
            """The views are made anew a moment after the choice, so a key can be early or get lost."""
            if english := screen.find(lambda title: title == "Open"):
                screen.close_dialog(english, "Escape")
            screen.press(window, "ctrl+o")
            return "開く" in screen.titles().values()

        screen.wait("a dialog titled 開く", opens_in_japanese)
