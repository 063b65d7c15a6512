import pytest

from cybersheet.games.cybercore.model.table_rules import Downtime, Restores
from cybersheet.games.cybercore.rules.downtime import downtime_step, take_downtime
from tests.characters import griffin, suit, vex

STIM_BREAK, LOCKDOWN, NEW_MISSION = Downtime


@pytest.mark.parametrize("downtime", Downtime)
def test_it_restores_nothing_until_the_table_says_so_but_a_mission_brings_back_the_aed(downtime):
    sheet = vex(aed_used=True, pools=[{"name": "Grind", "current": 0, "max": 3}])
    step = downtime_step(downtime, [sheet])
    outcome = step.take(sheet, **{ask.key: ask.start for ask in step.asks})
    assert outcome.sheet == sheet.but(aed_used=downtime is not NEW_MISSION)
    assert outcome.receipt.summary == "Advanced AED ready again." * (downtime is NEW_MISSION)
    assert len(outcome.receipt.changes) == (downtime is NEW_MISSION)
    assert outcome.receipt.notes == ("By your table’s rule it restores nothing",)
    assert all([step.note, *(ask.label for ask in step.asks)])
    assert any("Engineer" in ask.label for ask in step.asks) == (downtime is not NEW_MISSION)
    assert ("wounds" in [ask.key for ask in step.asks]) == (downtime is LOCKDOWN)


def test_wounds_are_treated_first_so_that_hits_can_come_back():
    coma = griffin(hits_marked=15, wounds=5)
    treated = take_downtime(coma, LOCKDOWN, Restores(hits=3, wounds=2))
    assert (treated.sheet.hits_marked, treated.sheet.wounds, treated.receipt.warnings) == (
        12,
        3,
        (),
    )
    untreated = take_downtime(coma, LOCKDOWN, Restores(hits=3))
    assert untreated.sheet.hits_marked == 15
    assert "Wounds are at Max" in untreated.receipt.warnings[0]


@pytest.mark.parametrize("keys", [{}, {"wounds": 6}])
def test_the_unhurt_and_the_dead_are_no_reason_to_refuse_it(keys):
    restores = Restores(hits=3, wounds=1)
    outcome = take_downtime(griffin(**keys), LOCKDOWN, restores)
    assert outcome.sheet == griffin(**keys, table={"lockdown": restores.model_dump()})


def test_every_suit_is_mended_and_nothing_passes_its_max():
    sheet = griffin(
        hits_marked=2,
        armour=[
            suit(quality=5, slash=(0, 4)),
            suit(keys={"worn": False, "name": "Spare"}, blunt=(1, 2)),
        ],
        pools=[
            {"name": "Credits", "current": 100, "max": 1_600},
            {"name": "Ammo", "current": 0, "max": 1},
        ],
        talents=[{"uses": {"current": 0, "max": 1}}],
    )
    restores = Restores(hits=9, dr=3, quality=2, uses=2, pools={"Credits": 2_000})
    receipt = take_downtime(sheet, STIM_BREAK, restores).receipt
    assert (receipt.title, receipt.tone) == ("Stim Break", "good")
    assert (receipt.headline, receipt.summary) == (
        "Griffin takes a Stim Break",
        "1,500 Credits back, uses restored, 2 HITS back. "
        "Suit regains 3 DR and 1 Quality; Spare regains 1 DR.",
    )
    assert str(restores.but(wounds=1)) == "9 HITS, 1 Wound, 3 DR, 2 Quality, 2 uses, 2,000 Credits"


def test_one_set_of_questions_serves_a_squad_and_keeps_what_it_does_not_ask():
    entered = {"hits": 4, "wounds": 1, "uses": 2, "pools": {"ammo": 7, "grind": 1}}
    pools = [
        {"name": name, "current": 0, "max": n} for name, n in (("Grind", 3), (" ", 3), ("XP", 0))
    ]
    sheets = [griffin(pools=pools), vex(table={"stim_break": entered})]
    step = downtime_step(STIM_BREAK, sheets)
    starts = {ask.key: ask.start for ask in step.asks}
    assert starts == {"hits": 4, "wounds": 1, "dr": 0, "quality": 0, "pool grind": 1}
    after = step.take(sheets[0], **starts | {"pool grind": 0}).sheet
    assert after.table.stim_break == Restores(**entered | {"pools": {"ammo": 7}})


def test_where_several_suits_are_repaired_each_change_names_its_own():
    suits = [
        suit(keys={"name": name, "worn": name == "Rig"}, slash=(1, 3)) for name in ("Rig", "Coat")
    ]
    changes = take_downtime(griffin(armour=suits), LOCKDOWN, Restores(dr=1)).receipt.changes
    assert list(map(str, changes)) == ["Rig: Slash DR 1 → 2", "Coat: Slash DR 1 → 2"]


def test_all_restores_everything_however_large_and_is_told_as_all():
    sheet = griffin(
        hits_marked=1_010,
        modifiers=[{"source": "Huge", "target": "hits", "value": 999}],
        armour=[suit(slash=(0, 400))],
        pools=[{"name": "Credits", "current": 0, "max": 50_000}],
    )
    step = downtime_step(STIM_BREAK, [sheet])
    outcome = step.take(sheet, **{ask.key: ask.all for ask in step.asks})
    after = outcome.sheet
    assert (after.hits_marked, after.suit.dr["slash"].current) == (0, 400)
    assert after.pools[0].current == 50_000
    assert outcome.receipt.notes == (
        "By your table’s rule it restores all HITS, all DR, all Quality, all Credits",
    )
