"""`cybersheet chronicle`, and the chronicle in a PDF."""

import json

import pytest

from cybersheet.games.model.chronicle import CHRONICLE_LENGTH
from cybersheet.games.model.log import LOG_LENGTH
from tests.characters import written
from tests.pdfs import Pdf
from tests.squads import written_squad

PAST = {
    "journal": [{"date": "2026-03-04", "title": "Straße", "text": "Ask @here\n\n*why*"}],
    "chronicle": [{"date": "2026-03-01", "kind": "mission", "title": "Low Tide"}],
    "log": [{"time": "2026-03-02T20:00", "title": "Grazed", "lines": ["1 + 2"]}, {"title": "Old"}],
}


def test_entries_come_oldest_first_and_the_log_only_when_asked_for(cybersheet, tmp_path, character):
    path = written(tmp_path, character, **PAST)
    assert [
        list(e.values()) for e in cybersheet("chronicle --log --json", path).json["entries"]
    ] == [
        [None, "log", "Old", ""],
        ["2026-03-01", "mission", "Mission 1: Low Tide", ""],
        ["2026-03-02", "log", "Grazed", "1 + 2"],
        ["2026-03-04", "journal", "Straße", "Ask @here\n\n*why*"],
    ]
    [found] = cybersheet("chronicle --log --search STRASSE --json", path).json["entries"]
    assert found["kind"] == "journal"
    assert cybersheet("chronicle", path).out == (
        f"# {character.capitalize()}\n\n## Mission 1: Low Tide\n*1 March 2026*\n\n"
        "**Straße** · *4 March 2026*\n> Ask @\u200bhere\n> \n> \\*why\\*\n"
    )


def test_a_roll_that_is_saved_writes_its_fall_even_when_the_log_is_full(cybersheet, tmp_path):
    path = written(tmp_path, "griffin", log=[{"title": "Old"}] * LOG_LENGTH)
    run = cybersheet("roll", path, "armour --tl 90 --hits 40 --type slash --die 20 --apply")
    assert (run.code, "without being logged" in run.err) == (0, True), run.err
    [fall] = cybersheet("chronicle --json", path).json["entries"]
    assert (fall["kind"], fall["title"]) == ("fall", "Went DOWN; first Wound")


def test_a_pdf_prints_and_carries_the_chronicle_only_when_asked(cybersheet, tmp_path, qapp):
    path, out = written(tmp_path, "griffin", ending="epic", **PAST), tmp_path / "out.pdf"
    for flag, asked in ("", False), ("--chronicle", True):
        assert cybersheet("pdf", path, "-o", out, flag).code == 0
        pdf = Pdf(out)
        inside = json.loads(pdf.attachments[0])
        found = "*why*" in pdf.pages[-1], "EPIC ENDING" in pdf.pages[0], bool(inside["journal"])
        assert found == (asked,) * 3


def test_a_roster_prints_the_squads_chronicle_and_no_members(cybersheet, tmp_path, qapp):
    secret = [{"date": "2026-01-01", "text": "A secret"}]
    path, out = written_squad(tmp_path, {"vex": {"journal": secret}}, **PAST), tmp_path / "out.pdf"
    assert cybersheet("pdf", path, "--roster --chronicle -o", out).code == 0
    pdf = Pdf(out)
    assert ("Low Tide" in pdf.pages[-1], b"A secret" in pdf.attachments[0]) == (True, False)


def test_search_ignores_accents_and_the_kind_of_apostrophe(cybersheet, tmp_path):
    entries = [{"date": "2026-03-04", "title": title} for title in ("Zoë", "A café", "It’s late")]
    path = written(tmp_path, "griffin", journal=entries)
    for typed, entry in zip(("zoe", "cafe", "it's"), entries, strict=True):
        [found] = cybersheet(f"chronicle --json --search {typed}", path).json["entries"]
        assert found["title"] == entry["title"]


@pytest.mark.parametrize("command", ["show", "chronicle"])
def test_a_name_cannot_turn_the_terminals_line_round(cybersheet, tmp_path, character, command):
    out = cybersheet(command, written(tmp_path, character, name="Vex\u202e\u2067")).out
    assert (r"Vex\u202e\u2067" in out, "\u202e" in out) == (True, False)


def test_a_fall_that_a_full_chronicle_has_no_room_for_is_told_of(cybersheet, tmp_path):
    full = [{"id": f"{n}", "date": "2026-01-01", "kind": "fall"} for n in range(CHRONICLE_LENGTH)]
    path = written(tmp_path, "griffin", chronicle=full)
    run = cybersheet("roll", path, "armour --tl 90 --hits 40 --type slash --die 20 --apply")
    assert (run.code, "Griffin’s chronicle is full, at 5,000 entries" in run.err) == (0, True)
