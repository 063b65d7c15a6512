"""Turning a before and an after into a receipt."""

from collections.abc import Iterable

from cybersheet.games.log import Tone
from cybersheet.games.receipt import Outcome, Receipt, changes_between
from cybersheet.games.sevenstats import derived
from cybersheet.games.sevenstats.sheet import SevenStatsSheet, Stacking
from cybersheet.games.sevenstats.stats import Stat
from cybersheet.games.terms import number

Result = Outcome[SevenStatsSheet]


def result(
    before: SevenStatsSheet,
    after: SevenStatsSheet,
    title: str,
    tone: Tone = Tone.PLAIN,
    *,
    arithmetic: str = "",
    notes: Iterable[str] = (),
    warnings: Iterable[str] = (),
) -> Result:
    how = "added up" if after.table.wound_penalties is Stacking.SUM else "the worst"
    stacking = f"{how} (table setting)" if len(after.wounds) > 1 else ""
    changes = changes_between(_readings(before), _readings(after), {"Wound penalty": stacking})
    return Outcome(
        before, after, Receipt(title, tone, arithmetic, tuple(notes), changes, tuple(warnings))
    )


def _readings(sheet: SevenStatsSheet) -> dict[str, object]:
    return {
        "State": derived.state(sheet).label,
        "Stun": sheet.stun.level.value,
        "Wounds": len(sheet.wounds),
        "Wound penalty": number(derived.penalty(sheet).total),
        "Maimings": len(sheet.maimings),
        **{stat.label: number(derived.score(sheet, stat).total) for stat in Stat},
    }
