"""Going up a Rank, with whatever else the table gives for it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cybersheet.common.keywords import one_line
from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.common.words import signed
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.sheet import CybercoreSheet, Role
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.model.editing import bounds, put

AbilityPlace = tuple[AbilityKind, int]

_FOR_A_MEDIC = {8: Role.TRAUMA_SURGEON, 10: Role.ADVANCED_AED}


class Gained(NamedTuple):
    """A new ability. One with no name is left out."""

    kind: AbilityKind
    name: str
    bonus: int | None = None


def can_rank_up(sheet: CybercoreSheet) -> bool:
    return sheet.rank < bounds(sheet, "rank")[1]


def next_rank(sheet: CybercoreSheet) -> int:
    if not can_rank_up(sheet):
        raise Refusal(f"{sheet.title} is at Rank {sheet.rank}, which is the highest.")
    return sheet.rank + 1


def rank_up(
    sheet: CybercoreSheet,
    stats: Mapping[str, int],
    bonuses: Mapping[AbilityPlace, int],
    gained: Sequence[Gained],
) -> Result:
    """`stats` and `bonuses` are the new scores, and may repeat the old ones."""
    after = sheet.but(rank=next_rank(sheet), stats=sheet.stats.but(**stats))
    effects = [
        f"{stat.capitalize()} {score} → {stats[stat]}"
        for stat, score in sheet.stats
        if stats.get(stat, score) != score
    ]
    for (kind, index), bonus in bonuses.items():
        if (ability := sheet.abilities(kind)[index]).bonus != bonus:
            after = put(after, (kind, index, "bonus"), bonus)
            effects.append(f"{ability.title} {signed(ability.bonus or 0)} → {signed(bonus)}")
    for kind, written, figure in gained:
        if name := one_line(written):
            new = {"name": name, "bonus": figure}
            after = put(after, (kind,), (*after.abilities(kind), new))
            effects.append(f"gains {name}" + ("" if figure is None else f" {signed(figure)}"))
    return result(
        sheet,
        after,
        "Rank up",
        Tone.BEST,
        does=f"reaches Rank {after.rank}",
        effects=effects,
        notes=_reminders(after),
    )


def _reminders(sheet: CybercoreSheet) -> Iterator[str]:
    role = _FOR_A_MEDIC.get(sheet.rank)
    if role and sheet.has_role(Role.MEDIC) and not sheet.has_role(role):
        yield f"A Rank {sheet.rank} Medic can have {role.label}: tick it on Profile."
