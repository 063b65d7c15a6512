"""Which row is which, in a squad's fight and on a sheet, and what both keep of a text."""

import pytest

from cybersheet.games.catalogue import new_squad
from cybersheet.games.copies.comparison import Copy, compare
from cybersheet.games.copies.lineage import as_written, digest_of
from cybersheet.games.copies.parts import Pick
from cybersheet.games.cybercore.rules import foes
from cybersheet.games.model.editing import put
from cybersheet.games.model.sheet import Game
from tests.characters import griffin

HUSK = {"name": "Husk", "tl": 40, "hits": 2, "type": "slash", "max_hits": 9}
BOSS = HUSK | {"name": "Boss", "tl": 80}


def both_ways(base, edit_one, edit_other, unpicked=Pick.OURS):
    base = as_written(base)
    one, other = as_written(edit_one(base)), as_written(edit_other(base))
    return [
        compare(ours, Copy(theirs), {digest_of(base): base}.get).merged({}, unpicked)
        for ours, theirs in ((one, other), (other, one))
    ]


def squad(**keys):
    return new_squad(Game.CYBERCORE).but(**keys)


def started(sheet):
    return foes.start_encounter(sheet, {}, foes.new_batch(), sheet.encounters[0]).sheet


def test_a_foe_added_to_an_encounter_stays_when_the_other_copy_starts_a_fight():
    base = squad(encounters=[{"name": "Docks", "foes": [HUSK]}])
    for found in both_ways(
        base, lambda s: put(s, ("encounters", 0, "foes"), [HUSK, BOSS]), started
    ):
        assert [foe.name for foe in found.sheet.encounters[0].foes] == ["Husk", "Boss"]
        assert (len(found.sheet.foes), found.conflicts) == (1, [])


@pytest.mark.parametrize("ids", [("a", "b"), (None, None)])
def test_hits_on_two_foes_both_arrive(ids):
    base = squad(foes=[HUSK | {"name": f"Husk {n}", "id": each} for n, each in enumerate(ids, 1)])
    for found in both_ways(
        base,
        lambda s: put(s, ("foes", 0, "hits_marked"), 3),
        lambda s: put(s, ("foes", 1, "hits_marked"), 5),
    ):
        assert ([foe.hits_marked for foe in found.sheet.foes], found.conflicts) == ([3, 5], [])


@pytest.mark.parametrize("name", "abcdefgh")
def test_a_foe_that_one_side_added_arrives_whatever_the_digests_are(name):
    base = squad(name=name, foes=[HUSK])

    def acted(sheet):
        return put(sheet, ("foes", 0, "acted"), True)

    for found in both_ways(base, lambda s: s.but(foes=[HUSK, BOSS]), acted):
        assert [(f.name, f.acted) for f in found.sheet.foes] == [("Husk", True), ("Boss", False)]


def test_an_encounter_that_both_copies_started_is_not_doubled_unasked():
    for found in both_ways(squad(encounters=[{"foes": [HUSK, HUSK]}]), started, started):
        assert (len(found.sheet.foes), len(found.conflicts)) == (2, 1)


@pytest.mark.parametrize("answer", [Pick.OURS, Pick.THEIRS])
def test_a_row_gone_and_another_come_is_no_rename(answer):
    for found in both_ways(
        griffin(equipment=[{"name": "Rope"}]),
        lambda s: s.but(equipment=[]),
        lambda s: s.but(equipment=[{"name": "Torch"}]),
        answer,
    ):
        assert ([each.name for each in found.sheet.equipment], found.conflicts) == (["Torch"], [])


def test_both_of_notes_with_single_line_breaks_has_what_they_share_once():
    for found in both_ways(
        griffin(notes="Owes Doc.\nHates boats."),
        lambda s: s.but(notes="Owes Doc.\nHates boats.\nMet Kai."),
        lambda s: s.but(notes="Owes Doc.\nHates boats.\nLost a boot."),
        Pick.BOTH,
    ):
        lines = found.sheet.notes.split("\n")
        assert lines[:2] == ["Owes Doc.", "Hates boats."]
        assert sorted(filter(None, lines[2:])) == ["Lost a boot.", "Met Kai."]
