"""Rank up: what the next Rank changes, with the stats and abilities to adjust beside it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.words import signed
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules.rank_up import AbilityPlace, Gained, next_rank, rank_up
from cybersheet.games.model.editing import bounds
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.preview_dialog import PreviewDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.widgets.controls.icon_labels import Heading, IconLabel
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.controls.number_fields import NumberField, Stepper
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.reflow import columns

_MOST_LISTED = 30
_BONUSES = -999, 999
_NOTE = "If your GM gives stats or abilities with a new Rank, enter them here."


class _NewRow(NamedTuple):
    kind: AbilityKind
    name: LineField
    bonus: NumberField


def open_rank_up(editor: Editor[CybercoreSheet], parent: QWidget) -> None:
    try:
        next_rank(editor.sheet)
    except Refusal as refusal:
        editor.refuse(str(refusal))
    else:
        RankUpDialog(editor, parent).open()


class RankUpDialog(PreviewDialog[CybercoreSheet]):
    icon = Icon("chevrons-up")

    def __init__(self, editor: Editor[CybercoreSheet], parent: QWidget) -> None:
        super().__init__(editor, parent, "Rank up", width=68)
        self._stats: dict[str, Stepper] = {}
        self._bonuses: dict[AbilityPlace, Stepper] = {}
        self._new: list[_NewRow] = []
        self._abilities = column(gap=0.25)
        self.receipt = ReceiptCard()
        choices = columns((self._stats_card(), 4), (self._abilities_card(), 5), least=38)
        self.set_content(
            column(hint(_NOTE), (columns((choices, 9), (self.receipt, 4), least=60), 1))
        )
        self.setAccessibleDescription(_NOTE)
        self.refresh()
        first = next(iter(self._stats.values()))
        first.setFocus()
        first.selectAll()

    def outcomes(self) -> Outcomes:
        outcome = rank_up(
            self._sheet,
            {stat: field.value() for stat, field in self._stats.items()},
            {place: field.value() for place, field in self._bonuses.items()},
            [Gained(new.kind, new.name.text(), new.bonus.number()) for new in self._new],
        )
        return {self._editor.document: outcome}

    def _stats_card(self) -> Card:
        stats, lines = self._sheet.stats, []
        for stat, score in stats:
            self._stats[stat] = field = Stepper(stat.capitalize(), *bounds(stats, stat), score)
            lines.append(self._line(symbols.STATS[stat], str(score), field))
        return Card(Heading("Stats", Icon("hexagon"), ruled=True), *lines, STRETCH, gap=0.25)

    def _abilities_card(self) -> Card:
        rolled = [
            (kind, index, ability.title, ability.bonus)
            for kind in AbilityKind
            for index, ability in enumerate(self._sheet.abilities(kind))
            if ability.bonus is not None
        ]
        for kind, index, title, bonus in rolled[:_MOST_LISTED]:
            field = Stepper(shortened(title, 22), *_BONUSES, bonus, digits=3)
            self._bonuses[kind, index] = field
            self._abilities.addLayout(self._line(symbols.ABILITIES[kind], signed(bonus), field))
        others = [hint("The others are on Gear and Profile.")] if rolled[_MOST_LISTED:] else []
        return Card(
            Heading("Abilities", symbols.ABILITIES["feats"], ruled=True),
            self._abilities,
            *others,
            row(MenuButton("Gain a new one", self._list_kinds, Icon("plus")), STRETCH),
            STRETCH,
            gap=0.25,
        )

    def _line(self, icon: Icon, was: str, field: Stepper) -> QLayout:
        field.changed.connect(self.refresh)
        name = IconLabel(field.accessibleName(), icon)
        return row(name, STRETCH, Label(f"{was} →", muted=True), field, gap=0.45)

    def _list_kinds(self, menu: Menu) -> None:
        for kind in AbilityKind:
            menu.add_item(kind.noun, partial(self._gain, kind))

    def _gain(self, kind: AbilityKind) -> None:
        noun = kind.noun
        name = LineField(f"New {noun}", f"New {noun}", width=6)
        bonus = NumberField(f"Bonus of the new {noun}", *_BONUSES, digits=6)
        bonus.setPlaceholderText("no roll")
        name.textChanged.connect(self.refresh)
        bonus.changed.connect(self.refresh)
        self._new.append(_NewRow(kind, name, bonus))
        self._abilities.addLayout(
            row(IconLabel("", symbols.ABILITIES[kind]), (name, 1), bonus, gap=0.25)
        )
        name.setFocus()
        self.grow_to_fit()
