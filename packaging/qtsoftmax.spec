"""PyInstaller's recipe for the one-folder executable. `make exe` runs it where the wheel is installed."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

Entry = tuple[str, str, str]  # path in the bundle, source, kind

HERE = Path(SPECPATH)  # noqa: F821 - PyInstaller defines it

UNUSED_MODULES = [
    "_hashlib",  # OpenSSL; hashlib has its own implementations to fall back on
    "PySide6.QtDBus",
    "PySide6.QtNetwork",
    "PySide6.QtQml",
    "PySide6.QtQuick",
    "PySide6.QtTest",
    "numpy.f2py",
    "numpy.testing",
    "pydoc_data",
    "pyqtgraph.examples",
    "pyqtgraph.opengl",
    "readline",
    "setuptools",
    "ssl",
    "tkinter",
]
UNUSED_FILES = re.compile(
    r"""
      plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations)/
    | plugins/wayland-graphics-integration
    | plugins/wayland-shell-integration/lib(fullscreen|ivi|qt|wl)-shell
    | plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc)
    | plugins/platformthemes/libqgtk3
    | plugins/platforminputcontexts/(lib)?qtvirtualkeyboard
    | plugins/imageformats/(lib)?q(icns|pdf|tga|tiff|wbmp|webp)
    | pyqtgraph/icons/peegee/
    | opengl32sw\.dll
    """,
    re.VERBOSE,
)
# Every Linux desktop has these, and its own copies match its drivers, fonts and settings.
DESKTOP_LIBRARIES = re.compile(
    r"lib(stdc\+\+|gcc_s|X11|X11-xcb|fontconfig|freetype|dbus-1|glib-2\.0|gthread-2\.0)\.so"
)
RESOURCES = collect_data_files("qtsoftmax")
# Qt's own texts are kept for the languages that the program has, as in qtsoftmax_ja.qm.
LANGUAGES = {
    language for source, _ in RESOURCES if source.endswith(".qm") for language in Path(source).stem.split("_")
}


def is_unused(entry: Entry) -> bool:
    path = Path(entry[0])
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return LANGUAGES.isdisjoint(path.stem.split("_"))
    return bool(UNUSED_FILES.search(path.as_posix()))


def is_part_of_python(entry: Entry) -> bool:
    return "lib-dynload" in entry[0] or entry[0].startswith("libpython")


def file_name(entry: Entry) -> str:
    return Path(entry[0]).name


def linked_by(binaries: Iterable[Entry]) -> set[str]:
    return {Path(name).name for _, source, _ in binaries for name, _ in get_imports(source)}


def leave_out_unused(analysis: Analysis) -> None:
    """Drops the unused files, and the libraries that only they link to, such as GTK."""
    unused = [entry for entry in analysis.binaries if is_unused(entry)]
    rest = [entry for entry in analysis.binaries if not is_unused(entry)]
    suspects = linked_by(unused)
    orphans = suspects - linked_by(entry for entry in rest if file_name(entry) not in suspects)
    for entries in (analysis.binaries, analysis.datas):
        entries[:] = [entry for entry in entries if not is_unused(entry) and file_name(entry) not in orphans]


def leave_out_desktop_libraries(analysis: Analysis) -> None:
    desktop = [entry for entry in analysis.binaries if DESKTOP_LIBRARIES.match(entry[0])]
    names = {file_name(entry) for entry in desktop} | linked_by(desktop)
    names -= linked_by(filter(is_part_of_python, analysis.binaries))
    analysis.binaries[:] = [entry for entry in analysis.binaries if entry[0] not in names]


def strip_python(folder: Path, binaries: Iterable[Entry]) -> None:
    """A Python built from source has 25 MB of debugging data. Stripping can break a wheel's libraries."""
    for name, _, _ in filter(is_part_of_python, binaries):
        if b".debug_info" in (folder / name).read_bytes():
            subprocess.run(["strip", folder / name], check=True)


def copy_licences(folder: Path, binaries: Iterable[Entry]) -> None:
    shutil.copytree(HERE / "licenses", folder)
    (folder / "python").mkdir()
    for text in Path(sysconfig.get_path("stdlib")).glob("LICENSE.txt"):
        shutil.copy(text, folder / "python" / "Python.txt")
    for source, name in copy_metadata("qtsoftmax", recursive=True):
        for file in metadata.Distribution.at(source).files or ():
            if file.parts[0] == name and re.search("LICEN[CS]E|COPYING|NOTICE|METADATA", str(file).upper()):
                copy = folder / "python" / name.removesuffix(".dist-info") / Path(*file.parts[1:])
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), copy)
    if shutil.which("dpkg-query"):
        (folder / "system").mkdir()
        # dpkg may know a file under /lib or under /usr/lib, which are one folder.
        paths = [
            "*" + source.removeprefix("/usr")
            for _, source, _ in binaries
            if source.startswith(("/lib/", "/usr/lib/"))
        ]
        owners = subprocess.run(["dpkg-query", "--search", *paths], capture_output=True, text=True).stdout
        for package in {line.partition(":")[0] for line in owners.splitlines()}:
            for text in Path("/usr/share/doc", package).glob("copyright"):
                shutil.copy(text, folder / "system" / f"{package}.txt")


analysis = Analysis(
    [str(HERE / "launch.py")],
    # PyInstaller follows the imports inside functions too, so these bring in every dependency.
    hiddenimports=collect_submodules("qtsoftmax", filter=lambda name: name != "qtsoftmax.__main__"),
    datas=RESOURCES,
    excludes=UNUSED_MODULES,
)
leave_out_unused(analysis)
leave_out_desktop_libraries(analysis)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="qtsoftmax", upx=False)
bundle = COLLECT(program, analysis.binaries, analysis.datas, name="qtsoftmax", upx=False)
if sys.platform == "linux":
    strip_python(Path(bundle.name, "_internal"), analysis.binaries)
copy_licences(Path(bundle.name, "licenses"), analysis.binaries)
