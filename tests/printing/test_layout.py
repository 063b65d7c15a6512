"""What comes first on a page, what stays apart, and what can be read."""

import re

import pytest

from cybersheet.games.model.sheet import Game
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import mara, modifier, sheet, values, vex
from tests.pdfs import Pdf
from tests.printing.choices import full_sheet
from tests.printing.extremes import ITEMS
from tests.printing.marks import Marks
from tests.printing.readers import fields_of, in_pdfium, taps
from tests.printing.reading import assert_tidy, letters, lines_as_seen, missing_from
from tests.printing.test_squads import export
from tests.squads import squad_of

pytestmark = pytest.mark.usefixtures("qapp")

CONSUMABLES = ["Hot Patch", "Trauma kit", "Stim", "Frag grenade", "Smoke bomb", "Repair foam"]
ARMED = {
    "consumables": [{"name": name, "count": 3} for name in CONSUMABLES],
    "feats": [
        {"name": "Overclock", "bonus": 10, "uses": {"current": 2, "max": 3}, "recharge": "fight"},
        {"name": "Steady hands", "bonus": 5},
        {"name": "Second wind", "bonus": 15, "note": "when cornered"},
    ],
    "weapons": [{"name": "Rail pistol", "bonus": 20, "hits": 4, "type": "pierce"}],
    "modifiers": [modifier("df", 10, source="Haze", rounds=3, rounds_left=2)],
}


@pytest.mark.parametrize("equipment", [[], ITEMS])
def test_the_first_page_has_what_a_fight_needs_and_says_it_once(printed, equipment):
    pdf = printed(vex(**ARMED, equipment=[{"name": each} for each in equipment]), paper="letter")
    needed = [
        "Rail pistol 4 Pierce, +20",
        "Overclock +10, 2 of 3 uses, refills each fight",
        "Steady hands +5",
        "Second wind +15 when cornered",
        "Haze (DF +10, 2 rounds left)",
        *CONSUMABLES,
    ]
    assert [each for each in needed if each not in pdf.pages[0]] == []
    assert [each for each in needed if pdf.text.count(each) > 1] == []
    assert_tidy(pdf)


def test_weapons_skills_and_feats_are_together_whether_or_not_they_have_figures(printed):
    skills = [{"name": "Hack", "bonus": 15, "note": "Locks."}, {"name": "Streetwise"}]
    pdf = printed(vex(weapons=ARMED["weapons"], skills=skills, feats=[{"name": "Lucky"}]))
    assert (
        "WEAPONS Rail pistol 4 Pierce, +20 SKILLS Hack +15 Locks. Streetwise FEATS Lucky"
        in pdf.text
    )


def test_seven_stats_weapons_and_skills_are_together(printed):
    pdf = printed(
        mara(
            weapons=[{"name": "Axe", "wound": 3}],
            skills={"medicine": 12},
            missile_skills={"archery": 11},
        )
    )
    assert "wound +3 SKILLS Sword 15 (PRO) · Archery 11 (missile) · Medicine 12" in pdf.text


def test_each_seven_stats_wound_has_a_line_of_its_own(printed):
    pdf = printed(mara(wounds=[{"severity": "flesh", "note": note} for note in ("ear", "toe")]))
    seen = [line for line in lines_as_seen(pdf.path) if "Fleshwound(" in line]
    assert seen == [f"Fleshwound({x}):Untended,healsinaboutaday" for x in ("ear", "toe")]


def test_what_has_no_boxes_is_still_listed(printed):
    spent = vex(
        consumables=[{"name": "Flare", "count": 0}],
        tricks=[{"name": "Hotwire"}],
        modifiers=[modifier("df", 10, source="Haze", rounds=3, active=False)],
    )
    words = ["Used up Flare", "Tricks Hotwire", "Haze (DF +10, for 3 rounds, off)"]
    assert missing_from(printed(spent), words) == []


def test_seven_stats_weapons_come_before_a_long_list_of_skills(printed):
    skilled = mara(
        skills={f"lore of {each} " * 4: 9 for each in ITEMS[:40]}, weapons=[{"name": "Glaive"}]
    )
    assert "Glaive Melee" in printed(skilled, paper="letter").pages[0]


def test_an_epitaph_ends_its_line(printed):
    pdf = printed(vex(wounds=7, ending="heroic", epitaph="Held the door."))
    assert "Heldthedoor." in lines_as_seen(pdf.path)


def test_blank_lines_after_the_notes_add_no_page(printed, character):
    assert len(printed(sheet(character, notes="Owes 40." + "\n \n" * 60)).pages) == 1


def test_the_blank_sheet_has_boxes_for_pools(printed):
    pdf = printed(vex(), blank=True, fillable=True, paper="letter")
    assert {"Pool 1 box 1", "Pool 4 box 5"} <= {tip for _, tip, _, _ in fields_of(pdf.path)}


@pytest.mark.parametrize("game", Game)
def test_small_type_is_black_and_no_less_than_seven_and_a_half_points(printed, game):
    pdf = printed(full_sheet(game), log=True, fillable=True)
    every = [each for page in range(len(pdf.pages)) for each in letters(pdf.path, page)]
    assert min(each.size for each in every) == pytest.approx(7.5, abs=0.05)
    assert all(each.is_black for each in every)


def test_a_roster_of_eight_has_boxes_for_dr_which_come_home(tmp_path):
    squad = squad_of(tmp_path, *[values("vex")] * 8, threats=values("squad")["threats"])
    plain = export(squad, "--roster", "--paper", "letter")
    blunt = [run for label, run in Marks(plain).runs if label.endswith("Blunt 2/4")]
    assert (blunt, len(Pdf(plain).pages)) == (["xx.."] * 8, 1)
    form = in_pdfium(export(squad, "--roster", "--fillable"), taps("Blunt DR", 3))
    assert [each.suit.dr["blunt"].current for each in open_file(form).sheets] == [1, *[2] * 7]


@pytest.mark.parametrize("name", ["שרה כהן", "ليلى حسن"])
def test_a_name_that_runs_from_the_right_leaves_the_english_in_order(printed, name):
    named = vex(
        name=name,
        modifiers=[modifier("af", 7, source=name)],
        consumables=[{"name": name, "count": 2, "treats_wound": True}],
    ).but(
        log=[full_sheet(Game.CYBERCORE).log.root[0].but(title=f"{name} is hit", summary="3 Hits")]
    )
    pdf = printed(named, log=True)
    seen = [line for page in range(len(pdf.pages)) for line in lines_as_seen(pdf.path, page)]
    text = re.sub("[\u0590-\u06ff\ufb50-\ufeff]+", "NAME", "\n".join(seen))
    assert [x for x in ("NAMEishit.3Hits", "NAME×2", "NAME7") if x not in text] == []


@pytest.mark.parametrize(
    ("notes", "seen"), [("אלף 40!", "!40ףלא"), ("שרה owes us 40!", "הרשowesus40!")]
)
def test_notes_run_the_way_that_most_of_their_words_do(printed, notes, seen):
    assert seen in "".join(lines_as_seen(printed(vex(notes=notes)).path))


def test_a_note_from_the_right_stands_on_the_right_and_a_name_does_not(printed):
    journal = [{"date": "2026-03-01", "title": "ב", "text": "ג"}]
    pdf = printed(vex(name="ש", notes="ד\n§", journal=journal), chronicle=True)
    drawn = (each for page in range(len(pdf.pages)) for each in letters(pdf.path, page))
    on_the_right = {each.text for each in drawn if each.x > pdf.sizes[0][0] - 60}
    assert on_the_right & set("שדבג§") == set("דבג")


def test_a_sentence_from_the_right_keeps_its_order_after_an_english_name(printed):
    pdf = printed(vex(equipment=[{"name": "Rope", "note": "אב 30 גד, שם לב גם"}]))
    assert "Rope:םגבלםש,דג30בא" in "".join(lines_as_seen(pdf.path))
