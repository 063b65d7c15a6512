"""What the sheet offers in each state: the remedies that apply, and what is owed."""

from collections import Counter

from cybersheet.games.cybercore import attack, derived, fight, recovery, upkeep
from cybersheet.games.cybercore.defences import D100
from cybersheet.games.cybercore.receipts import Result, dr_label, result
from cybersheet.games.cybercore.sheet import CybercoreSheet, Ending
from cybersheet.games.cybercore.state import State, coma_has_run_out, coma_rounds_left, state
from cybersheet.games.log import Tone
from cybersheet.games.model import Gauge
from cybersheet.games.problems import Refusal
from cybersheet.games.steps import AskChoice, AskDie, AskFlag, AskNumber, AskText, Prompt, Step
from cybersheet.games.terms import plural

NEXT_ROUND = Step("Next round", fight.next_round)
END_FIGHT = Step("End fight", fight.end_fight)
_TREAT = Step(
    "Treat a Wound",
    recovery.treat_wound,
    note="A Rank 8+ Trauma Surgeon in a Lockdown, a medical facility, or some nanites.",
)


def owed(sheet: CybercoreSheet) -> tuple[Prompt, ...]:
    prompts = []
    if coma_has_run_out(sheet):
        steps = (
            Step("Confirm death", recovery.die_of_coma),
            Step("Stop the clock", recovery.stop_coma_clock, (True,)),
        )
        prompts.append(Prompt("Coma clock ran out", "One more Wound, and death.", steps, Tone.BAD))
    for index, suit in enumerate(sheet.armour):
        for damage_type, count in Counter(suit.owed_checks).items():
            answers = (
                Step("Passed", upkeep.answer_glitch_check, (index, damage_type, True)),
                Step("Failed", upkeep.answer_glitch_check, (index, damage_type, False)),
                Step(
                    "Roll d6",
                    upkeep.roll_glitch_check,
                    (index, damage_type),
                    note="From an earlier edition: a d6 above the current Quality fails.",
                ),
            )
            title = "Glitch Check" + (f" × {count}" if count > 1 else "")
            prompts.append(Prompt(title, f"{suit.title}, {damage_type.capitalize()}", answers))
    return tuple(prompts)


def plight(sheet: CybercoreSheet) -> tuple[Prompt, ...]:
    """What the present state means and the ways out of it. Empty for a character who is up."""
    now = state(sheet)
    if now is State.UP:
        return ()
    return (Prompt(now.label, meaning(sheet), remedies(sheet), now.tone),)


def meaning(sheet: CybercoreSheet) -> str:
    match state(sheet):
        case State.UP:
            return "Able to act."
        case State.DOWN:
            return "Every HITS box is marked. Only Wounded Actions until HITS are recovered."
        case State.COMA:
            left = plural(coma_rounds_left(sheet), "round")
            clock = f"Death in {left}"
            if sheet.coma.stopped:
                clock = "The clock is stopped"
            elif coma_has_run_out(sheet):
                clock = "The clock has run out"
            elif not sheet.coma.rounds_ended:
                clock += " after this one"
            return f"Unconscious, with Wounds at Max. {clock}. No HITS until a Wound is treated."
        case State.REVIVED:
            return "Conscious, with Wounds at Max. No HITS until one is treated; the next kills."
        case State.DEAD:
            ending = f"{sheet.ending.label} ending." if sheet.ending else ""
            used = "The Advanced AED has been used this mission." if sheet.aed_used else ""
            return "\n".join(filter(None, ("Wounds are above Max.", used, ending, sheet.epitaph)))


def remedies(sheet: CybercoreSheet) -> tuple[Step, ...]:
    now, quarter = state(sheet), recovery.quarter_of_hits(sheet)
    if now is State.DEAD:
        return _for_the_dead(sheet)
    steps = []
    if now is State.DOWN:
        note = "Stabilization Protocol: a quarter of max HITS, rounded up, and all Actions."
        steps.append(Step(f"Medic: {quarter} HITS", recovery.stabilise, note=note))
    if sheet.hits_marked and recovery.can_recover_hits(sheet):
        steps += [
            Step(f"{item.title}: {item.heals} HITS", recovery.use_consumable, (index,))
            for index, item in enumerate(sheet.consumables)
            if item.heals and item.count
        ]
    if sheet.wounds or now is State.REVIVED:
        steps.append(_TREAT)
    if now is State.COMA and not coma_has_run_out(sheet):
        label = "Resume the clock" if sheet.coma.stopped else "Stop the clock"
        steps.append(Step(label, recovery.stop_coma_clock, (not sheet.coma.stopped,)))
    return tuple(steps)


def _for_the_dead(sheet: CybercoreSheet) -> tuple[Step, ...]:
    limit = derived.max_wounds(sheet).total
    endings = (("None", None), *((ending.label, ending) for ending in Ending))
    return (
        Step(
            f"Advanced AED: {recovery.quarter_of_hits(sheet)} HITS",
            recovery.advanced_aed,
            note="A Rank 10 Medic, once a mission. Wounds stay at Max.",
        ),
        Step(
            "Other revival",
            recovery.other_revival,
            asks=(
                AskNumber("HITS left", 0, derived.hits(sheet).total, 1),
                AskNumber("Wounds", 0, limit, max(0, limit - 1)),
            ),
            note="A Medbay, alien tech or Om insurance. The book gives no figures, so you do.",
        ),
        Step(
            "Ending",
            recovery.give_ending,
            asks=(AskChoice("Ending", endings, sheet.ending), AskText("Epitaph", sheet.epitaph)),
        ),
    )


def take_hits(sheet: CybercoreSheet) -> Step:
    types = tuple((label, name) for name, label in attack.damage_types(sheet).items())
    last = sheet.recent_attacks[0].type if sheet.recent_attacks else None
    asks = (
        AskNumber("Hits", 1, 999, 1),
        AskChoice("Damage type", types, last),
        AskFlag("DR applies", True),
    )
    return Step("Take Hits", attack.take_hits, asks=asks, note="For Hits that allow no roll.")


def check(sheet: CybercoreSheet) -> Step:
    bane, index = derived.bane(sheet).total, fight.grind_index(sheet)
    grind = 0 if index is None else sheet.pools[index].current
    burn = (AskFlag(f"Burn 1 Grind to ignore 1 Bane ({grind} left)"),) if bane else ()
    return Step(
        "Roll a check",
        fight.check,
        asks=(AskText("What for"), AskNumber("Modifier", -999, 999), AskDie(D100), *burn),
        note=f"You owe Bane({bane}) on attack and skill checks." if bane else "You owe no Bane.",
    )


def repair(sheet: CybercoreSheet, index: int | None, kit: int | None = None) -> Step:
    """Asks an amount for each worn-down value. A kit mends DR only."""
    if index is None:
        raise Refusal("No armour is being worn.")
    suit = sheet.armour[index]
    gauges = {name: dr for name, dr in suit.dr.items() if dr.current < dr.max}
    worn_down: list[tuple[str, Gauge]] = [(dr_label(name), dr) for name, dr in gauges.items()]
    if kit is None and suit.quality.current < suit.quality.max:
        worn_down.append(("Quality", suit.quality))
    if not worn_down:
        raise Refusal(f"{suit.title} has {'nothing' if kit is None else 'no DR'} to repair.")
    asks = tuple(
        AskNumber(
            f"{label} ({gauge.current}/{gauge.max}) by",
            0,
            gauge.max - gauge.current,
            gauge.max - gauge.current if kit is None else 0,
        )
        for label, gauge in worn_down
    )
    note = "The book gives no amounts, so say how much is restored."
    return Step(f"Repair {suit.title}", _repair_by, (index, kit, tuple(gauges)), asks, note)


def repair_worn(sheet: CybercoreSheet) -> Step:
    return repair(sheet, sheet.worn_index)


def _repair_by(
    sheet: CybercoreSheet, index: int, kit: int | None, types: tuple[str, ...], *amounts: int
) -> Result:
    quality = sum(amounts[len(types) :])
    return upkeep.repair(sheet, index, dict(zip(types, amounts, strict=False)), quality, kit)


def use(sheet: CybercoreSheet, index: int) -> Step:
    item = sheet.consumables[index]
    if item.repairs and item.count:
        return repair(sheet, sheet.worn_index, kit=index)
    return Step(f"Use {item.title}", recovery.use_consumable, (index,))


def by_hand(sheet: CybercoreSheet) -> Step:
    """The fight's counters, for when the table knows better."""
    asks = (
        AskNumber("Bother", 0, max(999, sheet.bother), sheet.bother),
        AskNumber("Bane beyond Wounds", -999, 999, sheet.extra_bane),
        AskNumber("Round (0: no fight)", 0, max(999, sheet.fight.round), sheet.fight.round),
        AskFlag("+5 AF this round", sheet.fight.deflect_bonus),
        AskFlag("+5 AF next round", sheet.fight.deflect_bonus_next),
        AskFlag("Advanced AED used this mission", sheet.aed_used),
        AskText("Add a condition"),
    )
    return Step("Conditions", _set_by_hand, asks=asks)


def _set_by_hand(
    sheet: CybercoreSheet,
    bother: int,
    extra_bane: int,
    round_number: int,
    bonus: bool,
    bonus_next: bool,
    aed_used: bool,
    condition: str,
) -> Result:
    added = (condition.strip(),) if condition.strip() else ()
    after = sheet.but(
        bother=bother,
        extra_bane=extra_bane,
        fight=sheet.fight.but(
            round=round_number, deflect_bonus=bonus, deflect_bonus_next=bonus_next
        ),
        aed_used=aed_used,
        conditions=(*sheet.conditions, *added),
    )
    if after == sheet:
        raise Refusal("Nothing has been changed yet.")
    notes = [f"New condition: {name}" for name in added]
    if round_number != sheet.fight.round:
        notes.append(f"Round {sheet.fight.round} → {round_number}")
    if extra_bane != sheet.extra_bane:
        notes.append(f"Bane {derived.bane(sheet).total} → {derived.bane(after).total}")
    if aed_used != sheet.aed_used:
        notes.append(f"Advanced AED {'used' if aed_used else 'available again'}")
    return result(sheet, after, "Set by hand", notes=notes)
