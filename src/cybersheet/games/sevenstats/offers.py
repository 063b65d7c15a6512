"""What the sheet offers: the follow-ups that are owed, and the ways out of each state."""

from collections.abc import Callable, Iterator
from typing import get_args

from cybersheet.games.log import Tone
from cybersheet.games.sevenstats import derived, recovery
from cybersheet.games.sevenstats.receipts import Result
from cybersheet.games.sevenstats.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.stats import HIGHEST_SCORE, Stat
from cybersheet.games.sevenstats.tables import (
    LOST_PART,
    POORLY_TENDED_PART,
    STUN_ROWS,
    Severity,
    Stun,
)
from cybersheet.games.steps import Ask, AskChoice, AskDie, AskFlag, AskNumber, AskText, Prompt, Step
from cybersheet.games.terms import Derived, number, sentence

_SEVERITIES = tuple((severity.label, severity) for severity in Severity)
_FOLLOW_UPS = {
    "infection": "Resist infection",
    "bone": "Bone may break",
    "part": "Part may be lost",
}

PASS_MINUTE = Step("A minute passes", recovery.pass_minute)
ADD_WOUND = Step(
    "Add a wound",
    recovery.add_wound,
    asks=(
        AskChoice("severity", "Severity", _SEVERITIES, Severity.NORMAL),
        AskText("note", "Where or how"),
        AskNumber("wound_score", "Wound score", 1, HIGHEST_SCORE, 10),
    ),
    note="The wound score is the attacker’s rating. It sets the rolls of a deep wound or worse.",
)


def set_stun(sheet: SevenStatsSheet) -> Step[SevenStatsSheet]:
    levels = tuple((f"{row.name}: {row.effect}", row.key) for row in STUN_ROWS.values())
    asks = (
        AskChoice("level", "Stun", levels, sheet.stun.level),
        AskNumber("score", "Stun score", 1, HIGHEST_SCORE, sheet.stun.score or 10),
    )
    return Step(
        "Set stun", recovery.set_stun, asks=asks, note="Only a special stun uses the score."
    )


def wounds(sheet: SevenStatsSheet) -> tuple[Prompt, ...]:
    prompts = []
    for index, wound in enumerate(sheet.wounds):
        asks = (
            AskChoice("severity", "Severity", _SEVERITIES, wound.severity),
            AskText("note", "Where or how", wound.note),
            AskFlag("tended", "Tended", wound.tended),
            AskFlag("infected", "Infected", wound.infected),
            AskFlag("broken_bone", "Broken bone", wound.broken_bone),
        )
        steps = (
            *(() if wound.tended else (Step("Tend", recovery.tend, (index,)),)),
            Step("Healed", recovery.heal, (index,)),
            Step("Edit", recovery.correct_wound, (index,), asks),
        )
        tone = Tone.WARN if wound.minutes_left is None else Tone.BAD
        prompts.append(Prompt(wound.title, wound.condition.capitalize(), steps, tone))
    for index, maiming in enumerate(sheet.maimings):
        treated = Step("Treated", recovery.treat_maiming, (index,))
        prompts.append(Prompt("Maimed", str(maiming).capitalize(), (treated,), Tone.BAD))
    return tuple(prompts)


def state_prompts(sheet: SevenStatsSheet) -> tuple[Prompt, ...]:
    """The state that the character is in, with the ways out. Empty for one who is up."""
    prompts = []
    if death := sheet.death:
        steps: tuple[Step[SevenStatsSheet], ...] = (
            Step("GM override: alive", recovery.revive, ("GM override",)),
        )
        if death.difficulty is not None:
            steps = (
                Step("Revived", recovery.revive, ("Revived",)),
                Step("Final death", recovery.die_for_good),
            )
        prompts.append(Prompt(derived.state(sheet).label, sentence(str(death)), steps, Tone.BAD))
    if _beyond_help(sheet):
        return tuple(prompts)
    if coma := sheet.coma:
        steps = (Step("Treated", recovery.end_coma, ("Coma treated",)),)
        if coma.days is not None:
            steps += (Step("Wakes up", recovery.end_coma, ("Wakes from the coma",)),)
        prompts.append(Prompt("Coma", sentence(str(coma)), steps, Tone.BAD))
    elif derived.state(sheet) is derived.State.KNOCKED_OUT:
        woken = Step("Woken", recovery.end_stun, ("Woken",))
        prompts.append(Prompt("Knocked out", "Until someone wakes them.", (woken,), Tone.BAD))
    return tuple(prompts)


def owed(sheet: SevenStatsSheet) -> tuple[Prompt, ...]:
    if _beyond_help(sheet):
        return ()
    return (*_stun(sheet), *_follow_ups(sheet), *_coma_length(sheet), *_losses(sheet))


def _beyond_help(sheet: SevenStatsSheet) -> bool:
    return derived.state(sheet) is derived.State.DEAD


def _stun(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    level, row = sheet.stun.level, STUN_ROWS[sheet.stun.level]
    if level in (Stun.TIE, Stun.NORMAL):
        done = Step("Action passed", recovery.end_stun, ("The stun passes",))
        yield Prompt(row.name, sentence(row.effect), (done,))
    elif level is Stun.SPECIAL:
        will = derived.rating(sheet, Stat.WILLPOWER)
        yield _roll(sheet, "Shake off the stun", will, sheet.stun.score, recovery.shake_off_stun)


def _follow_ups(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    for index, wound in enumerate(sheet.wounds):
        if wound.minutes_left == 0:
            steps = (
                Step("Confirm death", recovery.bleed_out),
                Step("Tend", recovery.tend, (index,)),
            )
            yield Prompt("Bleeding out", f"{wound.title}: time has run out.", steps, Tone.BAD)
        for kind in get_args(recovery.FollowUp):
            difficulty = getattr(wound, f"{kind}_roll")
            if difficulty is not None and not (kind == "infection" and wound.tended):
                rating = recovery.follow_up_rating(sheet, kind)
                rule = recovery.answer_follow_up
                prompt = _roll(sheet, _FOLLOW_UPS[kind], rating, difficulty, rule, index, kind)
                unless = ", unless it is tended" if kind == "infection" else ""
                yield prompt._replace(detail=f"{wound.title}{unless}: {prompt.detail}")


def _roll(
    sheet: SevenStatsSheet,
    title: str,
    rating: Derived,
    difficulty: int | None,
    rule: Callable[..., Result],
    *given: object,
) -> Prompt:
    steps = [Step("Passed", rule, (*given, True)), Step("Failed", rule, (*given, False))]
    detail = f"{rating.working} against {'the stun score' if difficulty is None else difficulty}"
    if (dice := sheet.dice) and difficulty is not None:
        steps.append(Step(f"Roll {dice}", _rolled, (rating, difficulty, rule, given)))
    return Prompt(title, detail, tuple(steps))


def _rolled(
    sheet: SevenStatsSheet,
    rating: Derived,
    difficulty: int,
    rule: Callable[..., Result],
    given: tuple[object, ...],
) -> Result:
    assert sheet.dice is not None
    total, working = sheet.dice.roll_with(rating)
    return rule(sheet, *given, total >= difficulty, f"{working} against {number(difficulty)}")


def _coma_length(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    if (coma := sheet.coma) and coma.die and coma.days is None:
        roll = Step("Coma length", recovery.roll_coma_length, asks=(AskDie("die", coma.die),))
        yield Prompt("Length of the coma", f"{coma.stun_score} × d{coma.die} days", (roll,))


def _losses(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    stats = tuple((stat.label, stat) for stat in Stat)
    tending = (
        (f"Well tended: {number(LOST_PART)}", LOST_PART),
        (f"Poorly tended: {number(POORLY_TENDED_PART)}", POORLY_TENDED_PART),
    )
    for index, loss in enumerate(sheet.losses):
        if loss.stat is None:
            amount: Ask = AskNumber("amount", "Penalty", -999, 0, loss.amount or -1)
            if loss.cause == recovery.LOST_BODY_PART:
                amount = AskChoice("amount", "Penalty", tending)
            asks = (AskChoice("stat", "Stat", stats), amount)
            step = Step("Pick the stat", recovery.settle_loss, (index,), asks)
            yield Prompt(loss.cause or "Lasting loss", "It lowers one stat for good.", (step,))
