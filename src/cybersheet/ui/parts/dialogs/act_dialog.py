"""A dialog that shows what an act would do as the player types, and then applies it."""

from collections.abc import Iterable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.games.model.sheet import plays_alike
from cybersheet.games.rules.deeds import Deed
from cybersheet.ui.documents import act_reports
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.widgets.access.focus import finish_layouts, scroll_to
from cybersheet.ui.widgets.access.speech import PAUSE, PAUSE_FOR_A_WINDOW, speak
from cybersheet.ui.widgets.charts.odds_bar import OddsBar
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.number_fields import NumberField, first_mistyped
from cybersheet.ui.widgets.platform.keys import STANDING_KEYS
from cybersheet.ui.widgets.windows.dialog import Dialog


class ActDialog(Dialog):
    """For an act on any number of sheets. `involved` are those that it may change."""

    speaks_for_itself = True

    def __init__(
        self,
        editor: AnyEditor,
        involved: Iterable[AnyDocument],
        parent: QWidget,
        title: str,
        width: float,
    ) -> None:
        super().__init__(parent, title, "Apply", width)
        self._editor = editor
        self._previewed: Outcomes = {}
        self._message = ""
        self.add_shortcut(STANDING_KEYS, self._speak_everything)
        # A reload from disk would leave this dialog describing a sheet that is gone.
        squad = [editor.board.document] if editor.board else []
        self._involved = {each: each.sheet for each in (*involved, *squad)}
        self._stale = ""  # why it can no longer be applied
        editor.workspace.unloaded.connect(self._sheet_changed)
        editor.workspace.sheet_changed.connect(self._sheet_changed)

    def deed(self) -> Deed | None:
        """The act as it has been answered. A Refusal says what is missing or wrong.

        A dialog that only edits has none, and gives its `outcomes` itself.
        """
        return None

    def outcomes(self) -> Outcomes:
        """What the answers so far come to."""
        deed = self.deed()
        return self._editor.preview(deed) if deed else {}

    def show_preview(self, outcomes: Outcomes, message: str) -> None:
        """Either the outcomes, or else why there are none."""
        raise NotImplementedError

    def act_label(self) -> str:
        """As Undo names it. By default, the first receipt does."""
        return ""

    def preview_in_words(self) -> list[str]:
        outcomes, name_of = self._previewed, self._editor.name_of
        sums = [each.receipt.arithmetic for each in outcomes.values()][:1]
        news, warnings = (
            act_reports.news(outcomes, name_of),
            act_reports.warnings(outcomes, name_of),
        )
        news = news or [each.receipt.title for each in outcomes.values()][:1]
        return ["If applied:", *news, *warnings, *sums] if outcomes else []

    def change_in_words(self) -> list[str]:
        """The part of the preview that the last key changed."""
        return self.preview_in_words()

    def odds_in_words(self) -> list[str]:
        bars = (each for each in self.findChildren(OddsBar) if each.isVisible() and each.slices)
        return [f"{each.accessibleName()}:\n{each.accessibleDescription()}" for each in bars]

    def prompt(self) -> None:
        """Enter was pressed before there was anything to apply."""

    def enter(self) -> None:
        if self._previewed:
            self.accept()
        else:
            self.prompt()

    def refresh(self) -> None:
        try:
            if self._stale:
                raise Refusal(self._stale)
            self._previewed, message = self.outcomes(), ""
        except Refusal as refusal:
            self._previewed, message = {}, str(refusal)
        # Only now, as the outcome brings some fields into view.
        if not self._stale and (mistyped := first_mistyped(self)):
            self._previewed, message = {}, mistyped.problem
        self.show_preview(self._previewed, message)
        is_new, self._message = message != self._message, message
        if is_new or not message:  # what is still missing is said once, and not at each key
            self._speak_preview()
        self.confirm.setEnabled(bool(self._previewed))
        self.grow_to_fit()
        QTimer.singleShot(0, self, self._show_the_typing)

    def accept(self) -> None:
        if self._previewed:
            deed = self.deed()
            super().accept()
            self._editor.record(self._previewed, self.act_label(), deed)

    def open(self) -> None:
        super().open()
        self._speak_preview(PAUSE_FOR_A_WINDOW)

    def done(self, result: int) -> None:
        self._involved.clear()
        speak(self, "preview", "", PAUSE_FOR_A_WINDOW // 2)
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif event.isAutoRepeat() or self._stale:  # a held key would roll and apply unseen
            return
        elif mistyped := first_mistyped(self):
            mistyped.setFocus()
            mistyped.selectAll()
        else:
            self.enter()
            QTimer.singleShot(0, self, self._show_the_typing)

    def _show_the_typing(self) -> None:
        """Qt scrolls to a field that Tab comes to, but not to one that Enter or a result gives."""
        field = self.focusWidget()
        if isinstance(field, NumberField) and field.isVisible():
            finish_layouts()
            if field.visibleRegion().boundingRect() != field.rect():
                scroll_to(field)

    def _speak_preview(self, pause: int = PAUSE) -> None:
        preview = [self._message] if self._message else self.change_in_words()
        speak(self, "preview", "\n".join(preview), pause)

    def _speak_everything(self) -> None:
        lines = *self.odds_in_words(), self._message, *self.preview_in_words()
        speak(self, "preview", "\n".join(lines))

    def _sheet_changed(self, document: AnyDocument) -> None:
        """It stays open, or the die that is being typed would go to the page behind it."""
        if document not in self._involved:
            return
        if not (document.is_loaded and plays_alike(self._involved[document], document.sheet)):
            self._stale = (
                f"{document.label} has just been changed by another program, so this cannot be "
                "applied. Cancel, and start it again."
            )
            self.refresh()
