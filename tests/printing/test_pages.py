import unicodedata

import pytest
from PySide6.QtGui import QColor, QFontDatabase, QPalette

from cybersheet.bundled import bundled
from cybersheet.games.model.sheet import Game
from cybersheet.storage.sheets.samples import sample_sheet
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import griffin, mara, modifier, sheet, vex
from tests.printing.choices import full_sheet
from tests.printing.extremes import EXTREMES, WORDS, portrait
from tests.printing.reading import assert_tidy, lines_as_seen, missing_from


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("blank", [False, True])
def test_an_ordinary_character_is_one_light_page(printed, game, paper, size, blank):
    pdf = printed(sample_sheet(game), paper=paper, blank=blank)
    assert (pdf.sizes, pdf.warnings, pdf.pictures) == ([size], [], [[]])
    assert 0.02 < pdf.ink < 0.1
    assert pdf.path.stat().st_size < 100_000
    assert_tidy(pdf)


def test_a_well_equipped_seven_stats_character_is_one_letter_page(printed):
    equipped = mara(
        player="Sam",
        portrait=portrait(50, 50),
        weapons=[{"name": name, "wound": 2} for name in ("Sword", "Dagger", "Spear")],
        skills={"medicine": 12, "riding": 10, "lore": 9},
        missile_skills={"archery": 11},
        equipment=[{"name": name} for name in ("Rope", "Lantern", "Bedroll")],
    )
    assert len(printed(equipped, paper="letter").pages) == 1


def test_all_text_can_be_searched_for(printed):
    text = "Griffin left after office; TL+60 1:2 fjord Łódź"
    pdf = printed(vex(name=text, notes=text, skills=[{"name": text}]))
    assert "".join(pdf.text.split()).count("".join(text.split())) == 3


def test_a_cybercore_page_is_enough_to_play_from(printed):
    pdf = printed(vex())
    words = [
        "Cyborg · Engineering Core · Rank 3",
        "Fortitude 2 + Mass 3 + Armour 6 + Rank 3",
        "ARC 3, 3 a round",
        "≥ TL+60 Critical Deflect",
        "Grazed full Hits, DR, Quality loss, Bother",
        "Direct Hit",
        "A natural 1–5 is the bottom row, a natural 96+ the top",
        "HITS 19",
        "Blunt 2/4",
        "Quality 4/6",
        "Bane(1)",
        "Trajectory AI Mod (EF +3)",
    ]
    assert (pdf.title, missing_from(pdf, words)) == ("Vex", [])


def test_a_seven_stats_page_is_enough_to_play_from(printed):
    words = [
        "13 Prowess Professional",
        "Walk 35 ft",
        "Parry 10 PRO 13 − wounds 3",
        "Graze Damage modifier −3",
        "loses the next action",
        "bleeds out in 5 minutes",
        "+18, at least 25",
        "Sword 15 (PRO)",
    ]
    assert missing_from(printed(mara()), words) == []


@pytest.mark.parametrize("game", Game)
def test_a_full_sheet_prints_with_its_log_only_if_asked(printed, game):
    full = full_sheet(game)
    words = [full.log.root[0].lines[0], '<b>not bold</b> & "quoted"', "Zażółć, Привет"]
    assert missing_from(printed(full), words) == words[:1]
    pdf = printed(full, log=True)
    assert missing_from(pdf, words) == []
    assert_tidy(pdf)


@pytest.mark.parametrize("case", EXTREMES)
def test_nothing_is_cut_off_or_overlaps(printed, case):
    sheets, words = EXTREMES[case]
    for extreme in sheets:
        pdf = printed(extreme)
        assert_tidy(pdf)
        if case == "one word":  # page heads interrupt it
            assert pdf.text.count("W") >= 6_000
            assert "end" in pdf.pages[-1]
        else:
            assert missing_from(pdf, words) == []


def test_further_pages_are_numbered_and_named(printed, character):
    pdf = printed(long := sheet(character, notes=" ".join(WORDS)))
    assert len(pdf.pages) > 2
    for number, page in enumerate(pdf.pages, 1):
        assert page.startswith(long.name)
        assert page.endswith(f"Page {number} of {len(pdf.pages)}")
    assert [word for word in pdf.text.split() if word[0] + word[-1] == "wx"] == WORDS


@pytest.mark.parametrize(("width", "height"), [(3000, 3000), (2000, 100), (100, 400)])
def test_a_portrait_keeps_its_frame_and_proportions(printed, width, height):
    [[(left, bottom, right, top)]] = printed(vex(portrait=portrait(width, height))).pictures
    assert max(right - left, top - bottom) == pytest.approx(48, abs=0.1)
    assert (right - left) / (top - bottom) == pytest.approx(width / height, rel=0.05)


def test_a_damaged_portrait_costs_a_warning(printed):
    assert "portrait is damaged" in printed(vex(portrait=portrait(50, 50)[:40])).warnings[0]


@pytest.mark.parametrize(
    ("system", "text"), [("Cyrillic", "Привет"), ("Arabic", "مرحبا"), ("Japanese", "こんにちは")]
)
def test_other_scripts_print_where_there_is_a_font(printed, system, text):
    if not QFontDatabase.families(getattr(QFontDatabase.WritingSystem, system)):
        pytest.skip(f"no {system} font is installed")
    pdf = printed(vex(notes=text))
    assert pdf.warnings == []
    assert set(text) <= set(unicodedata.normalize("NFKC", pdf.text))  # Arabic has joining forms


def test_a_missing_glyph_is_reported(printed):
    assert "U+10FFFD" in printed(vex(notes="\U0010fffd")).warnings[0]


def test_marks_are_drawn_unless_the_boxes_are_left_clear(printed):
    hurt = griffin(hits_marked=9, wounds=2, bother=1, prone=True)
    assert printed(griffin(hits_marked=9)).ink > printed(griffin()).ink
    assert printed(hurt, clear=True).grey == printed(griffin()).grey
    assert printed(mara(), clear=True).grey == printed(mara(wounds=[])).grey


def test_the_theme_does_not_reach_the_page(printed, qapp):
    before, palette = printed(vex()).grey, qapp.palette()
    qapp.setPalette(QPalette(QColor("black")))
    after = printed(vex()).grey
    qapp.setPalette(palette)
    assert after == before


def test_a_control_character_is_left_off_the_page(printed):
    pdf = printed(vex(notes="be\x02fore"))
    assert ("before" in pdf.text, pdf.warnings) == (True, [])


@pytest.mark.parametrize("name", ["doc", "koda", "vex"])
def test_each_of_the_sample_squad_fits_one_page(printed, name):
    [member] = open_file(bundled(f"resources/samples/{name}.json")).sheets
    assert len(printed(member, paper="letter").pages) == 1


def test_a_cybercore_page_has_roles_move_abilities_and_large_pools(printed):
    pdf = printed(
        vex(
            move=3,
            roles={"trauma_surgeon": True},
            pools=[{"name": "XP", "current": 12_500, "max": 9_999_999}],
            further_stats=[{"name": "Credits", "value": -1_250_000}],
            weapons=[{"name": "Pistol", "bonus": 10, "uses": {"current": 4, "max": 6}}],
            feats=[{"name": "Overclock", "pool": "XP", "cost": 2}],
            consumables=[{"name": "Kit", "treats_wound": True}],
        ),
        paper="letter",
    )
    words = [
        "Trauma Surgeon",
        "move 3",
        "XP left (of 9,999,999) 12500",
        "Credits -1250000",
        "Pistol +10, 4 of 6 uses",
        "Overclock costs 2 XP",
        "Kit × 1 (a Wound)",
    ]
    assert (len(pdf.pages), missing_from(pdf, words)) == (1, [])
    assert_tidy(pdf)


def test_a_seven_stats_page_has_skills_days_left_and_a_maimed_part(printed):
    hurt = mara(
        skills={"medicine": 12},
        aim=2,
        wounds=[{"severity": "deep", "tended": True, "days_passed": 3}],
        maimings=[{"difficulty": 16, "part": "left hand"}],
        coma={"difficulty": 20, "stun_score": 11, "die": 100, "days": 40, "days_passed": 3},
        table={"difficulties": "fixed"},
    )
    words = ["Medicine 12", "Aim taken: +2", "heals in 4 days", "Left hand", "after 37 days"]
    assert missing_from(printed(hurt), [*words, "difficulties are fixed"]) == []


def test_a_line_breaks_a_sum_only_before_a_sign(printed):
    path = printed(vex(modifiers=[modifier("ef", 3, source="Long scope")])).path
    assert any("+Longscope3" in line and "Reflex3+Long" not in line for line in lines_as_seen(path))


@pytest.mark.parametrize("game", Game)
def test_a_blank_sheet_has_nothing_of_the_character_that_it_was_asked_from(printed, game):
    assert (
        printed(full_sheet(game), blank=True).text == printed(sample_sheet(game), blank=True).text
    )


@pytest.mark.parametrize("game", Game)
def test_all_that_the_player_has_named_is_on_paper(printed, game):
    def names(value):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if key in ("name", "note", "player", "origin", "source") and each:
                yield each
            elif isinstance(each, dict | list) and key not in ("recent_attacks", "from_pack"):
                yield from names(each)

    full = full_sheet(game)
    assert missing_from(printed(full), set(names(full.model_dump(mode="json")))) == []


def test_a_blank_sheets_factors_are_lines_to_write_on(printed):
    pdf = printed(vex(), blank=True)
    assert missing_from(pdf, ["ARMOUR · AF ___", "DODGE · DF ___", "EVADE · EF ___"]) == []
