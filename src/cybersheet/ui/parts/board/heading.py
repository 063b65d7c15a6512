"""What every squad's board offers, whatever its game: members, notes and table rules."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.common.words import listed, plural
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.base import Model
from cybersheet.games.model.editing import get
from cybersheet.games.model.sheet import Character, Sheet
from cybersheet.games.packs.shelves import Shelf
from cybersheet.games.rules.steps import Setting
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.document import AnyDocument, Document
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.board.member_files import add_member_files
from cybersheet.ui.parts.board.member_list import MembersChanged
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.parts.fields.bound_fields import bound_text_area
from cybersheet.ui.parts.pages.profile import SQUAD_NOTES
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.controls.text_area import TextArea
from cybersheet.ui.widgets.layout.boxes import column, row, set_shown
from cybersheet.ui.widgets.windows.dialog import Dialog


def beside_name(binder: SheetBinder[Any]) -> list[QWidget]:
    members, size = Members[Any](binder.editor), Label(muted=True)

    def show_size() -> None:
        count = plural(len(members.seating.seats), "member")
        size.setText(f"{members.squad.sheet.game.label} · {count} ")

    MembersChanged(members, size, show_size)
    add = MenuButton("Add a member", partial(_fill_add_menu, members, size), Icon("user-plus"))
    return [size, add, Button("Notes…", partial(_show_notes, binder, size), icon=symbols.NOTES)]


def _fill_add_menu(members: Members[Any], parent: QWidget, menu: Menu) -> None:
    workspace, game = members.squad.workspace, members.squad.sheet.game
    loaded = {d: name for d, name in workspace.characters().items() if d.sheet.game is game}
    for document, name in loaded.items():
        if document not in members.labels:
            menu.add_item(name, partial(members.add, [document]))
    menu.addSeparator()
    menu.add_item("From files…", partial(_add_files, members, parent))
    menu.add_item("A new character", lambda: _add_unsaved(members, settings.new_sheet(game)))
    _offer_ready_ones(members, parent, menu)
    if loaded:
        copies = menu.add_submenu("A copy of")
        for document, name in loaded.items():
            copies.add_item(name, partial(_add_unsaved, members, document.sheet.as_extra()))


def _offer_ready_ones(members: Members[Any], parent: QWidget, menu: Menu) -> None:
    from cybersheet.ui.parts.packs.add_box import AddBox, has_offers

    def add(shelf: Shelf, sheet: Sheet) -> bool:
        count = len(members.labels)
        _add_unsaved(members, sheet, as_foe=shelf.is_gms)
        return len(members.labels) > count

    def open_box(shelf: Shelf) -> None:
        def new(name: str) -> None:
            add(shelf, settings.new_sheet(game).but(name=name))

        AddBox(members.squad, [shelf], new, parent, lambda offer: add(shelf, offer.thing)).open()

    game = members.squad.sheet.game
    for shelf in pack_rules_of(game).shelves:
        if issubclass(shelf.thing, Character) and has_offers(members.squad, shelf):
            menu.add_item(f"A {shelf.noun}…", partial(open_box, shelf))


def _add_files(members: Members[Any], parent: QWidget) -> None:
    paths = Questions(parent).files_to_open("Add Members", "Cybersheet files", [".json"])
    add_member_files(members, paths, parent)


def _add_unsaved(members: Members[Any], sheet: Sheet, *, as_foe: bool = False) -> None:
    """They play by the table rules of those who are there already."""
    workspace = members.squad.workspace
    if seated := members.sheets:
        sheet = sheet.but(table=get(seated[0], ("table",)))
    document = workspace.add(Document(sheet))
    document.is_spare = True
    members.add([document], as_foes=as_foe)
    workspace.let_go(document)  # if there was no room for it


def _show_notes(binder: SheetBinder[Any], parent: QWidget) -> None:
    dialog = Dialog(parent, "Squad notes", "Close", width=40)
    dialog.icon = symbols.NOTES
    notes, stored = TextArea("Notes", SQUAD_NOTES), binder.at("notes")
    dialog.make_tall(notes, 20)
    dialog.finished.connect(stored.release)
    dialog.set_content(column((bound_text_area(stored, notes), 1)), cancel=False)
    dialog.open()
    notes.setFocus()


class TableRulesNotice(QWidget):
    """In view only while the members' table rules differ."""

    def __init__(self, members: Members[Any], table_rules: Sequence[Setting]) -> None:
        super().__init__()
        self._members, self._titles = members, {each.key: each.title for each in table_rules}
        self._text = hint()
        self._text.set_tone(Tone.WARN)
        self.setLayout(
            row((self._text, 1), MenuButton("Copy to all from", self._fill_menu), margin=0.3)
        )
        MembersChanged(members, self, self._compare)

    def _compare(self) -> None:
        tables: list[Model] = [get(sheet, ("table",)) for sheet in self._members.sheets]
        differing = {
            self._titles.get(key, key.replace("_", " ").capitalize())
            for table in tables
            for key, value in table
            if value != getattr(tables[0], key)
        }
        self._text.setText(f"The members’ table rules differ: {listed(sorted(differing))}.")
        set_shown(self, bool(differing))

    def _fill_menu(self, menu: Menu) -> None:
        for document, label in self._members.labels.items():
            menu.add_item(label, partial(self._copy_from, document, label))

    def _copy_from(self, source: AnyDocument, label: str) -> None:
        table, history = get(source.sheet, ("table",)), self._members.squad.workspace.history
        sheets = {document: document.sheet.but(table=table) for document in self._members.labels}
        changed = {document: sheet for document, sheet in sheets.items() if sheet != document.sheet}
        history.commit(f"Copy the table rules of {label}", changed)
        self._members.squad.say(f"Everyone now has the table rules of {label}.")
