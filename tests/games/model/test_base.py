"""The models that both games are made of, and editing one by its path."""

import pytest

from cybersheet.common.keywords import folded, respelt
from cybersheet.common.refusal import Refusal
from cybersheet.games.catalogue import new_squad, rules_of, sheet_schema
from cybersheet.games.cybercore.model.gear import ArmourClass
from cybersheet.games.cybercore.model.modifiers import Target
from cybersheet.games.model import editing
from cybersheet.games.model.base import Entry, Gauge, rekeyed
from cybersheet.games.model.sheet import Game, portrait_of
from tests.characters import griffin, suit


def test_putting_changes_one_value_among_its_neighbours():
    sheet = griffin(armour=[suit(keys={"worn": False}, slash=n, blunt=1) for n in (2, 3, 4)])
    path = "armour", 1, "dr", "slash", "current"
    after = editing.put(sheet, path, 0)
    assert [each.current_dr("slash") for each in after.armour] == [2, 0, 4]
    assert editing.put(after, path, editing.get(sheet, path)) == sheet
    with pytest.raises(Refusal, match="above max"):
        editing.put(sheet, path, 4)


def test_removing_and_moving():
    items = tuple("abcd")
    assert editing.without(items, 1) == tuple("acd")
    assert (editing.moved(items, 0, 2), editing.moved(items, 3, 1)) == (
        tuple("bcad"),
        tuple("adbc"),
    )


def test_a_forms_bounds_are_the_files():
    assert editing.bounds(griffin(), "rank") == (1, 10)


@pytest.mark.parametrize(
    ("before", "new_max", "current"),
    [
        ((0, 0), 5, 5),
        ((6, 6), 8, 8),
        ((2, 4), 6, 4),
        ((3, 4), 2, 1),
        ((0, 4), 6, 0),
        ((1, 6), 3, 0),
    ],
)
def test_a_new_max_keeps_what_was_spent(before, new_max, current):
    gauge = Gauge(current=before[0], max=before[1])
    assert gauge.with_max(new_max) == Gauge(current=current, max=new_max)


def test_keys_and_keywords_are_read_in_any_case_and_either_spelling():
    assert folded("  Hot \n PATCH ") == "hot patch"
    assert (respelt(" Armor"), respelt("REFLEXES")) == ("armour", "reflex")
    assert (ArmourClass(" HEAVY"), Target("Max_Wounds")) == (ArmourClass.HEAVY, Target.MAX_WOUNDS)
    assert rekeyed({"Slash ": 1, "ACID": 2}) == {"slash": 1, "acid": 2}
    with pytest.raises(ValueError, match='"slash" is given twice'):
        rekeyed({"Slash": 1, "slash": 2})
    for word in "lite", 3:
        with pytest.raises(ValueError, match="not a valid"):
            ArmourClass(word)


def test_an_unknown_key_fails_loudly():
    with pytest.raises(TypeError, match="Entry has no field nme, nte"):
        Entry().but(nte="", nme="", name="")
    with pytest.raises(Refusal, match=r'"nme".*"name"'):
        Entry.checked(nme="")


def test_true_is_no_number():
    with pytest.raises(Refusal, match="current: must be a whole number, not true"):
        Gauge.checked(current=True, max=1)


def test_an_entry_reads_as_the_parts_that_it_has():
    entries = Entry(name="Rope", note="long"), Entry(name="Rope"), Entry(note="long")
    assert list(map(str, entries)) == ["Rope: long", "Rope", "long"]


@pytest.mark.parametrize("game", Game)
def test_each_game_has_its_own_sheet_and_squad(game):
    sheet, squad = rules_of(game).new_sheet(), new_squad(game)
    assert (sheet.game, squad.game, portrait_of(squad)) == (game, game, None)
    assert portrait_of(sheet.but(portrait="AAAA")).root == "AAAA"
    schema = sheet_schema()
    for model in type(sheet), type(squad):
        assert {"$ref": f"#/$defs/{model.__name__}"} in schema["anyOf"]
        assert model.__name__ in schema["$defs"]
    assert schema["$schema"].startswith("https://json-schema.org/")
