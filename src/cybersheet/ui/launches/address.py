"""Where a launch finds the window of its user, desktop and data folder."""

import hashlib
import os
import re
import sys
import tempfile
from pathlib import Path

from cybersheet.storage.app_data import folders


def address() -> Path:
    """Not in the data folder, which may be read-only, remote, or too deep for a socket's name."""
    user = os.environ.get("USERNAME", "") if sys.platform == "win32" else os.getuid()
    data = os.path.normcase(os.path.realpath(folders.data_folder()))
    digest = hashlib.sha256(os.fsencode(f"{user} {_desktop()} {data}")).hexdigest()
    runtime = os.environ.get("XDG_RUNTIME_DIR", "")
    usable = sys.platform != "win32" and os.access(runtime, os.W_OK)
    return Path(runtime if usable else tempfile.gettempdir(), f"cybersheet-{digest[:16]}")


def _desktop() -> str:
    """What the player is looking at. A window on another display or session is out of sight."""
    if sys.platform == "win32":
        import ctypes

        session = ctypes.c_ulong()
        ctypes.windll.kernel32.ProcessIdToSessionId(os.getpid(), ctypes.byref(session))
        return str(session.value)
    if sys.platform == "darwin":
        return ""
    x11 = re.sub(r"\.\d+$", "", os.environ.get("DISPLAY", ""))  # `:0.0` is a screen of `:0`
    return f"{os.environ.get('WAYLAND_DISPLAY', '')} {x11}"


def claimed_at() -> float | None:
    """When a window took the address. It may have been killed since."""
    try:
        return address().with_suffix(".lock").stat().st_mtime
    except OSError:
        return None
