"""Builds the executable and its archive in dist/, on Linux, Windows or macOS. It needs only Python.

The program comes from the wheel, in an environment of its own, so no development tool ends up in it.
"""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "exe"
DIST = ROOT / "dist"
PYINSTALLER = "pyinstaller>=6.22,<7"
MOST_BYTES = 160_000_000
SYSTEM, FOLDER, CONSOLE_PROGRAM = {
    "linux": ("linux", "qtsoftmax", "qtsoftmax"),
    "win32": ("windows", "qtsoftmax", "qtsoftmax-console.exe"),
    "darwin": ("macos", "qtsoftmax.app", "Contents/MacOS/qtsoftmax"),
}[sys.platform]


def run(*command: str | Path) -> None:
    if status := subprocess.run(command).returncode:
        sys.exit(f"This failed with status {status}: {' '.join(map(str, command))}")


def freeze() -> None:
    run(sys.executable, "-m", "venv", WORK / "venv")
    python = WORK / "venv" / ("Scripts" if SYSTEM == "windows" else "bin") / "python"
    pip = (python, "-I", "-m", "pip", "--disable-pip-version-check")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", WORK, ROOT)
    run(*pip, "install", *WORK.glob("qtsoftmax-*.whl"), PYINSTALLER)
    folders = ("--workpath", WORK / "work", "--distpath", DIST)
    run(python.with_name("pyinstaller"), "--noconfirm", *folders, ROOT / "packaging" / "qtsoftmax.spec")


def size_of(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*"))


def pack(folder: Path, name: str) -> Path:
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(DIST / name), "zip", folder.parent, folder.name))

    def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    archive = DIST / f"{name}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=without_owner)
    return archive


def main() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    for stale in [*DIST.glob("qtsoftmax-*-*-*.tar.gz"), *DIST.glob("qtsoftmax-*-*-*.zip")]:
        stale.unlink()
    freeze()
    folder = DIST / FOLDER
    size = size_of(folder)
    if size > MOST_BYTES:
        sys.exit(f"{folder} is {size:,} bytes, and the limit is {MOST_BYTES:,}.")
    version = subprocess.check_output([folder / CONSOLE_PROGRAM, "--version"], text=True).split()[-1]
    archive = pack(folder, f"qtsoftmax-{version}-{SYSTEM}-{platform.machine().lower()}")
    print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size:,} bytes, and {size:,} unpacked")


if __name__ == "__main__":
    main()
