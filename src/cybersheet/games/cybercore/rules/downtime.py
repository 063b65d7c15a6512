"""A Stim Break, a Lockdown or a new mission. Each restores what the table has said it does."""

from collections.abc import Sequence
from dataclasses import replace

from cybersheet.common.keywords import folded, one_line
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas.state import can_recover_hits
from cybersheet.games.cybercore.model.abilities import Ability, AbilityKind, Moment
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import ALL, ALL_OF_A_POOL, Downtime, Restores
from cybersheet.games.cybercore.rules.armour import with_repairs
from cybersheet.games.cybercore.rules.fight import times_effects
from cybersheet.games.cybercore.rules.recovery import (
    is_treatable,
    with_hits_recovered,
    with_wounds_treated,
)
from cybersheet.games.cybercore.rules.tracks import NO_RECOVERY
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.model.editing import put
from cybersheet.games.rules.steps import Ask, AskAmount, AskText, Step

_POOL = "pool "  # before its name, in the key of an ask
_DOES = {
    Downtime.STIM_BREAK: "takes a Stim Break",
    Downtime.LOCKDOWN: "rests in a Lockdown",
    Downtime.NEW_MISSION: "starts a new mission",
}


def downtime_step(downtime: Downtime, sheets: Sequence[CybercoreSheet]) -> Step[CybercoreSheet]:
    """One set of questions for all of these, which starts from what was last entered."""
    entered = (sheet.table.restores(downtime) for sheet in sheets)
    last = next((each for each in entered if each != Restores()), Restores())
    by_engineer = "" if downtime is Downtime.NEW_MISSION else ", by an Engineer"
    asks: list[Ask] = (
        [AskText("mission", "Mission name")] if downtime is Downtime.NEW_MISSION else []
    )
    asks.append(AskAmount("hits", "HITS", ALL, last.hits))
    if downtime is Downtime.LOCKDOWN or last.wounds:
        asks.append(AskAmount("wounds", "Wounds, by a Trauma Surgeon", ALL, last.wounds))
    asks += [
        AskAmount("dr", f"DR of each type{by_engineer}", ALL, last.dr),
        AskAmount("quality", "Quality", ALL, last.quality),
    ]
    if any(each.uses.max for sheet in sheets for each in _without_recharge(sheet)):
        asks.append(AskAmount("uses", "Uses of each ability", ALL, last.uses))
    pools = {folded(p.name): p.name for s in sheets for p in s.pools if p.max and p.name.strip()}
    asks += [
        AskAmount(_POOL + key, name, ALL_OF_A_POOL, last.pools.get(key, 0))
        for key, name in pools.items()
    ]
    note = (
        "The book does not say how much this restores. "
        "Enter your table’s amounts, and they are kept for next time."
    )
    return Step(
        downtime.label, _take_as_answered, (downtime, last), tuple(asks), note, symbol="downtime"
    )


def take_downtime(sheet: CybercoreSheet, downtime: Downtime, restores: Restores) -> Result:
    """It also becomes the sheet's table rule."""
    after, warnings = put(sheet, ("table", downtime), restores).with_time_passed(), []
    if restores.wounds and is_treatable(after):  # first, as it may be what lets HITS come back
        after = with_wounds_treated(after, restores.wounds)
    if restores.hits and after.hits_marked:
        if can_recover_hits(after):
            after = with_hits_recovered(after, restores.hits if restores.hits < ALL else MOST_COUNT)
        else:
            warnings.append(f"{NO_RECOVERY}.")
    after = after.but(
        armour=[
            with_repairs(s, dict.fromkeys(s.dr, restores.dr), restores.quality)
            for s in after.armour
        ],
        pools=[
            pool.with_restored(restores.pools.get(folded(pool.name), 0)) for pool in after.pools
        ],
        aed_used=sheet.aed_used and downtime is not Downtime.NEW_MISSION,
    ).with_uses_restored(lambda each: 0 if each.recharge else restores.uses)
    after = after.recharged(Moment(downtime.value))
    effects = [
        *(
            f"{new.current - old.current:,} {new.name} back"
            for old, new in zip(sheet.pools, after.pools, strict=True)
            if new != old
        ),
        "uses restored" if _without_recharge(after) != _without_recharge(sheet) else "",
        *times_effects(sheet, after),
        "Advanced AED ready again" if after.aed_used != sheet.aed_used else "",
    ]
    return result(
        sheet,
        after,
        downtime.label,
        Tone.GOOD,
        does=_DOES[downtime],
        effects=effects,
        notes=[f"By your table’s rule it restores {restores}"],
        warnings=warnings,
    )


def _take_as_answered(
    sheet: CybercoreSheet, downtime: Downtime, last: Restores, mission: str = "", **amounts: int
) -> Result:
    asked = {key.removeprefix(_POOL): n for key, n in amounts.items() if key.startswith(_POOL)}
    pools = {name: amount for name, amount in (last.pools | asked).items() if amount}
    others = {key: amount for key, amount in amounts.items() if not key.startswith(_POOL)}
    taken = take_downtime(sheet, downtime, last.but(pools=pools, **others))
    if downtime is not Downtime.NEW_MISSION:
        return taken
    return replace(taken, receipt=taken.receipt._replace(mission=one_line(mission)))


def _without_recharge(sheet: CybercoreSheet) -> list[Ability]:
    return [each for kind in AbilityKind for each in sheet.abilities(kind) if not each.recharge]
