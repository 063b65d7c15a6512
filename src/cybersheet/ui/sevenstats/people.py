"""The characters that a dialog can reach, and what it calls them."""

from cybersheet.games.sevenstats.duel import Named
from cybersheet.games.sevenstats.sheet import SevenStatsSheet
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor

SheetDocument = Document[SevenStatsSheet]
SheetEditor = Editor[SevenStatsSheet]

NO_SHEET = "Someone with no sheet"


def name_of(editor: SheetEditor) -> str:
    witness, document = editor.witness, editor.document
    return witness.labels()[document] if witness else document.label


def others(editor: SheetEditor) -> dict[SheetDocument, Named]:
    return {document: Named(document.sheet, name) for document, name in editor.friends().items()}
