"""What a finished bundle holds, read from the bundle itself."""

import re
import sys
from pathlib import Path

_NATIVE = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # the last two are macOS's
_PROGRAMS = ("cybersheet", "cybersheet.exe")
_PYINSTALLERS = re.compile(r"_?pyi(_rth_|mod\d|boot\d).*|PYZ")
_OURS_OR_PYTHONS = re.compile(r"cybersheet|__main__|before_hooks|_sysconfigdata_.*")


def native_files(bundle: Path) -> list[Path]:
    files = (file for file in sorted(bundle.rglob("*")) if file.is_file() and not file.is_symlink())
    return [file for file in files if _is_native(file)]


def _is_native(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4).startswith(_NATIVE)


def modules(bundle: Path) -> set[str]:
    """The top-level modules frozen into the program that are neither Python's nor our own."""
    from PyInstaller.archive.readers import pkg_archive_contents  # the tests run without it

    (program,) = (file for file in native_files(bundle) if file.name in _PROGRAMS)
    names = {name.partition(".")[0] for name in pkg_archive_contents(str(program))}
    return {
        "PyInstaller" if _PYINSTALLERS.fullmatch(name) else name
        for name in names - sys.stdlib_module_names
        if not _OURS_OR_PYTHONS.fullmatch(name)
    }
