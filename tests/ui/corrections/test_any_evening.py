"""A correction leaves the sheets as they would be had the evening been played so from the start.

Two windows play the same evening. One then corrects an act. The other undoes back to it, and
plays the rest again through the dialogs, with the same answers.
"""

import importlib
import os
import random
from dataclasses import replace
from functools import partial
from itertools import count

import pytest

from cybersheet.common import clock
from cybersheet.games.corrections.draft import Draft, TakingBack
from cybersheet.games.corrections.listing import Listed
from cybersheet.games.cybercore.deeds.defences import Defend
from cybersheet.games.cybercore.rules import foes
from cybersheet.games.rules.deeds import Several
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents import document
from cybersheet.ui.parts.acts import Act
from tests.characters import modifier, suit, written
from tests.ui.ambush import written_ambush, written_sheets
from tests.ui.corrections import forms
from tests.ui.corrections.evenings import (
    Evening,
    Move,
    any_other_move,
    as_needed,
    by_act,
    if_offered,
    way_out,
)
from tests.ui.cybercore.fights import CARBINE, STIM, on, written_fight

SEEDS = range(int(os.environ.get("EVENINGS", "1")))
ACTS_AN_EVENING, CORRECTIONS = 4, 3

# Every other act in the tables must be played below, and must keep its inputs.
CARRIED_OVER_LIKE_AN_EDIT = {
    "Clear the Foes Away",
    "Conditions…",
    "Correct the Stun…",
    "New Threat…",
    "Prepare an Encounter…",
    "Rank Up…",
    "Set the Dice…",
    "What If…",
}
CHANGE_NO_SHEET = {"Go to What Is Owed", "How Things Stand", "Next to Act"}
# The fields whose change would make it another act, which is taken back and done anew.
NOT_CORRECTED = "Attack name", "Radius", "Kind of attack", "The blast from", "Who rolls"
ENDS_THE_PLAY = "Mark as Dead", "Add a Coma"  # so these come last
# What to play when an act does not apply yet.
OPENERS = {
    "cybercore.acts": ["Roll Armour…"],
    "cybercore.board.acts": ["Add Foes…"],
    "sevenstats.acts": ["Aim…", "Add a Wound…"],
    "sevenstats.board.acts": ["Roll Initiative…", "Hold the Turn", "Days Pass…"],
}

_KIT = {
    "weapons": [CARBINE],
    "modifiers": [STIM],
    "armour": [suit(quality=4, slash=3, pierce=2)],
    "consumables": [
        {"name": "Hot Patch", "count": 3, "heals": 3},
        {"name": "Booster", "count": 2, "modifiers": [modifier("af", 15, rounds=2)]},
    ],
    "roles": {"medic": True},
}
_HURT = {
    "table": {"dice": "2d6"},
    "wounds": [{"severity": "mortal"}, {"severity": "flesh", "days_passed": 99}],
}
TABLES = {
    "cybercore.acts": lambda folder: written(folder, "vex", **_KIT),
    "cybercore.board.acts": lambda folder: written_fight(
        folder, dict.fromkeys(("vex", "koda", "doc"), _KIT), foes=[on("vex"), on("koda")]
    ),
    "sevenstats.acts": lambda folder: written_sheets(folder, "ilse", **_HURT)[0],
    "sevenstats.board.acts": lambda folder: written_ambush(folder, **_HURT),
}


def acts_within(value):
    if isinstance(value, dict | list | tuple):
        inner = value.values() if isinstance(value, dict) else value
        return [act for each in inner for act in acts_within(each)]
    return [value] if isinstance(value, Act) else []


def acts_in(table):
    """By their names, from every constant of the module, be it an act or a collection of them."""
    found = {}
    for value in vars(importlib.import_module(f"cybersheet.ui.{table}")).values():
        for act in acts_within(value):
            found.setdefault(act.menu.replace("&", ""), act)
    return found


def to_be_played(table):
    left_out = CARRIED_OVER_LIKE_AN_EDIT | CHANGE_NO_SHEET
    if table == "cybercore.acts":  # which needs a board, and is played on one
        left_out = left_out | {"Attack a Foe…"}
    return {name: act for name, act in acts_in(table).items() if name not in left_out}


def evenings():
    """Each table's acts, dealt out so that neighbours, which are alike, are in different hands."""
    for table in TABLES:
        names = list(to_be_played(table))
        hands = -(-len(names) // ACTS_AN_EVENING)
        yield from (pytest.param(table, names[n::hands], id=f"{table}-{n}") for n in range(hands))


def test_the_acts_that_are_named_here_exist():
    every = {name for table in TABLES for name in acts_in(table)}
    assert every >= CARRIED_OVER_LIKE_AN_EDIT | CHANGE_NO_SHEET


@pytest.fixture
def two_windows(start, tmp_path, monkeypatch):
    """With the same clock, the same keys for their sheets, and the same ids for their foes."""
    monkeypatch.setattr(clock, "now", lambda: Evening.now.time)
    monkeypatch.setattr(foes, "new_batch", lambda: f"{Evening.now.number:014x}")
    monkeypatch.setattr(Evening, "now", Move(0, "", "", None))
    settings.remember_switch("sevenstats.types_dice", True)

    def opened(table):
        for name in "corrected", "replayed":
            (folder := tmp_path / name).mkdir()
            monkeypatch.setattr(document, "new_key", map(str, count(1)).__next__)
            settings.update(tabs=())
            yield Evening(start(TABLES[table](folder)))

    return opened


def play_an_evening(evening, table, names, rng):
    """These acts, until each has changed something, with other moves before and between."""
    acts, own = to_be_played(table), evening.player.document.key
    members = [each.key for each in evening.workspace.members(evening.player.document)]
    for_members = to_be_played(table.replace(".board", ""))
    moves, waiting, numbers = [], dict.fromkeys(names), count(1)
    invent = partial(forms.any_value, rng=rng)

    def play(name, who, run):
        move = evening.play(Move(next(numbers), name, who, run), invent)
        moves.extend(filter(None, [move]))
        return move

    def play_act(name):
        if move := play(name, own, by_act(acts[name])):
            event = evening.history.events()[-1]
            assert event.deed, f"“{name}” keeps no inputs, and is not named as carried over"
            moves[-1] = _by_whoever_did_it(move, event, table, evening)
            waiting.pop(name, None)
        return move

    def play_others(who):
        harm = rng.choice([each for each in for_members if _is_harm(each)])
        play(harm, who, by_act(for_members[harm]))
        other, run = any_other_move(evening, who, rng)
        play(other, who, run)

    favourites = members[:2] or [own]  # so that much happens to few
    play_others(favourites[0])
    for _ in range(6):
        first = [name for name in waiting if not name.startswith(ENDS_THE_PLAY)] or list(waiting)
        for name in rng.sample(first, len(first)):
            who = rng.choice(favourites)
            for _ in range(3 * (not play_act(name))):
                play("A way out", who, way_out(evening, who))
            for opener in OPENERS[table] if name in waiting else ():
                if name in waiting and not play_act(name):
                    play_act(opener)
                    play_act(name)
            play_others(who)
    assert not list(waiting), "no evening can be played with these acts, so none covers them"
    return moves


def _is_harm(name):
    return name.startswith(
        ("Roll Armour", "Roll Dodge", "Parry", "Dodge", "Attack…", "Add a Wound")
    )


def _by_whoever_did_it(move, event, table, evening):
    """A board picks who acts, and a turn picks what it goes on. Played again, both stay."""
    own, deed = acts_in(table.replace(".board", "")), event.deed
    if move.name in ("Spend a Turn", "Spend the Turn"):
        step = getattr(deed, "step", None)
        run = if_offered(evening, deed.who, step, event.before) if step else by_act(own["Aim…"])
    elif move.name == "A Member Attacks…":
        run = by_act(own["Attack a Foe…"])
    elif move.name == "Attack…" and table.startswith("sevenstats"):
        run = by_act(own["Attack…"])
    else:
        return move
    return replace(move, who=deed.who, run=run)


def with_one_change(move, evening, rng):
    """Plays it with one of its fields given another value. Gives that field's name, if it could."""
    key = rng.choice([key for key in move.asked if not key[0].startswith(NOT_CORRECTED)])
    given = {each: value for each, value in move.values.items() if each != key}

    def invent(name, field):
        if name != key[0]:
            return as_needed(name, field)
        others = (forms.any_value(name, field, rng) for _ in range(20))
        return next((each for each in others if each != move.values[key]), move.values[key])

    return evening.play(replace(move, values=given), invent) and key[0]


def draft_towards(event, wanted, evening):
    """The correction that the dialog's own fields make of the difference between two deeds."""
    parts = range(len(event.deed.parts)) if isinstance(event.deed, Several) else [None]
    if isinstance(wanted, Several) and len(wanted.parts) != len(parts):
        return None  # as a member is now beyond the blast
    if isinstance(wanted, Defend) and wanted.attack.area != event.deed.attack.area:
        return None  # as choosing Evade makes a new attack a blast, which is another act
    for part in parts:
        draft = Draft(act := Listed(event, part))
        table = act.table(evening.history.events(), evening.sheets)
        goal = wanted if part is None else wanted.parts[part]
        keys = {ask.key for ask in goal.asks(table)}
        for _ in range(3):  # an answer may bring up further asks
            for key in [ask.key for ask in draft.own_deed.asks(table) if ask.key in keys]:
                if goal.answer(key) != draft.own_deed.answer(key):
                    draft.answers[key] = goal.answer(key)
        if draft.answers:
            break
    return draft  # with no answers, it shows up an input that counts and cannot be corrected


def correct(evening, draft):
    while (revision := draft.revision(evening.history.events(), evening.sheets)).waiting:
        step = revision.steps[-1]
        missing = [ask.key for ask in step.asks if ask.key not in draft.needed[step.old.number]]
        assert missing, f"it waits, and asks for nothing: {revision.waiting}"
        draft.needed[step.old.number] |= dict.fromkeys(missing, forms.NEEDED)
    assert draft.is_settled(revision)
    assert evening.history.revise("Correct", revision)


def as_played(sheet):
    """Without what only a correction leaves."""
    return sheet.but(withdrawn=(), log=[each.but(was=()) for each in sheet.log.root])


def assert_alike(corrected, replayed, story):
    for who, sheet in replayed.sheets.items():
        ours = as_played(corrected.sheets[who]).model_dump(mode="json")
        for key, value in sheet.model_dump(mode="json").items():
            where = f"{key} of {sheet.title}, after {story}"
            for own, other in zip(ours[key], value, strict=False) if key == "log" else ():
                assert own == other, where
            assert ours[key] == value, where


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("table", "names"), list(evenings()))
def test_any_correction_is_the_evening_as_it_should_have_gone(two_windows, table, names, seed):
    rng = random.Random(f"{table} {names} {seed}")
    corrected, replayed = two_windows(table)
    moves = play_an_evening(replayed, table, names, rng)
    for move in moves:
        assert corrected.play(move, as_needed)
    events = dict(zip((m.number for m in moves), corrected.history.events(), strict=True))
    done = 0
    while done < CORRECTIONS:
        acts = [each for each in moves if events[each.number].deed]
        move = rng.choice(acts if done else acts[:2])  # so that every act is played again once
        event = next(
            e for e in corrected.history.events() if e.number == events[move.number].number
        )
        replayed.go_back_to(move.number)
        if move.asked and rng.random() < 0.7:
            changed = with_one_change(move, replayed, rng)
            wanted = changed and replayed.history.events()[-1].deed
            draft = wanted and draft_towards(event, wanted, corrected)
            if not draft:
                replayed.go_back_to(move.number)
                for each in moves[moves.index(move) :]:
                    replayed.play(each, as_needed)
                continue
            story = f"changing {changed} to {draft.answers} in move {move.number}, {move.name}"
        else:
            draft = Draft(Listed(event), taking_back=TakingBack.ALL)
            story = f"taking back move {move.number}, {move.name}"
        for each in moves[moves.index(move) + 1 :]:
            replayed.play(each, as_needed)
        correct(corrected, draft)
        assert_alike(corrected, replayed, story)
        standing = {each.number for each in corrected.history.events() if not each.is_withdrawn}
        again = {each.number: each for each, _ in replayed.played}
        moves = [again.get(m.number, m) for m in moves if events[m.number].number in standing]
        done += 1
