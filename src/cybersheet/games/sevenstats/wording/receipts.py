"""Telling what has changed on a Seven Stats sheet."""

from collections import Counter
from collections.abc import Hashable

from cybersheet.common.words import listed
from cybersheet.games.rules.changes import Figure, Flag, Reasons, changes_between
from cybersheet.games.rules.receipt import Outcome, Reporter, Story
from cybersheet.games.sevenstats.formulas import derived
from cybersheet.games.sevenstats.model.harm import FollowUp
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Stacking
from cybersheet.games.sevenstats.model.stats import Stat

Result = Outcome[SevenStatsSheet]
_PENALTY, _IN_COMBAT = object(), object()


def _story(before: SevenStatsSheet, after: SevenStatsSheet, why: Reasons) -> Story:
    """Stun and wounds are not counts, so each rule puts them in words itself."""
    how = "added up" if after.table.wound_penalties is Stacking.SUM else "the worst"
    stacking = f"{how} (table setting)" if len(after.wounds) > 1 else ""
    changes = changes_between(_readings(before), _readings(after), {_PENALTY: stacking, **why})
    now = derived.state(after)
    news = (now.news, now.tone) if now is not derived.state(before) else None
    rolls = [kind.noun for kind in _rolls_owed(after) - _rolls_owed(before)]
    owed = f"{listed(rolls)} {'rolls' if rolls[1:] else 'roll'} owed"
    return Story(changes, news, asides=[owed] if rolls and now is not derived.State.DEAD else [])


def _rolls_owed(sheet: SevenStatsSheet) -> Counter[FollowUp]:
    return Counter(kind for wound in sheet.wounds for kind in wound.rolls_owed)


result = Reporter(_story)


def _readings(sheet: SevenStatsSheet) -> dict[Hashable, Figure | Flag]:
    return {
        _IN_COMBAT: Flag(sheet.in_combat, "Now in combat", "Out of combat"),
        _PENALTY: Figure("Wound penalty", derived.penalty(sheet).total),
        **{stat: Figure(stat.label, derived.score(sheet, stat).total) for stat in Stat},
    }
