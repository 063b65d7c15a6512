"""A member's attack on a foe. The table says whether it landed, and the app counts the rest."""

from dataclasses import replace
from typing import NamedTuple

from cybersheet.common.tone import Tone
from cybersheet.common.words import plural, sentence
from cybersheet.games.cybercore.formulas.state import state
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.rules import checks, foes
from cybersheet.games.cybercore.rules.foes import Seated, SquadResult
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.cybercore.wording.state_words import STATE_NEWS
from cybersheet.games.model.editing import put
from cybersheet.games.model.squad import squad_round
from cybersheet.games.rules.receipt import Outcome, Receipt, gm_decides


class Strike(NamedTuple):
    weapon: int | None  # None for bare hands, or whatever is not on the sheet
    die: int | None  # None with no roll
    hits: int | None  # None for a miss
    modifier: int = 0
    burn_grind: bool = False


def use_weapon(sheet: CybercoreSheet, strike: Strike) -> Result:
    """The roll and its cost, as on a sheet with no foe in sight."""
    weapon, die, _, modifier, burn = strike
    if die is None and weapon is None:
        return result(sheet, sheet, "Attack", does="attacks")
    if die is None:
        return checks.use_ability(sheet, AbilityKind.WEAPONS, weapon or 0)
    if weapon is None:
        return checks.check(sheet, purpose="", modifier=modifier, die=die, burn_grind=burn)
    return checks.roll_ability(
        sheet, AbilityKind.WEAPONS, weapon, die=die, modifier=modifier, burn_grind=burn
    )


def strike_foe(
    squad: CybercoreSquad, seated: Seated, path: str, name: str, index: int, strike: Strike
) -> tuple[Result, SquadResult]:
    """By the member with that path and name, on the foe at that index."""
    sheet, foe = seated[path], squad.foes[index]
    used = use_weapon(sheet, strike)
    weapon = None if strike.weapon is None else sheet.weapons[strike.weapon]
    kind = f"{weapon.type.capitalize()} " if weapon and weapon.type else ""
    dealt = "" if strike.hits is None else plural(strike.hits, f"{kind}Hit")
    hurt = foe.but(hits_marked=min(foe.hits_marked + (strike.hits or 0), foe.max_hits or 0))
    falls = foe.is_standing and not hurt.is_standing
    now = max(1, squad_round(seated.values()))  # an attack starts a fight, as a defence does

    struck = foes.foe_changed(squad, seated, index, hurt, "is hit", f"{dealt} from {name}")
    told = struck.receipt._replace(round=now) if falls else Receipt("", "", worth_logging=False)

    left = f"{foe.title} is DOWN" if falls else foes.track_text(hurt)
    sentences = (
        ", ".join(filter(None, (dealt, dealt and left))),
        ", ".join(filter(None, (_roll_text(used, strike), _lowered(used.receipt.summary)))),
    )
    receipt = used.receipt._replace(
        title=f"Attack {foe.title}",
        headline=f"{sheet.title} {'hits' if dealt else 'misses'} {foe.title}",
        summary=" ".join(sentence(each) for each in sentences if each),
        tone=Tone.GOOD if dealt else Tone.PLAIN,
        warnings=(*used.receipt.warnings, *_doubts(sheet, name)),
        round=now,
        for_squad=not falls,
    )
    after = put(used.sheet, ("fight", "round"), sheet.fight.round or now)
    return (
        replace(used, sheet=after, receipt=receipt),
        Outcome(squad, foes.with_acted(struck.sheet, path), told),
    )


def _roll_text(used: Result, strike: Strike) -> str:
    """`Carbine: 62`, or only the weapon's name."""
    if strike.die is not None:
        return used.receipt.title
    return "" if strike.weapon is None else used.sheet.weapons[strike.weapon].title


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def _doubts(sheet: CybercoreSheet, name: str) -> list[str]:
    now = state(sheet)
    return [] if now.is_active else [gm_decides(f"{name} {STATE_NEWS[now]}")]
