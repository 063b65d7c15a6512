"""Starting Qt so that a missing display or library is a sentence, not an abort."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from cybersheet.cli.terminal import complain


@contextmanager
def explaining_failure() -> Iterator[None]:
    """Import Qt's GUI and create the application inside this."""
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler

        def on_message(kind: QtMsgType, _context: object, _message: str) -> None:
            if kind == QtMsgType.QtFatalMsg:
                _give_up(_platform_fault())

        previous = qInstallMessageHandler(on_message)
        try:
            yield
        finally:
            qInstallMessageHandler(previous)
    except ImportError as error:
        _give_up(_missing_library(error) or f"Qt could not be loaded ({error}).")


def _give_up(sentence: str) -> NoReturn:
    complain(sentence)
    os._exit(1)  # Qt aborts if the handler of a fatal message returns or raises


def _missing_library(error: Exception) -> str | None:
    found = re.search(r"lib[\w+-]+\.so[.\d]*(?=: )", str(error))
    if found is None:
        return None
    return f"Qt needs the system library {found[0]}; the README lists what to install."


def _platform_fault() -> str:
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return "there is no display to open the window on; the commands in --help work without one."

    # Qt blames libxcb-cursor0 whichever library is missing, so ask the loader instead.
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)) / "platforms"
    for plugin in plugins.glob("libqxcb.so" if os.environ.get("DISPLAY") else "libqwayland*.so"):
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            return _missing_library(error) or f"Qt could not be loaded ({error})."
    return f"the display {display} could not be opened."
