"""PyInstaller's recipe for Linux, Windows and macOS. build_exe.py runs it where the wheel is installed."""

import re
import runpy
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

Entry = tuple[str, str, str]  # path in the bundle, source, kind

HERE = Path(SPECPATH)  # noqa: F821 - PyInstaller defines it
WORK = Path(workpath)  # noqa: F821 - and this
VERSION = metadata.version("qtsoftmax")
IDENTIFIER = "org.qtsoftmax.qtsoftmax"

UNUSED_MODULES = [
    "_hashlib",  # OpenSSL; hashlib has its own implementations to fall back on
    # Pillow only writes GIF.
    *(f"PIL.{name}" for name in ("_avif", "_imagingcms", "_imagingft", "_imagingtk", "_webp")),
    *(f"PIL.{name}" for name in ("ImageCms", "ImageQt", "ImageTk")),
    *collect_submodules("PIL", lambda name: name.endswith("Plugin") and name != "PIL.GifImagePlugin"),
    "PySide6.QtDBus",
    "PySide6.QtNetwork",
    "PySide6.QtOpenGL",  # launch.py stands in for these two
    "PySide6.QtOpenGLWidgets",
    "PySide6.QtQml",
    "PySide6.QtQuick",
    "PySide6.QtTest",
    "numpy.f2py",
    "numpy.fft",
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
    | plugins/imageformats/(lib)?q(gif|icns|jpeg|pdf|tga|tiff|wbmp|webp)
    | pyqtgraph/(colors/maps|icons/peegee)/
    | opengl32sw\.dll
    """,
    re.VERBOSE,
)
# Every Linux desktop has these, and its own copies match its drivers, fonts and settings.
DESKTOP_LIBRARIES = re.compile(
    r"lib(stdc\+\+|gcc_s|X11|X11-xcb|fontconfig|freetype|dbus-1|glib-2\.0|gthread-2\.0)\.so"
)
RESOURCES = collect_data_files("qtsoftmax")
ICON = next(Path(source) for source, _ in RESOURCES if Path(source).name == "qtsoftmax.svg")
# Qt's own texts are kept for the languages that the program has, as in qtsoftmax_ja.qm.
LANGUAGES = {
    language for source, _ in RESOURCES if source.endswith(".qm") for language in Path(source).stem.split("_")
}


def is_unused(entry: Entry) -> bool:
    path = Path(entry[0])
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.stem.removeprefix("qtbase_") not in LANGUAGES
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


def shrink_xau(analysis: Analysis) -> None:
    """Pillow links to a copy of libXau that is padded to 2 MB. The system's is a hundredth of that."""
    system = [source for name, source, _ in analysis.binaries if name == "libXau.so.6"]
    for index, (name, _, kind) in enumerate(analysis.binaries):
        if system and kind == "BINARY" and name.startswith("pillow.libs/libXau-"):
            analysis.binaries[index] = name, system[0], kind


def strip_libraries(folder: Path) -> None:
    """Drops symbols and debugging data. That can break a wheel's library, so the loader must accept each."""
    for library in sorted(folder.rglob("*.so*")):
        if library.is_symlink() or library.name.startswith("libQt6"):
            continue
        stripped = library.with_name("stripped")
        if (
            subprocess.run(["strip", "-o", stripped, library], capture_output=True).returncode == 0
            and stripped.stat().st_size < library.stat().st_size - 50_000
            and subprocess.run(["ldd", stripped], capture_output=True).returncode == 0
        ):
            stripped.replace(library)
        stripped.unlink(missing_ok=True)


def add_licences(analysis: Analysis) -> None:
    """They go among the program's resources, where the About dialog finds them."""
    folder = WORK / "licenses"
    runpy.run_path(str(HERE / "notices.py"))["gather"](folder, [source for _, source, _ in analysis.binaries])
    for text in sorted(folder.rglob("*.txt")):
        analysis.datas.append((str(Path("qtsoftmax/_resources", text.relative_to(WORK))), str(text), "DATA"))


def icon_as_png() -> str:
    """PyInstaller converts it to the format of Windows or macOS."""
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    image.save(path := str(WORK / "qtsoftmax.png"))
    return path


def collect(analysis: Analysis, *programs: dict[str, object]) -> COLLECT:
    """One folder, in which the programs share their libraries. Each is given by its options to EXE."""
    modules = PYZ(analysis.pure)
    built = [EXE(modules, analysis.scripts, exclude_binaries=True, upx=False, **each) for each in programs]
    return COLLECT(*built, analysis.binaries, analysis.datas, name="qtsoftmax", upx=False)


def build_for_linux(analysis: Analysis) -> None:
    folder = Path(collect(analysis, {"name": "qtsoftmax"}).name)
    strip_libraries(folder / "_internal")
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    shutil.copy(ICON, folder / "share")
    (folder / "licenses").symlink_to("_internal/qtsoftmax/_resources/licenses")


def build_for_windows(analysis: Analysis) -> None:
    icon = icon_as_png()
    windowed = {"name": "qtsoftmax", "console": False, "icon": icon}
    console = {"name": "qtsoftmax-console", "console": True, "icon": icon}
    shutil.copytree(HERE / "windows", collect(analysis, windowed, console).name, dirs_exist_ok=True)


def build_for_macos(analysis: Analysis) -> None:
    experiment = f"{IDENTIFIER}.experiment"
    BUNDLE(
        # Finder names a document in an event, which argv_emulation turns into an argument.
        collect(analysis, {"name": "qtsoftmax", "console": False, "argv_emulation": True}),
        name="qtsoftmax.app",
        icon=icon_as_png(),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist={
            "CFBundleLocalizations": sorted({"en", *LANGUAGES} - {"qtsoftmax"}),
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "qtsoftmax experiment",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [experiment],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": experiment,
                    "UTTypeDescription": "qtsoftmax experiment",
                    "UTTypeConformsTo": ["public.data", "public.content"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["qtsoftmax"]},
                }
            ],
        },
    )


analysis = Analysis(
    [str(HERE / "launch.py")],
    # PyInstaller follows the imports inside functions too, so these bring in every dependency.
    hiddenimports=collect_submodules("qtsoftmax", filter=lambda name: name != "qtsoftmax.__main__"),
    datas=RESOURCES,
    excludes=UNUSED_MODULES,
    runtime_hooks=[str(HERE / "quote_qt_prefix.py")],
)
leave_out_unused(analysis)
if sys.platform == "linux":
    shrink_xau(analysis)
    leave_out_desktop_libraries(analysis)
add_licences(analysis)
{"linux": build_for_linux, "win32": build_for_windows, "darwin": build_for_macos}[sys.platform](analysis)
