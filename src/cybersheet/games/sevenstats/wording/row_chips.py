"""A fighter's harm in brief, for their row on the board. Each fact has one chip."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.rules.steps import Prompt
from cybersheet.games.sevenstats.formulas.state import State, state
from cybersheet.games.sevenstats.model.harm import Wound
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.model.stun_table import TIE_PENALTY, Stun
from cybersheet.games.sevenstats.wording import maiming_offers, offers

_STUNS = {
    Stun.TIE: f"Next action {number(TIE_PENALTY)}",
    Stun.NORMAL: "Loses next action",
    Stun.SPECIAL: "Stunned",
}


class RowChip(NamedTuple):
    text: str
    tone: Tone
    prompts: tuple[Prompt, ...]  # what its menu offers
    is_owed: bool = False


def is_fighting(sheet: SevenStatsSheet, squad: SevenStatsSquad) -> bool:
    return bool(squad.round) or sheet.in_combat


def row_chips(sheet: SevenStatsSheet, *, in_a_fight: bool, is_foe: bool) -> tuple[RowChip, ...]:
    """In a fight they leave out healing and infection. Nothing of a foe's counts as owed."""
    chips = [*_state(sheet, in_a_fight)]
    if not sheet.death:
        chips += [
            *(
                RowChip(_STUNS[sheet.stun.level], each.tone, (each,), is_owed=True)
                for each in offers.stun_prompts(sheet)
            ),
            *_counted(_wounds(sheet, in_a_fight)),
            *_counted(_maimings(sheet)),
            *_rolls(sheet, in_a_fight, is_foe),
        ]
    return tuple(each._replace(is_owed=each.is_owed and not is_foe) for each in chips)


def _state(sheet: SevenStatsSheet, in_a_fight: bool) -> Iterator[RowChip]:
    for prompt in offers.state_prompts(sheet):
        if sheet.coma and state(sheet) is State.COMA:
            length = tuple(step for each in offers.coma_length(sheet) for step in each.steps)
            text = prompt.title if in_a_fight else f"{prompt.title}: {sheet.coma.outlook}"
            whole = prompt._replace(steps=(*length, *prompt.steps))
            yield RowChip(text, prompt.tone, (whole,), bool(length))
        else:
            yield RowChip(prompt.title, prompt.tone, (prompt,))


def _wounds(sheet: SevenStatsSheet, in_a_fight: bool) -> Iterator[RowChip]:
    for index, (wound, prompt) in enumerate(zip(sheet.wounds, offers.wounds(sheet), strict=False)):
        text = _in_brief(wound, in_a_fight)
        if wound.minutes_left == 0:
            whole = prompt._replace(steps=(offers.CONFIRM_DEATH, *prompt.steps))
            yield RowChip(text, Tone.BAD, (whole,), is_owed=True)
        elif wound.days_left == 0 and not in_a_fight:
            whole = prompt._replace(steps=tuple(x for x in prompt.steps if x != offers.tend(index)))
            yield RowChip(text, Tone.GOOD, (whole,), is_owed=True)
        else:
            yield RowChip(text, prompt.tone, (prompt,))


def _in_brief(wound: Wound, in_a_fight: bool) -> str:
    if in_a_fight and wound.minutes_left is None:
        return wound.row.name
    name = wound.row.name if in_a_fight else wound.severity.label
    return f"{name}{', infected' * (wound.infected and not in_a_fight)}: {wound.outlook}"


def _maimings(sheet: SevenStatsSheet) -> Iterator[RowChip]:
    questions = maiming_offers.unsettled(sheet)
    for maiming, prompt in zip(sheet.maimings, maiming_offers.every_maiming(sheet), strict=True):
        if maiming.is_unsettled:
            whole = prompt._replace(steps=(*next(questions).steps, *prompt.steps))
            text = "Maimed: which stat?" if maiming.major else "Maimed: part or bone?"
            yield RowChip(text, prompt.tone, (whole,), is_owed=True)
        else:
            part = shortened(maiming.part, 24).strip()
            yield RowChip(f"Maimed: {part}" if part else "Maimed", prompt.tone, (prompt,))


def _rolls(sheet: SevenStatsSheet, in_a_fight: bool, is_foe: bool) -> Iterator[RowChip]:
    """One chip for all that the wounds call for, and one for the losses that need a stat."""
    tone = Tone.PLAIN if is_foe else Tone.BEST
    rolls = tuple(offers.follow_up_rolls(sheet, with_infection=not in_a_fight))
    several = f"{len(rolls)} rolls" + " owed" * (not is_foe)
    if rolls:
        yield RowChip(several if rolls[1:] else rolls[0].title, tone, rolls, is_owed=True)
    losses = offers.unsettled_losses(sheet)
    yield from _counted(RowChip(each.title, tone, (each,), is_owed=True) for each in losses)


def _counted(chips: Iterable[RowChip]) -> Iterator[RowChip]:
    """Those that would read alike become one, as in "2 × Normal wound"."""
    alike: dict[str, list[RowChip]] = {}
    for chip in chips:
        alike.setdefault(chip.text, []).append(chip)
    for text, group in alike.items():
        prompts = tuple(prompt for each in group for prompt in each.prompts)
        yield group[0]._replace(
            text=f"{len(group)} × {text}" if group[1:] else text, prompts=prompts
        )
