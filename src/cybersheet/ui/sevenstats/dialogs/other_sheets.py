"""The characters that a dialog can reach, and what it calls them."""

from cybersheet.games.rules.receipt import Receipt
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import Fighter, SevenStatsSquad
from cybersheet.games.sevenstats.rules import sides
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.rules.sides import Standing
from cybersheet.ui.documents import act_reports
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor

SheetDocument = Document[SevenStatsSheet]
SheetEditor = Editor[SevenStatsSheet]

NO_SHEET = "Someone with no sheet"


def squad_of(editor: SheetEditor) -> Document[SevenStatsSquad] | None:
    """The board that this is done on, or else an open one that they are on, in a fight if any."""
    if editor.board:
        return editor.board.document
    squads = (d for d, each in editor.workspace.seatings.items() if editor.document in each.labels)
    return max(squads, key=lambda squad: squad.sheet.own_round > 0, default=None)


def standings(editor: SheetEditor) -> dict[SheetDocument, Standing]:
    """Of the others: foes first, and last whoever is out of the fight."""
    squad = squad_of(editor)
    seats = editor.workspace.seatings[squad].seats if squad else []
    fighters = {seat.document: seat.member for seat in seats if isinstance(seat.member, Fighter)}
    own = fighters.get(editor.document)
    found = {d: sides.standing(d.sheet, fighters.get(d), own) for d in editor.friends()}
    return dict(sorted(found.items(), key=lambda pair: pair[1][:2]))


def others(editor: SheetEditor) -> dict[SheetDocument, Named]:
    names = editor.friends()
    return {document: Named(document.sheet, names[document]) for document in standings(editor)}


def receipt_about(subject: SheetDocument, outcomes: Outcomes, editor: SheetEditor) -> Receipt:
    """What an act does to one of its sheets, with the warnings of all."""
    receipt = outcomes[subject].told_of(editor.name_of(subject))
    return receipt._replace(warnings=tuple(act_reports.warnings(outcomes, editor.name_of)))
