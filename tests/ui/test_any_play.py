"""Any sequence of play keeps every number in range, saves whole, and undoes and redoes exactly."""

from contextlib import suppress
from functools import partial

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas import attempts, health
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import STATS, Attack
from cybersheet.games.cybercore.rules import armour, attack, fight, tracks
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.model.editing import put
from cybersheet.games.rules.steps import (
    AskChoice,
    AskDie,
    AskFlag,
    AskNumber,
    AskOptionalNumber,
    AskText,
)
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Exchange, Scores
from cybersheet.games.sevenstats.model.sheet import Weapon
from cybersheet.games.sevenstats.rules import combat
from cybersheet.games.sevenstats.wording import offers as seven_offers
from cybersheet.storage.sheets.sheet_format import decode, encode
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.workspace import Workspace
from tests.characters import griffin, mara, suit

pytestmark = pytest.mark.usefixtures("qapp")


def answers_to(ask):
    match ask:
        case AskNumber():
            return st.integers(ask.low, ask.high)
        case AskOptionalNumber():
            return st.none() | st.integers(ask.low, ask.high)
        case AskFlag():
            return st.booleans()
        case AskText():
            return st.text(max_size=5)
        case AskChoice():
            return st.sampled_from([value for _, value in ask.options])
        case AskDie():
            return st.integers(1, ask.sides)


class Play(RuleBasedStateMachine):
    def __init__(self, first):
        super().__init__()
        self.workspace = Workspace()
        self.first, self.document = first, self.workspace.add(Document(first))
        self.editor = Editor(self.workspace, self.document)

    @property
    def sheet(self):
        return self.document.sheet

    def perform(self, rule, /, *arguments, **options):
        """It is one undo step with at most one entry in the log, or else it changes nothing."""
        before, stack = self.sheet, self.document.undo_stack
        steps = stack.count()
        if self.editor.perform(lambda sheet: rule(sheet, *arguments, **options)):
            assert stack.count() == steps + (self.sheet != before)
            assert before.log.root in (self.sheet.log.root, self.sheet.log.root[:-1])
        else:
            assert (self.sheet, stack.count()) == (before, steps)

    def take_one_of(self, data, steps):
        if steps:
            step = data.draw(st.sampled_from(steps))
            self.perform(step.take, **{ask.key: data.draw(answers_to(ask)) for ask in step.asks})

    @invariant()
    def saves_and_reopens_equal(self):
        assert decode(encode(self.sheet)) == self.sheet

    def teardown(self):
        last, stack = self.sheet, self.document.undo_stack
        stack.setIndex(0)
        assert self.sheet == self.first
        stack.setIndex(stack.count())
        assert self.sheet == last
        self.workspace.unload(self.document)
        self.workspace.shut_down()


class Cybercore(Play):
    def __init__(self):
        super().__init__(
            griffin(
                wounds=2,
                armour=[suit(quality=3, slash=3), suit("heavy", keys={"worn": False}, blunt=2)],
                consumables=[{"count": 3, "heals": 2}, {"count": 2, "repairs": True}],
                pools=[{"name": "Grind", "current": 2, "max": 2}],
            )
        )

    @rule(
        defence=st.sampled_from(Defence),
        die=st.integers(1, 100),
        hits=st.integers(0, 16),
        kind=st.sampled_from(["slash", "blunt", "acid"]),
        passed=st.sampled_from([None, True, False]),
        out=st.booleans(),
    )
    def defend(self, defence, die, hits, kind, passed, out):
        blow, before = Attack(tl=80, hits=hits, type=kind), self.sheet
        roll = partial(attack.defend, glitch_passed=passed, blast=out)
        self.perform(lambda sheet: roll(sheet, defence, blow, die).outcome)
        assert self.sheet.wounds - before.wounds in (0, 1)
        assert 0 <= self.sheet.hits_marked - before.hits_marked <= health.hits_left(before)

    @rule(data=st.data())
    def answer_or_recover(self, data):
        owed = (step for prompt in offers.owed(self.sheet) for step in prompt.steps)
        self.take_one_of(data, [*owed, *offers.remedies(self.sheet)])

    @rule(data=st.data())
    def act(self, data):
        steps = [offers.END_FIGHT]
        uses = (partial(offers.use_consumable, index=index) for index in (0, 1))
        for offer in offers.take_hits, offers.check, offers.set_by_hand, offers.repair_worn, *uses:
            with suppress(Refusal):
                steps.append(offer(self.sheet))
        self.take_one_of(data, steps)

    @rule()
    def next_round(self):
        self.perform(fight.next_round)

    @rule(hits=st.integers(0, 15), wounds=st.integers(0, 6))
    def click_boxes(self, hits, wounds):
        self.perform(tracks.mark_wounds, wounds)
        self.perform(tracks.mark_hits, hits)

    @rule(index=st.sampled_from([None, 0, 1]), prone=st.booleans(), wounded=st.booleans())
    def set_by_hand(self, index, prone, wounded):
        self.perform(armour.wear, index)
        self.perform(fight.set_prone, prone)
        self.perform(fight.set_wounded, wounded)

    @rule(stat=st.sampled_from(STATS), value=st.integers(0, 4), again=st.booleans())
    def edit(self, stat, value, again):
        self.editor.change("Edit", lambda sheet: put(sheet, ("stats", stat), value), stat)
        self.editor.change("Edit", lambda sheet: put(sheet, ("table", "wound_while_down"), again))

    @invariant()
    def nothing_leaves_its_range(self):
        sheet = self.sheet
        assert 0 <= health.hits_left(sheet) <= health.hits(sheet).total
        for defence in attempts.LIMITED:
            assert 0 <= attempts.left(sheet, defence) <= attempts.allowed(sheet, defence).total
        assert all(0 <= g.current <= g.max for each in sheet.armour for _, g in each.gauges)


MARGINS = st.builds(Exchange, *[st.integers(-12, 12)] * 3)


class SevenStats(Play):
    def __init__(self):
        super().__init__(mara(table={"dice": "3d6"}))

    @rule(guard=st.sampled_from(Guard), exchange=MARGINS, score=st.integers(0, 999))
    def defend(self, guard, exchange, score):
        self.perform(combat.defend, guard, exchange, Scores(score, score))

    @rule(exchange=MARGINS)
    def attack(self, exchange):
        wounds = self.sheet.wounds
        self.perform(combat.attack, Weapon(name="Sword"), Guard.PARRY, exchange)
        assert self.sheet.wounds == wounds

    @rule(data=st.data())
    def answer_or_recover(self, data):
        kinds = seven_offers.owed, seven_offers.state_prompts, seven_offers.wounds
        self.take_one_of(data, [s for kind in kinds for p in kind(self.sheet) for s in p.steps])

    @rule(data=st.data())
    def act(self, data):
        by_hand = (
            seven_offers.ADD_WOUND,
            seven_offers.ADD_STUN,
            seven_offers.correct_stun(self.sheet),
        )
        time = seven_offers.PASS_MINUTE, seven_offers.PASS_DAYS, seven_offers.END_FIGHT
        self.take_one_of(data, [*by_hand, *time, seven_offers.AIM, seven_offers.PASS_TURN])

    @invariant()
    def base_scores_never_change(self):
        assert self.sheet.stats == self.first.stats


TestCybercore, TestSevenStats = Cybercore.TestCase, SevenStats.TestCase
TestCybercore.settings = TestSevenStats.settings = settings(max_examples=30, stateful_step_count=40)
