"""The characters that a dialog can reach, and what it calls them."""

from cybersheet.games.rules.receipt import Receipt
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.ui.documents import act_reports
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor

SheetDocument = Document[SevenStatsSheet]
SheetEditor = Editor[SevenStatsSheet]

NO_SHEET = "Someone with no sheet"


def others(editor: SheetEditor) -> dict[SheetDocument, Named]:
    return {document: Named(document.sheet, name) for document, name in editor.friends().items()}


def receipt_about(subject: SheetDocument, outcomes: Outcomes, editor: SheetEditor) -> Receipt:
    """What an act does to one of its sheets, with the warnings of all."""
    receipt = outcomes[subject].told_of(editor.name_of(subject))
    return receipt._replace(warnings=tuple(act_reports.warnings(outcomes, editor.name_of)))
