"""What the sheet offers in each state: the remedies that apply, and what is owed."""

from collections import Counter
from dataclasses import replace

from cybersheet.common.keywords import one_line
from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.games.chronicle.life import ABOUT_AN_ENDING
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.damage import GLITCH_DIE
from cybersheet.games.cybercore.formulas.defence_tables import D100, DEFLECT_BONUS
from cybersheet.games.cybercore.formulas.state import (
    State,
    can_recover_hits,
    coma_has_run_out,
    state,
)
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.modifiers import MOST_TIMED_ROUNDS, Target
from cybersheet.games.cybercore.model.sheet import CybercoreSheet, Ending
from cybersheet.games.cybercore.model.table_rules import Downtime
from cybersheet.games.cybercore.model.words import hit_boxes
from cybersheet.games.cybercore.rules import armour, attack, checks, effects, fight, recovery
from cybersheet.games.cybercore.rules.armour import repair_as_answered, repair_asks
from cybersheet.games.cybercore.rules.downtime import downtime_step
from cybersheet.games.cybercore.wording.effect_offers import ask_ticks, ends_and_starts
from cybersheet.games.cybercore.wording.state_words import state_explained
from cybersheet.games.rules.row_index import RowIndex, indexed
from cybersheet.games.rules.steps import (
    Ask,
    AskChoice,
    AskDie,
    AskFlag,
    AskNumber,
    AskOptionalNumber,
    AskText,
    Prompt,
    Step,
)

Offer = Step[CybercoreSheet]

NEXT_ROUND = Offer("Next round", fight.next_round)
END_FIGHT = Offer("End fight", fight.end_fight)
_TREAT = Offer(
    "Treat a Wound",
    recovery.treat_wound,
    note="A Rank 8+ Trauma Surgeon in a Lockdown, a medical facility, or some nanites.",
)
_TO_MEET = AskOptionalNumber("to_meet", "Number to meet", 1, 999)
_MODIFIER = AskNumber("modifier", "Modifier", -999, 999)
REPAIR_NOTE = "The book does not say how much a repair restores, so enter the amounts."


_TARGETS = (*((each.label, each) for each in Target), ("Nothing", None))
TIMED_EFFECT = Offer(
    "Timed effect",
    effects.put_on_effect,
    asks=(
        AskText("source", "Name of the effect"),
        AskOptionalNumber(
            "rounds", "Rounds, counting this one", 1, MOST_TIMED_ROUNDS, empty="usual"
        ),
        AskChoice("target", "What it changes", _TARGETS, None),
        AskNumber("value", "By how much", -999, 999),
    ),
    note="The effect counts down at each Next round, and ends by itself.\n"
    "To start again an effect that is on the sheet, give only its name.",
    called_out=4,
    symbol="timed",
)


def owed(sheet: CybercoreSheet) -> tuple[Prompt, ...]:
    prompts = []
    if coma_has_run_out(sheet):
        steps = (
            Offer("Confirm death", recovery.die_of_coma),
            Offer("Stop the clock", recovery.stop_coma_clock, (True,)),
        )
        prompts.append(Prompt("Coma clock ran out", "One more Wound, and death.", steps, Tone.BAD))
    for index, suit in indexed(sheet, "armour"):
        for damage_type, count in Counter(suit.owed_checks).items():
            answers = (
                Step("Passed", armour.answer_glitch_check, (index, damage_type, True)),
                Step("Failed", armour.answer_glitch_check, (index, damage_type, False)),
                Step(
                    "Roll d6",
                    armour.roll_glitch_check,
                    (index, damage_type),
                    note="The check fails if the d6 is above the suit’s Quality, as in an "
                    "earlier edition of the rulebook.",
                    dice=(AskDie("die", GLITCH_DIE),),
                ),
            )
            title = "Glitch Check" + (f" × {count}" if count > 1 else "")
            prompts.append(Prompt(title, f"{suit.title}, {damage_type.capitalize()}", answers))
    return tuple(prompts)


def state_prompts(sheet: CybercoreSheet) -> tuple[Prompt, ...]:
    """What the present state means and the ways out of it. Empty for a character who is up."""
    now = state(sheet)
    if now is State.UP:
        return ()
    return (Prompt(now.label, state_explained(sheet), remedies(sheet), now.tone),)


def remedies(sheet: CybercoreSheet) -> tuple[Offer, ...]:
    now = state(sheet)
    if now is State.DEAD:
        return _for_the_dead(sheet)
    steps = []
    if now is State.DOWN:
        label = f"Medic: {hit_boxes(recovery.quarter_of_hits(sheet))}"
        note = "Stabilization Protocol: a quarter of max HITS, rounded up, and all Actions."
        steps.append(Offer(label, recovery.stabilise, note=note))
    steps += [
        Offer(f"{item.title}: {item.effects}", recovery.use_consumable, (index,))
        for index, item in indexed(sheet, "consumables")
        if item.count and recovery.would_help(sheet, item)
    ]
    if sheet.hits_marked and can_recover_hits(sheet):
        steps.append(heal(sheet))
    if recovery.is_treatable(sheet):
        steps.append(_TREAT)
    if now is State.COMA and not coma_has_run_out(sheet):
        label = "Resume the clock" if sheet.coma.stopped else "Stop the clock"
        steps.append(Offer(label, recovery.stop_coma_clock, (not sheet.coma.stopped,)))
    return tuple(steps)


def _for_the_dead(sheet: CybercoreSheet) -> tuple[Offer, ...]:
    limit = health.max_wounds(sheet).total
    return (
        Offer(
            f"Advanced AED: {hit_boxes(recovery.quarter_of_hits(sheet))}",
            recovery.advanced_aed,
            note="A Rank 10 Medic, once a mission. Wounds stay at Max.",
        ),
        Offer(
            "Other revival",
            recovery.other_revival,
            asks=(
                AskNumber("hits_left", "HITS left", 0, health.hits(sheet).total, 1),
                AskNumber("wounds", "Wounds", 0, limit, max(0, limit - 1)),
            ),
            note="A Medbay, alien tech or Om insurance. The book gives no figures: enter yours.",
            symbol="heal",
        ),
        ending(sheet),
    )


def ending(sheet: CybercoreSheet) -> Offer:
    endings = (("None", None), *((each.label, each) for each in Ending))
    asks = (
        AskChoice("ending", "Ending", endings, sheet.ending),
        AskText("epitaph", "Epitaph", sheet.epitaph),
    )
    return Offer("Ending", recovery.give_ending, asks=asks, note=ABOUT_AN_ENDING, symbol="ending")


def heal(sheet: CybercoreSheet) -> Offer:
    return Offer(
        "Heal by an amount",
        recovery.heal,
        asks=(AskNumber("hits", "HITS to recover", 1, 999, 1),),
        symbol="heal",
    )


def take_hits(sheet: CybercoreSheet) -> Offer:
    types = tuple(name.capitalize() for name in attack.damage_types(sheet))
    last = sheet.recent_attacks[0].type.capitalize() if sheet.recent_attacks else types[0]
    asks: tuple[Ask, ...] = (
        AskNumber("hits", "Hits", 1, 999, 1),
        AskText("damage_type", "Damage type", last, types),
        AskFlag("dr_applies", "DR applies", True),
        *ask_ticks(attack.askable(sheet, (), None)),
    )
    return Offer(
        "Take Hits",
        attack.take_hits,
        asks=asks,
        note="This is for Hits that allow no defence roll.",
        symbol="harm",
    )


def check(sheet: CybercoreSheet) -> Offer:
    asks: tuple[Ask, ...] = (
        AskText("purpose", "What it is for"),
        _MODIFIER,
        AskDie("die", D100),
        *grind_asks(sheet),
        _TO_MEET,
    )
    return Offer("Roll a check", checks.check, asks=asks, note=_bane_note(sheet))


def use_ability(sheet: CybercoreSheet, kind: AbilityKind, index: int) -> Offer:
    ability, index = sheet.abilities(kind)[index], RowIndex(kind, index)
    if not ability.is_rolled:
        return Offer(ability.title, checks.use_ability, (kind, index))
    asks: tuple[Ask, ...] = (AskDie("die", D100), _MODIFIER, *grind_asks(sheet), _TO_MEET)
    note = f"{one_line(str(ability))}\n{_bane_note(sheet)}".strip()
    return Offer(ability.title, checks.roll_ability, (kind, index), asks, note)


def timed_switches(sheet: CybercoreSheet) -> list[Offer]:
    """Every way to end or start an effect, for a row of the board, which lists no things."""
    items = (i for i, item in indexed(sheet, "consumables") if item.count and item.modifiers)
    abilities = (
        use_ability(sheet, kind, index)
        for kind in AbilityKind
        for index, ability in indexed(sheet, kind)
        if any(map(ability.waits_for_use, ability.modifiers))
    )
    return [
        *ends_and_starts(sheet),
        *(use_consumable(sheet, index) for index in items),
        *(replace(step, label=f"Use {step.label}") for step in abilities),
    ]


def refills(sheet: CybercoreSheet) -> list[Offer]:
    return [
        Offer(f"Refill {ability.title}", checks.refill, (kind, index))
        for kind in AbilityKind
        for index, ability in indexed(sheet, kind)
        if ability.uses.current < ability.uses.max
    ]


def grind_asks(sheet: CybercoreSheet) -> tuple[AskFlag, ...]:
    grind = checks.grind_to_burn(sheet)
    return (AskFlag("burn_grind", f"Burn 1 Grind to ignore a Wound ({grind} left)"),) * bool(grind)


def _bane_note(sheet: CybercoreSheet) -> str:
    bane = health.bane(sheet).total
    return f"Attack and skill checks are at Bane({bane})." if bane else ""


def downtime(sheet: CybercoreSheet, kind: Downtime) -> Offer:
    return downtime_step(kind, [sheet])


def repair(sheet: CybercoreSheet, index: int | None, kit: int | None = None) -> Offer:
    if index is None:
        raise Refusal("No armour is being worn.")
    asks = repair_asks(sheet, index, by_kit=kit is not None)
    rows = RowIndex("armour", index), None if kit is None else RowIndex("consumables", kit)
    return Offer(
        f"Repair {sheet.armour[index].title}",
        repair_as_answered,
        rows,
        asks,
        REPAIR_NOTE,
        symbol="repair",
    )


def repair_worn(sheet: CybercoreSheet) -> Offer:
    return repair(sheet, sheet.worn_index)


def use_consumable(sheet: CybercoreSheet, index: int) -> Offer:
    item = sheet.consumables[index]
    has_other_use = item.modifiers and not (sheet.suit and sheet.suit.has_worn_dr)
    if item.repairs and item.count and not has_other_use:
        return repair(sheet, sheet.worn_index, kit=index)
    return Offer(f"Use {item.title}", recovery.use_consumable, (RowIndex("consumables", index),))


def set_by_hand(sheet: CybercoreSheet) -> Offer:
    """The fight's counters, for when the table knows better."""
    now, bonus = sheet.fight, f"+{DEFLECT_BONUS} AF"
    asks = (
        AskNumber("bother", "Bother", 0, max(999, sheet.bother), sheet.bother, running=True),
        AskNumber("extra_bane", "Extra Bane, not from Wounds", -999, 999, sheet.extra_bane),
        AskNumber(
            "round_number",
            "Round (0 if there is no fight)",
            0,
            max(999, now.round),
            now.round,
            running=True,
        ),
        AskFlag("bonus", f"{bonus} this round", now.deflect_bonus),
        AskFlag("bonus_next", f"{bonus} next round", now.deflect_bonus_next),
        AskFlag("aed_used", "Advanced AED used this mission", sheet.aed_used),
        AskText("condition", "Add a condition"),
    )
    return Offer("Conditions", fight.set_by_hand, asks=asks, is_edit=True, symbol="conditions")
