"""Unpacks the archive in dist/ away from the checkout, and gives each test a new user with no Python."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
import pytest
from driver import Program

DIST = Path(__file__).resolve().parents[2] / "dist"
CONSOLE_PROGRAM = {
    "linux": "qtsoftmax/qtsoftmax",
    "win32": "qtsoftmax/qtsoftmax-console.exe",
    "darwin": "qtsoftmax.app/Contents/MacOS/qtsoftmax",
}[sys.platform]


@pytest.fixture(scope="session")
def unpacked() -> Iterator[Path]:
    archives = [*DIST.glob("qtsoftmax-*-*-*.tar.gz"), *DIST.glob("qtsoftmax-*-*-*.zip")]
    assert len(archives) == 1, "Run `make exe` first."
    with TemporaryDirectory(prefix="授業 1, ") as folder:
        if archives[0].suffix == ".zip":
            shutil.unpack_archive(archives[0], folder)
        else:
            subprocess.run(["tar", "-xzf", archives[0], "-C", folder], check=True)
        yield Path(folder).resolve()


@pytest.fixture
def program(unpacked: Path, tmp_path: Path) -> Program:
    for name in ("home", "empty", "work"):
        (tmp_path / name).mkdir()
    environment = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
    environment |= dict.fromkeys(("HOME", "USERPROFILE"), str(tmp_path / "home"))
    environment |= {"PATH": str(tmp_path / "empty"), "LANG": "C.UTF-8"}
    return Program(unpacked / CONSOLE_PROGRAM, tmp_path / "work", environment)


@pytest.fixture
def table() -> list[list[object]]:
    kinds = ["りんご", "みかん", "ぶどう"]
    return [["重さ", "甘さ", "種類"], *([i % 3 + i % 5 / 2, i % 7 / 4, kinds[i % 3]] for i in range(30))]


@pytest.fixture
def workbook(table: list[list[object]], program: Program) -> Path:
    book = openpyxl.Workbook()
    for row in table:
        book.active.append(row)
    book.save(path := program.folder / "book.xlsx")
    return path
