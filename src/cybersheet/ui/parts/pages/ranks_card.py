"""Each Rank that is in a character's history, to open as it was."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.words import day_and_time
from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.sheet import Character
from cybersheet.storage.app_data.versions import Version, Versions
from cybersheet.storage.files.errors import StorageError
from cybersheet.ui.documents import opening
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, discard, set_shown
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style.theme import em


class RanksCard(Card):
    """It takes no room until there is another Rank to look back on."""

    def __init__(self, editor: AnyEditor) -> None:
        self._editor, self._list = editor, column(gap=0.8)
        self._shown: dict[Version, QWidget] = {}
        super().__init__(
            Heading("Ranks", Icon("chevrons-up")),
            (Scrolling(as_widget(column(self._list, STRETCH))), 1),
        )
        self.setFixedWidth(em(14))
        self.refresh()

    def refresh(self) -> None:
        document, ranks = self._editor.document, list[Version]()
        if isinstance(sheet := document.sheet, Character):
            own = rules_of(sheet.game).copies.rank(sheet)
            kept = Versions(document.traced, document.path).last_at_each_rank()
            ranks = [each for each in kept if each.rank != own]
        if ranks != list(self._shown):
            for old in self._shown.values():
                discard(old)
            self._shown = {each: self._rank(each) for each in ranks}
        set_shown(self, bool(ranks))

    def _rank(self, version: Version) -> QWidget:
        title, day = f"Rank {version.rank}", day_and_time(version.time).partition(",")[0]
        button = Button("Open as it was", partial(self._open, version), icon=Icon("eye"))
        button.setAccessibleName(f"Open {title} as it was")
        rank = as_widget(
            column(
                Divider(),
                Label(title, scale=1.15, bold=True),
                hint(f"until {day}"),
                button,
                gap=0.3,
            )
        )
        self._list.addWidget(rank)
        return rank

    def _open(self, version: Version) -> None:
        try:
            sheet = version.read()
        except StorageError as error:
            Questions(self).tell("That Rank could not be opened.", str(error))
        else:
            opening.look_at(self._editor.workspace, sheet, f"{sheet.title} at Rank {version.rank}")
