"""Turning a before and an after into a receipt."""

from collections.abc import Iterable, Mapping

from cybersheet.games.cybercore import attempts, derived
from cybersheet.games.cybercore.defences import DEFLECT_BONUS
from cybersheet.games.cybercore.sheet import CybercoreSheet
from cybersheet.games.cybercore.state import coma_clock_runs, coma_rounds_left, is_wounded, state
from cybersheet.games.log import Tone
from cybersheet.games.receipt import Change, Outcome, Receipt, changes_between
from cybersheet.games.terms import number

Result = Outcome[CybercoreSheet]

BONUS_NEXT = f"+{DEFLECT_BONUS} AF next round"


def dr_label(damage_type: str) -> str:
    return f"{damage_type.capitalize()} DR"


def result(
    before: CybercoreSheet,
    after: CybercoreSheet,
    title: str,
    tone: Tone = Tone.PLAIN,
    *,
    arithmetic: str = "",
    notes: Iterable[str] = (),
    warnings: Iterable[str] = (),
    why: Mapping[str, str] | None = None,
    suit: int | None = None,
) -> Result:
    """The outcome of a rule. `suit` is the index of the suit whose wear it may have changed."""
    changes = changes_between(_readings(before, suit), _readings(after, suit), why or {})
    receipt = Receipt(
        title, tone, arithmetic, tuple(notes), changes, tuple(warnings), after.fight.round
    )
    return Outcome(before, after, receipt)


def formula_changes(before: CybercoreSheet, after: CybercoreSheet) -> tuple[Change, ...]:
    """What an edit, such as a new Rank, did to the derived values."""
    return changes_between(_formulas(before), _formulas(after), {})


def _formulas(sheet: CybercoreSheet) -> dict[str, object]:
    return {
        "Rank": sheet.rank,
        "AF": number(derived.af(sheet).total),
        "DF": number(derived.df(sheet).total),
        "EF": number(derived.ef(sheet).total),
        "ARC": derived.arc(sheet).total,
        "HITS": derived.hits(sheet).total,
        "Max Wounds": derived.max_wounds(sheet).total,
    }


def _readings(sheet: CybercoreSheet, suit_index: int | None) -> dict[str, object]:
    readings: dict[str, object] = {
        "HITS left": derived.hits_left(sheet),
        "Wounds": sheet.wounds,
        "State": state(sheet).label,
    }
    if coma_clock_runs(sheet):
        readings["Coma rounds left"] = coma_rounds_left(sheet)
    if suit_index is not None:
        suit = sheet.armour[suit_index]
        readings |= {dr_label(name): dr.current for name, dr in suit.dr.items()}
        readings |= {
            "Quality": suit.quality.current,
            "Broken": suit.broken,
            "Glitch Checks owed": len(suit.owed_checks),
        }
    return {
        **readings,
        **_formulas(sheet),
        "Bother": sheet.bother,
        "Prone": sheet.prone,
        "Wounded": is_wounded(sheet),
        f"+{DEFLECT_BONUS} AF this round": sheet.fight.deflect_bonus,
        BONUS_NEXT: sheet.fight.deflect_bonus_next,
        **{f"{each.label}s left": attempts.left(sheet, each) for each in attempts.LIMITED},
    }
