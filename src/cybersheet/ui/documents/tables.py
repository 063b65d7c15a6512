"""The loaded documents, as the rules see them."""

from collections.abc import Mapping, Sequence

from cybersheet.games.rules.table import Table
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.seating import Seating


def table_of(
    documents: Sequence[AnyDocument],
    seatings: Mapping[AnyDocument, Seating],
    board: AnyDocument | None,
) -> Table:
    """A member goes by their label in a squad, and by that on the `board` before any other."""
    names = {each.key: each.label for each in documents}
    for squad in sorted(seatings, key=lambda squad: squad is board):
        names |= {each.key: label for each, label in seatings[squad].labels.items()}
    seats = {
        squad.key: {seat.member.path: seat.document.key for seat in seating.seats if seat.document}
        for squad, seating in seatings.items()
    }
    sheets = {each.key: each.sheet for each in documents}
    return Table(sheets, names, seats, board.key if board else None)
