"""Runs the unpacked executable as a user would, and works its window through xdotool."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

PATIENCE = 90  # seconds; only a failure takes this long


@dataclass(frozen=True)
class Program:
    path: Path
    folder: Path
    """Where it runs."""
    environment: dict[str, str]

    def run(self, *arguments: str | Path, status: int = 0) -> str:
        """With no display. Returns the standard output."""
        done = subprocess.run(
            [self.path, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=3 * PATIENCE,
        )
        assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
        return done.stdout

    def json(self, *arguments: str | Path, status: int = 0) -> Any:
        return json.loads(self.run(*arguments, "--json", status=status))

    @contextmanager
    def window(self, display: dict[str, str], *arguments: str | Path) -> Iterator["Screen"]:
        log = self.folder.with_name("stderr.txt")
        with log.open("wb") as errors:
            process = subprocess.Popen(
                [self.path, *arguments], cwd=self.folder, env=self.environment | display, stderr=errors
            )
        try:
            screen = Screen(process)
            screen.main_window()
            yield screen
            assert process.poll() in (None, 0)
        finally:
            process.kill()
            process.wait()
            print(complaints := log.read_text(errors="replace"))
        assert "Traceback" not in complaints


class Screen:
    """The windows of one process. There is no window manager, so each key is sent after a focus."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process

    def titles(self) -> dict[str, str]:
        """Of the visible windows, by their ids."""
        while True:
            found = _xdotool("search", "--onlyvisible", "--pid", str(self.process.pid))
            if "BadWindow" not in found.stderr:  # else one closed during the search
                return {each: _xdotool("getwindowname", each).stdout.strip() for each in found.stdout.split()}

    def wait(self, what: str, condition: Callable[[], T | None]) -> T:
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self.process.poll() is None, f"The program ended while waiting for {what}."
            assert time.monotonic() < deadline, f"Gave up waiting for {what}. Windows: {self.titles()}"
            time.sleep(0.1)
        return result

    def find(self, wanted: Callable[[str], bool]) -> str | None:
        return next((window for window, title in self.titles().items() if wanted(title)), None)

    def main_window(self, name: str = "") -> str:
        return self.wait(
            f"the window {name}",
            lambda: self.find(lambda title: name in title and title.endswith("– qtsoftmax")),
        )

    def press(self, window: str, *keys: str) -> None:
        self.wait("the focus", lambda: self._focus(window))
        _xdotool("key", "--delay", "50", *keys).check_returncode()

    def open_dialog(self, window: str, key: str) -> str:
        """Press a key, and return the dialog that it opens."""
        before = self.titles()

        def dialog() -> str | None:
            # A tool tip or a menu has the program's name for its title.
            named = (each for each, title in self.titles().items() if title not in ("", "qtsoftmax"))
            return next((each for each in named if each not in before), None)

        self.press(window, key)
        return self.wait(f"a dialog after {key}", dialog)

    def close_dialog(self, dialog: str, key: str) -> None:
        self.press(dialog, key)
        self.wait("the dialog to close", lambda: dialog not in self.titles())

    def choose_file(self, dialog: str, name: str) -> None:
        self.press(dialog, "ctrl+a")
        _xdotool("type", name).check_returncode()
        self.close_dialog(dialog, "Return")

    def _focus(self, window: str) -> bool:
        _xdotool("windowfocus", window)
        return _xdotool("getwindowfocus", "-f").stdout.strip() == window


def _xdotool(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["xdotool", *arguments], capture_output=True, encoding="utf-8", errors="replace", timeout=PATIENCE
    )
