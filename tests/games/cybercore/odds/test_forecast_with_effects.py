"""The forecast of random sheets with random effects, against the real rules die by die."""

import random
from collections import Counter
from functools import cache

import pytest

from cybersheet.games.cybercore.formulas import attempts, health
from cybersheet.games.cybercore.formulas.defence_tables import Defence, roll_bonus, row_for
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.modifiers import Modifier, Score, Target
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.odds.danger import Matchup
from cybersheet.games.cybercore.odds.forecast import forecast
from cybersheet.games.cybercore.rules import checks, fight, recovery
from cybersheet.games.cybercore.rules.attack import defend
from tests.characters import griffin, suit
from tests.games.cybercore.kit import effect, kitted, thing

TYPES = "slash", "thermal"


def random_effect(pick):
    target = pick([*Target, *(each for each in Target if each.meets_attacks for _ in range(4))])
    amounts = [-15, 10, 25] if target.value in ("af", "df", "ef") else [-2, -1, 1, 1, 2]
    keys = {"rounds": pick([None, None, 1, 2]), "active": pick([True] * 5 + [False])}
    keys |= pick([{}, {}, {"per": pick(list(Score)), "every": pick([1, 2])}])
    keys["when"] = pick([None] * 5 + ["light", "unarmoured"] + ["asked"] * 2 * target.meets_attacks)
    keys["against"] = pick([None, *TYPES]) if target.meets_attacks else None
    return effect(target, pick(amounts), **keys)


def random_sheet(pick):
    def some(name):
        return thing(name, *(random_effect(pick) for _ in range(pick([1, 2, 3]))))

    worn = suit(pick(["light", "medium"]), pick(range(3)), some("Suit"), slash=2, thermal=1)
    sheet = griffin(
        armour=pick([[], [worn], [worn]]),
        modifiers=[random_effect(pick)],
        **{key: [some(key)] for key in ("equipment", "feats", "weapons", "consumables")},
        fight={"round": pick([0, 2])},
        table={"armour_af_from": pick(["max", "current"]), "dodges": pick(["arc", "reflex"])},
    )
    sheet = checks.use_ability(recovery.use_consumable(sheet, 0).sheet, AbilityKind.FEATS, 0).sheet
    return sheet.but(hits_marked=max(0, health.hits(sheet).total - pick([2, 3, 4])))


def with_hits_held(before, after):
    """The one thing that a forecast assumes: an effect's part in HITS does not end."""
    lost = sum(term.value for term in health.hits(before).terms)
    lost -= sum(term.value for term in health.hits(after).terms)
    return after.but(modifiers=[*after.modifiers, Modifier(target="hits", value=lost)])


def played_out(start, mix, rounds, asked):
    def ends(sheet, defence, attack, ticks):
        edge = roll_bonus(sheet, defence, attack, ticks).total - attack.tl
        rows, found = [row_for(defence, die, edge) for die in range(1, 101)], Counter()
        for row, faces in Counter(rows).items():
            for glitch in range(1, 7) if row.glitch_check else [None]:
                die = rows.index(row) + 1
                rolled = defend(sheet, defence, attack, die, glitch_die=glitch, asked=ticks)
                after = rolled.outcome.sheet.but(prone=False, recent_attacks=())
                found[after.model_dump_json()] += faces / 100 / (6 if glitch else 1)
        return found.items()

    @cache
    def down(saved, met):
        sheet, attack = CybercoreSheet.model_validate_json(saved), mix[met % len(mix)]
        if not health.hits_left(sheet) or met == rounds * len(mix):
            return int(not health.hits_left(sheet))
        if met and met % len(mix) == 0:
            sheet = with_hits_held(sheet, fight.next_round(sheet).sheet)
        defences = [Defence.ARMOUR, *[Defence.DODGE] * bool(attempts.left(sheet, Defence.DODGE))]
        return min(
            sum(
                p * down(end, met + 1) for end, p in ends(sheet, each, attack, () if met else asked)
            )
            for each in ([Defence.EVADE] if attack.area else defences)
        )

    return down(start.model_dump_json(), 0)


@pytest.mark.parametrize("seed", range(16))
def test_it_equals_brute_force_play(seed):
    pick = random.Random(seed).choice
    sheet, (attacks, rounds) = random_sheet(pick), pick([(1, 3), (1, 3), (2, 2), (3, 1)])
    mix = tuple(
        Attack(tl=pick(range(30, 90)), hits=pick([2, 3]), type=pick(TYPES), area=not pick(range(5)))
        for _ in range(attacks)
    )
    asked = pick([(), ("equipment", "feats", "weapons", "consumables", "suit", "modifier")])
    found = forecast(sheet, mix, rounds, always=(), asked=asked).best[-1]
    assert found == pytest.approx(played_out(sheet, mix, rounds, asked), abs=1e-12)


@pytest.mark.parametrize("lost", [effect("dr", 1), effect("df", 9, against="thermal")])
def test_sheets_that_differ_only_beyond_their_plain_figures_share_no_forecast(lost):
    flame, plain = [Attack(tl=62, hits=5, type="thermal")], kitted()
    other = kitted(tricks=[thing("Trick", lost)])
    assert Matchup(plain, flame, 3).signature != Matchup(other, flame, 3).signature
