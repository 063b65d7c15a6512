"""Every standing foe's attacks on its target, as one act."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from cybersheet.common.keywords import one_line
from cybersheet.common.text import shortened
from cybersheet.common.words import listed_briefly
from cybersheet.games.cybercore.deeds.foes import FoesAttack
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.model.squad import Foe
from cybersheet.games.cybercore.odds.danger import advice
from cybersheet.ui.cybercore.board.attacks.line import AttackLine, headings
from cybersheet.ui.cybercore.board.attacks.lines_dialog import LinesDialog
from cybersheet.ui.cybercore.dialogs.fighters import Fighters
from cybersheet.ui.documents.document import Document
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.labels import Label, hint, literal
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.layout.flow import Flow

Member = Document[CybercoreSheet]


class _Incoming(NamedTuple):
    foe: int
    name: str
    target: Member
    attack: Attack
    aimed: int  # the line of the member whom the foe is on, which in a blast may be another


class FoesDialog(LinesDialog):
    """Each attack on a member is met with what the last one left them."""

    def __init__(
        self,
        fighters: Fighters,
        attackers: Sequence[int],
        advised: Mapping[Member, Defence | None],
        parent: QWidget,
    ) -> None:
        """`attackers` have targets. `advised` is the board's advice for each first attack."""
        super().__init__(fighters.squad, fighters.labels, parent, "Foes attack")
        self._fighters, self._advised = fighters, advised
        every, documents = fighters.editor.sheet.foes, fighters.documents
        self._incoming = _incoming(every, attackers, documents)
        self._has_blasts = any(each.attack.area for each in self._incoming)
        standing = [(index in attackers, foe) for index, foe in enumerate(every) if foe.is_standing]
        asides = {
            "Attacking again": [foe for listed, foe in standing if foe.acted and listed],
            "Left out, as they have acted": [f for listed, f in standing if f.acted and not listed],
            "With no target": [foe for _, foe in standing if foe.target not in documents],
        }
        note = "The attacks land in order. Each target starts on their best defence."
        for aside, those in asides.items():
            note += f" {aside}: {listed_briefly([f.title for f in those])}." if those else ""
        set_shown(self._about_blasts, self._has_blasts)
        titles, _ = headings(distances=self._has_blasts)
        self.set_lines(len(self._incoming), hint(note), titles)
        self.refresh()
        self._focus(self._first_die() or self._first_distance())

    def act_label(self) -> str:
        return "Foes attack"

    def deed(self) -> FoesAttack | None:
        squad, parts, makers, unmet = self._fighters.editor.sheet, [], [], []
        for index, line in self._lines.by_index().items():
            foe = squad.key_of(self._incoming[index].foe)
            if line.outcome:
                parts.append(line.deed())
                makers.append(foe)
            elif not line.awaits_die:  # a blast that reached nobody was still thrown
                unmet.append(foe)
        if not (parts or unmet):
            return None
        return FoesAttack(self._editor.who, tuple(parts), tuple(makers), tuple(unmet))

    def opens_with_line(self, index: int) -> bool:
        return self._incoming[index].aimed == index

    def new_line(self, index: int) -> AttackLine:
        _, name, target, *_ = self._incoming[index]
        line = AttackLine(target, self._fighters.labels[target], name, self._has_blasts)
        others = [i for i, each in enumerate(self._incoming) if each.aimed == index != i]
        if others:
            line.set_foot(
                Flow(Label("The blast also catches", muted=True), *map(self._tick, others))
            )
        self._meet(index, line)
        return line

    def _tick(self, index: int) -> Check:
        _, name, target, *_ = self._incoming[index]
        label = self._fighters.labels[target]
        tick = Check(literal(label, 20))
        tick.setAccessibleName(f"The blast from {name} also catches {label}")
        tick.toggled.connect(partial(self._catch, index))
        return tick

    def _catch(self, index: int, is_caught: bool) -> None:
        keys = set(self._lines.keys)
        self._lines.show_keys(sorted(keys | {index} if is_caught else keys - {index}))
        self._advised = {}  # the board's advice did not reckon with it
        self.line_changed(index)
        self.refresh()

    def line_changed(self, index: int) -> None:
        target = self._incoming[index].target
        for later, line in self._lines.by_index().items():
            if later > index and line.document is target:
                self._meet(later, line)

    def _meet(self, index: int, line: AttackLine) -> None:
        target, attack = line.document, self._incoming[index].attack
        places = [i for i in self._lines.keys if self._incoming[i].target is target]
        lines, sheet = self._lines.by_index(), target.sheet
        for place in places:
            if place < index and place in lines and (outcome := lines[place].outcome):
                sheet = outcome.sheet

        def advise() -> Defence:
            if line.outcome:  # its die was rolled for the defence that it shows
                return line.defence
            known = self._advised.get(target) if index == places[0] else None
            return known or advice(sheet, [self._incoming[i].attack for i in places if i >= index])

        line.meet(attack, sheet, advise)


def _incoming(
    every: Sequence[Foe], attackers: Sequence[int], members: Mapping[str, Member]
) -> list[_Incoming]:
    """Every line that there can be: a blast has one for each member, after its target's."""
    lines: list[_Incoming] = []
    for index in attackers:
        foe, target = every[index], members[every[index].target or ""]
        for name, attack in zip(_attack_names(foe), foe.round_of_attacks, strict=True):
            others = [each for each in members.values() if attack.area and each is not target]
            lines += [
                _Incoming(index, name, each, attack, len(lines)) for each in (target, *others)
            ]
    return lines


def _attack_names(foe: Foe) -> list[str]:
    own = [""] * foe.attacks + [shortened(one_line(each.name), 20) for each in foe.more_attacks]
    is_numbered = own.count("") > 1
    names = [name or f"{n} of {len(own)}" * is_numbered for n, name in enumerate(own, 1)]
    return [", ".join(filter(None, (shortened(foe.title, 30), name))) for name in names]
