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
    x11, wayland = os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY")
    asked = os.environ.get("QT_QPA_PLATFORM", "")
    if asked.startswith("wayland") or (wayland and not x11 and not asked):
        if not wayland:
            return "QT_QPA_PLATFORM asks for Wayland, but no Wayland display is running."
        fault = f"the Wayland display {wayland} could not be opened."
        return _plugin_fault("libqwayland*.so") or fault
    if wayland and not x11 and asked.startswith("xcb"):
        return "QT_QPA_PLATFORM asks for X, but no X display is running."
    if not x11:
        return "there is no display to open the window on; the commands in --help work without one."
    return _plugin_fault("libqxcb.so") or f"the X display {x11} could not be opened."


def _plugin_fault(pattern: str) -> str | None:
    """Qt blames libxcb-cursor0 whichever library is missing, so ask the loader instead."""
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)) / "platforms"
    for plugin in plugins.glob(pattern):
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            return _missing_library(error) or f"Qt could not be loaded ({error})."
    return None
