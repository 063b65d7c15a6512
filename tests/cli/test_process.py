"""The command as a process of its own."""

import json
import re

import pytest

from tests.characters import CASES, written
from tests.frozen import NEWEST
from tests.pdfs import Pdf
from tests.processes import command, linux_only

NO_DISPLAY = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"))


@linux_only
def test_with_no_display_the_window_says_so():
    run = command(**NO_DISPLAY, XDG_RUNTIME_DIR=None)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "there is no display" in run.stderr


@linux_only
@pytest.mark.parametrize(
    ("variables", "blamed"),
    [
        ({"WAYLAND_DISPLAY": "gone"}, "wayland"),
        ({"QT_QPA_PLATFORM": "wayland", "DISPLAY": "gone"}, "wayland"),
        ({"QT_QPA_PLATFORM": "wayland", "DISPLAY": "gone", "WAYLAND_DISPLAY": "gone"}, "wayland"),
        ({"DISPLAY": "gone"}, "x"),
        ({"QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": "gone"}, "x"),
    ],
)
def test_a_display_that_is_missing_is_not_blamed_on_the_other_kind(tmp_path, variables, blamed):
    run = command(**NO_DISPLAY | variables, XDG_RUNTIME_DIR=str(tmp_path))
    # Where the platform's libraries are not installed, one of those is named instead.
    kinds = {"wayland": r"Wayland|libwayland", "x": r"\bX\b|libxcb|libX11|-x11"}
    assert [kind for kind, words in kinds.items() if re.search(words, run.stderr)] == [blamed]
    assert (run.returncode, run.stderr.count("\n")) == (1, 1), run.stderr


@linux_only
def test_a_library_that_will_not_load_is_named(tmp_path):
    (tmp_path / "libEGL.so.1").touch()
    run = command(LD_LIBRARY_PATH=str(tmp_path))
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "the system library libEGL.so.1" in run.stderr


@linux_only
@pytest.mark.parametrize("game", ["cybercore", "sevenstats"])
def test_a_pdf_is_the_same_with_no_font_installed(tmp_path, game):
    def pages(**variables):
        path = tmp_path / "x.pdf"
        run = command(
            "pdf", NEWEST / f"{game}.json", "--log", "--chronicle", "-o", path, **variables
        )
        assert (run.returncode, run.stderr) == (0, "")
        return Pdf(path).grey

    (fonts := tmp_path / "fonts.conf").write_text("<fontconfig/>")
    assert pages(FONTCONFIG_FILE=str(fonts)) == pages()


@linux_only
def test_a_pdf_needs_no_display_and_follows_only_the_locales_paper(tmp_path):
    def printed(**variables):
        run = command(
            "pdf", CASES / "vex.json", "-o", tmp_path / "x.pdf", **NO_DISPLAY, **variables
        )
        assert (run.returncode, run.stderr) == (0, "")
        return Pdf(tmp_path / "x.pdf")

    british = printed(LC_ALL="en_GB.UTF-8")
    assert (british.sizes, printed(LC_ALL="en_US.UTF-8").sizes) == ([(595, 842)], [(612, 792)])
    assert printed(LC_ALL="tr_TR.UTF-8", QT_SCALE_FACTOR="2").grey == british.grey


@pytest.mark.parametrize("locale", ["de_DE.UTF-8", "tr_TR.UTF-8"])
def test_the_locale_changes_no_number_keyword_or_saved_byte(tmp_path, locale):
    def played(name):
        path = written(tmp_path, "vex", core="ENGINEERING")
        flags = ["--tl", "1200", "--hits", "3", "--type", "PIERCE", "--die", "50"]
        out = command("roll", path, "dodge", *flags, "--apply", "--json", LC_ALL=name).stdout
        return json.loads(out), re.sub(rb'"time": ".*"|"[0-9a-f]{24,}"', b"", path.read_bytes())

    assert played(locale) == played("C.UTF-8")


def test_a_console_without_unicode_gets_plain_signs(tmp_path):
    run = command("show", written(tmp_path, "vex", name="狼"), PYTHONIOENCODING="ascii")
    assert run.stdout.startswith("\\u72fc | Cyborg")
    assert "Rank 3 x 11" in run.stdout


def test_only_the_window_and_pdf_load_qt():
    imports = command("show", CASES / "vex.json", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "pydantic" in imports
    assert "PySide6" not in imports


def test_a_new_process_saves_a_sheet_that_has_a_log(tmp_path):
    """One that has made no entry of its own has not yet built that model's serializer."""
    path = written(tmp_path, "griffin", log=[{"title": "Grazed"}])
    assert command("next-round", path).returncode == 0
    assert json.loads(path.read_bytes())["log"][0]["title"] == "Grazed"
