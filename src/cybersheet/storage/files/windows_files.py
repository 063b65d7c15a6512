"""What a safe write needs on Windows, and Python's own library does not reach."""

import ctypes
import sys
from ctypes import byref, wintypes
from pathlib import Path

assert sys.platform == "win32"

_kernel, _security = ctypes.WinDLL("kernel32", use_last_error=True), ctypes.WinDLL("advapi32")
_kernel.CreateFileW.restype = wintypes.HANDLE

_WRITE_AND_DELETE, _SHARE_ALL, _OPEN_EXISTING = 0x40010000, 7, 3
_ACCESS_DENIED, _SHARING_VIOLATION = 5, 32
_FILE_OBJECT, _ACCESS_LIST = 1, 4
_IS_PROTECTED, _PROTECT, _INHERIT = 0x1000, 0x80000000, 0x20000000


def without_length_limit(path: Path) -> Path:
    """A whole path, spelt so that it may pass 259 characters whatever the system's settings."""
    text = str(path)
    if text.startswith(("\\\\?\\", "\\\\.\\")):
        return path
    return Path(f"\\\\?\\UNC{text[1:]}" if text.startswith("\\\\") else f"\\\\?\\{text}")


def is_forbidden(path: Path) -> bool:
    """By its access list, which os.access does not read."""
    return _refusal(path) == _ACCESS_DENIED


def is_held(path: Path) -> bool:
    return _refusal(path) == _SHARING_VIOLATION


def copy_access_list(source: Path, target: Path) -> None:
    """A rename keeps the new file's own list, which is the folder's.

    ReplaceFileW would keep the old one, but takes several steps, and its errors 1176 and 1177
    leave nothing under the file's name.
    """
    entries, descriptor = wintypes.LPVOID(), wintypes.LPVOID()
    parts = None, None, byref(entries), None, byref(descriptor)
    _check(_security.GetNamedSecurityInfoW(str(source), _FILE_OBJECT, _ACCESS_LIST, *parts))
    try:
        control, revision = wintypes.WORD(), wintypes.DWORD()
        _security.GetSecurityDescriptorControl(descriptor, byref(control), byref(revision))
        what = _ACCESS_LIST | (_PROTECT if control.value & _IS_PROTECTED else _INHERIT)
        _check(
            _security.SetNamedSecurityInfoW(
                str(target), _FILE_OBJECT, wintypes.DWORD(what), None, None, entries, None
            )
        )
    finally:
        _kernel.LocalFree(descriptor)


def _refusal(path: Path) -> int:
    """The error on asking for the rights that replacing it takes, or 0."""
    handle = wintypes.HANDLE(
        _kernel.CreateFileW(str(path), _WRITE_AND_DELETE, _SHARE_ALL, None, _OPEN_EXISTING, 0, None)
    )
    if handle.value == wintypes.HANDLE(-1).value:
        return ctypes.get_last_error()
    _kernel.CloseHandle(handle)
    return 0


def _check(error: int) -> None:
    if error:
        raise ctypes.WinError(error)
