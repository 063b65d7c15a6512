"""A PDF holds what it shows. Every text of a full sheet is replaced by a marker of its own."""

import base64
import json
import re

import pypdf
import pytest
from pydantic import BaseModel

from cybersheet.cli import main
from cybersheet.games.model.sheet import Game
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import save_sheet, vex
from tests.frozen import NEWEST
from tests.pdfs import Pdf
from tests.pictures import SECRET, encoded, picture, red_corner, stored

NOT_FREE_TEXT = {
    "dice",
    "left_out",
    "portrait",
    "path",
    "id",
    "other_ids",
    "ancestry",
    "date",
    "left_out_of",
    "withdrawn",
    "symbol",
}
NEVER = r"editor_schema|recent_attacks"
LOG, NOTES = r"log\.", r"notes|.*\.note$"
# What a roster's line prints, and what its figures are worked out from.
ON_A_ROSTER = {
    Game.CYBERCORE: r"name|conditions|pools|consumables|(armour|modifiers)(?!.*note)|table"
    r"|(equipment|weapons|feats)\.0\.(name|modifiers)",  # those with standing effects
    Game.SEVENSTATS: r"name|weapons|armour|maimings|losses|table",
}


def marked(value, place, markers):
    """The value with its texts marked. `markers` gets the place of each."""
    if type(value) is str and place.rpartition(".")[2] not in NOT_FREE_TEXT:
        markers[marker := f"zq{len(markers):03}x"] = place
        return marker
    if isinstance(value, tuple) and place not in NOT_FREE_TEXT:
        return [marked(each, f"{place}.{n}", markers) for n, each in enumerate(value)]
    if place in ("log", "journal", "chronicle"):
        return marked(value.root, place, markers)
    if isinstance(value, BaseModel) and place not in NOT_FREE_TEXT:
        return value.but(**{k: marked(v, f"{place}.{k}".lstrip("."), markers) for k, v in value})
    if place in ("skills", "missile_skills"):
        return {marked(name, place, markers): score for name, score in value.items()}
    return value


def all_that_is_in(path):
    """Every object and stream, unpacked, and the text of the pages."""
    reader = pypdf.PdfReader(path)
    objects = [reader.get_object(number) for number in reader.xref[0]]
    streams = (each.get_data() for each in objects if hasattr(each, "get_data"))
    return f"{objects}{b''.join(streams).decode('latin-1')}{Pdf(path).text}".lower()


@pytest.fixture
def squad(tmp_path, qapp, game):
    """Of two full sheets, with the places of each file's markers."""
    markers = {}
    for name in "first", "second":
        full = marked(open_file(NEWEST / f"{game}.json").sheets[0], "", markers)
        save_sheet(tmp_path / f"{name}.json", full.but(portrait=stored(picture("jpeg"))))
    half = len(markers) // 2
    own = open_file(NEWEST / f"{game}-squad.json").sheets[0]
    own = marked(own.but(members=[{"path": "first.json"}, {"path": "second.json"}]), "", markers)
    save_sheet(tmp_path / "squad.json", own)
    items = list(markers.items())
    return dict(items[:half]), dict(items[half : 2 * half]), dict(items[2 * half :])


def places_in(path, markers):
    content = all_that_is_in(path)
    assert SECRET.lower() not in content
    return {place for marker, place in markers.items() if marker in content}


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize(
    ("flags", "omitted"),
    [
        ("", f"{NEVER}|{LOG}"),
        ("--fillable", f"{NEVER}|{LOG}"),
        ("--log", NEVER),
        ("--no-notes", f"{NEVER}|{LOG}|{NOTES}"),
        ("--backup", "nothing"),
    ],
)
def test_a_sheet_holds_all_that_it_may_and_no_more(squad, tmp_path, flags, omitted):
    markers, out = squad[0], tmp_path / "out.pdf"
    assert main(["pdf", str(tmp_path / "first.json"), "-o", str(out), *flags.split()]) == 0
    assert places_in(out, markers) == {p for p in markers.values() if not re.match(omitted, p)}


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("flags", ["--roster", "--roster --fillable --log"])
def test_a_roster_holds_only_its_lines(squad, tmp_path, game, flags):
    out = tmp_path / "out.pdf"
    assert main(["pdf", str(tmp_path / "squad.json"), "-o", str(out), *flags.split()]) == 0
    places = places_in(out, squad[0] | squad[1])
    assert "name" in places
    assert [place for place in places if not re.match(ON_A_ROSTER[game], place)] == []
    assert not any(re.match(NOTES, place) for place in places_in(out, squad[2]))
    assert [sheet.portrait for sheet in open_file(out).sheets] == [None, None]


@pytest.mark.parametrize("game", Game)
def test_a_roster_keeps_what_its_figures_are_worked_out_from(squad, tmp_path, game, capsys):
    def figures(path):
        capsys.readouterr()
        assert main(["show", str(path), "--json"]) == 0
        shown = json.loads(capsys.readouterr().out)
        ratings = list(shown.get("ratings", {}).values())
        return ratings, [shown.get(key) for key in ("af", "df", "ef", "hits", "dr", "state")]

    main(["pdf", str(tmp_path / "squad.json"), "--roster", "-o", str(out := tmp_path / "a.pdf")])
    assert figures(out) == figures(tmp_path / "first.json")


@pytest.mark.parametrize("game", Game)
def test_each_members_pdf_holds_nothing_of_the_others(squad, tmp_path):
    out = tmp_path / "forms"
    assert main(["pdf", str(tmp_path / "squad.json"), "-o", str(out), "--each", "--fillable"]) == 0
    for path, own, other in zip(sorted(out.iterdir()), squad[:2], squad[1::-1], strict=True):
        assert ("notes" in places_in(path, own), places_in(path, other | squad[2])) == (True, set())


@pytest.mark.parametrize(
    "flags",
    ["--backup --no-notes", "--backup --no-attach", "--each --roster", "--each"],
)
def test_flags_that_are_at_odds_write_nothing(tmp_path, flags):
    save_sheet(path := tmp_path / "vex.json", vex())
    assert main(["pdf", str(path), "-o", str(tmp_path / "out"), *flags.split()]) == 2
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_a_stored_portrait_goes_out_as_its_pixels_alone(printed, kind):
    def inside(data):
        pdf = printed(vex(portrait=stored(data)), backup=True)
        assert SECRET.lower() not in all_that_is_in(pdf.path)
        return base64.b64decode(json.loads(pdf.attachments[0])["portrait"])

    assert inside(picture(kind)) == inside(encoded(kind)) == encoded(kind)
    assert red_corner(inside(picture(kind, orientation=6))) == ("top right", 20)
