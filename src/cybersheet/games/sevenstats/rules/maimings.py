"""What a maiming took: a part, which costs a stat, or else a bone of that hit's wound."""

from cybersheet.common.tone import Tone
from cybersheet.games.model.editing import put
from cybersheet.games.sevenstats.model.contest import DOUBLE_BONUS, EXCEPTIONAL
from cybersheet.games.sevenstats.model.harm import Maiming, Wound
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.wording import harm_text
from cybersheet.games.sevenstats.wording.receipts import Result, result


def wounds_of_its_hit(sheet: SevenStatsSheet, maiming: Maiming) -> dict[int, Wound]:
    """The wounds that are bad enough to maim, and whose score gives this maiming's difficulty."""
    return {
        index: wound
        for index, wound in enumerate(sheet.wounds)
        if (wound.row.lowest or 0) >= EXCEPTIONAL
        and wound.known_score is not None
        and maiming.difficulty - wound.known_score in DOUBLE_BONUS
    }


def take_as_bone(sheet: SevenStatsSheet, index: int, wound: int | None) -> Result:
    """The maiming costs no stat, and breaks a bone of the `wound` at that index."""
    after = put(sheet, ("maimings", index), sheet.maimings[index].but(stat=None, amount=0))
    cause, effects = "", []
    if wound is not None:
        after = put(after, ("wounds", wound, "broken_bone"), True)
        cause, effects = (
            after.wounds[wound].title,
            [harm_text.condition(after, after.wounds[wound])],
        )
    does = "breaks a bone, and loses no part"
    return result(
        sheet, after, "What the maiming took", Tone.WARN, does=does, cause=cause, effects=effects
    )


def take_as_part(sheet: SevenStatsSheet, index: int, stat: Stat, amount: int) -> Result:
    """An `amount` of 0 is the GM's word that it costs nothing."""
    old = sheet.maimings[index]
    after = put(sheet, ("maimings", index), old.but(stat=stat if amount else None, amount=amount))
    warnings = []
    if old.is_bone:
        broken = {i: w for i, w in wounds_of_its_hit(sheet, old).items() if w.broken_bone}
        # A roll that is stored and not owed was spared by the maiming, and is now owed again.
        if spared := [i for i, wound in broken.items() if wound.bone_roll is not None]:
            after = put(after, ("wounds", spared[-1], "broken_bone"), False)
        elif any(not wound.row.breaks_bone for wound in broken.values()):
            warnings.append("The bone stays broken until you edit the wound.")
    does = (
        f"loses {-amount} {stat.label} until treated" if amount else "loses no part to the maiming"
    )
    tone = Tone.BAD if amount else Tone.WARN
    return result(sheet, after, "What the maiming took", tone, does=does, warnings=warnings)


def name_part(sheet: SevenStatsSheet, index: int, part: str) -> Result:
    maiming = sheet.maimings[index].but(part=part)
    after = put(sheet, ("maimings", index), maiming)
    effects = [maiming.in_words(sheet.table.added_to_difficulties)]
    return result(sheet, after, "Name the part", does="is maimed", effects=effects)
