"""X11's startup notification, for a launch whose files go to a window that is already there.

Qt ends the notice of its own launch only. Another launch's would leave the pointer busy, and the
window manager would not know that the player has asked for this window.
"""

import ctypes
import os
from ctypes import c_char, c_int, c_long, c_ulong, c_void_p
from typing import Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

_CLIENT_MESSAGE, _PROPERTY_CHANGES, _REPLACE = 33, 1 << 22, 0
_PIECE = 20  # bytes


class _Message(ctypes.Structure):
    """Xlib's XClientMessageEvent, padded to the size of any XEvent."""

    _fields_ = (
        *(("type", c_int), ("serial", c_ulong), ("send_event", c_int), ("display", c_void_p)),
        *(("window", c_ulong), ("message_type", c_ulong), ("format", c_int)),
        *(("_aligned", c_long * 0), ("data", c_char * _PIECE), ("_padding", c_long * 24)),
    )


def adopt_launch(window: QWidget, startup_id: str) -> None:
    """Mark the window as that launch's, and tell the desktop that the launch is complete."""
    application = QGuiApplication.instance()
    if not isinstance(application, QGuiApplication) or application.platformName() != "xcb":
        return
    xlib = ctypes.CDLL("libX11.so.6")  # which Qt has loaded
    xlib.XInternAtom.restype = xlib.XDefaultRootWindow.restype = c_ulong
    x11: Any = application.nativeInterface()  # whose class exists only on Linux
    display = c_void_p(x11.display())
    own, root = c_ulong(window.winId()), c_ulong(xlib.XDefaultRootWindow(display))

    def atom(name: bytes) -> c_ulong:
        return c_ulong(xlib.XInternAtom(display, name, False))

    name = os.fsencode(startup_id)
    key, utf8 = atom(b"_NET_STARTUP_ID"), atom(b"UTF8_STRING")
    xlib.XChangeProperty(display, own, key, utf8, 8, _REPLACE, name, len(name))
    text = b'remove: ID="%b"\0' % name.replace(b"\\", rb"\\").replace(b'"', rb"\"")
    for start in range(0, len(text), _PIECE):
        kind = atom(b"_NET_STARTUP_INFO" if start else b"_NET_STARTUP_INFO_BEGIN")
        piece = text[start : start + _PIECE]
        message = _Message(_CLIENT_MESSAGE, window=own, message_type=kind, format=8, data=piece)
        xlib.XSendEvent(display, root, False, c_long(_PROPERTY_CHANGES), ctypes.byref(message))
    xlib.XFlush(display)
