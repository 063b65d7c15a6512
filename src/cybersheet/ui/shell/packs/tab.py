"""A pack's tab: its heading, its pages and its menu."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.model.pack import Pack
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.fields.bound_fields import bound_text_area, live_label
from cybersheet.ui.parts.game_ui import GameUi, Page, SheetUi
from cybersheet.ui.shell.packs import acts
from cybersheet.ui.shell.packs.shelves_page import ShelvesPage
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.controls.text_area import TextArea
from cybersheet.ui.widgets.layout.boxes import as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.deck import Deck
from cybersheet.ui.widgets.layout.flow import Flow


def pack_ui(game: GameUi) -> SheetUi[Pack]:
    table = game.character.pages[-1]
    pages = (
        Page(
            "Shelves",
            Icon("library"),
            partial(ShelvesPage, editors=game.entry_editors),
            has_search=True,
        ),
        table._replace(build=partial(_TablePage, table)),
        Page("Notes", symbols.NOTES, _notes_page),
    )
    ui = SheetUi[Pack](_beside_name, _at_right, pages, acts.IN_THE_MENU)
    return replace(ui, accent=game.character.accent, prepare_name=acts.TakesCells)


def _beside_name(binder: SheetBinder[Pack]) -> list[QWidget]:
    def size(pack: Pack) -> str:
        return f"{pack.game.label} pack · {pack.size_in_words}"

    return [live_label(binder, size, Label(muted=True))]


def _at_right(binder: SheetBinder[Pack]) -> list[QWidget]:
    icons = Icon("clipboard-paste"), Icon("file-spreadsheet"), Icon("send")
    buttons = [act.button(binder) for act in (acts.PASTE, acts.IMPORT)]
    buttons.append(acts.SHARE.button(binder, primary=True))
    for button, icon in zip(buttons, icons, strict=True):
        button.set_icon(icon)
    return [*buttons]


def _notes_page(binder: SheetBinder[Pack]) -> QWidget:
    notes = TextArea("Notes", "Where the lists came from, and what is still to do")
    return Card(
        Heading("Notes", symbols.NOTES, ruled=True),
        hint("These are yours. Share with Players leaves them out."),
        (bound_text_area(binder.at("notes"), quiet(notes, 1.08)), 1),
        leading=True,
    )


class _TablePage(QWidget):
    """The game's own page, while the pack has table rules."""

    def __init__(self, page: Page[Any], binder: SheetBinder[Pack]) -> None:
        super().__init__()
        self._page, self._editor = page, binder.editor
        self._rules: SheetBinder[Any] | None = None
        self._deck: Deck[bool] = Deck(self._build)
        self._about = Label(wrap=True)
        self._remove = Button("Remove them", partial(self._set, None), icon=Icon("trash"))
        choose = MenuButton("Set the table rules", self._fill_menu, page.icon)
        top = Card(row((self._about, 1), Flow(choose, self._remove, right=True)))
        self.setLayout(column(top, (self._deck, 1)))
        binder.at("table").show(self._show)

    def _show(self, table: object) -> None:
        if self._rules and table is None:
            self._rules.release()
            self._rules = None
            self._deck.drop(True)
        elif self._rules:
            self._rules.refresh()
        self._deck.turn_to(table is not None)
        set_shown(self._remove, table is not None)
        self._about.setText(
            "A new character is offered these table rules."
            if table
            else "A pack can hold your table’s rules, and each new character is then offered them."
        )

    def _build(self, has_table: bool) -> QWidget:
        if not has_table:
            return as_widget(column())
        self._rules = SheetBinder(self._editor)
        return self._page.build(self._rules)

    def _fill_menu(self, menu: Menu) -> None:
        editor: AnyEditor = self._editor
        usual: Any = settings.new_sheet(editor.sheet.game)
        menu.add_item("As I last chose them", partial(self._set, usual.table))
        for document, name in editor.workspace.characters().items():
            if document.sheet.game is usual.game:
                menu.add_item(f"As {name} has them", partial(self._set, document.sheet.table))

    def _set(self, table: object) -> None:
        label = "Set the table rules" if table else "Remove the table rules"
        self._editor.change(label, lambda pack: pack.but(table=table))
