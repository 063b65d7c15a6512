"""The characters that a dialog can reach, and what it calls them."""

from dataclasses import replace

from cybersheet.games.receipt import Receipt
from cybersheet.games.sevenstats.duel import Named
from cybersheet.games.sevenstats.sheet import SevenStatsSheet
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.history import Outcomes

SheetDocument = Document[SevenStatsSheet]
SheetEditor = Editor[SevenStatsSheet]

NO_SHEET = "Someone with no sheet"


def name_of(editor: SheetEditor) -> str:
    witness, document = editor.witness, editor.document
    return witness.labels()[document] if witness else document.label


def others(editor: SheetEditor) -> dict[SheetDocument, Named]:
    return {document: Named(document.sheet, name) for document, name in editor.friends().items()}


def receipt_of(subject: SheetDocument, outcomes: Outcomes, editor: SheetEditor) -> Receipt:
    """What an act does to one of its sheets, with the warnings of all."""
    names = {editor.document: name_of(editor), **editor.friends()}
    warnings = tuple(
        f"{names[document]}: {text}" if len(outcomes) > 1 else text
        for document, outcome in outcomes.items()
        for text in outcome.receipt.warnings
    )
    return replace(outcomes[subject].told_of(names[subject]), warnings=warnings)
