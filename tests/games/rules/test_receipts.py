"""From what a rule did to what the log keeps."""

from datetime import UTC, datetime

import pytest

from cybersheet.common.tone import Tone
from cybersheet.games.model.base import LONGEST_LINE
from cybersheet.games.model.log import LOG_LENGTH, MOST_LINES, Log, LogEntry, as_text, by_round
from cybersheet.games.rules.changes import Change, Figure, Flag, changes_between
from cybersheet.games.rules.receipt import Receipt, Reporter, Story, gm_decides
from cybersheet.games.rules.steps import AskNumber, Prompt, Step, owed_lines
from tests.characters import griffin, vex

NOON = datetime(2026, 1, 2, 12, 30, 15, 999, tzinfo=UTC)


def report(story=None, **how):
    told = Reporter(lambda *_: story or Story(()))
    return told(griffin(), griffin(wounds=1), "Bite", **how)


def test_only_what_differs_is_a_change():
    def readings(hits, prone):
        return {
            "hits": Figure("HITS", hits),
            "same": Figure("Same", 1),
            "prone": Flag(prone, "Prone", "Up again"),
            "quiet": Flag(prone, "Flat", ""),
        }

    standing, fallen = readings(1200, False), readings(-1, True)
    why = {"hits": "a bite", "prone": "a fall"}
    assert list(map(str, changes_between(standing, fallen | {"new": Figure("New", 2)}, why))) == [
        "HITS 1,200 → −1 · a bite",
        "Prone · a fall",
        "Flat",
    ]
    assert changes_between(fallen, standing, {}) == (
        Change("HITS", "−1 → 1,200"),
        Change("Up again"),
    )


@pytest.mark.parametrize(
    ("new_state", "how", "headline", "summary"),
    [
        (None, {}, "Griffin: Bite", "2 Hits, first Wound."),
        (
            None,
            {"does": "is bitten", "cause": "Rat"},
            "Griffin is bitten",
            "Rat: 2 Hits, first Wound.",
        ),
        (
            ("is DOWN", Tone.BAD),
            {"does": "is bitten"},
            "Griffin is DOWN",
            "Bite: 2 Hits, first Wound.",
        ),
        (
            ("is DOWN", Tone.BAD),
            {"cause": "Rat"},
            "Griffin is DOWN",
            "Bite from Rat: 2 Hits, first Wound.",
        ),
    ],
)
def test_a_new_state_leads_and_the_effects_follow(new_state, how, headline, summary):
    story = Story((), new_state, ["first Wound"], ["vest torn", "check owed"])
    receipt = report(story, tone=Tone.WARN, effects=["", "2 Hits"], **how).receipt
    assert (receipt.headline, receipt.summary) == (headline, f"{summary} Vest torn; check owed.")
    assert receipt.tone is (Tone.BAD if new_state else Tone.WARN)


def test_the_whole_receipt_reaches_the_log():
    story = Story((Change("Wounds", "0 → 1"),), effects=["first Wound"], round=3)
    outcome = report(
        story, tone=Tone.BAD, arithmetic="1 + 1", notes=["", "Note"], warnings=["Mind"]
    )
    entry = LogEntry(
        time="2026-01-02T12:30:15+00:00",
        round=3,
        title="Griffin: Bite",
        summary="First Wound.",
        tone=Tone.BAD,
        lines=("1 + 1", "Note", "Wounds 0 → 1", "Mind"),
    )
    assert (outcome.source, outcome.logged(NOON)) == (griffin(), griffin(wounds=1).but(log=[entry]))
    assert outcome.told_of("Husk 2").log_entry(NOON) == entry.but(title="Husk 2: Bite")


def test_a_routine_act_is_logged_only_for_its_effects():
    outcomes = report(), report(routine=True), report(routine=True, effects=["ouch"])
    assert [len(each.logged(NOON).log.root) for each in outcomes] == [1, 0, 1]
    assert (report().receipt.summary, report().receipt.details) == ("", ())


def test_a_receipt_too_large_for_the_log_is_cut_to_fit():
    long = "x" * (LONGEST_LINE + 1)
    entry = Receipt("", long, long, notes=(long,) * (MOST_LINES + 1)).log_entry(NOON)
    assert {entry.title, entry.summary, *entry.lines} == {long[:-1]}
    assert len(entry.lines) == MOST_LINES


def test_a_full_log_takes_no_more_and_drops_nothing():
    old, kept, new = (LogEntry(title=title) for title in ("old", "kept", "new"))
    log = Log((old, *[kept] * (LOG_LENGTH - 2))).with_entries(new, kept).with_entries(kept)
    assert (log.root[0], log.root[-1], len(log.root)) == (old, new, LOG_LENGTH)


def test_copied_text_is_grouped_by_round_and_always_names_the_character():
    entries = [
        LogEntry(round=1, title="Deflect", lines=("60 + AF 14",)),
        LogEntry(round=1, title="Vex is DOWN", summary="4 Hits."),
        LogEntry(title="Vex stands up", summary=""),
    ]
    assert as_text("Vex", entries).splitlines() == [
        "Round 1",
        "Vex: Deflect.",
        "  60 + AF 14",
        "Vex is DOWN. 4 Hits.",
        "Out of the fight",
        "Vex stands up.",
    ]
    assert by_round(entries[2:]) == [("", entries[2:])]
    assert as_text("Vex", entries[2:]) == "Vex stands up."


def test_a_step_takes_its_answers_by_name_and_no_others():
    asks = AskNumber("a", "A", 0, 9), AskNumber("b", "B", 0, 9)
    step = Step("Add", lambda sheet, given, a, b: (sheet.name, given, a, b), ("given",), asks)
    assert step.take(vex(), b=2, a=1) == ("Vex", "given", 1, 2)
    with pytest.raises(TypeError, match="Add asks"):
        step.take(vex(), a=1)


def test_what_is_owed_or_doubted_is_named():
    prompt = Prompt("Glitch Check", "Vest, Slash.")
    assert str(prompt) == "Glitch Check: Vest, Slash"
    assert owed_lines((prompt,)) == ["Owed: Glitch Check (Vest, Slash.)"]
    assert gm_decides("No dodges left") == "No dodges left, so check with the GM."
