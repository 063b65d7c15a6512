"""What follows an attack: follow-up rolls, tending, bleeding, healing and revival."""

from typing import Literal

from cybersheet.games.editing import put, without
from cybersheet.games.log import Tone
from cybersheet.games.problems import Refusal
from cybersheet.games.receipt import gm_decides
from cybersheet.games.sevenstats import derived
from cybersheet.games.sevenstats.combat import new_wound
from cybersheet.games.sevenstats.contest import Scores
from cybersheet.games.sevenstats.harm import Death, Loss, Stunned
from cybersheet.games.sevenstats.receipts import Result, result
from cybersheet.games.sevenstats.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.stats import Stat
from cybersheet.games.sevenstats.tables import LOST_PART, STUN_ROWS, Severity, Stun
from cybersheet.games.terms import Derived, number, plural

FollowUp = Literal["infection", "bone", "part"]

LOST_BODY_PART = "Lost body part"


def follow_up_rating(sheet: SevenStatsSheet, kind: FollowUp) -> Derived:
    substats = ("disease", "constitution") if kind == "infection" else ()
    return derived.rating(sheet, Stat.STRENGTH, *substats)


def answer_follow_up(
    sheet: SevenStatsSheet, index: int, kind: FollowUp, passed: bool, arithmetic: str = ""
) -> Result:
    wound = sheet.wounds[index].but(**{f"{kind}_roll": None})
    after = sheet
    if not passed and kind == "part":
        after = sheet.but(losses=(*sheet.losses, Loss(cause=LOST_BODY_PART, amount=LOST_PART)))
    elif not passed:
        wound = wound.but(**{"infected" if kind == "infection" else "broken_bone": True})
    titles = {
        "infection": ("Infected", "No infection"),
        "bone": ("A bone breaks", "The bone holds"),
        "part": ("A body part is lost", "The body part is saved"),
    }
    return result(
        sheet,
        put(after, ("wounds", index), wound),
        titles[kind][passed],
        Tone.GOOD if passed else Tone.BAD,
        arithmetic=arithmetic,
        effects=[f"{wound.title}, {wound.condition}"],
    )


def shake_off_stun(sheet: SevenStatsSheet, passed: bool, arithmetic: str = "") -> Result:
    if not passed:
        return result(
            sheet, sheet, "Still stunned", Tone.WARN, does="is still stunned", arithmetic=arithmetic
        )
    after = sheet.but(stun=Stunned())
    return result(sheet, after, "Stun shaken off", Tone.GOOD, arithmetic=arithmetic)


def end_stun(sheet: SevenStatsSheet, title: str) -> Result:
    return result(sheet, sheet.but(stun=Stunned()), title)


def set_stun(sheet: SevenStatsSheet, level: Stun, score: int) -> Result:
    stun = Stunned(level=level, score=score if level is Stun.SPECIAL else None)
    row = STUN_ROWS[level]
    return result(sheet, sheet.but(stun=stun), f"{row.name}, by hand", effects=[row.effect])


def add_wound(sheet: SevenStatsSheet, severity: Severity, note: str, wound_score: int) -> Result:
    wound = new_wound(severity, Scores(wound=wound_score)).but(note=note)
    after = sheet.but(wounds=(*sheet.wounds, wound))
    return result(sheet, after, wound.title, Tone.WARN, effects=[wound.row.effects(wound_score)])


def correct_wound(
    sheet: SevenStatsSheet,
    index: int,
    severity: Severity,
    note: str,
    tended: bool,
    infected: bool,
    broken_bone: bool,
) -> Result:
    wound = sheet.wounds[index].but(
        severity=severity, note=note, tended=tended, infected=infected, broken_bone=broken_bone
    )
    after = put(sheet, ("wounds", index), wound)
    return result(sheet, after, "Wound corrected", effects=[f"{wound.title}, {wound.condition}"])


def tend(sheet: SevenStatsSheet, index: int) -> Result:
    """It stops the bleeding and the risk of infection. Only healing lifts the penalty."""
    wound = sheet.wounds[index].but(tended=True, infection_roll=None)
    after = put(sheet, ("wounds", index), wound)
    effects = [f"{wound.title}, {wound.condition}"]
    return result(sheet, after, "Tend a wound", Tone.GOOD, does="is tended", effects=effects)


def heal(sheet: SevenStatsSheet, index: int) -> Result:
    wound = sheet.wounds[index]
    after, effects, warnings = sheet.but(wounds=without(sheet.wounds, index)), [], []
    if wound.broken_bone and not wound.tended:
        after = after.but(losses=(*after.losses, Loss(cause="Badly set bone")))
        effects.append("the untended bone leaves a lasting penalty")
    if wound.minutes_left is not None:
        warnings.append(gm_decides("Untended, this wound does not heal by itself"))
    return result(
        sheet, after, f"{wound.title} healed", Tone.GOOD, effects=effects, warnings=warnings
    )


def is_bleeding(sheet: SevenStatsSheet) -> bool:
    return any(wound.minutes_left for wound in sheet.wounds)


def pass_minute(sheet: SevenStatsSheet) -> Result:
    if not is_bleeding(sheet):
        raise Refusal("No wound has a bleeding clock running.")
    wounds = tuple(
        wound.but(minutes_bled=wound.minutes_bled + 1) if wound.minutes_left else wound
        for wound in sheet.wounds
    )
    effects = [
        f"{plural(wound.minutes_left, 'minute')} left on the {wound.title.lower()}"
        for wound in wounds
        if wound.minutes_left is not None
    ]
    return result(
        sheet,
        sheet.but(wounds=wounds),
        "A minute passes",
        Tone.WARN,
        does="bleeds for a minute",
        effects=effects,
    )


def bleed_out(sheet: SevenStatsSheet) -> Result:
    return result(sheet, sheet.but(death=Death()), "Bled out", Tone.BAD)


def settle_loss(sheet: SevenStatsSheet, index: int, stat: Stat, amount: int) -> Result:
    loss = sheet.losses[index].but(stat=stat, amount=amount)
    return result(
        sheet,
        put(sheet, ("losses", index), loss),
        loss.cause or "Lasting loss",
        Tone.BAD,
        effects=[f"{number(amount)} to {stat.label} for good"],
    )


def roll_coma_length(sheet: SevenStatsSheet, die: int) -> Result:
    assert sheet.coma is not None
    days = max(0, sheet.coma.stun_score * die)
    return result(
        sheet,
        put(sheet, ("coma", "days"), days),
        "Length of the coma",
        Tone.BAD,
        does=f"will wake after {days:,} days",
        arithmetic=f"stun score {sheet.coma.stun_score} × {die} on the d{sheet.coma.die}",
    )


def end_coma(sheet: SevenStatsSheet, title: str) -> Result:
    return result(sheet, sheet.but(coma=None, stun=Stunned()), title, Tone.GOOD)


def treat_maiming(sheet: SevenStatsSheet, index: int) -> Result:
    after = sheet.but(maimings=without(sheet.maimings, index))
    return result(sheet, after, "Maiming treated", Tone.GOOD)


def revive(sheet: SevenStatsSheet, title: str) -> Result:
    remain = ["Ruling: the coma and maiming remain"] if sheet.coma or sheet.maimings else []
    return result(sheet, sheet.but(death=None), title, Tone.GOOD, notes=remain)


def die_for_good(sheet: SevenStatsSheet) -> Result:
    return result(sheet, sheet.but(death=Death()), "Final death", Tone.BAD)
