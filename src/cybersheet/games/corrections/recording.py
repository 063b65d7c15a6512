"""Writing an act's outcomes into the logs and chronicles, as it is first done or played again."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from cybersheet.games.chronicle.milestones import recorded, with_members_milestones
from cybersheet.games.model.sheet import Sheet
from cybersheet.games.model.squad import squad_round
from cybersheet.games.rules.table import Played, Table, Who


def written(
    table: Table, played: Played, time: datetime, when_full: Callable[[Who], object] = lambda _: 0
) -> dict[Who, Sheet]:
    """The new sheets. On a board, the squad also tells of each member whom the act touched.

    `when_full` is given each sheet whose chronicle has no room for an entry.
    """
    sheets = {who: recorded(each, time, partial(when_full, who)) for who, each in played.items()}
    if (board := table.board) is None or board not in table.sheets:
        return sheets
    members = {who: table.names[who] for who in table.members(board).values()}
    entries = [
        outcome.told_of(members[who]).log_entry(time)
        for who, outcome in played.items()
        if who in members and outcome.receipt.worth_logging and outcome.receipt.for_squad
    ]
    squad: Sheet = sheets.get(board) or table.sheets[board]
    # A latecomer's sheet may be rounds behind the rest.
    others = (table.sheets[who] for who in members if who not in played)
    now = max([squad_round((squad, *others)), *(each.round for each in entries)])
    squad = squad.but(log=squad.log.with_entries(*(each.but(round=now) for each in entries)))
    lives = (
        (name, table.sheets[who], sheets[who]) for who, name in members.items() if who in played
    )
    return {**sheets, board: with_members_milestones(squad, lives, time, partial(when_full, board))}
