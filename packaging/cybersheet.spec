# PyInstaller's recipe, for all three systems. build.py runs it.
import os
import re
import sys
from pathlib import Path
from pkgutil import iter_modules

import pymupdf_fonts
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files

from cybersheet import __version__
from cybersheet.artwork.fonts import FACES

ROOT = Path(SPECPATH).parent  # noqa: F821  # PyInstaller defines it
ICON = os.environ.get("CYBERSHEET_ICON")
VERSION = os.environ.get("CYBERSHEET_VERSION")  # a Windows resource

# readline is under the GPL. The rest are optional imports of our dependencies, or the network.
UNUSED_MODULES = """
    readline ssl _ssl _hashlib bz2 tkinter unittest pydoc setuptools pkg_resources
    PIL cryptography Crypto fontTools numpy rich pygments mypy hypothesis pytest
    PySide6.QtDBus
""".split()  # noqa: SIM905
# The package has a module for each of its faces, which it imports when that face is asked for.
for face in FACES:
    pymupdf_fonts.myfont(face)
ALL_FACES = [module.name for module in iter_modules(pymupdf_fonts.__path__, "pymupdf_fonts.")]
UNUSED_FACES = [name for name in ALL_FACES if name not in sys.modules]
# QtNetwork is there for its local sockets, so its plugins and OpenSSL are left out.
UNUSED_QT = re.compile(
    r"""translations | opengl32sw | lib(crypto|ssl)[-.]
    | Qt6?(OpenGL|Qml|Quick|Pdf|VirtualKeyboard|EglF|WlShell)
    | plugins.(egldevice|generic|network|tls|xcbgl|wayland-graphics)
    | q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d|gtk3|pdf|tvirtualkeyboard|tga|wbmp|icns)
    | (fullscreen|ivi|qt|wl)-shell""",
    re.VERBOSE,
)
# Qt needs these small libraries, and many desktops lack them. It takes the rest from the system.
CARRIED = ["libffi*"] + [
    f"libxcb-{name}.*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
]

analysis = Analysis(
    [ROOT / "src/cybersheet/__main__.py"],
    datas=[
        (ROOT / "resources", "cybersheet/_bundled/resources"),
        (ROOT / "docs/*.md", "cybersheet/_bundled/docs"),
        (ROOT / "docs/pictures", "cybersheet/_bundled/docs/pictures"),
        *collect_data_files("lucide", includes=["lucide.zip"]),
    ],
    hiddenimports=["lucide"],
    excludes=UNUSED_MODULES + UNUSED_FACES,
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(CARRIED)
if sys.platform == "win32":  # Windows 10 always uses its own C runtime
    analysis.binaries = [b for b in analysis.binaries if not re.match("api-ms-|ucrtbase", b[0])]
binaries, datas = (
    [entry for entry in entries if not UNUSED_QT.search(entry[0])]
    for entries in (analysis.binaries, analysis.datas)
)


def program(name, console):
    details = {"name": name, "console": console, "icon": ICON, "version": VERSION}
    return EXE(code, analysis.scripts, exclude_binaries=True, **details)


code = PYZ(analysis.pure)
programs = [program("cybersheet", console=sys.platform == "linux")]
if sys.platform == "win32":  # a windowed program there cannot write to a terminal
    programs.append(program("cybersheet-cli", console=True))
folder = COLLECT(*programs, binaries, datas, name="cybersheet")

if sys.platform == "darwin":
    sheets = {
        "CFBundleTypeName": "Character sheet",
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": "Alternate",  # offered under Open With, and never the default
        "LSItemContentTypes": ["public.json", "com.adobe.pdf"],
    }
    BUNDLE(
        folder,
        name="Cybersheet.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="invalid.cybersheet.Cybersheet",
        info_plist={"CFBundleDocumentTypes": [sheets], "NSHighResolutionCapable": True},
    )
