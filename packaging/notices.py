"""Gathers the licence texts of everything that the executable contains."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

_LICENCE_FILE = re.compile("LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


def gather(folder: Path, libraries: Iterable[str]) -> None:
    """Fill `folder` with a text file for each component. `libraries` are the bundled binaries' sources."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(Path(__file__).with_name("licenses"), folder)
    (folder / "python").mkdir()
    shutil.copyfile(_python_licence(), folder / "python" / f"Python-{sys.version.split()[0]}.txt")
    installed = [metadata.Distribution.at(path) for path, _ in copy_metadata("qtsoftmax", recursive=True)]
    for package in [*installed, metadata.distribution("pyinstaller")]:
        if package.name != "qtsoftmax":
            text = "\n\n".join(_notice(package))
            (folder / "python" / f"{package.name}-{package.version}.txt").write_text(text, encoding="utf-8")
    for name in _debian_packages(libraries):
        for copyright_file in Path("/usr/share/doc", name).glob("copyright"):
            (folder / "system").mkdir(exist_ok=True)
            shutil.copyfile(copyright_file, folder / "system" / f"{name}.txt")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (text := Path(folder, "LICENSE.txt")).exists():
            return text
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt, which the executable must carry.")


def _notice(package: metadata.Distribution) -> Iterator[str]:
    yield f"{package.name} {package.version}"
    fields = ("License-Expression", "License", "Author", "Home-page", "Project-URL")
    yield "\n".join(f"{field}: {value}" for field in fields for value in package.metadata.get_all(field, []))
    for file in package.files or ():
        if not file.parts[0].endswith(".dist-info"):
            continue
        if _LICENCE_FILE.search(str(file)):
            yield f"---- {'/'.join(file.parts[1:])} ----"
            yield file.read_binary().decode(errors="replace")
        elif file.name.endswith(".cyclonedx.json"):
            yield "---- Components compiled in ----"
            yield "\n".join(_components(file.read_text(encoding="utf-8")))


def _components(bill_of_materials: str) -> Iterator[str]:
    for part in json.loads(bill_of_materials).get("components", ()):
        terms = [
            each.get("expression") or each["license"].get("id") or each["license"].get("name")
            for each in part.get("licenses", ())
        ]
        yield "; ".join(
            filter(None, [f"{part['name']} {part.get('version', '')}", *terms, part.get("author")])
        )


def _debian_packages(libraries: Iterable[str]) -> set[str]:
    # dpkg may know a file under /lib or under /usr/lib, which are one folder.
    paths = ["*" + path.removeprefix("/usr") for path in libraries if path.startswith(("/lib/", "/usr/lib/"))]
    if not paths or not shutil.which("dpkg-query"):
        return set()
    owners = subprocess.run(["dpkg-query", "--search", *paths], capture_output=True, text=True).stdout
    return {line.partition(":")[0] for line in owners.splitlines()}
