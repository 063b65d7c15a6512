"""What if…: each single change to a character, ranked by the chance of going DOWN."""

from contextlib import suppress

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, percent, plural
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.odds.danger import Matchup
from cybersheet.games.cybercore.odds.forecast import DIGITS, MOST_ROUNDS
from cybersheet.games.cybercore.odds.plan import (
    PLAN_ASSUMPTIONS,
    Option,
    differences,
    figures,
    options,
    options_with_things,
)
from cybersheet.ui.cybercore.dialogs.attack_picker import AttackPicker
from cybersheet.ui.cybercore.dialogs.outlooks import Outlooks
from cybersheet.ui.cybercore.dialogs.plan_rows import PlanRows, Ranked, headings
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.widgets.access.speech import PAUSE_FOR_A_WINDOW, speak
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.fold import Fold
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, hint, spoken_hint
from cybersheet.ui.widgets.controls.number_fields import Stepper
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.platform.keys import with_own_keys
from cybersheet.ui.widgets.style.theme import em
from cybersheet.ui.widgets.windows.dialog import Dialog

_USUAL_ROUNDS = 5
_MOST_THINGS = 40  # SPEED: trying each of a thousand would freeze the window for ten seconds
_AS_YOU_ARE = -1  # its place among the options


class Planner(Dialog):
    speaks_for_itself = True
    icon = Icon("chart-line")

    def __init__(self, editor: Editor[CybercoreSheet], parent: QWidget) -> None:
        super().__init__(parent, f"{editor.document.label}: What if", "Close", width=50)
        self._editor = editor
        last = tuple(each.but(modifier=0) for each in editor.sheet.recent_attacks[:1])
        attacks, rounds = editor.document.remembered.get(Planner, (last, _USUAL_ROUNDS))
        self._picker = AttackPicker(editor, attacks)
        self._rounds = Stepper("Rounds", 1, MOST_ROUNDS, rounds)
        self._outlooks = Outlooks(self)
        self._rows, self._idle_rows = PlanRows(self._take), PlanRows(self._take)
        self._idle, self._notice = Fold("No difference to the odds", self._idle_rows), hint()
        self._untried = hint()
        self._taken = Label(bold=True, wrap=True)
        self._taken.show_text("")
        titles, self._chances_title = headings()
        self._titles = as_widget(titles)
        ranking = Scrolling(
            as_widget(column(self._titles, self._rows, self._idle, STRETCH, gap=0.3))
        )
        ranking.setMinimumHeight(em(10))
        each_round = row(
            Heading("Attacks each round", Icon("swords")), STRETCH, labelled("Rounds", self._rounds)
        )
        table = Card(ranking)
        table.set_padding(0.2, 0.6, 0.2)
        self.set_content(
            column(
                Card(each_round, self._picker, gap=0.4, leading=True),
                self._notice,
                (table, 1),
                self._untried,
                self._taken,
                spoken_hint(f"{PLAN_ASSUMPTIONS} Your sheet changes only if you press Take."),
            ),
            cancel=False,
        )
        history, scope = editor.workspace.history, [editor.document]
        self.add_shortcut("Ctrl+Z", lambda: history.undo(scope))
        editor.document.changed.connect(self._list_options)
        self._picker.changed.connect(self._list_options)
        self._rounds.changed.connect(self._ask)
        self._rounds.finished.connect(lambda: self._rounds.set_number(self._rounds.value()))
        self._outlooks.advanced.connect(self._rank)
        self._list_options()
        self.setAccessibleDescription(self._notice.text())
        self._picker.take_focus()

    @property
    def is_complete(self) -> bool:
        return self._outlooks.is_complete

    def sizeHint(self) -> QSize:
        """With room for the rows that are still to come."""
        room = self.screen().availableSize() - QSize(0, 90)
        return super().sizeHint().expandedTo(QSize(0, em(52)).boundedTo(room))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter, after a number, does not close it."""
        if event.key() not in ENTER:
            super().keyPressEvent(event)

    def _list_options(self) -> None:
        from cybersheet.games.cybercore.packs.planning import pack_options  # SPEED: not at start-up

        rested = self._editor.sheet.rested()
        packs = self._editor.workspace.packs.to_take_from(rested.game)
        from_packs, untried = pack_options(rested, packs, self._picker.attacks)
        tried = f"It tries the most promising of your packs’ things, and leaves out {untried:,}."
        self._untried.show_text(tried * bool(untried))
        now = ", ".join(f"{key} {number(figures(rested)[key])}" for key in ("AF", "DF", "HITS"))
        worn = rested.suit.title if rested.suit else "no armour"
        things = list(options_with_things(rested))
        self._leaves_things_out = len(things) > _MOST_THINGS
        self._options: dict[int, Option] = {}
        self._changed = {_AS_YOU_ARE: (rested, Ranked(f"As you are: {worn}", now, False))}
        for place, option in enumerate((*options(rested), *from_packs, *things[:_MOST_THINGS])):
            with suppress(Refusal):  # no room for another suit
                after = option.take(rested).sheet
                self._options[place] = option
                self._changed[place] = after, Ranked(option.label, differences(rested, after), True)
        self._taken.show_text("")
        self._ask()

    def _ask(self) -> None:
        attacks, rounds = self._picker.attacks, self._rounds.value()
        self._editor.document.remembered[Planner] = attacks, rounds
        self._matchups = {
            place: Matchup(sheet, attacks, rounds)
            for place, (sheet, _) in self._changed.items()
            if attacks
        }
        self._outlooks.follow(self._matchups.values())
        self._rank()

    def _rank(self) -> None:
        """All are compared over the same rounds: those that every one of them reached."""
        found = {p: each for p, m in self._matchups.items() if (each := self._outlooks.of(m))}
        rounds = min((len(each.chances) for each in found.values()), default=self._rounds.value())
        chances = {
            p: round(each.chances[rounds - 1], DIGITS) for p, each in found.items() if rounds
        }
        now, worst = chances.get(_AS_YOU_ARE), max(chances.values(), default=1) or 1
        ranked = {
            place: self._changed[place][1]._replace(chance=chances.get(place), now=now, worst=worst)
            for place in sorted(self._matchups, key=lambda place: chances.get(place, 2))
            if rounds
        }
        idle = {
            p: r for p, r in ranked.items() if r.can_be_taken and p in chances and r.chance == now
        }
        self._rows.show_ranked({p: each for p, each in ranked.items() if p not in idle})
        self._idle_rows.show_ranked(idle)
        self._idle.button.set_label(f"No difference to the odds: {plural(len(idle), 'change')}")
        set_shown(self._idle, bool(idle))
        self._chances_title.setText(f"DOWN WITHIN {plural(rounds, 'round').upper()}")
        set_shown(self._titles, bool(ranked))
        self._notice.set_tone(Tone.WARN if self._matchups else None)
        self._notice.show_text(self._shortfall(rounds))
        if ranked and self.is_complete:
            self._speak_ranking(ranked, rounds)

    def _speak_ranking(self, ranked: dict[int, Ranked], rounds: int) -> None:
        now = percent(ranked[_AS_YOU_ARE].chance or 0, 1)
        lines = [self._notice.text(), f"As you are, {now} to go DOWN in {plural(rounds, 'round')}"]
        changes = (each for each in ranked.values() if (each.chance or 0) < (each.now or 0))
        best = [f"{each.label}: {percent(each.chance or 0, 1)}" for each in changes][:3]
        lines += ["Best first:", *best] if best else ["No one change does better"]
        # Orca drops what comes while it is still taking in the rows.
        speak(self, "plan", "\n".join(lines), PAUSE_FOR_A_WINDOW)

    def _shortfall(self, rounds: int) -> str:
        if not self._matchups:
            return "Add an attack, to see what would keep you up against it."
        if rounds == self._rounds.value():
            return f"Only your first {_MOST_THINGS} things are tried." * self._leaves_things_out
        if not rounds:
            return "This fight can go too many ways to forecast. Take out some attacks."
        return (
            f"This fight can go too many ways, so these figures stop at {plural(rounds, 'round')}."
        )

    def _take(self, place: int) -> None:
        option = self._options[place]
        self.confirm.setFocus()  # the row is about to stand for another option
        if self._editor.perform(option.take):
            taken = f"Taken: {option.label}. " + with_own_keys("Ctrl+Z takes it back.")
            self._taken.show_text(taken)
            speak(self, "act", taken)
