"""Seven Stats, as the command line sees it."""

from cybersheet.cli.sevenstats import contest
from cybersheet.cli.subcommand import GameCli
from cybersheet.common.words import number
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import band
from cybersheet.games.sevenstats.wording.status import status_of


def json_fields(sheet: SevenStatsSheet) -> dict[str, object]:
    now = status_of(sheet)
    return {
        "name": sheet.name,
        "game": sheet.game,
        "stats": {
            stat: {"score": s.total, "band": band(s.total)} for stat, s in now.scores.items()
        },
        "move": now.movement._asdict(),
        "penalty": now.penalty.total,
        "ratings": {each: value.total for each, value in now.ratings.items()},
        "state": now.state,
    }


def text_lines(sheet: SevenStatsSheet) -> list[str]:
    now = status_of(sheet)
    return [
        f"{sheet.title} · {sheet.game.label} · {now.state.label}",
        *(
            f"{stat.label:16}{number(s.total):>4}   {band(s.total)}"
            for stat, s in now.scores.items()
        ),
        *(f"{each.label:16}{number(v.total):>4} = {v.working}" for each, v in now.ratings.items()),
        str(now.movement),
        f"Wound penalty {now.penalty_text}",
        *now.troubles,
    ]


CLI = GameCli(json_fields, text_lines, (contest.COMMAND,))
