"""The exact odds of one attack."""

from typing import NamedTuple

from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.damage import Plating, strike
from cybersheet.games.cybercore.formulas.defence_tables import (
    D100,
    TABLES,
    Blast,
    Defence,
    Row,
    faces_by_row,
    roll_bonus,
)
from cybersheet.games.cybercore.formulas.effects import Asked
from cybersheet.games.cybercore.formulas.terms import extra_dr
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.rules.attack import gets_out


class Odds(NamedTuple):
    faces: tuple[tuple[Row, range], ...]
    results: dict[str, float]
    unharmed: float  # no Hits through
    expected_hits: float  # through DR, not cut to the track
    down: float  # this attack marks the last free box


def odds(
    sheet: CybercoreSheet,
    defence: Defence,
    attack: Attack,
    blast: Blast | bool = False,
    asked: Asked = (),
) -> Odds:
    faces = faces_by_row(defence, roll_bonus(sheet, defence, attack, asked).total - attack.tl)
    plating, left = Plating.of(sheet.suit, attack.type), health.hits_left(sheet)
    extra = extra_dr(sheet, attack.type, asked).total
    counts = {row: len(run) for row, run in faces}
    through = [
        (count, strike(plating, row, attack.hits, gets_out(blast, row), extra).through)
        for row, count in counts.items()
    ]
    return Odds(
        faces,
        results={row.key: counts.get(row, 0) / D100 for row in TABLES[defence]},
        unharmed=sum(count for count, hits in through if not hits) / D100,
        expected_hits=sum(count * hits for count, hits in through) / D100,
        down=sum(count for count, hits in through if 0 < left <= hits) / D100,
    )


def faces_text(faces: range) -> str:
    if faces[-1] == D100:
        return f"{faces[0]}+"
    return f"{faces[0]}–{faces[-1]}" if faces[1:] else str(faces[0])
