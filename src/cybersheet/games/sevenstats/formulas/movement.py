"""How far a character walks, swims, climbs and flies."""

from typing import NamedTuple

from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.formulas.ratings import score
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat


class Movement(NamedTuple):
    """In feet."""

    walk: int
    swim: int
    climb: int
    fly: int | None

    def __str__(self) -> str:
        modes = self._asdict().items()
        return " · ".join(f"{mode.capitalize()} {ft} ft" for mode, ft in modes if ft is not None)


_MODE_SUBSTATS = {"swim": "swimming", "climb": "climbing", "fly": "flight"}


def movement(sheet: SevenStatsSheet) -> Movement:
    def feet(mode: str) -> int:
        full = _full_move(speed(sheet, mode).total)
        return (
            full * 2 if mode == "fly" else full if mode == (sheet.adapted or "walk") else full // 3
        )

    return Movement(feet("walk"), feet("swim"), feet("climb"), feet("fly") if sheet.flies else None)


def speed(sheet: SevenStatsSheet, mode: str = "walk") -> Derived:
    return score(sheet, Stat.ATHLETICISM, _MODE_SUBSTATS.get(mode, "speed"), "speed")


def movement_working(sheet: SevenStatsSheet) -> str:
    main = sheet.adapted or "walk"
    pace = speed(sheet, main)
    full = "under a foot" if pace.total == 2 else f"{_full_move(pace.total)} ft"
    flight = " of that, and flying covers double" if sheet.flies else ""
    modes = (mode for mode in Movement._fields if sheet.flies or mode != "fly")
    own = (
        f" To {mode}, {x.working} counts instead."
        for mode in modes
        if (x := speed(sheet, mode)) != pace
    )
    others = f"Other ways of moving cover a third{flight}."
    return f"{pace.working} gives {full} to {main}. {others}{''.join(own)}"


def _full_move(pace: int) -> int:
    if pace >= 8:
        return 30 + 5 * max(0, pace - 10)
    return 15 if pace >= 5 else {4: 10, 3: 5}.get(pace, 0)
