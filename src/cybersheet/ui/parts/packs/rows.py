"""What a row of a sheet's list has of packs: Save to a pack, and a chip if its entry has changed.

SPEED: a pack's rules and dialogs are imported when they are wanted, as playing needs none.
"""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.small_buttons import SmallChip

SAVE_TO_A_PACK = "Save to a pack…"


def add_to(editor: AnyEditor, key: object, new: Callable[[str], object], parent: QWidget) -> None:
    """Add to the sheet's list of this key, from a pack or by `new`, which is given a name."""
    from cybersheet.ui.parts.packs.add_box import add_to_list

    add_to_list(editor, key, new, parent)


def save_thing(editor: AnyEditor, shelf: str, thing: object, parent: QWidget) -> None:
    from cybersheet.ui.parts.packs.save_dialog import save_to_a_pack

    save_to_a_pack(editor, [pack_rules_of(editor.sheet.game).shelf(shelf)], thing, parent)


def review_updates(editor: AnyEditor, parent: QWidget) -> None:
    from cybersheet.ui.parts.packs import update_dialog

    update_dialog.review_updates(editor, parent)


def save_buttons(item: Binder[Any]) -> list[QWidget]:
    """None for a thing that no shelf holds."""
    editor = item.editor
    if not (shelf := pack_rules_of(editor.sheet.game).shelf_for(editor.sheet, item.path[0])):
        return []
    button = Button(SAVE_TO_A_PACK, icon=Icon("package-plus"))
    button.clicked.connect(lambda: save_thing(editor, shelf.key, item.value, button))
    return [button]


class ChangedChip(SmallChip):
    """In view while the thing's pack has a change for it."""

    def __init__(self, item: Binder[Any], parent: QWidget) -> None:
        super().__init__("", lambda: review_updates(item.editor, self))
        self.setParent(parent)
        self._item = item
        item.editor.workspace.packs.changed.connect(self._show_again)
        item.show(self.show_thing)

    def _show_again(self) -> None:
        self.show_thing(self._thing)

    def show_thing(self, thing: Any) -> None:
        self._thing, sheet, update = thing, self._item.editor.sheet, None
        shelf = pack_rules_of(sheet.game).shelf_for(sheet, self._item.path[0])
        if shelf and thing.from_pack:
            entries = self._item.editor.workspace.packs.entries(sheet.game)
            update = entries.update_for(sheet, shelf, 0, thing)
        if update:
            text = f"Changed in {shortened(update.offer.pack.title, 18)}"
            about = "\n".join(each.text for each in update.changes)
            self.show_state(text, Tone.WARN, about, Icon("refresh-cw"))
        else:
            self.show_state("", None)
