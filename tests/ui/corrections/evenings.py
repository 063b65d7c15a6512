"""A random evening at the window, which can be played again from any point with one change."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.wording import marking, offers, squad_offers
from cybersheet.games.model.sheet import Game
from cybersheet.games.rules.row_index import RowIndex
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.cybercore.dialogs.first_aid_menu import help_from_friends
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.dialogs.steps import take_step
from cybersheet.ui.widgets.controls.number_fields import NumberField, Stepper
from tests.ui.corrections import forms

_DUSK = datetime(2030, 1, 5, 19, tzinfo=UTC)
_GROWING = "wounds", "maimings", "losses"  # in Seven Stats, whose rows have no names


@dataclass(frozen=True)
class Move:
    number: int
    name: str
    who: str
    run: Callable  # takes the evening and an editor
    values: dict = field(default_factory=dict)  # of its dialog's fields
    asked: tuple = ()  # those of them that it last showed

    @property
    def time(self):
        return _DUSK + timedelta(minutes=self.number)


class Evening:
    now = None  # the move that is being played, in whichever window

    def __init__(self, player):
        self.player, self.workspace = player, player.window.workspace
        self.history = self.workspace.history
        self.played = []  # each move that changed something, and what it found
        self._births = {}  # for each list of each sheet, the move that brought each row

    @property
    def sheets(self):
        return {each.key: each.sheet for each in self.workspace.documents}

    def editor_of(self, who):
        document = next(each for each in self.workspace.documents if each.key == who)
        if document is self.player.document:
            return Editor(self.workspace, document)
        return Members(self.player.editor).editor_of(document)

    def play(self, move, invent):
        """The move with all that its dialog was given. None if it changed nothing."""
        Evening.now, before = move, self.sheets
        random.seed(move.number)
        for each in self.workspace.documents:
            each.remembered.clear()
        move.run(self, self.editor_of(move.who))
        if (dialog := self.player.top) is not self.player.window:
            move = self._answer(move, dialog, invent)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # and nothing is painted
        if all(sheet is before[who] for who, sheet in self.sheets.items()):
            return None
        self.played.append((move, self._births))
        self._follow_rows(move, before)
        return move

    def go_back_to(self, number):
        """Undo, as far as that move."""
        while self.played and self.played[-1][0].number >= number:
            assert self.history.undo(self.workspace.documents)
            _, self._births = self.played.pop()

    def told_apart(self, who, value):
        """A step's rule and what it is given, with each row known by the move that brought it."""
        if isinstance(value, RowIndex):
            return self._births.get((who, value.field), range(999))[value]
        if isinstance(value, tuple) and not hasattr(value, "rule"):
            return tuple(self.told_apart(who, each) for each in value)
        if hasattr(value, "rule"):
            return value.rule, self.told_apart(who, value.given)
        return value

    def _answer(self, move, dialog, invent):
        try:
            if button := next(iter(_new_attack_buttons(dialog)), None):
                button.click()
            values = forms.fill(dialog, move.values, invent)
            if values is not None:
                dialog.accept()
        finally:
            for _ in range(2):  # a counter attack may have opened in its place
                if self.player.top is not self.player.window:
                    self.player.top.reject()
        # An answer that is not asked for this time is kept, but an attack that dropped out is gone.
        kept = {
            key: value for key, value in move.values.items() if not key[0].startswith("d100 of")
        }
        return replace(move, values=kept | (values or {}), asked=tuple(values or ()))

    def _follow_rows(self, move, before):
        births = dict(self._births)
        for who, sheet in self.sheets.items():
            for key in _GROWING if sheet.game is Game.SEVENSTATS and hasattr(sheet, "stun") else ():
                old, new = getattr(before[who], key), getattr(sheet, key)
                had = list(births.get((who, key), range(len(old))))
                if len(new) < len(old):
                    had = [b for b, row in zip(had, old, strict=True) if any(row is r for r in new)]
                births[who, key] = had + [(move.number, n) for n in range(len(new) - len(had))]
        self._births = births


def _new_attack_buttons(dialog):
    buttons = dialog.findChildren(type(dialog.confirm))
    return [each for each in buttons if each.label.startswith("New attack") and each.isVisible()]


def as_needed(name, field):
    """A field that the first playing never saw is left alone, unless it is a roll."""
    if isinstance(field, Stepper) and name.endswith(" by"):
        return 0
    if isinstance(field, NumberField) and name.startswith(("Stun:", "Wound:")):
        return forms.NEEDED
    return forms.read(field)


def by_act(act):
    return lambda evening, editor: act.run(editor, evening.player.window)


def _offered(sheet):
    """All that a page has a button for, besides its acts."""
    if sheet.game is Game.SEVENSTATS:
        now = status_of(sheet)
        prompts = *now.owed, *now.owed, *now.state_prompts, *now.wounds
        return [step for each in prompts for step in each.steps if step.label != "Edit"]
    return [
        *(step for each in offers.owed(sheet) for step in each.steps * 3),
        *offers.remedies(sheet),
        *offers.timed_switches(sheet),
        *(offers.use_ability(sheet, AbilityKind.WEAPONS, i) for i in range(len(sheet.weapons))),
        marking.prone(not sheet.prone),
    ]


def if_offered(evening, who, step, sheets):
    """A step that a page offered is taken again only if it still does."""
    wanted = evening.told_apart(who, step)
    was_offered = any(each.key == step.key for each in _offered(sheets[who]))

    def take(evening, editor):
        steps = (s for s in _offered(editor.sheet) if evening.told_apart(who, s) == wanted)
        if found := next(steps, None) if was_offered else step:
            take_step(found, editor, evening.player.window)

    return take


def way_out(evening, who):
    """Of a state in which a Seven Stats character cannot act, by the GM's word."""
    sheet = evening.sheets[who]
    prompts = status_of(sheet).state_prompts if sheet.game is Game.SEVENSTATS else ()
    steps = [each.steps[-1] for each in prompts]
    return if_offered(evening, who, steps[0], evening.sheets) if steps else lambda *_: None


def any_other_move(evening, who, rng):
    """A click on a page or a row: a step that is offered, a box, a friend's help, or an edit."""
    editor, window = evening.editor_of(who), evening.player.window
    sheet, choices = editor.sheet, []

    def get_help(label, evening, editor):
        for each in help_from_friends(editor):
            if each.label == label:
                each.take(evening.player.window)

    def edit(value, _evening, editor):
        stat = "agility" if sheet.game is Game.CYBERCORE else "prowess"
        editor.change("Edit", lambda s: s.but(stats=s.stats.but(**{stat: value}), notes=str(value)))

    def mark(step, more, _evening, editor):
        editor.take(step, more=more)

    def mark_foe(key, more, evening, _editor):
        Members(evening.player.editor).squad.take(squad_offers.mark_foe(key), more=more)

    choices += ((s.label, if_offered(evening, who, s, evening.sheets)) for s in _offered(sheet))
    choices.append(
        ("An edit", partial(edit, rng.randint(1, 4) + 9 * (sheet.game is Game.SEVENSTATS)))
    )
    if sheet.game is Game.CYBERCORE:
        helps = (each for each in help_from_friends(editor) if each.is_in_order)
        choices += ((each.label, partial(get_help, each.label)) for each in helps)
        choices.append(("HITS", partial(mark, marking.MARK_HITS, rng.choice((-2, 1, 4)))))
        choices.append(("Wounds", partial(mark, marking.MARK_WOUNDS, rng.choice((-1, 1)))))
        if foes := getattr(squad := window.workspace.current.sheet, "foes", ()):
            key = squad.key_of(rng.randrange(len(foes)))
            choices += [("A foe’s HITS", partial(mark_foe, key, rng.choice((-1, 3))))] * 2
    return rng.choice(choices)
