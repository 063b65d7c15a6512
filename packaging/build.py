"""Build the bundle, its archive, and the .deb or the Windows installer, all into dist/."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import deb
import notices
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader
from windows import art, installer, libraries, resources

from cybersheet import __version__

ROOT = Path(__file__).resolve().parents[1]
BUILD, DIST = ROOT / "build", ROOT / "dist"
SVG = ROOT / "resources/icons/cybersheet.svg"
ICO = BUILD / "cybersheet.ico"
LARGEST_BUNDLE = 140_000_000


def icns() -> Path:
    reader = QImageReader(str(SVG))
    reader.setScaledSize(QSize(256, 256))
    if not reader.read().save(str(path := BUILD / "cybersheet.icns")):
        sys.exit(f"{path} could not be written")
    return path


def spec_variables() -> dict[str, str]:
    if sys.platform == "win32":
        art.write(SVG, BUILD)
        return {
            "CYBERSHEET_ICON": str(resources.write_icon(SVG, ICO)),
            "CYBERSHEET_VERSION": str(resources.write_version(__version__, BUILD / "version.txt")),
        }
    return {"CYBERSHEET_ICON": str(icns())} if sys.platform == "darwin" else {}


def bundle() -> Path:
    subprocess.run(
        [
            *(sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"),
            *("--workpath", BUILD, "--distpath", DIST, ROOT / "packaging/cybersheet.spec"),
        ],
        env=os.environ | spec_variables(),
        check=True,
    )
    if sys.platform == "linux":
        # A Python built from source keeps some 25 MB of debugging symbols. Qt comes stripped.
        python = (f for f in DIST.glob("cybersheet/_internal/**/*python*.so*") if f.is_file())
        subprocess.run(["strip", "--strip-debug", *python], check=True)
    if sys.platform == "win32" and (faults := libraries.faults(DIST / "cybersheet")):
        sys.exit("\n".join(faults))
    if sys.platform == "darwin":
        # The notices go beside the app, as adding to it would break its signature.
        shutil.rmtree(DIST / "cybersheet")
        (DIST / "cybersheet").mkdir()
        (DIST / "Cybersheet.app").rename(DIST / "cybersheet/Cybersheet.app")
    return DIST / "cybersheet"


def archive(folder: Path) -> Path:
    name = f"cybersheet-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"  # tar keeps links and permissions
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, folder.name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--gnu-licences",
        type=Path,
        default=Path("/usr/share/common-licenses"),
        metavar="FOLDER",
        help="holds the files LGPL-3 and GPL-3, which Qt's wheels leave out",
    )
    parser.add_argument("--no-installer", action="store_true", help="on Windows, do without NSIS")
    arguments = parser.parse_args()
    gnu_licences = arguments.gnu_licences
    with_installer = sys.platform == "win32" and not arguments.no_installer
    if with_installer and not shutil.which("makensis"):
        parser.error("makensis is not on the PATH; install NSIS 3, or give --no-installer")
    if not all((gnu_licences / name).is_file() for name in notices.GNU_LICENCES):
        parser.error(f"{gnu_licences} lacks LGPL-3 or GPL-3; give --gnu-licences")

    BUILD.mkdir(exist_ok=True)
    folder = bundle()
    notices.gather(folder, gnu_licences)
    size = sum(file.lstat().st_size for file in folder.rglob("*"))
    print(f"{folder}: {size / 1e6:.1f} MB")
    if size > LARGEST_BUNDLE:
        sys.exit(f"The bundle is over its limit of {LARGEST_BUNDLE / 1e6:.0f} MB.")
    made = [archive(folder)]
    if shutil.which("dpkg-deb") and sys.platform == "linux":
        made.append(deb.build(folder, SVG, BUILD, DIST))
    if with_installer:
        made.append(installer.build(folder, ICO, __version__, DIST))
    for file in made:
        print(f"{file}: {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
