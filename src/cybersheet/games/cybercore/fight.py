"""The fight's clock, and checks other than defences."""

from cybersheet.games.cybercore import derived
from cybersheet.games.cybercore.receipts import Result, result
from cybersheet.games.cybercore.sheet import GRIND, CybercoreSheet, Fight
from cybersheet.games.cybercore.state import coma_clock_runs, coma_has_run_out, is_wounded
from cybersheet.games.editing import put
from cybersheet.games.model import folded
from cybersheet.games.problems import Refusal
from cybersheet.games.terms import Derived, Term, number


def next_round(sheet: CybercoreSheet) -> Result:
    fight = Fight(round=sheet.fight.round + 1, deflect_bonus=sheet.fight.deflect_bonus_next)
    after = sheet.but(fight=fight)
    if coma_clock_runs(sheet) and not coma_has_run_out(sheet):
        after = put(after, ("coma", "rounds_ended"), sheet.coma.rounds_ended + 1)
    warnings = ["The coma clock has run out."] if coma_has_run_out(after) else []
    return result(sheet, after, "Next round", warnings=warnings)


def end_fight(sheet: CybercoreSheet) -> Result:
    return result(sheet, sheet.but(fight=Fight(), bother=0, prone=False), "End fight")


def set_prone(sheet: CybercoreSheet, prone: bool) -> Result:
    return result(sheet, sheet.but(prone=prone), "Fall Prone" if prone else "Stand up")


def set_wounded(sheet: CybercoreSheet, wounded: bool) -> Result:
    """Set to what the track would give anyway, it follows the track again."""
    follows = sheet.but(wounded=None)
    after = follows if is_wounded(follows) == wounded else sheet.but(wounded=wounded)
    return result(sheet, after, "Set Wounded by hand")


def grind_index(sheet: CybercoreSheet) -> int | None:
    """Grind is whichever of the player's pools has that name."""
    return next((i for i, p in enumerate(sheet.pools) if folded(p.name) == folded(GRIND)), None)


def check(
    sheet: CybercoreSheet, label: str, modifier: int, die: int, burn_grind: bool = False
) -> Result:
    """A plain d100. What Bane does is not in our extract, so it is reported and not applied."""
    roll = Derived((Term("d100", die),)).plus(Term("modifier", modifier))
    bane, after, notes = derived.bane(sheet).total, sheet, []
    if burn_grind:
        index = grind_index(sheet)
        if index is None or not sheet.pools[index].current:
            raise Refusal("There is no Grind to burn. Set the pool on the Play or Profile page.")
        if not bane:
            raise Refusal("There is no Bane to ignore, so the Grind is kept.")
        grind = sheet.pools[index].current
        after = put(sheet, ("pools", index, "current"), grind - 1)
        notes.append(f"Grind {grind} → {grind - 1}, burnt to ignore 1 Bane")
        bane -= 1
    notes.append(f"Bane({bane}) applies to attack and skill checks" if bane else "No Bane")
    title = f"{label.strip() or 'Check'}: {number(roll.total)}"
    arithmetic = f"{roll.working} = {number(roll.total)}"
    return result(sheet, after, title, arithmetic=arithmetic, notes=notes)
