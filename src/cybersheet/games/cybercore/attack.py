"""Meeting an attack: from the die to the new sheet and its receipt."""

from dataclasses import dataclass

from cybersheet.games.cybercore import attempts, derived
from cybersheet.games.cybercore.damage import Blow, Plating, rolled_glitch_check, strike
from cybersheet.games.cybercore.defences import (
    NATURAL_BEST,
    NATURAL_WORST,
    Blast,
    Defence,
    Row,
    Share,
    roll_bonus,
    row_for,
)
from cybersheet.games.cybercore.gear import BOOK_TYPES
from cybersheet.games.cybercore.receipts import BONUS_NEXT, Result, dr_label, result
from cybersheet.games.cybercore.sheet import RECENT_ATTACKS, Attack, CybercoreSheet
from cybersheet.games.cybercore.state import State, state
from cybersheet.games.cybercore.tracks import taking
from cybersheet.games.editing import put
from cybersheet.games.log import Tone
from cybersheet.games.terms import Derived, Term, number, plural


@dataclass(frozen=True)
class DefenceRoll:
    total: int
    row: Row
    blow: Blow
    outcome: Result


def defend(
    sheet: CybercoreSheet,
    defence: Defence,
    attack: Attack,
    die: int,
    *,
    glitch_passed: bool | None = None,
    glitch_die: int | None = None,
    blast: Blast | bool = False,
    override: Row | None = None,
) -> DefenceRoll:
    """Resolve one attack.

    A Glitch Check is answered by `glitch_passed` or `glitch_die`, and otherwise stays owed.
    `blast` is where the character stands, or simply whether they got out.
    """
    bonus = roll_bonus(sheet, defence, attack.modifier)
    roll = Derived((Term("", die), *bonus.terms))
    rolled = row_for(defence, die, bonus.total - attack.tl)
    row = override or rolled
    out = gets_out(blast, row)
    blow = strike(Plating.of(sheet.suit, attack.type), row, attack.hits, out)
    glitch_working = ""
    if glitch_die is not None:
        glitch_passed, glitch_working = rolled_glitch_check(glitch_die, blow.plating.quality)

    after = _suffering(sheet, row, blow, attack.type, glitch_passed)
    after = _remembering(attempts.spending_one(after, defence), attack)
    after = put(after, ("fight", "round"), max(1, sheet.fight.round))

    notes = []
    if override:
        notes.append(f"GM override: the roll gave {rolled.name}")
    elif not NATURAL_WORST < die < NATURAL_BEST:
        notes.append(f"Natural {die}: always {row.name}")
    if row.movement:
        notes.append(_movement(row, blast))
    notes.append(_damage(row, blow, attack.type))
    if blow.glitch_check and glitch_passed is not None:
        verdict = f"Glitch Check {'passed' if glitch_passed else 'failed'}"
        notes.append(": ".join(filter(None, (verdict, glitch_working))))

    why = _reasons(sheet, row, blow, attack.type, blow.glitch_check and glitch_passed is False)
    attacker = f" ({attack.name})" if attack.name else ""
    outcome = result(
        sheet,
        after,
        row.name + (" (GM override)" if override else ""),
        row.tone,
        arithmetic=f"{roll.working} = {number(roll.total)} against TL {attack.tl}{attacker}",
        notes=notes,
        warnings=cautions(sheet, defence),
        why=why,
        suit=sheet.worn_index,
    )
    return DefenceRoll(roll.total, row, blow, outcome)


def take_hits(sheet: CybercoreSheet, hits: int, damage_type: str, dr_applies: bool) -> Result:
    """Hits that allow no roll."""
    row = Row("no_roll", None, Tone.WARN, Share.FULL, dr_applies)
    blow = strike(Plating.of(sheet.suit, damage_type), row, hits)
    return result(
        sheet,
        _suffering(sheet, row, blow, damage_type, None),
        "Take Hits",
        row.tone,
        notes=[_damage(row, blow, damage_type)],
        why=_reasons(sheet, row, blow, damage_type, failed_check=False),
        suit=sheet.worn_index,
    )


def gets_out(blast: Blast | bool, row: Row) -> bool:
    return blast.is_escaped(row) if isinstance(blast, Blast) else blast and row.escapes


def cautions(sheet: CybercoreSheet, defence: Defence) -> list[str]:
    """Reasons why the GM might not allow this defence. They warn and never block."""
    found = []
    if defence in attempts.LIMITED and not attempts.left(sheet, defence):
        found.append(f"No {defence}s left this round: the GM has the last word.")
    if (now := state(sheet)) not in (State.UP, State.REVIVED):
        found.append(f"{now.label}: the GM has the last word on this roll.")
    return found


def damage_types(sheet: CybercoreSheet) -> dict[str, str]:
    """Every type that the sheet knows, each with a label that gives the DR against it."""
    added = (name for suit in sheet.armour for name in suit.dr)
    names = (*BOOK_TYPES, *added, *(attack.type for attack in sheet.recent_attacks))
    platings = {name: Plating.of(sheet.suit, name) for name in names}
    return {
        name: f"{name.capitalize()} (DR {plating.dr if plating.quality else 0})"
        for name, plating in platings.items()
    }


def _suffering(
    sheet: CybercoreSheet, row: Row, blow: Blow, damage_type: str, glitch_passed: bool | None
) -> CybercoreSheet:
    if (index := sheet.worn_index) is not None:
        suit, plating = sheet.armour[index], blow.plating
        if blow.glitch_check and glitch_passed is None:
            suit = suit.but(owed_checks=(*suit.owed_checks, damage_type))
        elif blow.glitch_check and not glitch_passed:
            plating = plating.losing_quality()
        sheet = put(sheet, ("armour", index), plating.written_to(suit, damage_type))
    if row.deflect_bonus:
        sheet = put(sheet, ("fight", "deflect_bonus_next"), True)
    sheet = sheet.but(bother=sheet.bother + row.bother, prone=sheet.prone or row.prone)
    return taking(sheet, blow.through)


def _remembering(sheet: CybercoreSheet, attack: Attack) -> CybercoreSheet:
    others = (
        old
        for old in sheet.recent_attacks
        if (old.tl, old.hits, old.type) != (attack.tl, attack.hits, attack.type)
        or old.name not in ("", attack.name)
    )
    return sheet.but(recent_attacks=(attack, *others)[:RECENT_ATTACKS])


def _movement(row: Row, blast: Blast | bool) -> str:
    if not row.escapes:
        return row.movement.capitalize()
    text = f"{row.movement.capitalize()}: {'out of' if gets_out(blast, row) else 'still in'}"
    if isinstance(blast, Blast):
        distance = plural(blast.distance_after(row), "square")
        return f"{text} the blast, {distance} from the centre (ruling: the edge is inside)"
    return f"{text} the blast"


def _damage(row: Row, blow: Blow, damage_type: str) -> str:
    if not blow.hits:
        return "No Hits"
    hits = plural(blow.hits, f"{damage_type.capitalize()} Hit")
    scaled = {Share.HALF: " (halved)", Share.DOUBLE: " (doubled)"}.get(row.hits, "")
    absorbed = f"{blow.absorbed} absorbed" if row.dr_applies else "no DR"
    return f"{hits}{scaled}: {absorbed}, {blow.through} through"


def _reasons(
    sheet: CybercoreSheet, row: Row, blow: Blow, damage_type: str, failed_check: bool
) -> dict[str, str]:
    causes = (
        "absorbing" if blow.absorbed else "",
        "the Quality loss" if row.quality_loss else "",
        "the failed check" if failed_check else "",
    )
    left = derived.hits_left(sheet)
    return {
        dr_label(damage_type): "worn by " + " and ".join(filter(None, causes)),
        "HITS left": "ruling: excess Hits are lost" if blow.through > left else "",
        "Wounds": "the last box" if left else "Hits on a full track (table setting)",
        "Bother": f"−{sheet.table.bother_penalty} on later dodges (table setting)",
        "Broken": "ruling: no DR and no Armour AF",
        BONUS_NEXT: "ruling: a flat bonus that does not stack",
    }
