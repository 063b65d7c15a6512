"""A member's attack on a foe. The book has no rule for one, so all of this is ruling."""

from dataclasses import replace
from typing import NamedTuple

from cybersheet.common.tone import Tone
from cybersheet.common.words import number, plural, sentence
from cybersheet.games.cybercore.formulas import damage
from cybersheet.games.cybercore.formulas.defence_tables import (
    NATURAL_BEST,
    NATURAL_WORST,
    Row,
    Share,
)
from cybersheet.games.cybercore.formulas.state import state
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad, Foe
from cybersheet.games.cybercore.model.table_rules import Verdict
from cybersheet.games.cybercore.model.words import dr_label
from cybersheet.games.cybercore.rules import checks, foes
from cybersheet.games.cybercore.rules.foes import Seated, SquadResult
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.cybercore.wording.state_words import STATE_NEWS
from cybersheet.games.model.editing import put
from cybersheet.games.model.squad import squad_round
from cybersheet.games.rules.receipt import Outcome, Receipt, Seen, gm_decides

_LANDED = Row("hit", None, Tone.GOOD, Share.FULL)


class Strike(NamedTuple):
    weapon: int | None  # None for bare hands, or whatever is not on the sheet
    die: int | None  # None with no roll
    hits: int | None  # None for a miss
    modifier: int = 0
    burn_grind: bool = False
    damage_type: str | None = None  # in place of the weapon's


def use_weapon(sheet: CybercoreSheet, strike: Strike) -> Result:
    """The roll and its cost, as on a sheet with no foe in sight."""
    weapon, die, modifier, burn = strike.weapon, strike.die, strike.modifier, strike.burn_grind
    if die is None and weapon is None:
        return result(sheet, sheet, "Attack", does="attacks")
    if die is None:
        return checks.use_ability(sheet, AbilityKind.WEAPONS, weapon or 0)
    if weapon is None:
        return checks.check(sheet, purpose="", modifier=modifier, die=die, burn_grind=burn)
    return checks.roll_ability(
        sheet, AbilityKind.WEAPONS, weapon, die=die, modifier=modifier, burn_grind=burn
    )


def verdict_by_total(sheet: CybercoreSheet, foe: Foe, strike: Strike) -> tuple[bool, str] | None:
    """Whether it hits, and why. None with no roll, or where the table rule leaves it open."""
    total = use_weapon(sheet, strike).receipt.total
    if sheet.table.hit_or_miss is Verdict.TABLE or strike.die is None or total is None:
        return None
    if not NATURAL_WORST < strike.die < NATURAL_BEST:
        hits = strike.die >= NATURAL_BEST
        return hits, f"A natural {strike.die} always {'hits' if hits else 'misses'}"
    hits = total >= foe.tl
    return hits, f"{number(total)} {'meets' if hits else 'is below'} TL {foe.tl}"


def strike_foe(
    squad: CybercoreSquad, seated: Seated, path: str, name: str, index: int, strike: Strike
) -> tuple[Result, SquadResult]:
    """By the member with that path and name, on the foe at that index."""
    sheet, foe = seated[path], squad.foes[index]
    used = use_weapon(sheet, strike)
    weapon = None if strike.weapon is None else sheet.weapons[strike.weapon]
    kind = (weapon and weapon.type if strike.damage_type is None else strike.damage_type) or ""
    hurt, absorbed = _with_hits_taken(foe, strike.hits or 0, kind)
    dealt = "" if strike.hits is None else plural(strike.hits, f"{kind.capitalize()} Hit".strip())
    dealt += f", {absorbed} absorbed" if absorbed else ""
    falls = foe.is_standing and not hurt.is_standing
    now = max(1, squad_round(seated.values()))  # an attack starts a fight, as a defence does

    struck = foes.foe_changed(
        squad,
        seated,
        index,
        hurt,
        "is hit",
        f"{name}: {dealt}" if absorbed else f"{dealt} from {name}",
    )
    told = struck.receipt._replace(round=now) if falls else Receipt("", "", worth_logging=False)

    left = f"{foe.title} is DOWN" if falls else foes.track_text(hurt)
    sentences = (
        ", ".join(filter(None, (dealt, dealt and left))),
        f"{dr_label(kind)} down to {hurt.current_dr(kind)}" if absorbed and not falls else "",
        ", ".join(filter(None, (_roll_text(used, strike), _lowered(used.receipt.summary)))),
    )
    verb, roll = "hits" if dealt else "misses", "".join(each.roll for each in used.receipt.seen)
    receipt = used.receipt._replace(
        title=f"Attack {foe.title}",
        headline=f"{sheet.title} {verb} {foe.title}",
        summary=" ".join(sentence(each) for each in sentences if each),
        tone=Tone.GOOD if dealt else Tone.PLAIN,
        warnings=(*used.receipt.warnings, *_doubts(sheet, name)),
        notes=(*used.receipt.notes, *_verdict_notes(sheet, foe, strike)),
        seen=(Seen(verb, "attack", roll, weapon.title if weapon else "", target=foe.title),),
        round=now,
        for_squad=not falls,
    )
    after = put(used.sheet, ("fight", "round"), sheet.fight.round or now)
    return (
        replace(used, sheet=after, receipt=receipt),
        Outcome(squad, foes.with_acted(struck.sheet, path), told),
    )


def _with_hits_taken(foe: Foe, hits: int, damage_type: str) -> tuple[Foe, int]:
    """With the Hits that its DR absorbed. That soaks and wears as a suit's which never breaks."""
    blow = damage.strike(damage.Plating(foe.current_dr(damage_type), quality=1), _LANDED, hits)
    if blow.absorbed:
        foe = put(foe, ("dr", damage_type, "current"), blow.plating.dr)
    marked = min(foe.hits_marked + blow.through, foe.max_hits or 0)
    return foe.but(hits_marked=marked), blow.absorbed


def _verdict_notes(sheet: CybercoreSheet, foe: Foe, strike: Strike) -> list[str]:
    if (verdict := verdict_by_total(sheet, foe, strike)) is None:
        return []
    hits, why = verdict
    return [f"{why}, but the table overrules it" if hits == (strike.hits is None) else why]


def _roll_text(used: Result, strike: Strike) -> str:
    """`Carbine rolled 62`, or only the weapon's name."""
    weapon = "" if strike.weapon is None else used.sheet.weapons[strike.weapon].title
    total = used.receipt.total
    return weapon if total is None else f"{weapon} rolled {number(total)}".strip()


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def _doubts(sheet: CybercoreSheet, name: str) -> list[str]:
    now = state(sheet)
    return [] if now.is_active else [gm_decides(f"{name} {STATE_NEWS[now]}")]
