"""What a player can start. The Play menu, buttons, a row's More and Help all draw on it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.model.sheet import S
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.menus import Menu
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.platform.keys import STANDING_KEYS

Run = Callable[[Editor[S], QWidget], object]


@dataclass(frozen=True)
class Act(Generic[S]):
    menu: str  # with its mnemonic
    shortcut: str
    run: Run[S]
    short: str = ""  # for a button or a row's menu, if it differs there
    about: str = ""
    applies: Callable[[S], bool] | None = None  # otherwise only the Play menu lists it
    icon: Icon | None = None  # on its button

    @property
    def label(self) -> str:
        return self.short or self.menu.replace("&", "")

    def button(
        self, binder: Binder[S], text: str = "", *, primary: bool = False, accented: bool = False
    ) -> Button:
        button = Button(
            text or self.label, primary=primary, accented=accented, icon=self.icon, about=self.about
        )
        button.clicked.connect(lambda: self.run(binder.editor, button))
        if self.applies:
            binder.watch(self.applies, partial(set_shown, button))
        return button


def list_acts(acts: Iterable[Act[S]], editor: Editor[S], parent: QWidget, menu: Menu) -> None:
    for act in acts:
        if act.applies is None or act.applies(editor.sheet):
            menu.add_item(act.label, partial(act.run, editor, parent))


def how_things_stand(in_words: Callable[[Editor[S], QWidget], list[str]]) -> Act[S]:
    def say(editor: Editor[S], window: QWidget) -> None:
        editor.say("\n".join(filter(None, in_words(editor, window))))

    return Act("How Thin&gs Stand", STANDING_KEYS, say)
