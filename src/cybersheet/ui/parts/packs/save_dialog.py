"""Save to a Pack: one thing of a sheet, or a whole character."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.model.pack import Pack
from cybersheet.games.packs.shelves import Shelf
from cybersheet.games.packs.taking import has_figures_of, namesake, with_entry
from cybersheet.storage.app_data import packs
from cybersheet.storage.files.errors import StorageError
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.packs.facts import facts_of
from cybersheet.ui.widgets.controls.buttons import Segments
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.icon_labels import Facts
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.windows.dialog import Dialog

_KEEP_BOTH, _REPLACE = range(2)


def save_to_a_pack(
    editor: AnyEditor, shelves: Sequence[Shelf], thing: Any, parent: QWidget
) -> None:
    finish_typing(parent.window())
    if thing.name.strip():
        SaveDialog(editor, shelves, thing, parent).open()
    else:
        editor.refuse("Give it a name before you save it to a pack.")


class SaveDialog(Dialog):
    """It offers each pack that has a tab, and the player's own, which is saved at once."""

    icon = Icon("package-plus")

    def __init__(
        self, editor: AnyEditor, shelves: Sequence[Shelf], thing: Any, parent: QWidget
    ) -> None:
        super().__init__(parent, "Save to a pack", "Save", width=34)
        self._editor, self._thing, self._game = editor, thing, editor.sheet.game
        workspace = editor.workspace
        targets: list[tuple[str, AnyDocument | None]] = [
            (each.label, each) for each in reversed(workspace.packs.open_packs(self._game))
        ]
        if not workspace.find(packs.own_file(self._game)):
            targets.append((own.title if (own := self._own_pack()) else packs.OWN_NAME, None))
        self._target = Choice("Pack", targets)
        self._shelf = Choice("Shelf", ((each.title, each) for each in shelves))
        set_shown(self._shelf, len(shelves) > 1)
        figures, self._theirs, self._clash_text = Facts(), Facts(), Label(wrap=True)
        figures.show_facts(facts_of(shelves[0], shelves[0].as_new(thing)))
        self._settle = Segments("Keep both", "Replace it")
        self._clash = Card(self._clash_text, self._theirs, self._settle)
        self._clash.set_tone(Tone.WARN)
        self._about = hint()
        self.set_content(
            column(
                Card(Label(shortened(thing.name, 40), scale=1.15, bold=True), figures, gap=0.2),
                row(Label("Save it in", muted=True), self._target, self._shelf, STRETCH),
                self._clash,
                self._about,
                STRETCH,
            )
        )
        for choice in self._target, self._shelf:
            choice.currentIndexChanged.connect(self._show_clash)
        self._show_clash()
        self._target.setFocus()

    def accept(self) -> None:
        shelf, document, thing = self._shelf.value(), self._target.value(), self._thing
        replaces, name = self._settle.index == _REPLACE, shortened(thing.name, 40)
        where = self._target.currentText()

        def change(pack: Pack) -> Pack:
            return with_entry(pack, shelf, thing, replaces and namesake(pack, shelf, thing.name))

        super().accept()
        if document is None:
            try:
                packs.change_own_pack(self._game, change)
            except (StorageError, Refusal) as error:
                self._editor.refuse(f"{where} could not be changed. {error}")
                return
            self._editor.workspace.packs.read_again()
            self._editor.say(f"{name} is in {where}.")
        elif self._editor.workspace.history.change(document, f"Add {name}", change):
            self._editor.say(f"{name} is in {where}. Save that pack to keep it.")

    def _own_pack(self) -> Pack | None:
        kept = self._editor.workspace.packs.kept(self._game)
        return next((each.pack for each in kept if each.path == packs.own_file(self._game)), None)

    def _show_clash(self) -> None:
        document, shelf = self._target.value(), self._shelf.value()
        pack = document.sheet if document else self._own_pack()
        old = namesake(pack, shelf, self._thing.name) if pack else None
        is_there = bool(old) and has_figures_of(shelf, old, self._thing)
        where = self._target.currentText()
        if old and not is_there:
            self._clash_text.setText(f"{where} has a different {shortened(old.name, 40)}:")
            self._theirs.show_facts(facts_of(shelf, old))
        set_shown(self._clash, bool(old) and not is_there)
        self.confirm.setEnabled(not is_there)
        about = "The pack gets it as new, with no wear and no uses spent. "
        about += "To save it in another pack, open that pack first."
        self._about.setText(f"{where} has it already, just as it is here." if is_there else about)
        self.grow_to_fit()
