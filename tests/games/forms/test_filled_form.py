"""What a filled form does to a sheet, and what it only warns of."""

import pytest

from cybersheet.games.catalogue import rules_of
from cybersheet.games.forms.filled_form import Answer, FilledForm
from cybersheet.games.model.base import LONGEST_NOTES
from tests.characters import griffin, mara


def filled(sheet, notes="", **changes):
    tracks = rules_of(sheet.game).form.tracks(sheet)
    assert changes.keys() <= tracks.keys()
    answers = {key: Answer(t.value, changes.get(key, t.value)) for key, t in tracks.items()}
    return FilledForm(sheet, answers, notes)


def pools(*pairs):
    return [{"name": name, "current": current, "max": 5} for name, current in pairs]


@pytest.mark.parametrize(
    ("before", "crossed", "after", "doubt"),
    [
        ({}, {"hits": 15, "prone": 1}, {"hits_marked": 15, "prone": True}, "no new Wound"),
        ({}, {"hits": 15, "wounds": 1}, {"hits_marked": 15, "wounds": 1}, "Prone is not"),
        ({}, {"down": 1}, {}, "DOWN is crossed, but not every HITS box"),
        ({}, {"coma": 1}, {}, "Coma is crossed, but not every Wound box"),
        ({}, {"dead": 1}, {}, "Dead is crossed, but not every Wound box"),
        ({"wounds": 6}, {"wounds": 4}, {"wounds": 4}, "Dead is crossed, but not every Wound box"),
        ({"hits_marked": 15}, {"down": 0}, {}, "DOWN is cleared, but every HITS box"),
        ({"hits_marked": 9, "wounds": 5}, {"hits": 2}, {"hits_marked": 2}, "No HITS are recovered"),
    ],
)
def test_a_cybercore_form_at_odds_with_the_rules_says_so(before, crossed, after, doubt):
    outcome = filled(griffin(**before), **crossed).outcome()
    [warning] = outcome.receipt.warnings
    assert (outcome.sheet, doubt in warning) == (griffin(**before | after), True)


def test_a_fall_that_is_fully_crossed_is_told_and_not_doubted():
    outcome = filled(griffin(), hits=15, wounds=1, prone=1, wounded=1, down=1).outcome()
    assert outcome.sheet == griffin(hits_marked=15, wounds=1, prone=True)
    told = outcome.receipt.headline, outcome.receipt.summary, outcome.receipt.warnings
    assert told == ("Griffin is DOWN", "Back from the table: 15 Hits, first Wound.", ())


def test_the_dead_box_is_the_wound_past_max():
    assert filled(griffin(), wounds=5, dead=1).outcome().sheet.wounds == 6
    assert filled(griffin(wounds=7), dead=0).outcome().sheet.wounds == 5


@pytest.mark.parametrize(
    ("crossed", "after", "doubt"),
    [
        ({"mortalwound": 1}, {"wounds": [{"severity": "mortal"}]}, "No rolls are added"),
        ({"criticalstun": 1}, {"stun": {"level": "critical"}}, "which the form does not add"),
        ({"tiestun": 1, "normalstun": 1}, {"stun": {"level": "normal"}}, "The heaviest counts"),
        ({"dead": 1}, {"death": {}}, "taken as final"),
        ({"coma": 1}, {"coma": {"difficulty": 15, "stun_score": 9, "die": 100}}, "the lightest"),
    ],
)
def test_a_seven_stats_form_adds_nothing_more_and_says_so(crossed, after, doubt):
    outcome = filled(mara(wounds=[]), **crossed).outcome()
    [warning] = outcome.receipt.warnings
    assert (outcome.sheet, doubt in warning) == (mara(**{"wounds": []} | after), True)


def test_the_wound_that_goes_is_the_newest_and_is_named():
    old, new = ({"severity": "deep", "note": note} for note in ("arm", "leg"))
    outcome = filled(mara(wounds=[old, new]), deepwound=1).outcome()
    assert outcome.sheet == mara(wounds=[old])
    assert "Deep wound (leg) healed" in outcome.receipt.summary


def test_what_would_pass_a_limit_is_named_and_left_out():
    full = mara(notes="x" * LONGEST_NOTES, wounds=[{"severity": "flesh"}] * 200)
    outcome = filled(full, "More.", normalwound=1).outcome()
    assert outcome.sheet == full
    assert [each.split(" left out")[0] for each in outcome.receipt.warnings] == [
        "Normal wound is",
        "The notes from the table are",
    ]
