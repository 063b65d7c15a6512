"""An effect as a sentence of pickers. A clause is out of sight until it is wanted."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.words import plural
from cybersheet.games.cybercore.formulas.effects import carried_at
from cybersheet.games.cybercore.model.gear import BOOK_TYPES
from cybersheet.games.cybercore.model.modifiers import (
    MOST_EVERY,
    MOST_TIMED_ROUNDS,
    Modifier,
    Score,
    Target,
    Thing,
    When,
)
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules.effects import USUAL_ROUNDS, switch_modifier
from cybersheet.games.cybercore.wording.effect_words import what_it_does, why_idle
from cybersheet.games.model.editing import get
from cybersheet.games.model.sheet import Sheet
from cybersheet.ui.cybercore.pages.damage_type_field import DamageTypeField
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields.bound_fields import labelled, live_label, number_field, text_field
from cybersheet.ui.parts.fields.list_editor import ListEditor
from cybersheet.ui.parts.fields.thing_list import editor_line
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.controls.buttons import Button, Check, Look
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label, Readout
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import control_height, text_width
from cybersheet.ui.widgets.style.theme import colours, em

T = TypeVar("T")
_TARGETS = (*((each.label, each) for each in Target), ("Condition", None))
_REMOVE = "Remove", None


def new_modifier() -> Modifier:
    return Modifier(target=Target.AF, value=1)


def effects_line(thing: Binder[Any]) -> QLayout:
    """For a thing's editor: its effects, and the button that adds one."""

    def append() -> None:
        if modifiers.update("Add effect", lambda old: (*old, new_modifier())):
            QTimer.singleShot(0, rows, focus_last)

    def focus_last() -> None:
        [sentence] = rows.row(len(rows.keys) - 1).findChildren(EffectSentence)
        sentence.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(sentence)

    modifiers = thing.at("modifiers")
    rows = ListEditor(modifiers, "effect", EffectSentence)
    add = Button("Add an effect", append, icon=Icon("plus"))
    return editor_line("Effects", (column(rows, row(add, STRETCH), gap=0.45), 1))


def on_switch(binder: Binder[Modifier]) -> Check:
    def switch(active: bool) -> None:
        if isinstance(binder.editor.sheet, CybercoreSheet):
            binder.editor.change("Edit On", lambda s: switch_modifier(s, binder.path, active).sheet)
        else:
            binder.update("Edit On", lambda old: old.but(active=active))

    on = Check("On")
    binder.watch(lambda modifier: modifier.active, on.setChecked)
    binder.watch(lambda modifier: modifier.words, on.setAccessibleDescription)
    on.clicked.connect(switch)
    return on


class _Picker(Choice[T]):
    """As wide as what is chosen, so that it reads as a word of its sentence."""

    def sizeHint(self) -> QSize:
        width = text_width(self.font(), self.currentText()) + em(2.8)
        return QSize(width, control_height())

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + em(2))
        super().showPopup()


class _MoreButton(MenuButton):
    padding = 0.4

    def look(self) -> Look:
        return Look(None, None, colours().accent if self.underMouse() else colours().muted)


class EffectSentence(Flow):
    """No picker offers what would make no sense, and a new target drops any such clause."""

    def __init__(self, binder: Binder[Modifier]) -> None:
        super().__init__(gap=0.4, spread=True)
        self._binder = binder
        self._is_on_a_thing = len(binder.path) > 2
        target = self._picker("Effect changes", "target", _TARGETS, Modifier.retargeted)
        amount = _amount_field(binder)
        pers = ((f"per {n}" if n > 1 else "per", n) for n in range(1, MOST_EVERY + 1))
        every = self._picker("Effect grows", "every", pers)
        scores = *((each.label, each) for each in Score), _REMOVE
        self._per = self._picker("Effect grows with", "per", scores, Modifier.growing_with)
        self._type = DamageTypeField(binder.at("against"), "Effect against", "any type")
        against = labelled("against", self._type)
        self._when: Choice[When | None] = self._picker("Effect counts", "when", ())
        spans = ((plural(n, "round"), n) for n in range(1, MOST_TIMED_ROUNDS + 1))
        self._rounds = self._picker("Effect lasts", "rounds", (_REMOVE, *spans), Modifier.lasting)
        lasting = labelled("for", self._rounds)  # outside the picker, so that a digit chooses
        self._source = text_field(binder.at("source"), "Effect name", "Its name", width=8)
        more = _MoreButton("when or how", self._offer_clauses, Icon("plus"))
        self._result = Readout()
        on = on_switch(binder)
        self.add(target, amount, every, self._per, against, self._when, lasting)
        self.add(self._source, more, on, self._result)
        self.setFocusProxy(target)

        def show(modifier: Modifier) -> None:
            set_shown(amount, modifier.target is not None)
            for each in every, self._per:
                set_shown(each, modifier.per is not None)
            set_shown(against, modifier.against is not None or self._type.hasFocus())
            set_shown(self._when, modifier.when is not None)
            set_shown(lasting, modifier.rounds is not None)
            is_named = bool(modifier.source or not modifier.target or self._source.hasFocus())
            set_shown(self._source, self._is_on_a_thing and is_named)
            set_shown(on, self._is_on_a_thing and not self._thing.waits_for_use(modifier))
            target.setAccessibleDescription(modifier.words)

        binder.watch(lambda modifier: modifier.can_depend_on_attack, self._list_whens)
        binder.show(show)
        self._type.line.finished.connect(lambda: set_shown(against, bool(self._type.currentText())))
        binder.watch_with_sheet(self._what_it_does, self._show_result)

    @property
    def _thing(self) -> Thing:
        thing: Thing = get(self._binder.editor.sheet, self._binder.path[:-2])
        return thing

    def _picker(
        self,
        name: str,
        key: str,
        options: Iterable[tuple[str, T]],
        change: Callable[[Modifier, T], Modifier] | None = None,
    ) -> Choice[T]:
        def pick() -> None:
            value = field.value()
            self._binder.update(
                f"Edit {name}",
                lambda old: change(old, value) if change else old.but(**{key: value}),
            )

        field = _Picker(name, options)
        self._binder.watch(lambda modifier: getattr(modifier, key), field.set_value)
        field.activated.connect(pick)
        return field

    def _list_whens(self, can_be_asked: bool) -> None:
        whens = (each for each in When if can_be_asked or each is not When.ASKED)
        self._when.set_options((*((each.words, each) for each in whens), _REMOVE))
        self._when.set_value(self._binder.value.when)

    def _offer_clauses(self, menu: Menu) -> None:
        now = self._binder.value

        def offer(text: str, field: QWidget, change: Callable[[Modifier], Modifier]) -> None:
            menu.add_item(text, partial(self._add_clause, field, change))

        if not now.rounds:
            offer("For some rounds", self._rounds, lambda old: old.lasting(USUAL_ROUNDS))
        if now.can_depend_on_attack and not now.against:
            offer("Against one damage type", self._type, lambda old: old.but(against=BOOK_TYPES[0]))
        if now.target and not now.per:
            offer("Per Rank, or per stat", self._per, lambda old: old.growing_with(Score.RANK))
        if not now.when:
            offer("In one class of armour", self._when, lambda old: old.but(when=When.LIGHT))
        if now.can_depend_on_attack and not now.when:
            offer("When asked, by a tick", self._when, lambda old: old.but(when=When.ASKED))
        if self._is_on_a_thing and self._source.isHidden():
            offer("Under a name of its own", self._source, lambda old: old)
        if menu.isEmpty():
            menu.add_item("It has every clause that it can take.")

    def _add_clause(self, field: QWidget, change: Callable[[Modifier], Modifier]) -> None:
        if self._binder.update("Edit effect", change):
            field.show()
            field.setFocus(Qt.FocusReason.TabFocusReason)

    def _what_it_does(self, _modifier: Modifier, sheet: Sheet) -> tuple[str, bool]:
        """Its words, and whether it counts. In a pack there is no character to say it of."""
        if not isinstance(sheet, CybercoreSheet):
            return "", False
        effect = carried_at(sheet, self._binder.path)
        is_on = effect.modifier.active or effect.waits_for_use
        return what_it_does(sheet, effect), is_on and not why_idle(sheet, effect)

    def _show_result(self, result: tuple[str, bool]) -> None:
        self._result.show_text(result[0])
        self._result.setForegroundRole(theme.EFFECT_ROLE if result[1] else theme.MUTED_ROLE)


def _amount_field(binder: Binder[Modifier]) -> QWidget:
    """It has no − to click, which would read as the amount's own sign."""
    field = number_field(binder.at("value"), "Effect amount", digits=3)
    field.show_signs(False)
    sign = live_label(binder, lambda modifier: "+" * (modifier.value >= 0), Label(bold=True))
    sign.setFixedWidth(em(0.7))
    return as_widget(row(sign, field, gap=0.15))
