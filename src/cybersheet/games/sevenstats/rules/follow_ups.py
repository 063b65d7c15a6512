"""What follows a hit: follow-up rolls, tending, healing, waking and dying."""

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.common.words import listed, number
from cybersheet.games.model.editing import put
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.rules.receipt import Outcome, gm_decides
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.model.harm import Death, FollowUp, Loss, Stunned
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.model.wound_table import LOST_PART
from cybersheet.games.sevenstats.rules import turns
from cybersheet.games.sevenstats.rules.rolls import Verdict
from cybersheet.games.sevenstats.wording import harm_text
from cybersheet.games.sevenstats.wording.receipts import Result, result

# On a failure, and on a pass.
_FOLLOW_UP_NEWS = {
    FollowUp.INFECTION: ("has an infection", "resists infection"),
    FollowUp.BONE: ("breaks a bone", "breaks no bone"),
    FollowUp.PART: ("loses a body part", "loses no body part"),
}


_FURTHER_PART_NEWS = "loses a further body part", "loses no further body part"


def is_for_a_further_part(sheet: SevenStatsSheet, kind: FollowUp) -> bool:
    """As a maiming has already taken one."""
    return kind is FollowUp.PART and any(each.amount for each in sheet.maimings)


def follow_up_ratings(sheet: SevenStatsSheet, kind: FollowUp) -> tuple[Derived, ...]:
    """The rating that the roll starts on, and then any that the GM may name instead."""
    strength = ratings.rating(sheet, Stat.STRENGTH)
    if kind is not FollowUp.INFECTION:
        return (strength,)
    own = (ratings.rating(sheet, Stat.STRENGTH, x) for x in sheet.substats.get(Stat.STRENGTH, {}))
    return tuple(dict.fromkeys((ratings.against_infection(sheet), strength, *own)))


def answer_follow_up(
    sheet: SevenStatsSheet, index: int, kind: FollowUp, verdict: Verdict
) -> Result:
    wound, after = sheet.wounds[index].but(**{f"{kind}_roll": None}), sheet
    news = _FURTHER_PART_NEWS if is_for_a_further_part(sheet, kind) else _FOLLOW_UP_NEWS[kind]
    if not verdict.passed:
        match kind:
            case FollowUp.INFECTION:
                wound = wound.but(infected=True)
            case FollowUp.BONE:
                wound = wound.but(broken_bone=True)
            case FollowUp.PART:
                loss = Loss(cause="Lost body part", amount=LOST_PART, lost_part=True)
                after = sheet.but(losses=(*sheet.losses, loss))
    return result(
        sheet,
        put(after, ("wounds", index), wound),
        f"{kind.noun.capitalize()} roll",
        Tone.GOOD if verdict.passed else Tone.BAD,
        does=news[verdict.passed],
        cause=wound.title,
        effects=[harm_text.condition(sheet, wound)],
        arithmetic=verdict.arithmetic,
    )


def shake_off_stun(sheet: SevenStatsSheet, verdict: Verdict) -> Result:
    return result(
        sheet,
        turns.with_action_taken(sheet.but(stun=Stunned()) if verdict.passed else sheet),
        "Stun shaken off" if verdict.passed else "Still stunned",
        Tone.GOOD if verdict.passed else Tone.WARN,
        does="shakes off the stun" if verdict.passed else "is still stunned",
        arithmetic=verdict.arithmetic,
    )


def wake(sheet: SevenStatsSheet) -> Result:
    return result(sheet, sheet.but(stun=Stunned()), "Woken")


def tend(sheet: SevenStatsSheet, index: int) -> Result:
    """It stops the bleeding, and on the day the risk of infection. The penalty stays."""
    old = sheet.wounds[index]
    wound = old.but(tended=True, tended_after=old.days_passed)
    too_late = []
    if wound.tended_in_time:
        wound = wound.but(infection_roll=None)
    else:
        too_late = ["prevent infection"] * (FollowUp.INFECTION in wound.rolls_owed)
        too_late += ["set the bone"] * wound.broken_bone
    return result(
        sheet,
        put(sheet, ("wounds", index), wound),
        "Tend a wound",
        Tone.GOOD,
        does="is tended",
        effects=[
            "" if old.minutes_left is None or sheet.death else "the bleeding stops",
            f"the {wound.phrase} {'waits for a revival' if sheet.death else wound.outlook}",
            f"too late to {' or '.join(too_late)}" if too_late else "",
        ],
    )


def tend_all(sheet: SevenStatsSheet) -> Result:
    after, told = sheet, []
    for index in (index for index, wound in enumerate(sheet.wounds) if not wound.tended):
        tended = tend(after, index)
        after = tended.sheet
        told.append(tended.receipt.summary)
    if not told:
        raise Refusal("There is no wound to tend.")
    whole = result(sheet, after, "Tend all wounds", Tone.GOOD, does="is tended")
    return Outcome(sheet, after, whole.receipt._replace(summary=" ".join(dict.fromkeys(told))))


def heal(sheet: SevenStatsSheet, *indexes: int) -> Result:
    healed = [sheet.wounds[index] for index in indexes]
    badly_set = [
        Loss(cause="Badly set bone") for w in healed if w.broken_bone and not w.tended_in_time
    ]
    after = sheet.but(
        wounds=tuple(wound for index, wound in enumerate(sheet.wounds) if index not in indexes),
        losses=(*sheet.losses, *badly_set),
    )
    doubts = []
    for wound in healed:
        if wound.minutes_left is not None:
            doubts.append(f"Untended, the {wound.phrase} does not heal by itself")
        if wound.infected:
            doubts.append(f"The {wound.phrase} was infected")
        for kind, difficulty in wound.rolls_owed.items():
            roll = f"{kind.noun} roll against {harm_text.difficulty(sheet, difficulty)}"
            doubts.append(f"The {wound.phrase} still owed its {roll}")
    penalty = ratings.penalty(after).total
    return result(
        sheet,
        after,
        "Heal",
        Tone.GOOD,
        does=f"is healed of {listed([f'a {wound.phrase}' for wound in healed])}",
        effects=[
            f"other wounds give {number(penalty)}" if penalty else "no wound penalty",
            "the untended bone leaves a lasting penalty" if badly_set else "",
        ],
        warnings=map(gm_decides, doubts),
    )


def settle_loss(sheet: SevenStatsSheet, index: int, stat: Stat, amount: int) -> Result:
    loss = sheet.losses[index].but(stat=stat, amount=amount)
    return result(
        sheet,
        put(sheet, ("losses", index), loss),
        "Lasting loss",
        Tone.BAD,
        does=f"loses {-amount} {stat.label} for good",
        cause=loss.cause,
    )


def roll_coma_length(sheet: SevenStatsSheet, die: int) -> Result:
    old = sheet.coma
    assert old is not None
    roll, *others = old.rolls_owed
    days = max(0, roll.stun_score * die)
    coma = old.but(days=max(days, old.days or 0), further_rolls=tuple(others))
    return result(
        sheet,
        sheet.but(coma=coma),
        "Length of the coma",
        Tone.BAD,
        does="is ready to wake" if coma.is_over else "sleeps on",
        effects=[
            "" if coma.is_over else coma.outlook,
            "" if coma.days == days else "the longer sleep stays",
        ],
        arithmetic=f"Stun score {number(roll.stun_score)} × {die} on the d{roll.die} = {days:,}",
    )


def end_coma(sheet: SevenStatsSheet) -> Result:
    assert sheet.coma is not None
    return result(
        sheet,
        sheet.but(coma=None, stun=Stunned()),
        "Out of the coma",
        does="is out of the coma",
        warnings=[] if sheet.coma.is_over else [gm_decides("The coma had not run its course")],
    )


def die(sheet: SevenStatsSheet, cause: str) -> Result:
    return result(sheet, sheet.but(death=Death()), cause)


def overrule_death(sheet: SevenStatsSheet) -> Result:
    return result(sheet, sheet.but(death=None), "Alive, by the GM’s word")
