"""A run-time hook, which runs before PyInstaller's own.

Those tell Qt its folder in an INI text, unquoted, so a comma or a semicolon in the path would hide Qt's
plugins and translations.
"""

import os

from _pyi_rth_utils import qt

_configure = qt.create_embedded_qt_conf


def _configure_quoted(bindings: str, prefix: str) -> None:
    escaped = prefix.replace(os.sep, "/").replace("\\", "\\\\").replace('"', '\\"')
    _configure(bindings, f'"{escaped}"')


os.environ["PYSIDE_DISABLE_INTERNAL_QT_CONF"] = "1"  # it would get in first, with the same fault
qt.create_embedded_qt_conf = _configure_quoted
