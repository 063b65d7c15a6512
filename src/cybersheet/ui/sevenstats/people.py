"""The characters that a dialog can reach, and what it calls them."""

from cybersheet.games.receipt import Receipt
from cybersheet.games.sevenstats.duel import Named
from cybersheet.games.sevenstats.sheet import SevenStatsSheet
from cybersheet.ui.documents import telling
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.telling import Outcomes

SheetDocument = Document[SevenStatsSheet]
SheetEditor = Editor[SevenStatsSheet]

NO_SHEET = "Someone with no sheet"


def others(editor: SheetEditor) -> dict[SheetDocument, Named]:
    return {document: Named(document.sheet, name) for document, name in editor.friends().items()}


def receipt_about(subject: SheetDocument, outcomes: Outcomes, editor: SheetEditor) -> Receipt:
    """What an act does to one of its sheets, with the warnings of all."""
    receipt = outcomes[subject].told_of(editor.name_of(subject))
    return receipt._replace(warnings=tuple(telling.warnings(outcomes, editor.name_of)))
