"""A bundle gets the notices of what is in it, or the build stops."""

import json
import re
from pathlib import Path

import notices
import pytest
from notices import table, wheels

ELF, PE, MACH_O = b"\x7fELF", b"MZ\x90\0", b"\xca\xfe\xba\xbe"


@pytest.fixture
def texts(tmp_path):
    """What fetch_notices.py leaves, with each notice's name for its text."""
    folder = tmp_path / "texts"
    for name, notice in table.NOTICES.items():
        (source := folder / name / notice.sources[0].name).mkdir(parents=True)
        (source / "LICENSE").write_text(name)
    for name in notices.GNU_LICENCES:
        (folder / name).write_text(name)
    return folder


@pytest.fixture
def gathered(tmp_path, texts):
    def gather(files, modules=()):
        (inner := tmp_path / "bundle/_internal").mkdir(parents=True)
        for name, content in files.items():
            (inner / name).parent.mkdir(exist_ok=True)
            (inner / name).write_bytes(content)
        notices.write(inner.parent, modules, texts, texts)
        return inner.parent / "licences"

    return gather


def test_a_library_brings_the_notices_of_what_is_compiled_into_it(gathered):
    licences = gathered({"libqtiff.so": ELF, "sample.json": b"{}"})
    assert (licences / "libtiff/libtiff/LICENSE").read_text() == "libtiff"
    assert (licences / "libjpeg-turbo").is_dir()
    assert not (licences / "libwebp").exists()


def test_the_readme_names_every_folder_and_no_other(gathered):
    licences = gathered({"Qt6Gui.dll": PE, "VCRUNTIME140.dll": PE}, ["pypdf", "PySide6"])
    readme = (licences / "README.txt").read_text("utf-8")
    named = {name.rstrip(".") for name in re.findall(r"licences/(\S+)", readme)}
    assert named == {folder.name for folder in licences.iterdir() if folder.is_dir()}
    assert "licences/harfbuzz\n    HarfBuzz.\n    In Qt6Gui.dll.\n" in readme
    assert "Redistribution" in next(licences.glob("pypdf-*/LICENSE")).read_text("utf-8")


def test_the_icons_and_fonts_bring_their_notices_and_those_of_what_reads_them(gathered):
    readers = dict.fromkeys(("QtSvg.pyd", "_lzma.pyd", "liblzma.dll", "_elementtree.pyd"), PE)
    licences = gathered(readers, ["lucide", "pymupdf_fonts"])
    assert "Lucide Contributors" in next(licences.glob("lucide-*/LICENSE")).read_text("utf-8")
    assert b"OPEN FONT LICENSE" in next(licences.glob("pymupdf*/LICENSE.txt")).read_bytes()
    assert (licences / "xz").is_dir()


def test_the_readme_owns_up_to_this_bundles_gaps_alone(gathered):
    readme = (gathered({"qwindows.dll": PE}) / "README.txt").read_text("utf-8")
    assert [name for name, gap in table.GAPS.items() if gap in readme] == ["wintab"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("libreadline.so.8", ELF),
        ("Qt6Pdf.dll", PE),
        ("QtQuick", MACH_O),
        ("libicuuc.so.80", ELF),
        ("_bz2.pyd", PE),
        ("lib-dynload/_ssl.cpython-311-darwin.so", MACH_O),
        ("PIL/_imaging.cpython-311-x86_64-linux-gnu.so", ELF),
    ],
)
def test_an_unknown_library_stops_the_build(gathered, name, content):
    with pytest.raises(SystemExit, match=re.escape(Path(name).name)):
        gathered({"libQt6Core.so.6": ELF, name: content})


def test_a_text_that_was_not_fetched_stops_the_build(gathered, texts):
    (texts / "harfbuzz/harfbuzz/LICENSE").unlink()
    with pytest.raises(SystemExit, match="harfbuzz: run fetch_notices"):
        gathered({"libQt6Gui.so.6": ELF})


def test_a_module_of_no_package_stops_the_build(gathered):
    with pytest.raises(SystemExit, match="stray: it carries no licence"):
        gathered({}, ["stray"])


def test_a_package_with_no_licence_stops_the_build(gathered, tmp_path, monkeypatch):
    (about := tmp_path / "site/bare-1.0.dist-info").mkdir(parents=True)
    (about / "METADATA").write_text("Name: bare\nVersion: 1.0\n")
    (about / "RECORD").write_text("bare.py,,\nbare-1.0.dist-info/METADATA,,\n")
    (about.parent / "bare.py").touch()
    monkeypatch.syspath_prepend(about.parent)
    with pytest.raises(SystemExit, match=r"bare-1\.0: it carries no licence"):
        gathered({}, ["bare"])


def test_pydantic_cores_own_crates_need_their_texts(gathered):
    with pytest.raises(SystemExit, match="speedate: a crate"):
        gathered({"_pydantic_core.cp311-win_amd64.pyd": PE}, ["pydantic_core"])


def test_a_crate_needs_a_text_unless_it_offers_apache_or_only_builds(tmp_path):
    crates = {
        "has-text": ("MIT", "required"),
        "not-found": ("MIT", "required"),
        "unlisted": ("Zlib", "required"),
        "either": ("MIT OR Apache-2.0", "required"),
        "both": ("(MIT OR Apache-2.0 OR Zlib) AND Unicode-3.0", "required"),
        "builds": ("MIT", "excluded"),
    }
    components = [
        {"name": name, "scope": scope, "licenses": [{"expression": terms}]}
        for name, (terms, scope) in crates.items()
    ]
    (crate_list := tmp_path / "crates.json").write_text(json.dumps({"components": components}))
    texts = """third_party_libraries:
- package_name: has-text
    text: Its terms
- package_name: not-found
    text: NOT FOUND
"""
    assert wheels.crates_without_text(crate_list, texts) == ["not-found", "unlisted", "both"]


def test_the_table_has_no_loose_ends():
    used = {name for names in table.FILES.values() for name in names}
    assert used | {"common-licenses"} == table.NOTICES.keys() ^ table.GAPS.keys()


def test_the_manual_lists_the_same_gaps():
    manual = (Path(__file__).parents[2] / "docs/packages.md").read_text("utf-8")
    section = manual.partition("\n## Notices\n")[2].partition("\n## ")[0]
    assert re.findall(r"^- (.*)", section, re.MULTILINE) == list(table.GAPS.values())
