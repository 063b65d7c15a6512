"""A setup.exe of the bundle, made by NSIS. It needs only the standard library, on any system."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path, PureWindowsPath

_RECIPE = Path(__file__).with_name("installer.nsi")
# NSIS for Windows makes only 32-bit installers, which a Wine without its 32-bit half cannot run.
_TARGET = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"
PUBLISHER = "The Cybersheet project"


def build(bundle: Path, icon: Path, version: str, dist: Path) -> Path:
    """The pictures that art.py draws are beside the icon."""
    setup = dist / f"cybersheet-{version}-setup.exe"
    with tempfile.TemporaryDirectory() as work:
        (files := Path(work, "files.nsh")).write_text(_file_macros(bundle), "utf-8-sig")
        paths = {"BUNDLE": bundle, "ICON": icon, "ART": icon.parent, "FILES": files, "SETUP": setup}
        defines = [f"-D{name}={path.resolve()}" for name, path in paths.items()]
        options = "-V2", "-WX", f"-DTARGET={_TARGET}", f"-DVERSION={version}"
        defines.append(f"-DPUBLISHER={PUBLISHER}")
        subprocess.run(["makensis", *options, *defines, _RECIPE], check=True)
    return setup


def _file_macros(bundle: Path) -> str:
    """Each file by name, so that whatever else is in its folder is never touched."""
    protect, remove = [], []
    for path in sorted(bundle.rglob("*"), reverse=True):  # a folder follows what it holds
        name = str(PureWindowsPath(path.relative_to(bundle))).replace("$", "$$")
        remove.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
        if path.suffix == ".json":
            protect.append(f'SetFileAttributes "$INSTDIR\\{name}" READONLY')
    macros = {"ProtectSamples": protect, "RemoveFiles": remove}
    return "".join(
        "\n".join([f"!macro {name}", *lines, "!macroend\n"]) for name, lines in macros.items()
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, kind in {"bundle": Path, "icon": Path, "version": str, "dist": Path}.items():
        parser.add_argument(name, type=kind)
    made = build(**vars(parser.parse_args()))
    print(f"{made}: {made.stat().st_size / 1e6:.1f} MB")
