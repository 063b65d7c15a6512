from functools import partial

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.state import State, coma_rounds_left, is_wounded, state
from cybersheet.games.cybercore.rules import armour, checks, effects, fight, recovery
from cybersheet.games.cybercore.rules.attack import take_hits
from cybersheet.games.cybercore.rules.tracks import mark_hits, mark_wounds
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.cybercore.wording.state_words import state_explained
from tests.characters import griffin, modifier, suit

PATCHES = [{"name": "Hot Patch", "count": 2, "heals": 1}]


def struck(sheet, hits):
    return take_hits(sheet, hits, "slash", False).sheet


def after_rounds(sheet, count):
    for _ in range(count):
        sheet = fight.next_round(sheet).sheet
    return sheet


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"hits_marked": 14, "wounds": 4}, "up"),
        ({"hits_marked": 15, "wounds": 4}, "down"),
        ({"wounds": 5}, "coma"),
        ({"wounds": 5, "revived": True, "hits_marked": 15}, "revived"),
        ({"wounds": 6, "revived": True}, "dead"),
        ({"modifiers": [modifier("max_wounds", -5)]}, "up"),
        ({"modifiers": [modifier("max_wounds", -5)], "wounds": 1}, "dead"),
    ],
)
def test_the_state_is_read_off_the_numbers(keys, expected):
    assert state(griffin(**keys)) == expected


@pytest.mark.parametrize("fall", [lambda s: struck(s, 40), lambda s: mark_hits(s, 15).sheet])
def test_the_last_box_gives_one_wound_however_it_is_marked(fall):
    after = fall(griffin(hits_marked=3))
    assert (after.hits_marked, after.wounds, after.prone, is_wounded(after)) == (15, 1, True, True)
    assert (state(after), health.bane(after).total) == (State.DOWN, 1)


def test_clearing_the_last_box_leaves_the_wound_and_prone():
    cleared = mark_hits(mark_hits(griffin(hits_marked=14), 15).sheet, 14).sheet
    assert (cleared.hits_marked, cleared.wounds, cleared.prone) == (14, 1, True)


@pytest.mark.parametrize(("setting", "wounds"), [(False, 1), (True, 2)])
def test_hits_on_a_full_track(setting, wounds):
    down = griffin(hits_marked=15, wounds=1, table={"wound_while_down": setting})
    after = take_hits(down, 3, "slash", True).sheet
    assert (after.wounds, after.hits_marked, after.suit.dr["slash"].current) == (wounds, 15, 1)
    assert take_hits(down, 2, "slash", True).sheet.wounds == 1


def test_a_medic_restores_a_quarter_of_a_full_track_and_nothing_else():
    after = recovery.stabilise(griffin(hits_marked=40, wounds=1, prone=True)).sheet
    assert (health.hits_left(after), after.wounds, after.prone) == (4, 1, True)
    assert not is_wounded(after)


@pytest.mark.parametrize(("marked", "left"), [(40, 1), (15, 1), (3, 13)])
def test_a_consumable_restores_its_own_value(marked, left):
    after = recovery.use_consumable(griffin(hits_marked=marked, consumables=PATCHES), 0).sheet
    assert (health.hits_left(after), after.consumables[0].count) == (left, 1)


@pytest.mark.parametrize("keys", [{"wounds": 5}, {"wounds": 5, "revived": True}, {"wounds": 6}])
@pytest.mark.parametrize("remedy", [recovery.stabilise, lambda s: recovery.use_consumable(s, 0)])
def test_no_hits_come_back_with_wounds_at_max(keys, remedy):
    with pytest.raises(Refusal, match="Wounds are at Max"):
        remedy(griffin(hits_marked=15, consumables=PATCHES, **keys))


def test_a_coma_lasts_half_of_max_wounds_after_the_round_of_the_fall():
    coma = struck(griffin(wounds=4), 15)
    assert offers.owed(after_rounds(coma, 2)) == ()
    expired = after_rounds(coma, 3)
    [prompt] = offers.owed(expired)
    confirm, stop = prompt.steps
    assert state(expired) is State.COMA
    assert state(confirm.take(expired).sheet) is State.DEAD
    assert offers.owed(after_rounds(stop.take(expired).sheet, 5)) == ()


def test_a_second_coma_has_a_fresh_clock():
    treated = recovery.treat_wound(after_rounds(struck(griffin(wounds=4), 15), 2)).sheet
    assert state(treated) is State.DOWN
    again = struck(recovery.stabilise(treated).sheet, 15)
    assert "Death in 2 rounds after this one" in state_explained(again)


def test_the_aed_revives_with_no_clock_and_the_next_wound_kills():
    revived = recovery.advanced_aed(griffin(hits_marked=15, wounds=7)).sheet
    assert (state(revived), health.hits_left(revived), revived.wounds) == (State.REVIVED, 4, 5)
    assert offers.owed(after_rounds(revived, 9)) == ()
    assert state(recovery.treat_wound(revived).sheet) is State.UP
    dead = struck(revived, 4)
    assert state(dead) is State.DEAD
    assert "once a mission" in recovery.advanced_aed(dead).receipt.warnings[0]


def test_another_revival_takes_the_players_figures():
    after = recovery.other_revival(griffin(hits_marked=15, wounds=6), 9, 2).sheet
    assert (state(after), health.hits_left(after), after.wounds) == (State.UP, 9, 2)


@pytest.mark.parametrize(
    ("keys", "labels"),
    [
        ({"hits_marked": 2}, ["Hot Patch: 1 HIT", "Heal by an amount"]),
        (
            {"wounds": 1},
            ["Medic: 4 HITS", "Hot Patch: 1 HIT", "Heal by an amount", "Treat a Wound"],
        ),
        ({"wounds": 5}, ["Treat a Wound", "Stop the clock"]),
        ({"wounds": 5, "revived": True}, ["Treat a Wound"]),
        ({"wounds": 6}, ["Advanced AED: 4 HITS", "Other revival", "Ending"]),
    ],
)
def test_only_the_remedies_that_apply_are_offered(keys, labels):
    sheet = griffin(**{"hits_marked": 15, "consumables": PATCHES} | keys)
    assert [step.label for step in offers.remedies(sheet)] == labels


def test_ending_a_fight_clears_only_what_passes():
    lasting = {"hits_marked": 15, "wounds": 5, "coma": {"rounds_ended": 1}}
    passing = {"round": 4, "dodges_used": 2, "deflect_bonus": True, "deflect_bonus_next": True}
    sheet = griffin(**lasting, bother=2, prone=True, fight=passing)
    assert fight.end_fight(sheet).sheet == griffin(**lasting, prone=True)


def test_dr_and_quality_are_repaired_apart_and_up_to_max():
    sheet = griffin(armour=[suit(quality=0, slash=(1, 4))])
    patched = armour.repair(sheet, 0, {"slash": 9}).sheet.suit
    mended = armour.repair(sheet, 0, {}, quality=2).sheet.suit
    assert (patched.dr["slash"].current, patched.broken) == (4, True)
    assert (mended.dr["slash"].current, mended.quality.current) == (1, 2)


def test_a_kit_is_spent_only_on_a_repair():
    kits = [{"name": "Armor Patch Kit", "repairs": True}]
    sheet = griffin(armour=[suit(slash=(1, 4))], consumables=kits)
    assert (
        offers.use_consumable(sheet, 0).take(sheet, **{"dr slash": 2}).sheet.consumables[0].count
        == 0
    )
    with pytest.raises(Refusal, match="repair nothing"):
        offers.use_consumable(sheet, 0).take(sheet, **{"dr slash": 0})


def test_burning_grind_ignores_one_bane():
    sheet = griffin(wounds=2, pools=[{"name": "grind", "current": 1, "max": 3}])
    hack = partial(checks.check, purpose="Hack", modifier=7, die=40)
    plain, burnt = hack(sheet), hack(sheet, burn_grind=True)
    assert plain.receipt.title == "Hack: 47"
    assert "Bane(2)" in plain.receipt.summary
    assert "Bane(1)" in burnt.receipt.summary
    with pytest.raises(Refusal, match="no Grind"):
        hack(burnt.sheet, burn_grind=True)


@pytest.mark.parametrize(
    ("keys", "prone"),
    [
        ({}, False),
        ({"wounds": 5, "revived": True}, False),
        ({"hits_marked": 15}, True),
        ({"wounds": 5}, True),
        ({"wounds": 6}, True),
    ],
)
def test_only_those_who_can_act_get_up_after_a_fight(keys, prone):
    assert fight.end_fight(griffin(prone=True, **keys)).sheet.prone == prone


def test_wounded_set_by_hand_lasts_until_the_track_fills_or_is_cleared():
    wounded = fight.set_wounded(griffin(hits_marked=3), True).sheet
    assert is_wounded(recovery.heal(wounded, 1).sheet)
    assert fight.set_wounded(wounded, False).sheet == griffin(hits_marked=3)
    assert is_wounded(struck(griffin(wounded=False), 15))
    assert not is_wounded(recovery.heal(griffin(hits_marked=15, wounded=True), 1).sheet)


def test_a_friends_aed_is_not_counted_against_the_patient():
    assert not recovery.advanced_aed(griffin(wounds=6), by="Doc").sheet.aed_used


def test_a_clock_that_has_run_out_or_was_stopped_ticks_no_further():
    for coma in {"rounds_ended": 3}, {"rounds_ended": 1, "stopped": True}:
        sheet = griffin(wounds=5, coma=coma)
        assert after_rounds(sheet, 2).coma == sheet.coma


@pytest.mark.parametrize("limit", [0, 1])
def test_with_no_wound_hits_come_back_however_low_max_wounds_is(limit):
    sheet = griffin(hits_marked=3, modifiers=[modifier("max_wounds", limit - 5)])
    assert recovery.heal(sheet, 1).sheet.hits_marked == 2
    with pytest.raises(Refusal, match="Wounds are at Max"):
        recovery.heal(sheet.but(wounds=1), 1)


def test_a_switched_modifier_costs_no_wound_and_moves_no_mark():
    def boosted(active):
        mods = [modifier("af", 1), modifier("hits", 3, active=active)]
        return griffin(hits_marked=16, armour=[suit(keys={"modifiers": mods})])

    assert effects.switch_modifier(
        boosted(True), ("armour", 0, "modifiers", 1), False
    ).sheet == boosted(False)


def test_a_coma_after_a_revival_that_was_cleared_by_hand_is_a_coma():
    recovered = mark_wounds(griffin(wounds=5, revived=True), 4).sheet
    assert state(mark_wounds(recovered, 5).sheet) is State.COMA


def test_a_coma_of_no_rounds_ends_with_the_round_of_the_fall():
    coma = griffin(wounds=1, modifiers=[modifier("max_wounds", -4)])
    assert (coma_rounds_left(coma), len(offers.owed(after_rounds(coma, 1)))) == (0, 1)


def test_bane_is_never_below_0():
    bane = health.bane(griffin(wounds=1, extra_bane=-3))
    assert (bane.total, bane.working) == (0, "Wounds 1 − by hand 3, at least 0")
