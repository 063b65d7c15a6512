"""Correcting an act: choose it, change what was given, and see all that follows before applying."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.corrections import preview
from cybersheet.games.corrections.draft import Draft, TakingBack
from cybersheet.games.corrections.fold import Revision
from cybersheet.games.corrections.listing import Listed
from cybersheet.games.corrections.preview import Consequence
from cybersheet.games.rules.steps import AskDie
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.dialogs.correction.act_list import ActList, Badge, Described
from cybersheet.ui.parts.dialogs.correction.before_and_after import Consequences, Endings
from cybersheet.ui.parts.dialogs.correction.inputs import Inputs
from cybersheet.ui.parts.dialogs.correction.panels import Panels
from cybersheet.ui.parts.dialogs.correction.questions import CorrectionQuestions
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.access.speech import PAUSE_FOR_A_WINDOW, speak
from cybersheet.ui.widgets.controls.buttons import ENTER, Button, Check
from cybersheet.ui.widgets.controls.number_fields import first_mistyped
from cybersheet.ui.widgets.layout.boxes import as_widget, column, set_shown
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.platform.keys import STANDING_KEYS, with_own_keys
from cybersheet.ui.widgets.windows.dialog import Dialog

_TAKE_BACK_KEYS = "Alt+T"
_KEYS = {
    "Up, Down": "Choose another act",
    "Tab": "Go to what else was given",
    _TAKE_BACK_KEYS: "Take it back",
    "Enter": "Apply",
}
_PAGING = {
    "PgUp": QAbstractSlider.SliderAction.SliderPageStepSub,
    "PgDown": QAbstractSlider.SliderAction.SliderPageStepAdd,
}
_CHOSEN = Badge("Correcting", Tone.BEST, Icon("pencil"))
_TAKEN_BACK = Badge("Taking back", Tone.BAD, Icon("undo-2"))
_CHANGES = Badge("Changes", Tone.WARN, Icon("refresh-cw"))
_DROPS_OUT = Badge("Drops out", Tone.BAD, Icon("circle-slash"))


class CorrectionDialog(Dialog):
    icon, speaks_for_itself = Icon("history"), True

    def __init__(self, editor: AnyEditor, acts: Sequence[Listed], parent: QWidget) -> None:
        super().__init__(parent, f"{editor.name}: Correct a roll", "Apply", width=88)
        self._editor, self._history, self._acts = editor, editor.workspace.history, acts
        self._read_sheets()
        self._revision: Revision | None = None  # once it can be applied
        self._lines: list[Consequence] = []
        self._list, self._questions = ActList(acts, self._describe), CorrectionQuestions()
        self._consequences, self._endings = Consequences(_KEYS), Endings()
        self._take_back = self._taking_back("Take it back", TakingBack.THIS)
        self._take_all_back = self._taking_back("", TakingBack.ALL)
        self._panels = Panels(self, self._list, self._questions, self._consequences, self._endings)
        self.set_content(column((self._panels, 1)), self._take_back, self._take_all_back)
        self._list.wanted.connect(self._go_to)
        self._questions.changed.connect(self._refresh)
        self.add_shortcut(_TAKE_BACK_KEYS, self._take_back.click)
        self.add_shortcut(STANDING_KEYS, partial(self._speak, in_full=True))
        for keys, action in _PAGING.items():
            self.add_shortcut(keys, partial(self._scroll_the_preview, action))
        editor.workspace.sheet_changed.connect(self._sheet_changed)  # as by a reload from disk

    def open_on(self, act: Listed, taking_back: TakingBack = TakingBack.NOTHING) -> None:
        self._choose(self._acts.index(act), taking_back)
        self.open()
        QTimer.singleShot(0, self, self._show_the_chosen)

    def accept(self) -> None:
        if (revision := self._revision) is None:
            return
        super().accept()
        is_taken_back = self._draft.taking_back is not TakingBack.NOTHING
        name = self._draft.act.event.label
        if self._history.revise(f"{'Take back' if is_taken_back else 'Correct'} {name}", revision):
            news = f"Taken back: {name}."
            if not is_taken_back:
                news = f"Corrected: {self._lines[0].after.headline if self._lines else name}."
            parts = news, preview.in_brief(self._lines), with_own_keys("Ctrl+Z undoes this.")
            self._editor.say(" ".join(filter(None, parts)))

    def done(self, result: int) -> None:
        self._editor.workspace.sheet_changed.disconnect(self._sheet_changed)
        speak(self, "preview", "", PAUSE_FOR_A_WINDOW // 2)
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            self._list.keyPressEvent(event)
            if not event.isAccepted():
                super().keyPressEvent(event)
        elif event.isAutoRepeat():  # a held key would roll and apply unseen
            return
        elif mistyped := first_mistyped(self):
            mistyped.setFocus()
            mistyped.selectAll()
        elif self._revision:
            self.accept()
        elif (
            self._is_waiting_at_first and self._inputs.go_to_missing()
        ) or self._questions.go_to_missing():
            scroll_to(self.focusWidget())

    def _scroll_the_preview(self, action: QAbstractSlider.SliderAction) -> None:
        for each in self.findChildren(Scrolling):
            if each is not self._panels.listing:
                each.verticalScrollBar().triggerAction(action)

    def _taking_back(self, text: str, what: TakingBack) -> Button:
        about = with_own_keys(f"As if it had never been done. {_TAKE_BACK_KEYS}") if text else ""
        button = Button(text, icon=Icon("undo-2"), about=about)
        button.setCheckable(True)
        button.clicked.connect(
            lambda is_on: self._go_to(self._chosen, what if is_on else TakingBack.NOTHING)
        )
        return button

    def _read_sheets(self) -> None:
        self._events, self._table = self._history.events(), self._history.table()

    def _sheet_changed(self) -> None:
        self._read_sheets()
        self._refresh()

    def _describe(self, act: Listed) -> Described:
        sheets, deed = self._table.sheets, act.deed
        asks = deed.asks(act.table(self._events, sheets)) if deed else ()
        dice = (deed.answer(ask.key) for ask in asks if deed and isinstance(ask, AskDie))
        return Described(act.told(self._events, sheets, self._editor.who), str(next(dice, "")))

    def _go_to(self, place: int, taking_back: TakingBack = TakingBack.NOTHING) -> None:
        if 0 <= place < len(self._acts):
            self._choose(place, taking_back)
            self._show_the_chosen()

    def _choose(self, place: int, taking_back: TakingBack) -> None:
        act = self._acts[place]
        self._chosen, self._draft = place, Draft(act, taking_back=taking_back)
        self._found = act.table(self._events, self._table.sheets)
        self._inputs, self._for_all = Inputs(), Check("", checked=True)
        self._inputs.answered.connect(self._answered)
        self._for_all.toggled.connect(self._set_for_all)
        self._questions.clear()
        self._list.choose(place, as_widget(column(self._inputs, self._for_all, gap=0.2)))
        self._panels.place.setText(
            f"{number(place + 1)} of {number(len(self._acts))}, newest first"
        )
        self._take_all_back.set_label(f"Take back all {act.parts}")
        set_shown(self._take_all_back, act.parts > 1)
        self._take_back.setChecked(taking_back is TakingBack.THIS)
        self._take_all_back.setChecked(taking_back is TakingBack.ALL)
        self._inputs.setEnabled(is_kept := taking_back is TakingBack.NOTHING)
        self._refresh()
        if not (is_kept and self._inputs.focus_first()):
            self._list.chosen_row.setFocus()

    def _show_the_chosen(self) -> None:
        scroll_to(self._list.chosen_row, self._panels.listing.parentWidget())

    def _set_for_all(self, for_all: bool) -> None:
        self._draft.for_all = for_all
        self._refresh()

    def _answered(self, key: str, answer: object) -> None:
        self._draft.answers[key] = answer
        self._refresh()

    def _refresh(self) -> None:
        draft, revision, problem = self._draft, None, ""
        try:
            self._show_inputs()
            if mistyped := first_mistyped(self):
                raise Refusal(mistyped.problem)
            if draft.changes_anything:
                revision = draft.revision(self._events, self._table.sheets)
        except Refusal as refusal:
            problem = str(refusal)
        if revision:
            self._questions.show_questions(draft, revision, self._table.names)
        elif not problem:
            self._questions.clear()
        self._is_waiting_at_first = bool(revision and revision.waiting and not revision.steps[1:])
        self._revision = revision if revision and draft.is_settled(revision) else None
        self.confirm.setEnabled(self._revision is not None)
        self._show_preview(revision, problem)

    def _show_inputs(self) -> None:
        draft, first, others = self._draft, self._draft.act.deed, 0
        if first and (deed := draft.own_deed):
            for key in self._inputs.show_asks(deed.asks(self._found), deed.answer, first.answer):
                draft.answers.pop(key, None)
            changed = [key for key in draft.answers if deed.answer(key) != first.answer(key)]
            others = len(draft.act.sharing(changed))
        self._for_all.setText(f"Also for the other {others if others > 1 else 'one'} attacked")
        set_shown(self._for_all, bool(others))
        set_shown(self._inputs, not self._inputs.is_empty)

    def _what_to_do(self) -> str:
        if self._inputs.is_empty:
            return "This act has nothing to change, but it can be taken back."
        return (
            f"{'Type the right number, or change' if self._inputs.figures else 'Change'} anything "
            "that was given."
        )

    def _show_preview(self, revision: Revision | None, problem: str) -> None:
        self._lines = (
            preview.consequences(revision, self._draft.act, self._editor.who) if revision else []
        )
        self._ends = preview.endings(revision, self._table) if revision else []
        self._message = problem or ("" if revision else self._what_to_do())
        self._consequences.show_lines(self._lines, self._message, is_problem=bool(problem))
        self._endings.show_keys(self._ends)
        set_shown(self._panels.ending, bool(self._ends))
        set_shown(self._panels.asking, not self._questions.is_empty)
        remarks = preview.remarks(revision, self._table, self._ends) if revision else ()
        self._panels.remark.show_text("\n".join(remarks))
        badges = {}
        for act in self._acts[: self._chosen] if self._lines else ():
            if own := [each for each in self._lines if each.is_of(act)]:
                badges[act] = _DROPS_OUT if all(each.drops_out for each in own) else _CHANGES
        is_kept = self._draft.taking_back is TakingBack.NOTHING
        self._list.show_badges({**badges, self._draft.act: _CHOSEN if is_kept else _TAKEN_BACK})
        self._speak()

    def _speak(self, *, in_full: bool = False) -> None:
        chosen = self._list.chosen_row
        said = [chosen.accessibleName(), chosen.accessibleDescription(), self._message]
        if self._lines:
            said = preview.in_words(self._lines, self._ends, in_full=in_full)
        speak(self, "preview", "\n".join(filter(None, said)))
