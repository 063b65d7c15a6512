"""Telling what has changed on a Seven Stats sheet."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from cybersheet.common.words import listed
from cybersheet.games.rules.changes import Figure, Flag, Reasons, changes_between
from cybersheet.games.rules.receipt import Outcome, Reporter, Story
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.state import state
from cybersheet.games.sevenstats.model.harm import FollowUp
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Stacking
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.wording.state_words import STATE_NEWS

Result = Outcome[SevenStatsSheet]
_PENALTY, _IN_COMBAT = object(), object()
AIM_USED = object()  # a reason, from a rule that ends an aim and needs no word of it


def _story(before: SevenStatsSheet, after: SevenStatsSheet, why: Reasons) -> Story:
    """Stun and wounds are not counts, so each rule puts them in words itself."""
    how = "added up" if after.table.wound_penalties is Stacking.SUM else "the worst"
    stacking = f"{how} (table rule)" if len(after.wounds) > 1 else ""
    changes = changes_between(_readings(before), _readings(after), {_PENALTY: stacking, **why})
    now = state(after)
    news = (STATE_NEWS[now], now.tone) if now is not state(before) else None
    rolls = [kind.noun for kind in _rolls_owed(after) - _rolls_owed(before)]
    owed = f"{listed(rolls)} {'rolls' if rolls[1:] else 'roll'} owed"
    asides = [owed] if rolls else []
    if before.death and not after.death and any(w.minutes_left is not None for w in after.wounds):
        asides.insert(0, "bleeding until tended")
    if before.aim is not None and after.aim is None and AIM_USED not in why:
        asides.append("the aim lapses")
    return Story(changes, news, asides=asides)


def _rolls_owed(sheet: SevenStatsSheet) -> Counter[FollowUp]:
    """The dead owe none, so a revival tells of them anew."""
    return Counter(kind for wound in sheet.wounds for kind in wound.rolls_owed if not sheet.death)


result = Reporter(_story)


def kept_from_the_squad(outcome: Result) -> Result:
    """For one side of an act whose other side tells the squad's log all of it."""
    return replace(outcome, receipt=outcome.receipt._replace(for_squad=False))


def _readings(sheet: SevenStatsSheet) -> dict[Hashable, Figure | Flag]:
    return {
        _IN_COMBAT: Flag(sheet.in_combat, "Now in combat", "Out of combat"),
        _PENALTY: Figure("Wound penalty", ratings.penalty(sheet).total),
        **{stat: Figure(stat.label, ratings.score(sheet, stat).total) for stat in Stat},
    }
