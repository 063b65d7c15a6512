"""What the sheet offers: the follow-ups that are owed, and the ways out of each state."""

from collections.abc import Iterator

from cybersheet.common.keywords import one_line
from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.common.words import listed, percent, plural, sentence
from cybersheet.games.rules.row_index import indexed
from cybersheet.games.rules.steps import (
    Ask,
    AskChoice,
    AskDie,
    AskFlag,
    AskNumber,
    AskText,
    Prompt,
    Step,
)
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.state import State, is_conscious, state
from cybersheet.games.sevenstats.model.contest import RATINGS
from cybersheet.games.sevenstats.model.harm import MOST_EXTRA_DAYS, FollowUp, Wound
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import HIGHEST_SCORE, Stat
from cybersheet.games.sevenstats.model.stun_table import STUN_ROWS, TIE_PENALTY, Stun
from cybersheet.games.sevenstats.model.wound_table import Severity
from cybersheet.games.sevenstats.rules import (
    follow_ups,
    harm_by_hand,
    passing_time,
    rolls,
    treatment,
    turns,
)
from cybersheet.games.sevenstats.rules.rolls import Roll
from cybersheet.games.sevenstats.wording import harm_text, maiming_offers

SheetStep = Step[SevenStatsSheet]

USUAL_SCORE = 10
_SEVERITIES = tuple((severity.label, severity) for severity in Severity)
_STUNS = tuple((row.name, row.key) for row in STUN_ROWS.values())
_BONES = (("Broken only if critical", None), ("Broken", True), ("Not broken", False))
_FOLLOW_UPS = {
    FollowUp.INFECTION: "Resist infection",
    FollowUp.BONE: "Bone may break",
    FollowUp.PART: "A body part may be lost",
}
_LIGHT_STUNS = {
    Stun.TIE: f"The next action has a penalty of {-TIE_PENALTY}.",
    Stun.NORMAL: "The next action is lost.",
}
_ABOUT_STUN_SCORE = "The stun score is the attacker’s stun damage. Only a special stun uses it."


class AimStep(SheetStep):
    """A step that comes with an AWA roll, from which the GM reads the bonus."""


AIM = AimStep("Aim", turns.take_aim, asks=(AskNumber("bonus", "Aim bonus", -99, 99, 1),))
PASS_TURN = Step("Turn passed", turns.pass_turn)
NEXT_TURN = Step("Next turn", turns.next_turn)
END_FIGHT = Step("End the fight", turns.end_fight)
PASS_MINUTE = Step("A minute passes", passing_time.pass_minute)
CONFIRM_DEATH = Step("Confirm death", follow_ups.die, ("Bled out",))
PASS_DAYS = Step(
    "Days pass",
    passing_time.pass_days,
    asks=(AskNumber("days", "Days", 1, 99_999, 1),),
    note="A week is 7 days, a month 30 and a year 365.",
    symbol="days",
)
ADD_WOUND = Step(
    "Add a wound",
    harm_by_hand.add_wound,
    asks=(
        AskChoice("severity", "Severity", _SEVERITIES, Severity.NORMAL),
        AskText("note", "Where or how"),
        AskNumber("wound_score", "Wound score", 1, HIGHEST_SCORE, USUAL_SCORE),
    ),
    note="The wound score is the attacker’s wound damage. For a deep wound or worse, it sets how "
    "hard it is to avoid a broken bone or a lost part.",
    symbol="wound",
)
ADD_STUN = Step(
    "Add a stun",
    harm_by_hand.add_stun,
    asks=(
        AskChoice("level", "Stun", _STUNS[1:], Stun.NORMAL),
        AskNumber("score", "Stun score", 1, HIGHEST_SCORE, USUAL_SCORE),
    ),
    note=f"A new stun never replaces a heavier one. {_ABOUT_STUN_SCORE}",
    symbol="stun",
)


def correct_stun(sheet: SevenStatsSheet) -> SheetStep:
    asks = (
        AskChoice("level", "Stun", _STUNS, sheet.stun.level),
        AskNumber("score", "Stun score", 1, HIGHEST_SCORE, sheet.stun.score or USUAL_SCORE),
    )
    return Step(
        "Correct the stun",
        harm_by_hand.correct_stun,
        asks=asks,
        note=_ABOUT_STUN_SCORE,
        is_edit=True,
        symbol="stun",
    )


def can_aim(sheet: SevenStatsSheet) -> bool:
    return sheet.weapon is not None and ratings.may_aim(sheet, sheet.weapon.kind)


def turn(sheet: SevenStatsSheet) -> SheetStep:
    """What a turn goes on, if not on an attack."""
    if not is_conscious(sheet):
        raise turns.no_turn(sheet)
    if roll := stun_roll(sheet):
        return rolls.by_total(sheet, roll.title, roll)
    if sheet.stun.level is Stun.SPECIAL:
        raise Refusal("The stun has no score: say whether the WIL roll passed or failed.")
    return AIM if can_aim(sheet) and not turns.has_lost_action(sheet) else PASS_TURN


def tend(index: int) -> SheetStep:
    return Step("Tend", follow_ups.tend, (index,))


def wounds(sheet: SevenStatsSheet) -> tuple[Prompt, ...]:
    prompts = []
    for index, wound in indexed(sheet, "wounds"):
        steps = (
            *(() if wound.tended else (tend(index),)),
            Step("Healed", follow_ups.heal, (index,)),
            Step(
                "Edit wound",
                harm_by_hand.correct_wound,
                (index,),
                _wound_asks(wound),
                symbol="wound",
            ),
        )
        tone = Tone.WARN if wound.minutes_left is None or sheet.death else Tone.BAD
        detail = harm_text.condition(sheet, wound).capitalize()
        prompts.append(Prompt(wound.title, detail, steps, tone))
    return (*prompts, *maiming_offers.every_maiming(sheet))


def _wound_asks(wound: Wound) -> tuple[Ask, ...]:
    score = USUAL_SCORE if wound.known_score is None else wound.known_score
    bone = None if wound.broken_bone == wound.row.breaks_bone else wound.broken_bone
    waited = wound.tended_after if wound.tended else wound.days_passed
    when = AskNumber(
        "tended_after", "Days before tending", 0, max(waited, wound.days_passed), waited
    )
    return (
        AskChoice("severity", "Severity", _SEVERITIES, wound.severity),
        AskText("note", "Where or how", wound.note),
        AskNumber("wound_score", "Wound score", *RATINGS, score),
        AskFlag("tended", "Tended", wound.tended),
        *([when] if when.high else []),
        AskFlag("infected", "Infected", wound.infected),
        AskChoice("broken_bone", "Bone", _BONES, bone),
        AskNumber("extra_days", "Extra days", -MOST_EXTRA_DAYS, MOST_EXTRA_DAYS, wound.extra_days),
    )


def state_prompts(sheet: SevenStatsSheet) -> tuple[Prompt, ...]:
    """The state that the character is in, with the ways out. Empty for one who is up."""
    dice = sheet.table.added_to_difficulties
    steps: tuple[SheetStep, ...]
    if death := sheet.death:
        steps = (Step("GM override: alive", follow_ups.overrule_death),)
        if death.difficulty is not None:
            roll = Roll("Revive", None, death.difficulty, treatment.revive)
            final = Step("Final death", follow_ups.die, ("Beyond revival",))
            steps = rolls.by_total(sheet, "Revive", roll), final
        return (Prompt(state(sheet).label, sentence(death.in_words(dice)), steps, Tone.BAD),)
    if coma := sheet.coma:
        roll = Roll("Treat the coma", None, coma.difficulty, treatment.treat_coma)
        steps = (Step("Wakes up" if coma.is_over else "GM override: awake", follow_ups.end_coma),)
        if not coma.is_over:
            steps = (rolls.by_total(sheet, "Treat", roll), *steps)
        tone = Tone.GOOD if coma.is_over else Tone.BAD
        return (Prompt("Coma", sentence(coma.in_words(dice)), steps, tone),)
    if state(sheet) is State.KNOCKED_OUT:
        woken = Step("Woken", follow_ups.wake)
        return (
            Prompt("Knocked out", "They stay out until someone wakes them.", (woken,), Tone.BAD),
        )
    return ()


def owed(sheet: SevenStatsSheet) -> tuple[Prompt, ...]:
    """Nothing while they are dead. A maiming comes early, as it may spare the roll for a bone."""
    if sheet.death:
        return ()
    kinds = (
        _bleeding_out,
        stun_prompts,
        maiming_offers.unsettled,
        follow_up_rolls,
        coma_length,
        unsettled_losses,
        _due_to_heal,
    )
    return tuple(prompt for kind in kinds for prompt in kind(sheet))


def asked_now(sheet: SevenStatsSheet, owing: tuple[Prompt, ...]) -> tuple[Prompt, ...]:
    """Of what they owe. In a fight, a count stands in for the infection rolls."""
    if not owing or not (count := turns.rolls_put_off(sheet)):
        return owing
    title = f"{plural(count, 'roll')} after the fight"
    later = Prompt(
        title, "A wound that is not tended on the same day may become infected.", tone=Tone.PLAIN
    )
    return *(each for each in owing if each.title != _FOLLOW_UPS[FollowUp.INFECTION]), later


def count_of_rolls(sheet: SevenStatsSheet, *, with_infection: bool) -> int:
    """Those that their wounds, a stun and a coma still call for."""
    stunned = state(sheet) is State.STUNNED
    rolls = [roll for harm in (*sheet.wounds, sheet.coma) if harm for roll in harm.rolls_owed]
    due = sum(with_infection or roll is not FollowUp.INFECTION for roll in rolls)
    return 0 if sheet.death else due + stunned


def stun_roll(sheet: SevenStatsSheet) -> Roll | None:
    if sheet.stun.level is not Stun.SPECIAL or sheet.stun.score is None:
        return None
    will = ratings.rating(sheet, Stat.WILLPOWER)
    return Roll("Shake off the stun", will, sheet.stun.score, follow_ups.shake_off_stun)


def stun_prompts(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    level, row = sheet.stun.level, STUN_ROWS[sheet.stun.level]
    if not is_conscious(sheet):
        return
    if level in (Stun.TIE, Stun.NORMAL):
        yield Prompt(row.name, _LIGHT_STUNS[level], (PASS_TURN,))
    elif roll := stun_roll(sheet):
        yield _prompt(sheet, roll)
    elif level is Stun.SPECIAL:  # written into a file by hand, with no score
        steps = tuple(rolls.by_verdict(follow_ups.shake_off_stun))
        yield Prompt("Shake off the stun", "WIL against the stun score", steps)


def _bleeding_out(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    for index, wound in indexed(sheet, "wounds"):
        if wound.minutes_left == 0:
            steps = CONFIRM_DEATH, tend(index)
            yield Prompt("Bleeding out", f"{wound.title}: time has run out.", steps, Tone.BAD)


def follow_up_rolls(sheet: SevenStatsSheet, *, with_infection: bool = True) -> Iterator[Prompt]:
    for index, wound in indexed(sheet, "wounds"):
        for kind, difficulty in wound.rolls_owed.items():
            if kind is FollowUp.INFECTION and not with_infection:
                continue
            rating, *others = follow_ups.follow_up_ratings(sheet, kind)
            further = follow_ups.is_for_a_further_part(sheet, kind)
            title = "Another body part may be lost" if further else _FOLLOW_UPS[kind]
            roll = Roll(
                title, rating, difficulty, follow_ups.answer_follow_up, (index, kind), tuple(others)
            )
            can_be_spared = kind is FollowUp.INFECTION and not wound.days_passed
            unless = ", unless it is tended" if can_be_spared else ""
            yield _prompt(sheet, roll, f"{wound.title}{unless}: ")


def _prompt(sheet: SevenStatsSheet, roll: Roll, lead: str = "") -> Prompt:
    assert roll.rating is not None
    detail = lead + roll.in_words(sheet, roll.rating)
    if dice := sheet.dice:
        detail += f", {percent(float(roll.chance(sheet, dice, roll.rating)))} to pass"
    return Prompt(roll.title, detail, rolls.answers(sheet, roll))


def coma_length(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    for roll in sheet.coma.rolls_owed[:1] if sheet.coma else ():
        step = Step("Coma length", follow_ups.roll_coma_length, asks=(AskDie("die", roll.die),))
        yield Prompt("Length of the coma", str(roll), (step,))


def unsettled_losses(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    for index, loss in indexed(sheet, "losses"):
        if loss.stat is None:
            amount: Ask = AskNumber("amount", "Penalty", -999, 0, loss.amount or -1)
            if loss.lost_part:
                amount = maiming_offers.ASK_FOR_TENDING
            asks = (maiming_offers.ASK_FOR_STAT, amount)
            step = Step("Pick the stat", follow_ups.settle_loss, (index,), asks, symbol="harm")
            title = one_line(loss.cause) or "Lasting loss"
            yield Prompt(title, "Pick the stat that this lowers for good.", (step,))


def _due_to_heal(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    if due := {index: wound for index, wound in indexed(sheet, "wounds") if wound.days_left == 0}:
        which = sentence(listed([wound.phrase for wound in due.values()]))
        yield Prompt(
            "Time to heal", which, (Step("Healed", follow_ups.heal, tuple(due)),), Tone.GOOD
        )
