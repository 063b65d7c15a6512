"""Looking after armour: wearing, Glitch Checks that were left owing, and repairs."""

from collections.abc import Mapping

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas.damage import Plating, rolled_glitch_check
from cybersheet.games.cybercore.model.gear import Consumable, Suit
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.words import dr_label
from cybersheet.games.cybercore.rules.effects import start_words, started_by, with_started
from cybersheet.games.cybercore.rules.recovery import with_one_used
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.model.base import Gauge
from cybersheet.games.model.editing import put, with_flag_on_one, without
from cybersheet.games.rules.steps import AskNumber

DR_KEY = "dr "  # before a damage type, in the key of an ask


def with_suit_added(sheet: CybercoreSheet, suit: Suit) -> CybercoreSheet:
    """It is put on unless another is being worn."""
    return sheet.but(armour=(*sheet.armour, suit.but(worn=sheet.suit is None)))


def with_consumable_added(sheet: CybercoreSheet, item: Consumable) -> CybercoreSheet:
    """It joins any that are just like it."""
    for index, old in enumerate(sheet.consumables):
        if old.but(count=item.count) == item:
            return put(sheet, ("consumables", index, "count"), old.count + item.count)
    return sheet.but(consumables=(*sheet.consumables, item))


def wearing(sheet: CybercoreSheet, index: int | None) -> CybercoreSheet:
    return sheet.but(armour=with_flag_on_one(sheet.armour, "worn", index))


def wear(sheet: CybercoreSheet, index: int | None) -> Result:
    after = wearing(sheet, index)
    what = after.suit.title if after.suit else "no armour"
    return result(sheet, after, f"Wear {what}", does=f"wears {what}")


def answer_glitch_check(
    sheet: CybercoreSheet, index: int, damage_type: str, passed: bool, arithmetic: str = ""
) -> Result:
    suit = sheet.armour[index]
    suit = suit.but(owed_checks=without(suit.owed_checks, suit.owed_checks.index(damage_type)))
    if not passed:
        suit = Plating.of(suit, damage_type).with_quality_lost().written_to(suit, damage_type)
    return result(
        sheet,
        put(sheet, ("armour", index), suit),
        f"Glitch Check {'passed' if passed else 'failed'}",
        Tone.GOOD if passed else Tone.WARN,
        arithmetic=arithmetic,
        effects=[
            f"{suit.title} holds" if passed else "",
            f"{len(suit.owed_checks)} more owed" if suit.owed_checks else "",
        ],
    )


def roll_glitch_check(sheet: CybercoreSheet, index: int, damage_type: str, die: int) -> Result:
    quality = sheet.armour[index].quality.current
    passed, arithmetic = rolled_glitch_check(die, quality)
    return answer_glitch_check(sheet, index, damage_type, passed, arithmetic)


def with_repairs(suit: Suit, dr: Mapping[str, int], quality: int) -> Suit:
    """Each up to its max."""
    return suit.but(
        quality=suit.quality.with_restored(quality),
        dr={name: gauge.with_restored(dr.get(name, 0)) for name, gauge in suit.dr.items()},
    )


def repair(
    sheet: CybercoreSheet,
    index: int,
    dr: Mapping[str, int],
    quality: int = 0,
    kit: int | None = None,
    by: str = "",
    their_kit: Consumable | None = None,
) -> Result:
    """Restore these amounts, with the consumable at `kit` or the helper's, if either is given."""
    suit = sheet.armour[index]
    if (mended := with_repairs(suit, dr, quality)) == suit:
        raise Refusal("That would repair nothing.")
    item = their_kit if kit is None else sheet.consumables[kit]
    copies = started_by(item) if item else []
    after = with_started(put(sheet, ("armour", index), mended), copies)
    return result(
        sheet,
        after if kit is None else with_one_used(after, kit),
        f"Repair {suit.title}",
        Tone.GOOD,
        does=f"gets repairs from {by}" if by else "makes repairs",
        effects=start_words(sheet, copies),
        warnings=["It is still broken (ruling: only Quality mends a suit)."] * mended.broken,
    )


def repair_asks(sheet: CybercoreSheet, index: int, *, by_kit: bool) -> tuple[AskNumber, ...]:
    """An amount for each worn-down value. A kit mends DR only."""
    suit = sheet.armour[index]
    gauges: list[tuple[str, str, Gauge]] = [
        (DR_KEY + name, dr_label(name), dr) for name, dr in suit.dr.items()
    ]
    if not by_kit:
        gauges.append(("quality", "Quality", suit.quality))
    asks = tuple(
        AskNumber(
            key, f"Repair {label} ({gauge.current}/{gauge.max}) by", 0, lost, 0 if by_kit else lost
        )
        for key, label, gauge in gauges
        if (lost := gauge.max - gauge.current)
    )
    if not asks:
        raise Refusal(f"{suit.title} has {'no DR' if by_kit else 'nothing'} to repair.")
    return asks


def repair_as_answered(
    sheet: CybercoreSheet,
    index: int,
    kit: int | None,
    by: str = "",
    their_kit: Consumable | None = None,
    *,
    quality: int = 0,
    **dr: int,
) -> Result:
    amounts = {key.removeprefix(DR_KEY): amount for key, amount in dr.items()}
    return repair(sheet, index, amounts, quality, kit, by, their_kit)
