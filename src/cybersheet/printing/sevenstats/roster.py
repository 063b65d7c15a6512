"""What a Seven Stats roster says of each member, and its key."""

from cybersheet.artwork import symbols
from cybersheet.common.text import shortened
from cybersheet.common.words import listed, number, signed
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.formulas.state import State
from cybersheet.games.sevenstats.model.attack_table import ATTACK_TABLE, HIT_ROWS
from cybersheet.games.sevenstats.model.margins import margins
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import Fighter, Side
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.model.stun_table import TIE_PENALTY, Stun
from cybersheet.games.sevenstats.rules import form_boxes
from cybersheet.games.sevenstats.wording.status import IN_AN_EXCHANGE, status_of
from cybersheet.printing.drawing.strips import Tick
from cybersheet.printing.roster import Summary
from cybersheet.printing.sevenstats.sheet import wound_boxes

_STUN_AND_WOUND = {
    "Damage": (Rating.STUN_DAMAGE, Rating.WOUND_DAMAGE),
    "Toughness": (Rating.STUN_TOUGHNESS, Rating.WOUND_TOUGHNESS),
}
_STUN_LABELS = {
    Stun.TIE: f"Next action {number(TIE_PENALTY)}",
    Stun.NORMAL: "Action lost",
    Stun.SPECIAL: "Stunned",
    Stun.EXCEPTIONAL: "Out",
    Stun.CRITICAL: "Out, brain damage",
}
KEY = (
    "Ratings include wounds. Damage and toughness are stun/wound, with weapon and armour. "
    f"Margins of {listed([margins(ATTACK_TABLE, row) for row in HIT_ROWS])} give the five wounds, "
    "or the five stuns, in turn; on the attack they add "
    f"{listed([signed(row.modifier or 0) for row in HIT_ROWS])} to damage. "
    "WIL shakes off a stun, and STR saves a bone or a body part."
)


def summary(sheet: SevenStatsSheet, fighter: Fighter) -> Summary:
    now = status_of(sheet)
    penalty = now.penalty_in_combat.total  # as the ratings beside it have
    others = (
        f"Wound penalty {number(penalty)}" if penalty else "",
        "" if sheet.aim is None else f"Aimed {signed(sheet.aim)}",
        *(f"Owed: {prompt.title}" for prompt in now.owed),
        *map(str, now.wounds),
    )
    pairs = (
        f"{name} {'/'.join(number(now.ratings[each].total) for each in pair)}"
        for name, pair in _STUN_AND_WOUND.items()
    )
    resisting = (
        f"{stat.short} {number(ratings.rating(ratings.fighting(sheet), stat).total)}"
        for stat in (Stat.WILLPOWER, Stat.STRENGTH)
    )
    figures = *map(now.rating_text, (*IN_AN_EXCHANGE, Rating.INITIATIVE)), *pairs, *resisting
    flesh, *wounds = wound_boxes(sheet)
    tie, *stuns = (Tick(_STUN_LABELS[s], track) for s, track in form_boxes.stuns(sheet).items())
    fates = (Tick(track.label, track) for track in form_boxes.fates(sheet))
    weapon = shortened(now.weapon.title, 18) if now.weapon else "Unarmed"
    worn = ", ".join(piece.title for piece in sheet.armour if piece.worn)
    return Summary(
        "Fled" * fighter.fled if now.state is State.UP else now.state.label,
        " · ".join(figures),
        [
            flesh._replace(icon=symbols.WOUNDS),
            *wounds,
            tie._replace(icon=symbols.STUN),
            *stuns,
            *fates,
        ],
        " · ".join(filter(None, others)),
        gear=f"{weapon} · {worn or 'No armour'}",
        write_in="Init",
        written=number(fighter.initiative.total) if fighter.initiative else "",
        side="FOE" if fighter.side is Side.FOES else "",
    )
