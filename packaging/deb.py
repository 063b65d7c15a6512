"""A Debian package of the bundle."""

import shutil
import subprocess
from pathlib import Path

from cybersheet import __version__

_LINUX = Path(__file__).with_name("linux")
_ID = "invalid.cybersheet.Cybersheet"
_CONTROL = """\
Package: cybersheet
Version: {version}
Architecture: {architecture}
Maintainer: Cybersheet <cybersheet@cybersheet.invalid>
Installed-Size: {kilobytes}
Depends: {libraries}, fonts-dejavu-core | fonts-noto-core | fonts-liberation
Section: games
Priority: optional
Description: offline character sheet for Cybercore and Seven Stats
 Keeps tabletop characters, shows how each value adds up, rolls defences
 with their odds, and prints sheets to PDF. An unofficial companion to
 the games.
"""
# Debian 12 gives these libraries its own versions, whatever a program uses of them. Qt uses only
# functions that zstd 1.4 and X11-xcb 1.6 have.
_OLDER_WILL_DO = """\
libzstd 1 libzstd1 (>= 1.4.0)
libX11-xcb 1 libx11-xcb1 (>= 2:1.6.0)
"""


def build(bundle: Path, icon: Path, work: Path, dist: Path) -> Path:
    root = work / "debian/cybersheet"
    shutil.rmtree(root.parent, ignore_errors=True)
    shutil.copytree(bundle, app := root / "usr/lib/cybersheet", symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/cybersheet").symlink_to("../lib/cybersheet/cybersheet")
    for source, place in {
        _LINUX / "cybersheet.desktop": "applications/cybersheet.desktop",
        _LINUX / "metainfo.xml": f"metainfo/{_ID}.metainfo.xml",
        _LINUX / "mime.xml": "mime/packages/cybersheet.xml",
        icon: "icons/hicolor/scalable/apps/cybersheet.svg",
        bundle / "licences/README.txt": "doc/cybersheet/copyright",
    }.items():
        (target := root / "usr/share" / place).parent.mkdir(parents=True)
        shutil.copyfile(source, target)
    (root / "usr/share/doc/cybersheet/licences").symlink_to("../../../lib/cybersheet/licences")

    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(
        _CONTROL.format(
            version=__version__,
            architecture=subprocess.check_output(
                ["dpkg", "--print-architecture"], text=True
            ).strip(),
            kilobytes=sum(file.lstat().st_size for file in root.rglob("*")) // 1024,
            libraries=_libraries(app, work),
        )
    )
    for path in root, *root.rglob("*"):  # whatever the builder's umask
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == app / "cybersheet" else 0o644)
    subprocess.run(["dpkg-deb", "--root-owner-group", "-z3", "--build", root, dist], check=True)
    return max(dist.glob(f"cybersheet_{__version__}_*.deb"))


def _libraries(app: Path, work: Path) -> str:
    """The packages that hold what the bundle links to and does not carry."""
    (work / "debian/control").write_text(
        "Source: cybersheet\n\nPackage: cybersheet\nArchitecture: any\n"
    )
    (work / "debian/shlibs.local").write_text(_OLDER_WILL_DO)
    binaries = [app / "cybersheet", *(f for f in app.rglob("*.so*") if not f.is_symlink())]
    found = subprocess.check_output(
        ["dpkg-shlibdeps", "-O", "--warnings=0", f"-l{app / '_internal'}", *binaries],
        cwd=work,
        text=True,
    )
    return found.strip().removeprefix("shlibs:Depends=")
