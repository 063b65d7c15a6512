"""What a maiming asks and offers: whether it took a part or a bone, its name, and treatment."""

from collections.abc import Iterator

from cybersheet.common.tone import Tone
from cybersheet.common.words import number, sentence
from cybersheet.games.rules.row_index import indexed
from cybersheet.games.rules.steps import AskChoice, AskText, Prompt, Step
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.model.wound_table import LOST_PART, POORLY_TENDED_PART
from cybersheet.games.sevenstats.rules import maimings, rolls, treatment

ASK_FOR_STAT = AskChoice("stat", "Stat", tuple((stat.label, stat) for stat in Stat))
ASK_FOR_TENDING = AskChoice(
    "amount",
    "Penalty",
    (
        (f"Well tended: {number(LOST_PART)}", LOST_PART),
        (f"Poorly tended: {number(POORLY_TENDED_PART)}", POORLY_TENDED_PART),
    ),
)


def every_maiming(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    for index, maiming in indexed(sheet, "maimings"):
        title = "Treat the maiming"
        roll = rolls.Roll(title, None, maiming.difficulty, treatment.treat_maiming, (index,))
        asks = (AskText("part", "Part", maiming.part),)
        steps = (
            rolls.by_total(sheet, "Treat", roll),
            Step(
                "Name the part",
                maimings.name_part,
                (index,),
                asks,
                sentence(maiming.size),
                symbol="wound",
            ),
            *(() if maiming.is_unsettled else _part_or_bone(sheet, index, "Change the stat")),
        )
        detail = sentence(maiming.in_words(sheet.table.added_to_difficulties))
        yield Prompt("Maimed", detail, steps, Tone.BAD)


def unsettled(sheet: SevenStatsSheet) -> Iterator[Prompt]:
    for index, maiming in indexed(sheet, "maimings"):
        if maiming.is_unsettled:
            steps = tuple(_part_or_bone(sheet, index, "Pick the stat"))
            detail = "A lost body part lowers one stat until a healer treats it."
            detail += "" if maiming.major else " A broken bone lowers none."
            yield Prompt("What the maiming took", detail, steps)


def _part_or_bone(
    sheet: SevenStatsSheet, index: int, label: str
) -> Iterator[Step[SevenStatsSheet]]:
    maiming = sheet.maimings[index]
    costs = ASK_FOR_TENDING.options + (("None: no part is lost", 0),) * maiming.major
    asks = (
        ASK_FOR_STAT._replace(start=maiming.stat),
        ASK_FOR_TENDING._replace(
            options=costs, start=LOST_PART if maiming.is_bone else maiming.amount
        ),
    )
    note = sentence(f"What the maiming took: {maiming.what}")
    yield Step(label, maimings.take_as_part, (index,), asks, note, symbol="wound")
    if not (maiming.major or maiming.is_bone):
        yield _bone(sheet, index)


def _bone(sheet: SevenStatsSheet, index: int) -> Step[SevenStatsSheet]:
    """It asks whose bone it is only where that cannot be worked out."""
    label, found = "It is a bone", maimings.wounds_of_its_hit(sheet, sheet.maimings[index])
    found = {index: wound for index, wound in indexed(sheet, "wounds") if index in found}
    if len(set(found.values())) == 1 or not sheet.wounds:
        return Step(label, maimings.take_as_bone, (index, max(found, default=None)))
    wounds = found or dict(indexed(sheet, "wounds"))
    options = *((f"{w.title}, {w.marks}", i) for i, w in wounds.items()), ("None of these", None)
    whole = [place for place, wound in found.items() if not wound.broken_bone]
    ask = AskChoice("wound", "Wound", options, max(whole or found, default=None))
    return Step(
        label,
        maimings.take_as_bone,
        (index,),
        (ask,),
        "Which wound came with the maiming?",
        symbol="wound",
    )
