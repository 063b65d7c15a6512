"""The frame of a Play page, and the tiles that explain its figures."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, with_whole_terms
from cybersheet.games.model.sheet import C, S
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.pages.log_view import LogView
from cybersheet.ui.parts.pages.prompts import PromptList, Prompts
from cybersheet.ui.parts.pages.story import LARGE_SCREEN, story
from cybersheet.ui.widgets.controls.fold import FoldButton
from cybersheet.ui.widgets.controls.labels import Label, Readout, caption, explain, hint
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import STRETCH, Item, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style.theme import em, font

T = TypeVar("T")
Select = Callable[[S], Derived]
_MOST_TERMS = 10


def play_page(
    binder: Binder[C],
    stats: QLayout,
    tiles: Sequence["Tile"],
    first: Sequence[QWidget],
    then: Sequence[QWidget],
    state_prompts: Prompts[C],
    owed: Prompts[C],
) -> QWidget:
    """Under the tiles, the fight is `first` and `then`. In one column, the news is between."""
    character, log = as_widget(stats), LogView(binder.at("log"))
    waiting = PromptList(binder, state_prompts), PromptList(binder, owed, "Owed", is_owed=True)

    rolls = as_widget(row(*((each, 1) for each in tiles), gap=0.7))

    def head(*, brief: bool) -> list[QWidget]:
        for each in tiles:
            each.set_brief(brief)
        return [rolls, *first]

    def fight(*below: Item, brief: bool = False) -> QLayout:
        return column(*head(brief=brief), (then[0], 1), *then[1:], *below)

    def news() -> Card:
        log.set_brief(False)
        return side_card(column(*waiting, log, STRETCH, gap=1), 15)

    def in_three(centre: QLayout) -> QLayout:
        """The sides scroll by themselves, so long lists never push the fight out of view."""
        return row(side_card(column(character), 16.5), (centre, 30), (news(), 11), gap=0.7)

    def in_two() -> QLayout:
        side = column((news(), 1), (side_card(column(character), 19), 1), gap=0.7)
        return row((fight(brief=True), 5), (side, 2), gap=0.7)

    def in_one() -> QLayout:
        log.set_brief(True)
        return column(*head(brief=True), *waiting, log, *then, (Card(character), 1))

    return Reflow(
        (LARGE_SCREEN, lambda: in_three(fight((story(binder), 2)))),
        (84, lambda: in_three(fight())),
        (66, in_two),
        (0, in_one),
        usual=1,
    )


def side_card(content: QLayout, width: float) -> Card:
    content.setContentsMargins(em(1), em(0.4), em(0.8), em(0.4))
    card = Card(Scrolling(as_widget(content)))
    card.set_padding(0, 0.4, 0.15)
    card.setMinimumWidth(em(width))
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
    """`sums` are any further workings among its items."""

    def __init__(
        self,
        binder: Binder[S],
        title: str,
        select: Select[S],
        *foot: Item,
        aside: Item = STRETCH,
        sums: Sequence[QWidget] = (),
    ) -> None:
        figure, working = figure_and_working(binder, title, select, scale=2.9)
        self._figure = figure
        self._sums, self._fold = (working, *sums), FoldButton("Sum")
        self._fold.setAccessibleName(f"Sum of {title}")
        self._fold.setFont(font(0.85))
        heading = row(caption(title), STRETCH, self._fold, gap=0)
        super().__init__(heading, row(figure, aside, gap=1), working, STRETCH, *foot, gap=0.25)
        self._fold.toggled.connect(self._show_sums)

    def set_brief(self, brief: bool) -> None:
        """Where room is short, the sums are a click away."""
        set_shown(self._fold, brief)
        self._figure.setFixedHeight(em(3 if brief else 3.9))
        self._show_sums(self._fold.isChecked() or not brief)

    def _show_sums(self, shown: bool) -> None:
        for each in self._sums:
            set_shown(each, shown)
