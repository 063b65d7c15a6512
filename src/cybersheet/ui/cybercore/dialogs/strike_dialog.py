"""A member attacks a foe: the weapon, the die, and whether it landed."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.keywords import folded
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.deeds.foes import StrikeFoe
from cybersheet.games.cybercore.formulas.defence_tables import D100
from cybersheet.games.cybercore.model.abilities import CybercoreWeapon
from cybersheet.games.cybercore.model.gear import BOOK_TYPES
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import Verdict
from cybersheet.games.cybercore.rules.foes import has_acted, track_text
from cybersheet.games.cybercore.rules.strike import Strike, use_weapon
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.rules.row_index import RowIndex
from cybersheet.ui.cybercore.dialogs.fighters import Fighters, fight_of
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.preview_dialog import ReceiptDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.parts.fields.die_entry import DieField
from cybersheet.ui.widgets.access.shortcuts import key_by_place
from cybersheet.ui.widgets.controls.buttons import Button, Check, Segments
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.completing_choice import CompletingChoice
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.number_fields import Stepper
from cybersheet.ui.widgets.layout.boxes import column, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em

_HIT, _MISS = range(2)
_VERDICT_KEYS: dict[int | None, int] = {Qt.Key.Key_H: _HIT, Qt.Key.Key_M: _MISS}


def open_strike(member: Editor[CybercoreSheet], parent: QWidget, weapon: int | None = None) -> None:
    if fighters := fight_of(member):
        StrikeDialog(fighters, member.document, weapon, parent).open()
    else:
        member.refuse("No foe is standing on an open board.")


class StrikeDialog(ReceiptDialog):
    icon = symbols.ABILITIES["weapons"]

    def __init__(
        self,
        fighters: Fighters,
        member: Document[CybercoreSheet],
        weapon: int | None,
        parent: QWidget,
    ) -> None:
        self._name, self._path = fighters.labels[member], fighters.path_of(member)
        super().__init__(fighters.editor_of(member), [member], parent, f"{self._name} attacks", 38)
        self._fighters, self._member = fighters, member
        weapons = [(_described(each), index) for index, each in enumerate(member.sheet.weapons)]
        self._weapon = Choice[int | None]("Weapon", [*weapons, ("No weapon", None)])
        self._weapon.set_value(self._usual_weapon() if weapon is None else weapon)
        self._foe = self._foe_choice()
        self._hits = Stepper("Hits", 0, MOST_COUNT, 1, digits=2)
        self._modifier = Stepper("Modifier", -999, 999, digits=3)
        self._die = DieField(f"d{D100}", D100, scale=1.6)
        self._landed = Segments("Hit (H)", "Miss (M)", chosen=None)
        says = "Overrule" if self._has_table_rule else "Did it land?"
        self._landed.set_question("Whether the attack lands")
        foes = fighters.editor.sheet.foes
        self._is_typed = any(foe.dr for foe in foes)  # until then, a type changes nothing
        types = dict.fromkeys((*BOOK_TYPES, *(name for foe in foes for name in foe.dr)))
        self._type = CompletingChoice("Damage type", [name.capitalize() for name in types], "")
        self._type.line.setPlaceholderText("No type")
        grind = offers.grind_asks(member.sheet)
        self._grind = Check(grind[0].label if grind else "")
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(8))
        roll = Button("Roll for me", self._roll, icon=symbols.DICE)
        again = Label(f"{shortened(self._name, 24)} attacks again", bold=True)
        again.set_tone(Tone.WARN)
        form = Card(
            *[again] * has_acted(fighters.editor.sheet, self._path),
            Flow(labelled("Foe", self._foe), labelled("With", self._weapon), gap=0.9),
            Flow(labelled("d100", self._die), roll, labelled("Modifier", self._modifier), gap=0.9),
            self._grind,
            Flow(labelled(says, self._landed), labelled("Hits", self._hits), self._type, gap=0.9),
        )
        self.set_content(column(form, (self.receipt, 1)))
        set_shown(self._grind, bool(grind))
        set_shown(self._type, self._is_typed)
        self._type.editTextChanged.connect(lambda _: self.refresh())
        self._weapon.currentIndexChanged.connect(self._weapon_chosen)
        for field in self._hits, self._modifier, self._die:
            field.changed.connect(self.refresh)
        for signal in self._foe.currentIndexChanged, self._landed.chosen, self._grind.toggled:
            signal.connect(lambda _: self.refresh())
        self._weapon_chosen()
        self._die.installEventFilter(self)
        self._die.setFocus()

    def deed(self) -> StrikeFoe:
        index, squad = self._weapon.value(), self._fighters.editor
        weapon = None if index is None else RowIndex("weapons", index)
        die = self._die.value() if self._needs_die else self._die.number()
        hits, modifier = self._hits.value(), self._modifier.value()
        kind = folded(self._type.currentText()) if self._is_typed else None
        strike = Strike(weapon, die, hits, modifier, self._grind.isChecked(), kind)
        foe, is_said = self._foe.value(), self._landed.index >= 0
        if foe is not None and not (is_said or self._goes_by_total):
            rolled = "" if die is None else use_weapon(self._member.sheet, strike).receipt.title
            question = f"Does it hit {squad.sheet.foes[foe].title}? Press H if so, or M for a miss."
            raise Refusal(f"{rolled}\n{question}".strip())
        key = None if foe is None else squad.sheet.key_of(foe)
        landed = self._landed.index == _HIT if is_said else None
        return StrikeFoe(self._member.key, squad.who, key, strike, landed)

    def refresh(self) -> None:
        """Only what counts is enabled."""
        has_foe = self._foe.value() is not None
        self._landed.setEnabled(has_foe)
        for dealt in self._hits, self._type:
            dealt.setEnabled(has_foe and self._landed.index != _MISS)
        for field in self._modifier, self._grind:
            field.setEnabled(self._needs_die or self._die.number() is not None)
        super().refresh()

    def enter(self) -> None:
        """From the die it goes on to the verdict, unless the table rule has given one."""
        verdict = self._landed.index
        if self._needs_die and self._die.number() is None:
            self._die.prompt()
        elif self._foe.hasFocus() or self._weapon.hasFocus():
            self._die.setFocus(Qt.FocusReason.TabFocusReason)
        elif self._goes_by_total:
            self.accept()
        elif self._landed.isEnabled() and (self._die.hasFocus() or verdict < 0):
            self._landed.buttons[max(verdict, 0)].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._take_verdict(event):
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """H and M work from the die too, which would otherwise take them as typing."""
        if watched is self._die and event.type() == QEvent.Type.KeyPress:
            return self._take_verdict(cast(QKeyEvent, event))
        return super().eventFilter(watched, event)

    def _take_verdict(self, event: QKeyEvent) -> bool:
        verdict = _VERDICT_KEYS.get(key_by_place(event) or event.key())
        if verdict is None or event.isAutoRepeat() or not self._landed.isEnabled():
            return False
        self._landed.buttons[verdict].click()
        self.accept()
        return True

    def accept(self) -> None:
        self._member.remembered[CybercoreWeapon] = self._weapon.value()
        super().accept()

    @property
    def _chosen(self) -> CybercoreWeapon | None:
        index = self._weapon.value()
        return None if index is None else self._member.sheet.weapons[index]

    @property
    def _has_table_rule(self) -> bool:
        return self._member.sheet.table.hit_or_miss is Verdict.TOTAL

    @property
    def _goes_by_total(self) -> bool:
        return self._has_table_rule and self._die.number() is not None

    @property
    def _needs_die(self) -> bool:
        return self._chosen is not None and self._chosen.is_rolled

    def _usual_weapon(self) -> int | None:
        """The one last used, or else the first that deals Hits."""
        dealing = (i for i, each in enumerate(self._member.sheet.weapons) if each.hits is not None)
        usual: int | None = self._member.remembered.get(CybercoreWeapon, next(dealing, 0))
        return usual

    def _foe_choice(self) -> Choice[int | None]:
        """It starts on the first foe that is on this member."""
        standing = {i: f for i, f in enumerate(self._fighters.editor.sheet.foes) if f.is_standing}
        named = [
            (f"{shortened(foe.title, 24)} · {track_text(foe)}".rstrip(" ·"), index)
            for index, foe in standing.items()
        ]
        choice = Choice[int | None]("Foe", [*named, ("None of these", None)])
        choice.set_value(next((i for i, f in standing.items() if f.target == self._path), -1))
        return choice

    def _weapon_chosen(self) -> None:
        weapon = self._chosen
        self._hits.set_number(1 if weapon is None or weapon.hits is None else weapon.hits)
        with QSignalBlocker(self._type):
            self._type.show_name(((weapon and weapon.type) or "").capitalize())
        self._die.setPlaceholderText("" if self._needs_die else "none")
        self.refresh()

    def _roll(self) -> None:
        self._die.setFocus()
        self._die.roll()


def _described(weapon: CybercoreWeapon) -> str:
    uses = f"{weapon.uses.current} left" if weapon.uses.max else ""
    return " · ".join(filter(None, (shortened(weapon.title, 24), weapon.damage, uses)))
