"""The frame of a Play page, and the tiles that explain its figures."""

import re
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.model.sheet import S
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.pages.log_view import LogView
from cybersheet.ui.parts.pages.prompts import PromptList, Prompts
from cybersheet.ui.widgets.controls.labels import Label, caption, explain, hint
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import STRETCH, Item, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style.theme import em

T = TypeVar("T")
Select = Callable[[S], Derived]
_MOST_TERMS = 10


def play_page(
    binder: Binder[S], left: QLayout, centre: QLayout, state_prompts: Prompts[S], owed: Prompts[S]
) -> QWidget:
    """The sides scroll by themselves, so long lists never push the fight out of view."""
    waiting = PromptList(binder, state_prompts), PromptList(binder, owed, "Owed")
    right = column(*waiting, LogView(binder.at("log")), STRETCH, gap=1)
    return as_widget(row(side_card(left, 16.5), (centre, 30), (side_card(right, 15), 11), gap=0.7))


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
    terms = re.split(r" (?=[+−] )", value._replace(terms=tuple(named)).working)
    return " ".join(term.replace(" ", "\u00a0") if len(term) < 22 else term for term in terms)


def figure_and_working(
    binder: Binder[S], select: Select[S], scale: float = 1.3
) -> tuple[Label, Label]:
    """A figure and its working, which follow the sheet."""
    figure, working = Label(scale=scale, bold=True), hint()

    def show(value: Derived) -> None:
        figure.setText(number(value.total))
        working.setText(working_text(value))
        for label in figure, working:
            explain(label, f"{value.working} = {number(value.total)}\n{value.note}".strip())

    binder.watch(select, show)
    return figure, working


def tile(
    binder: Binder[S], title: str, select: Select[S], *foot: Item, aside: Item = STRETCH
) -> Card:
    figure, working = figure_and_working(binder, select, scale=2.9)
    figure.setFixedHeight(em(3.9))
    return Card(caption(title), row(figure, aside, gap=1), working, STRETCH, *foot, gap=0.25)
