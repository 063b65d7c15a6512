"""A player's names, inside the app's own sentences."""

import pytest

from cybersheet.common.text import left_to_right
from cybersheet.common.words import sentence
from cybersheet.games.model.log import LogEntry
from cybersheet.games.sevenstats.wording.receipts import result
from tests.characters import mara


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("iRobot: no harm", "iRobot: no harm."),
        ("d’Artagnan fled!", "d’Artagnan fled!"),
        ("hit by iRobot", "Hit by iRobot."),
    ],
)
def test_a_name_that_opens_a_sentence_keeps_its_capitals(text, whole):
    assert sentence(text) == whole


def test_so_does_one_that_opens_a_summary_in_the_log():
    outcome = result(mara(), mara(), "Hit", cause="iRobot", effects=["no harm"])
    assert outcome.receipt.summary == "iRobot: no harm."


def test_so_does_one_that_opens_a_title_in_its_owners_log():
    assert LogEntry(title="Vex: iDrive used", summary="").title_in_log_of("Vex") == "iDrive used"


def test_a_name_cannot_turn_round_the_words_after_it():
    assert left_to_right("Vex\u202e takes 12 Hits") == "Vex takes 12 Hits"
