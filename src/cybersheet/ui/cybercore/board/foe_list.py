"""The foes in the fight, a row for each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.model.squad import CybercoreSquad, Foe, FoeKey
from cybersheet.games.cybercore.rules import foes
from cybersheet.games.cybercore.rules.board_acts import on_the_board
from cybersheet.games.cybercore.rules.foes import SquadResult
from cybersheet.games.cybercore.wording import squad_offers
from cybersheet.games.rules.steps import Step
from cybersheet.ui.cybercore.board.foe_acts import fill_add_menu
from cybersheet.ui.cybercore.board.foe_details import FoeDetails, has_details
from cybersheet.ui.cybercore.dialogs.fighters import Fighters
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.dialogs.steps import take_step
from cybersheet.ui.parts.fields.bound_fields import flag_field, live_label, text_field
from cybersheet.ui.parts.fields.list_editor import ListEditor
from cybersheet.ui.parts.fields.rows import index_of
from cybersheet.ui.widgets.charts.tracks import SlimTrack
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, Readout
from cybersheet.ui.widgets.controls.menus import IconMenuButton, Menu, MenuButton
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import control_height
from cybersheet.ui.widgets.style.theme import em

_GAP, _LEAST_IN_VIEW = 0.25, 3
_ON_ONE_LINE, _AROUND_A_ROW = 58, 6  # the least width for it, and what the card takes besides
# Opens the dialog for the foes at these indexes, or for all.
FoesAttack = Callable[[list[int] | None], object]


class FoesCard(Card):
    """With no foes it takes no room."""

    def __init__(
        self, binder: SheetBinder[CybercoreSquad], fighters: Fighters, attack: FoesAttack
    ) -> None:
        listed: Binder[tuple[Foe, ...]] = binder.at("foes")
        self._listed = listed
        self.rows = ListEditor(listed, "foe", partial(FoeRow, fighters, attack), gap=_GAP)
        self._scrolling = Scrolling(as_widget(column(self.rows, STRETCH, gap=0)))
        count = live_label(listed, _standing, Label(scale=0.93, muted=True))
        add = MenuButton("Add", partial(fill_add_menu, fighters, count), Icon("plus"))
        add.setAccessibleName("Add more foes")
        everyone = Button("Foes attack…", partial(attack, None), primary=True, icon=Icon("swords"))
        super().__init__(
            row(Heading("Foes", Icon("skull"), tone=Tone.BAD), count, STRETCH, add, everyone),
            self._scrolling,
            gap=0.4,
        )
        self.set_padding(0.8, 0.5, 0.6)
        listed.watch(lambda every: list(map(has_details, every)), lambda _: self._make_room())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def show_targets(self) -> None:
        for each in self.findChildren(FoeRow):
            each.show_target()

    def foe_row(self, index: int) -> "FoeRow":
        [found] = self.rows.row(index).findChildren(FoeRow)
        return found

    def _make_room(self) -> None:
        count, lines = (
            len(self.rows.keys),
            1 if self.width() >= em(_ON_ONE_LINE + _AROUND_A_ROW) else 2,
        )
        step = (control_height() + em(_GAP)) * lines
        details = sum(map(has_details, self._listed.value)) * em(FoeDetails.HEIGHT)
        self._scrolling.setMinimumHeight(step * min(count, _LEAST_IN_VIEW))
        self.setMaximumHeight(step * count + details + control_height() + em(1.4))
        set_shown(self, count > 0)


def _standing(listed: tuple[Foe, ...]) -> str:
    return f"{sum(foe.is_standing for foe in listed)} of {len(listed)} standing"


class FoeRow(QWidget):
    def __init__(self, fighters: Fighters, attack: FoesAttack, binder: Binder[Foe]) -> None:
        super().__init__()
        self._fighters, self._attack, self._binder = fighters, attack, binder
        self._index, self._foe = index_of(binder), binder.value
        self._options: list[tuple[str, str | None]] = []
        self._name = quiet(text_field(binder.at("name"), "Foe name", "Name"))
        self._name.setFont(theme.font(1.08, bold=True))
        self._down = SmallChip("", partial(self._perform, foes.put_down, False))
        self._figures, self._left = Readout(scale=0.93, wrap=True), Label(scale=0.93, muted=True)
        self._track, self._target = SlimTrack("", Tone.WARN), quiet(Choice[str | None](""))
        self.acted, self._more = (
            flag_field(binder.at("acted"), "Acted"),
            IconMenuButton("More", self._fill),
        )
        name = as_widget(row((self._name, 1), self._down, gap=0.2))
        harm = as_widget(row(self._left, (self._track, 1), gap=0.3))
        target = as_widget(row(self._target, STRETCH, gap=0))
        cells = {name: 11, self._figures: 14, harm: 16, target: 11}
        for cell in cells:  # by their shares alone, so that the rows line up
            cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            cell.setMinimumWidth(em(5))
        self._figures.setFixedHeight(control_height())  # two lines
        self._left.setMinimumWidth(em(6))

        def on_two_lines() -> QLayout:
            first = row((name, 1), (harm, 1), self._more, gap=0.45)
            return column(
                first, row((self._figures, 1), (target, 1), self.acted, gap=0.45), gap=_GAP
            )

        one_line = partial(row, *cells.items(), self.acted, self._more, gap=0.45)
        self._lines = column(Reflow((_ON_ONE_LINE, one_line), (0, on_two_lines)), gap=0)
        self._details: FoeDetails | None = None
        self.setLayout(self._lines)
        self._track.valueChanged.connect(self._mark)
        self._target.activated.connect(self._retarget)
        binder.show(self._show)

    def show_target(self) -> None:
        labels, target = self._fighters.labels, self._foe.target
        options: list[tuple[str, str | None]] = [
            (f"On {labels[each]}", path) for path, each in self._fighters.documents.items()
        ]
        if target is not None and target not in self._fighters.documents:
            options.append(("Target has left", target))
        if (options := [*options, ("No target", None)]) != self._options:
            self._options = options
            self._target.set_options(options)
        self._target.set_value(target)

    def _show(self, foe: Foe) -> None:
        self._foe, title = foe, shortened(foe.title, 40)
        self._down.show_state(
            "DOWN", None if foe.is_standing else Tone.BAD, "Click to bring it back"
        )
        font = self._figures.font()
        font.setStrikeOut(not foe.is_standing)
        self._figures.setFont(font)
        self._figures.setText(foe.figures)
        self._figures.say(", ".join(filter(None, (foe.figures, foes.track_text(foe)))))
        self._left.setText(foes.track_text(foe))
        self._track.show_count(foe.hits_marked, foe.max_hits or 0)
        set_shown(self._track, foe.max_hits is not None)
        for widget in self._target, self.acted:
            widget.setEnabled(foe.is_standing)
        names: dict[QWidget, str] = {
            self._name: f"Name of {title}",
            self._down: f"{title} is DOWN",
            self._track: f"HITS marked on {title}",
            self._target: f"Target of {title}",
            self.acted: f"{title} has acted",
            self._more: f"More for {title}",
        }
        for named, name in names.items():
            named.setAccessibleName(name)
        if self._details is None and has_details(foe):
            self._details = FoeDetails(partial(self._hide, False), self._end_condition)
            self._lines.addWidget(self._details)
        if self._details:
            self._details.show_foe(foe)
        self.show_target()

    @property
    def _key(self) -> FoeKey:
        return self._fighters.editor.sheet.key_of(self._index)

    def _end_condition(self, name: str) -> None:
        self._perform(foes.end_condition, name)

    def _hide(self, hidden: bool) -> None:
        label = f"{'Hide' if hidden else 'Show'} {self._foe.title}"
        self._binder.update(label, lambda foe: foe.but(hidden=hidden))

    def _show_all(self) -> None:
        self._fighters.editor.change(
            "Show every foe",
            lambda squad: squad.but(foes=[f.but(hidden=False) for f in squad.foes]),
        )

    def _mark(self, marked: int) -> None:
        more = marked - min(self._foe.hits_marked, self._foe.max_hits or 0)
        self._fighters.editor.take(squad_offers.mark_foe(self._key), more=more)

    def _perform(self, rule: Callable[..., SquadResult], *given: object) -> None:
        self._fighters.editor.take(on_the_board(Step("", rule, (self._key, *given))))

    def _retarget(self) -> None:
        target = self._target.value()
        self._binder.update(f"Retarget {self._foe.title}", lambda foe: foe.but(target=target))

    def _fill(self, menu: Menu) -> None:
        standing, editor = self._foe.is_standing, self._fighters.editor
        if standing:
            menu.add_item("Attack with this one…", partial(self._attack, [self._index]))
        put_down = partial(self._perform, foes.put_down, standing)
        menu.add_item("Mark as DOWN" if standing else "Bring back up", put_down)
        key, hidden = self._key, self._foe.hidden
        condition = partial(squad_offers.put_on_condition, key=key)
        menu.add_item("Add a condition…", partial(take_step, condition, editor, self))
        for each in self._foe.conditions:
            menu.add_item(f"End {each.title}", partial(self._end_condition, each.title))
        toggle = f"{'Show on' if hidden else 'Hide from'} the players’ screen"
        menu.add_item(toggle, partial(self._hide, not hidden))
        if sum(foe.hidden for foe in editor.sheet.foes) > 1:
            menu.add_item("Show every foe", self._show_all)
        edit = partial(squad_offers.edit_foe, key=key)
        menu.add_item("Change…", partial(take_step, edit, editor, self))
