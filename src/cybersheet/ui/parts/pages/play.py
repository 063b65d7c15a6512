"""The frame of a Play page, and the tiles that explain its figures."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, with_whole_terms
from cybersheet.games.model.sheet import C, S
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.pages.log_view import LogView
from cybersheet.ui.parts.pages.prompts import PromptList, Prompts
from cybersheet.ui.parts.pages.story import LARGE_SCREEN, spare_notes, story, while_true
from cybersheet.ui.widgets.controls.fold import FoldButton
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, Readout, explain, hint
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import (
    STRETCH,
    Item,
    as_widget,
    at_top,
    column,
    row,
    set_shown,
)
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.layout.scrolling import Scrolling, Snug
from cybersheet.ui.widgets.platform.keys import with_own_keys
from cybersheet.ui.widgets.style.painting import RIGHT, painting, write
from cybersheet.ui.widgets.style.theme import colours, display_font, em, font

T = TypeVar("T")
Select = Callable[[S], Derived]
_MOST_TERMS, _GAP = 10, 0.65


class Listing(NamedTuple, Generic[C]):
    """What a character has to use. It scrolls by itself, and gives way to the notes if empty."""

    content: QWidget
    has_any: Callable[[C], bool]


def play_page(
    binder: Binder[C],
    stats: QLayout,
    tiles: Sequence["Tile"],
    first: Sequence[QWidget],
    then: Sequence[QWidget],
    state_prompts: Prompts[C],
    owed: Prompts[C],
    listing: Listing[C] | None = None,
) -> QWidget:
    """Under the tiles come `first`, `then` and the `listing`. In one column, news is second."""
    character, log = as_widget(stats), LogView(binder.at("log"))
    waiting = PromptList(binder, state_prompts), PromptList(binder, owed, "Owed", is_owed=True)
    rolls = as_widget(row(*((each, 1) for each in tiles), gap=_GAP))

    def head(*, brief: bool) -> list[QWidget]:
        for each in tiles:
            each.set_brief(brief)
        return [rolls, *first]

    def listed(frame: Callable[[QLayout], Card]) -> list[QWidget]:
        if listing is None:
            return []
        return [while_true(binder, listing.has_any, frame(column(listing.content)))]

    def fight(*below: QWidget, brief: bool = False) -> QLayout:
        if listing and not below:
            below = (spare_notes(binder, lambda sheet: not listing.has_any(sheet)),)
        growing = [*then[:1], *listed(partial(side_card, width=20))]
        rest: list[Item] = [*((w, 3) for w in growing), *then[1:], *((w, 3) for w in below)]
        return column(*head(brief=brief), *rest, gap=_GAP)

    def news() -> QWidget:
        """A widget, so that the focus stays in it when the last prompt goes."""
        log.set_brief(False)
        asked = Snug(as_widget(column(*waiting, gap=_GAP)))
        asked = while_true(binder, lambda sheet: bool(state_prompts(sheet) or owed(sheet)), asked)
        return as_widget(column((asked, 3), (side_card(column(log, STRETCH), 17), 1), gap=_GAP))

    def in_three(centre: QLayout) -> QLayout:
        """The sides scroll by themselves, so long lists never push the fight out of view."""
        left = side_card(column(character), 16, leading=True)
        return row(left, (centre, 33), (news(), 10), gap=_GAP)

    def in_two() -> QLayout:
        side = column((news(), 1), (side_card(column(character), 18), 1), gap=_GAP)
        return row((fight(brief=True), 8), (side, 3), gap=_GAP)

    def in_one() -> QLayout:
        log.set_brief(True)
        news = Card(log)
        news.set_padding(1, 0.45, 1)
        rest: list[Item] = [*then, *listed(Card), (Card(character), 1)]
        return column(*head(brief=True), *waiting, news, *rest, gap=_GAP)

    return Reflow(
        (LARGE_SCREEN, lambda: in_three(fight(story(binder)))),
        (88, lambda: in_three(fight())),
        (68, in_two),
        (0, in_one),
        usual=1,
    )


def side_card(content: QLayout, width: float, *, leading: bool = False) -> Card:
    """A card whose content scrolls within it."""
    content.setContentsMargins(em(0.9), 0, em(0.7), 0)
    card = Card(Scrolling(as_widget(content)), leading=leading)
    card.set_padding(0, 0.65, 0.15)
    card.setMinimumSize(em(width), em(7))
    return card


def remark(binder: Binder[T], name: str, select: Callable[[T], str]) -> QWidget:
    """A small ? that says it on a click. With nothing to say it takes no room."""
    mark = SmallChip("?", lambda: binder.editor.say(select(binder.value)))
    mark.setAccessibleName(name)
    binder.watch(select, lambda text: mark.show_state("?", Tone.PLAIN if text else None, text))
    return mark


def working_text(value: Derived) -> str:
    """Short enough for a tile, and breaking only before a sign, so that a term stays whole."""
    named = [term._replace(label=shortened(term.label, 40)) for term in value.terms[:_MOST_TERMS]]
    if len(value.terms) > _MOST_TERMS:
        named[-1] = Term("the rest", sum(term.value for term in value.terms[_MOST_TERMS - 1 :]))
    return with_whole_terms(value._replace(terms=tuple(named)).working)


def sum_in_words(name: str, value: Derived) -> str:
    total = f"{name} {number(value.total)}"
    return ". ".join(
        filter(None, (f"{total} = {value.working}" if value.terms else total, value.note))
    )


def figure_and_working(
    binder: Binder[S], name: str, select: Select[S], scale: float = 1.3
) -> tuple[Label, Label]:
    """A figure and its working, which follow the sheet."""
    figure, working = Readout(scale=scale, bold=True), hint()

    def show(value: Derived) -> None:
        figure.setText(number(value.total))
        working.setText(working_text(value))
        figure.say(in_words := sum_in_words(name, value))
        explain(working, in_words)

    binder.watch(select, show)
    return figure, working


class Tile(Card):
    """`sums` are any further workings among its items, and `keys` the shortcut of its roll."""

    def __init__(
        self,
        binder: Binder[S],
        title: str,
        icon: Icon,
        select: Select[S],
        *foot: Item,
        aside: Item = STRETCH,
        sums: Sequence[QWidget] = (),
        keys: str = "",
        about: str = "",
    ) -> None:
        figure, working = figure_and_working(binder, title, select)
        figure.setFont(display_font(3.6))
        figure.setFixedHeight(em(3.4))
        self._keys = with_own_keys(keys)
        self._sums, self._fold = (working, *sums), FoldButton("Why")
        self._fold.setAccessibleName(f"Sum of {title}")
        self._fold.setFont(font(0.85))
        explain(name := Heading(title, icon), about)
        heading = row(name, STRETCH, self._fold, gap=0)
        super().__init__(
            heading,
            row(at_top(figure), aside, gap=1),
            working,
            STRETCH,
            *foot,
            gap=0.1,
            leading=True,
        )
        self.set_padding(0.95, 0.6, 0.75)
        self._fold.toggled.connect(self._show_sums)

    def set_brief(self, brief: bool) -> None:
        """Where room is short, the sums are a click away."""
        set_shown(self._fold, brief)
        self._show_sums(self._fold.isChecked() or not brief)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._fold.isHidden():
            with painting(self) as painter:
                painter.setFont(font(0.88))
                corner = QRect(0, em(0.6), self.width() - em(0.8), em(1.6))
                write(painter, corner, self._keys, colours().muted, RIGHT)

    def _show_sums(self, shown: bool) -> None:
        for each in self._sums:
            set_shown(each, shown)
