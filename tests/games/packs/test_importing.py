import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.catalogue import new_pack, pack_rules_of
from cybersheet.games.model.sheet import Game
from cybersheet.games.packs.importing import RowStatus
from tests.packs import SUITS, WEAPONS, pack_of, read


def problems_in(text, shelf="weapons"):
    return [(p.row, p.column, p.text) for row in read(text, shelf)[0] for p in row.problems]


def only(text, shelf, pack=None):
    [entry] = pack_of(pack, **{shelf: text}).shelf(shelf)
    return entry


def test_a_weapon_has_each_of_its_columns_and_any_other_joins_the_note():
    header = " weapon ,Damage type,DAMAGE,Bonus,Adds,Ammo,Refill,Pool,Cost,Effects,Notes,Range"
    row = 'Arc Pistol,thermal,2.0,+15,"Agility + rank",6,each Stim Break,Grind,2,AF +1,Hums.,20 m'
    gun = only(f"{header}\n{row}", "weapons")
    assert gun.figures == (
        "2 Thermal, +15 + Agility + Rank, 6 of 6 uses, refills each Stim Break, costs 2 Grind"
    )
    assert (gun.modifiers[0].words, gun.note) == ("AF +1", "Hums. Range: 20 m")


def test_cost_without_a_pool_is_a_price_for_the_note():
    knife = only("Name,Cost\nKnife,50 cr", "weapons")
    assert (knife.cost, knife.note) == (1, "Cost: 50 cr")


def test_the_other_cybercore_shelves_have_their_columns():
    patch = only("Name,Heals,Repairs,treats a wound\nPatch,2,TRUE,x", "consumables")
    assert (patch.heals, patch.repairs, patch.treats_wound) == (2, True, True)
    assert only("Origin,Mass,Reflexes,Agility\nOm,0,2,-", "origins").stats == {
        "mass": 0,
        "reflex": 2,
    }
    header = "Threat,Threat Level,Damage,Attacks,Radius,MaxHITS,Slash DR,Acid DR"
    husk = only(f"{header}\nHusk,55,3 Slash,2,1,9,2,1", "threats")
    assert (husk.figures, husk.max_hits) == ("TL 55 · 3 Slash · blast 1 · 2 a round", 9)
    assert husk.dr_figures == "Slash 2, Acid 1"


def test_seven_stats_has_its_own_columns():
    empty = new_pack(Game.SEVENSTATS)
    bow = only(
        "Name,Kind,Skill,Stun,Wound,Unskilled\nBow,MISSILE,archery,-1,3,−5", "weapons", empty
    )
    assert (bow.kind, bow.skill, bow.stun, bow.wound, bow.unskilled) == (
        "missile",
        "archery",
        -1,
        3,
        -5,
    )
    mail = only("Armor,Stun,Wound,Weight\nMail,1,4,9 kg", "armour", empty)
    assert (mail.stun, mail.wound, mail.worn, mail.note) == (1, 4, False, "Weight: 9 kg")


@pytest.mark.parametrize("cell", ["", "-", "—", "NA", "n/a", "None", "\u00a0"])
def test_these_cells_are_nothing(cell):
    knife = only(f"Name,Bonus,Hits,Range\nKnife,{cell},{cell},{cell}", "weapons")
    assert (knife.bonus, knife.hits, knife.note) == (None, None, "")


@pytest.mark.parametrize(
    "cell",
    [
        "2d6",
        "2d6 Slash",
        "3-6",
        "3 - 6",
        "2026-03-06",
        "3-Jun",
        "3 June",
        "2.5",
        "lots",
        "#REF!",
        "3.000",
    ],
)
def test_a_number_is_never_guessed(cell):
    [(row, column, text)] = problems_in(f"Name,Damage\n\nKnife,{cell}")
    assert (row, column) == (3, "Damage")
    assert cell.split()[0] in text


def test_each_kind_of_problem_names_its_row_and_column():
    text = "Name,Damage,Type,Bonus\nA,1,,,oops\n,2\nB,1\nb,2\nC,3 Slash,Blunt\nD,1,,1000\nB,1"
    assert problems_in(text) == [
        (2, None, "This row has too many cells: “oops” is beyond the last header."),
        (3, "Name", "This row has no name."),
        (5, "Name", "“b” is also in row 4, and the two rows differ."),
        (6, "Type", "“Blunt” differs from the Slash beside the Hits."),
        (7, "Bonus", "1000 is too high: the most is 999."),
    ]
    assert [each.name for each in read(text, "weapons")[1].weapons] == ["B"]
    assert problems_in("Name,Blunt\nCoat,2", "suits") == [
        (2, "Class", "Each suit needs its Class, and this row has none.")
    ]


def test_titles_and_a_repeated_header_are_passed_over():
    page = "Weapon\nName,Bonus\n{},1\n"
    pack = pack_of(weapons=page.format("A") + ",\n" + page.format("B") + "Total,2")
    assert [each.name for each in pack.weapons] == ["A", "B"]


@pytest.mark.parametrize(
    "table",
    [
        "\tName\tBonus\n\tArc Pistol\t20\n\tTotal\t20",
        "Name,,Bonus\nArc Pistol,,20\nTotal,,20",
        "| Name | Bonus |\n| - | - |\n| Arc Pistol | 20 |\n| Total | 20 |",
    ],
)
def test_an_empty_column_changes_nothing(table):
    old = pack_of(weapons=WEAPONS)
    assert pack_of(old, weapons=table) == pack_of(old, weapons="Name,Bonus\nArc Pistol,20")


def test_a_column_with_no_header_joins_the_note():
    assert pack_of(weapons="Name,,Bonus\nKnife,Rusty,1").weapons[0].note == "Rusty"


def test_importing_again_changes_only_what_differs():
    old = pack_of(weapons=WEAPONS)
    rows, new = read("Name,Bonus,Ammo\narc pistol,20,\nRipsaw,5,\nKnife,,", "weapons", old)
    assert [row.status for row in rows] == [RowStatus.CHANGED, RowStatus.UNCHANGED, RowStatus.NEW]
    gun, saw, _ = new.revised_since(old).weapons
    assert (gun.id, gun.revision, saw) == (old.weapons[0].id, 2, old.weapons[1])
    assert (gun.bonus, gun.uses.max, gun.damage, gun.note) == (20, 0, "2 Thermal", "Range: 20 m")
    assert pack_of(old, weapons="Name,Weight\nArc Pistol,1").weapons[0].note == "Weight: 1"


def test_an_emptied_dr_goes_and_one_with_no_column_stays():
    shell = pack_of(pack_of(suits=SUITS), suits="Name,Acid DR,Slash\nRiot Shell,,").suits[0]
    assert {name: dr.max for name, dr in shell.dr.items()} == {"blunt": 6, "slash": 0}


def test_a_pack_has_room_for_five_thousand():
    full = pack_of(equipment="\n".join(["Name", *(f"Thing {n}" for n in range(5_000))]))
    with pytest.raises(Refusal, match="5,000 entries, and this makes 5,001"):
        read("Name\nOne more", "feats", full)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Weapon", "weapons"),
        ("Nightjar - FEATS (2)", "feats"),
        ("armor", "suits"),
        ("Sheet1", None),
    ],
)
def test_a_shelf_is_known_by_its_name(name, key):
    assert getattr(pack_rules_of(Game.CYBERCORE).shelf_named(name), "key", None) == key


def test_a_suits_dr_is_in_the_books_order_whatever_that_of_the_columns():
    coat = only("Acid DR,Grav,Blunt,Class,Name\n1,2,3,Light,Coat", "suits")
    assert list(coat.dr) == ["blunt", "grav", "acid"]


def test_a_weapons_headers_may_be_in_a_gms_shorthand():
    assert only("Weapon,Dmg,Dmg Type,To hit\nShiv,2,slash,+5", "weapons").figures == "2 Slash, +5"
