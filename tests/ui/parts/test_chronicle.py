"""The Chronicle page, and what play writes on it."""

import json
import shutil
from datetime import date, datetime

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from cybersheet.common import clock
from cybersheet.games.chronicle.reading import story
from cybersheet.games.model.chronicle import CHRONICLE_LENGTH, JOURNAL_LENGTH
from cybersheet.games.model.log import LOG_LENGTH
from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import folders, settings
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.ui.parts.pages.chronicle_rows import PassageRow
from cybersheet.ui.widgets.charts.tracks import SlimTrack
from cybersheet.ui.widgets.style import theme
from tests.characters import written
from tests.pdfs import Pdf
from tests.squads import written_squad
from tests.ui import hands
from tests.ui.hands import toast
from tests.ui.player import name_of, seated_sheets

RELAY = {"date": "2026-03-01", "title": "The relay", "text": "It knew my serial number."}
GRAZE = {"time": "2026-03-02T20:00:00", "title": "Griffin: Grazed", "summary": "By the relay."}


@pytest.fixture(autouse=True)
def today(monkeypatch):
    def turn_to(month, day, year=2026):
        monkeypatch.setattr(clock, "now", lambda: datetime(year, month, day, 20).astimezone())

    turn_to(10, 3)
    return turn_to


def page(player):
    player.menu("View", "Chronicle")
    return [name_of(row) for row in player.widgets(PassageRow)]


def write_entry(player, **fields):
    player.menu("View", "Chronicle")
    player.click("Write an entry")
    player.fill(fields)


def start_mission(player, name):
    player.menu("Downtime", "New mission")
    player.fill({"Mission name": name, "HITS": 99})
    player.press("Return")


def live_a_life(player, today):
    player.window.files.add(settings.new_sheet(Game.CYBERCORE))
    player.settle()
    player.fill({"Name": "Wren", "Fortitude": 2, "Mass": 3, "Agility": 2})
    start_mission(player, "Cold Storage")

    today(10, 10)
    player.fill({"Rank": 7})
    player.fill({"Mass": 9})
    player.press("Tab")
    player.fill({"Rank": 2, "Mass": 3})
    player.press("Tab")
    write_entry(player, Title="Locker nine", Text="Nobody said that the crate would be breathing.")
    player.click("Keep")

    today(10, 17)
    player.press("Alt+1", "Ctrl+1")
    player.fill({"Attack name": "Loader drone", "Threat Level": 90, "Hits": 40, "d100": 20})
    player.press("Return")

    today(11, 7)
    start_mission(player, "The Drowned Relay")
    player.fill({"Rank": 3, "Fortitude": 3})
    player.menu("View", "Profile")
    hands.add(player, "Add Feat")
    player.type("Iron Skin")

    today(11, 14)
    player.press("Alt+1")
    player.fill({"Agility": 5})
    player.press("Tab", "Ctrl+Z")
    player.click_box("Wounds", 7)
    player.press("Ctrl+R", "Ctrl+R", "Ctrl+R", "Ctrl+R", "Ctrl+R")
    player.click("Confirm death")
    player.click(next(name_of(w) for w in player.widgets() if name_of(w).startswith("Advanced A")))

    today(1, 9, 2027)
    player.press("Ctrl+1")
    player.click("New attack (N)")
    player.fill({"Attack name": "The Warden", "Threat Level": 99, "Hits": 40, "d100": 20})
    player.press("Return")
    player.click("Ending…")
    player.choose("Ending", "Heroic")
    player.fill({"Epitaph": "She held the door."})
    player.press("Return")


def test_a_life_from_rank_1_to_an_ending_reads_back(start, today, tmp_path):
    live_a_life(player := start(), today)
    assert page(player) == [
        "Mission 2: The Drowned Relay",
        "Heroic ending",
        "Died, struck by The Warden",
        "Revived",
        "Died",
        "Fell into a coma; seventh Wound",
        "Rank 2 → 3; Fortitude 2 → 3; gained Feat Iron Skin",
        "Mission 1: Cold Storage",
        "Went DOWN to Loader drone; first Wound",
        "Locker nine",
        "Rank 1 → 2",
        "Before the first mission",
        "The story begins",
    ]
    assert "7 November 2026 to 9 January 2027" in player.text
    assert "AF 7 → 9, DF 31 → 42, EF 24 → 35, HITS 19 → 23, Max Wounds 6 → 7" in player.text
    assert "Rank 1, Core Combat, Fortitude 2, Mass 3, Agility 2, Perception 1" in player.text

    with player.answering(path := tmp_path / "wren.json"):
        player.press("Ctrl+S")
    assert story(open_file(path).sheets[0]) == story(player.sheet)

    player.press("Ctrl+E")
    player.click("With the chronicle")
    with player.answering(pdf := tmp_path / "wren.pdf"):
        player.click("Export…")
    keepsake, *_, chronicle = (" ".join(each.split()) for each in Pdf(pdf).pages)
    for words in "Wren", "HEROIC ENDING", "She held the door.", "Mission 1: Cold Storage":
        assert words in keepsake
    assert "the crate would be breathing" in chronicle


def test_an_entry_is_written_edited_redated_and_removed_by_keyboard_and_undone(play, character):
    player = play(character, journal=[RELAY])
    write_entry(player, Title="<b>Later</b>", Text="So it went.")
    player.press("Ctrl+Return")
    assert page(player) == ["<b>Later</b>", "The relay"]
    identity = player.sheet.journal.root[1].id
    player.find("<b>Later</b>").setFocus()
    player.press("Return")
    player.fill({"Title": "Earlier", "Date": "2025-1-2"})
    player.press("Return")
    assert page(player) == ["The relay", "Earlier"]
    assert (player.sheet.journal.root[0].id, "2 Jan 2025" in player.text) == (identity, True)
    player.click("Edit The relay", "Remove")
    assert page(player) == ["Earlier"]
    player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (page(player), player.document.modified) == (["The relay"], False)


def test_a_bad_date_or_a_hasty_escape_loses_no_words(play):
    write_entry(player := play(), Text="A long evening.", Date="2026-02-30")
    player.click("Keep")
    assert "Give a real date" in player.text
    with player.answering("Go on writing"):
        player.press("Escape")
    player.fill({"Date": "2026-02-28"})
    player.click("Keep")
    [entry] = player.sheet.journal.root
    assert (entry.date, entry.text) == (date(2026, 2, 28), "A long evening.")


def after_a_crash(player, start):
    """The stories of the sheets that come back."""
    autosave = player.window.workspace.autosave
    autosave.flush()
    if autosave.store.folder.exists():
        shutil.copytree(autosave.store.folder, folders.recovery_folder() / "1-a")
    return [[(e.title, e.text) for e in story(d.sheet)] for d in start().window.workspace.tabs]


@pytest.mark.parametrize("day", ["2026-10-03", "2026-"])
def test_an_entry_that_was_being_written_comes_back_after_a_crash(play, start, character, day):
    write_entry(player := play(character), Title="Debrief", Date=day, Text="We got ou")
    assert (player.sheet.journal.root, player.document.modified) == ((), False)
    assert after_a_crash(player, start) == [[("Debrief", "We got ou")]]


def test_so_does_a_rewording(play, start):
    page(player := play(journal=[RELAY]))
    player.click("Edit The relay")
    player.fill({"Text": "It knew my name."})
    assert after_a_crash(player, start) == [[("The relay", "It knew my name.")]]


@pytest.mark.parametrize(("is_kept", "found"), [(True, [[("Debrief", "")]]), (False, [])])
def test_a_draft_that_was_kept_or_discarded_is_no_longer_one(play, start, is_kept, found):
    write_entry(player := play(), Title="Debrief")
    player.window.workspace.autosave.flush()
    if is_kept:
        player.click("Keep")
    else:
        with player.answering("Discard"):
            player.press("Escape")
    assert after_a_crash(player, start) == found


def test_a_days_entries_stand_in_the_order_in_which_they_happened(play):
    write_entry(player := play(), Title="Debrief")
    player.click("Keep")
    start_mission(player, "Low Tide")
    write_entry(player, Title="Briefing")
    player.click("Keep")
    player.fill({"Rank": 2})
    assert page(player) == [
        *("Mission 1: Low Tide", "Rank 1 → 2", "Briefing"),
        *("Before the first mission", "Debrief"),
    ]


def test_a_mission_closes_the_days_advance(play):
    player = play()
    for rank in 2, 3, 4:
        player.fill({"Rank": rank})
        start_mission(player, "")
    assert page(player) == [
        *("Mission 3", "Mission 2", "Rank 3 → 4", "Mission 1", "Rank 2 → 3"),
        *("Before the first mission", "Rank 1 → 2"),
    ]


def test_rolls_stand_among_the_days_entries_by_their_time(play):
    rolls = [
        GRAZE | {"time": f"2026-10-03T{hour}:00:00", "title": f"At {hour}"} for hour in (19, 21)
    ]
    write_entry(player := play(log=rolls), Title="At 20")
    player.click("Keep", "Rolls too")
    assert page(player) == ["At 21", "At 20", "At 19"]


def test_a_full_chronicle_says_what_it_leaves_out_and_only_then(start, tmp_path):
    full = [{"id": f"{n}", "date": "2026-01-01", "kind": "fall"} for n in range(CHRONICLE_LENGTH)]
    player = start(written(tmp_path, "griffin", chronicle=full))
    player.click_box("HITS marked", 1)
    assert "is full" not in player.text
    player.fill({"Rank": 2})
    assert "Griffin’s chronicle is full, at 5,000 entries" in toast(player)
    start_mission(player := start(written_squad(tmp_path, {"vex": {}}, chronicle=full)), "Tide")
    assert f"{player.sheet.title}’s chronicle is full" in toast(player)


def test_a_full_journal_says_so_before_a_word_is_written(play):
    write_entry(player := play(journal=[RELAY] * JOURNAL_LENGTH))
    assert "Griffin’s journal is full, at 2,000 entries" in player.text


def test_search_finds_what_is_typed_without_its_accents(play):
    player = play(journal=[RELAY, RELAY | {"title": "Zoë", "text": "It’s a café."}], log=[GRAZE])
    page(player)
    for typed in "zoe", "cafe", "it's":
        player.fill({"Search": typed})
        assert page(player) == ["Zoë"]


def test_a_redated_or_reworded_advance_is_left_alone_by_later_changes(play):
    player = play()
    for rank, change in (2, {"Date": "2026-09-01"}), (3, {"Title": "Promoted"}):
        player.fill({"Rank": rank})
        page(player)
        player.click(f"Edit Rank {rank - 1} → {rank}")
        player.fill(change)
        player.click("Keep")
    player.fill({"Rank": 4})
    assert page(player) == ["Rank 3 → 4", "Promoted", "Rank 1 → 2"]


def test_a_misclick_that_is_put_right_by_hand_is_no_fall(play):
    player = play(hits_marked=3)
    player.click_box("HITS marked", 15)
    assert [each.title for each in story(player.sheet)] == ["Went DOWN; first Wound"]
    player.click_box("HITS marked", 4)
    assert story(player.sheet)
    player.click_box("Wounds", 1)
    assert (player.sheet.wounds, story(player.sheet)) == (0, [])


def test_a_gm_writes_to_every_member_as_one_step(start, tmp_path):
    write_entry(player := start(written_squad(tmp_path)), Title="Paid in full")
    player.click("For every member too", "Keep")
    sheets = [player.sheet, *seated_sheets(player).values()]
    assert [[entry.title for entry in s.journal.root] for s in sheets] == [["Paid in full"]] * 5
    player.press("Ctrl+Z")
    assert not player.window.workspace.has_unsaved_changes(player.document)


def test_a_squads_mission_is_in_its_chronicle_once_and_in_each_members(start, tmp_path):
    start_mission(player := start(written_squad(tmp_path)), "Low Tide")
    assert page(player) == ["Mission 1: Low Tide"]
    assert {story(s)[0].title for s in seated_sheets(player).values()} == {"Mission 1: Low Tide"}


def test_a_fall_on_the_board_is_in_the_squads_chronicle_unless_it_was_a_slip(start, tmp_path):
    player = start(written_squad(tmp_path, {"griffin": {}}))
    [hits, wounds] = (name_of(w) for w in player.widgets(SlimTrack))
    player.click_box(hits, 15)
    assert page(player) == ["Griffin: Went DOWN; first Wound"]
    player.press("Alt+1")
    player.click_box(hits, 1)
    player.click_box(wounds, 1)
    assert page(player) == []


def test_undo_while_writing_takes_back_typing_and_leaves_the_sheet_alone(play):
    (player := play()).fill({"Rank": 2})
    write_entry(player, Text="Oops")
    player.press("Ctrl+Z")
    assert (player.find("Text").text(), player.sheet.rank) == ("", 2)


def test_a_game_with_no_missions_of_its_own_starts_one_by_an_entry(play):
    write_entry(player := play("mara"), Title="The long road")
    player.click("It starts a mission", "Keep")
    assert page(player) == ["Mission 1: The long road"]


def test_search_covers_the_log_and_what_is_found_can_be_copied(play):
    player = play(journal=[RELAY, RELAY | {"title": "Other", "text": ""}], log=[GRAZE])
    page(player)
    player.fill({"Search": "RELAY"})
    assert (page(player), "1 in the log" in player.text) == (["The relay"], True)
    player.click("Rolls too")
    assert page(player) == ["Griffin: Grazed", "The relay"]
    player.menu("Copy", "What was found")
    assert QApplication.clipboard().text() == (
        "**The relay** · *1 March 2026*\n> It knew my serial number.\n\n"
        "**Griffin: Grazed** · *2 March 2026*\n> By the relay."
    )


def test_older_entries_come_when_asked_for(play):
    player = play(journal=[RELAY | {"title": f"Day {n}"} for n in range(30)])
    assert page(player)[-1] == "Day 5"
    player.click("Show older entries")
    assert (page(player)[-1], player.sees("Show older entries")) == ("Day 0", False)


def test_the_page_does_not_scroll_sideways_in_half_a_screen(start, tmp_path):
    long = RELAY | {"title": "W" * 1000, "text": "x" * 9000}
    mission = {"date": "2025-01-01", "kind": "mission", "title": "Long " * 99}
    past = {"journal": [long], "chronicle": [mission]}
    for path in written(tmp_path, "mara", **past), written_squad(tmp_path, **past):
        player = start(path)
        player.window.resize(683, 700)
        assert len(page(player)) == 2
        assert player.window.width() == 683
        assert {a.horizontalScrollBar().maximum() for a in player.widgets(QScrollArea)} == {0}


def test_long_text_has_the_height_that_it_needs_in_a_wide_window(play):
    page(player := play(journal=[RELAY | {"text": "Down we went. " * 40}]))
    [text] = (each for each in player.widgets(QLabel) if each.text().startswith("Down"))
    assert text.height() >= QLabel.heightForWidth(text, text.width())


def test_a_long_log_moves_to_a_file_only_when_asked(play, tmp_path):
    assert not play(log=[GRAZE] * 100).sees("Move the oldest…")
    player = play("vex", log=[GRAZE | {"title": f"Roll {n}"} for n in range(LOG_LENGTH)])
    player.click_box("HITS marked", 9)
    assert player.sheet.hits_marked == 9
    assert "without being logged" in toast(player)
    assert player.sheet.log.root[0].title == "Roll 0"
    with player.answering(path := tmp_path / "old.txt"):
        player.click("Move the oldest…")
    moved = path.read_text(encoding="utf-8").splitlines()
    assert (moved[-1], len(moved)) == ("2026-03-02 20:00  Roll 17999. By the relay.", 18_000)
    assert (player.sheet.log.root[0].title, player.sees("Move the oldest…")) == (
        "Roll 18000",
        False,
    )
    player.press("Ctrl+Z")
    assert len(player.sheet.log.root) == LOG_LENGTH


def test_a_short_log_that_nearly_fills_its_file_is_offered_too(play):
    entries = [GRAZE | {"lines": ["x" * 5_000] * 100}] * 33
    assert len(json.dumps(entries)) < 17_000_000
    assert play(log=entries).sees("Move the oldest…")


def test_a_characters_own_log_names_them_only_as_the_subject_of_a_sentence(play):
    player = play(log=[GRAZE, GRAZE | {"title": "Griffin is DOWN"}])
    assert ("Grazed" in player.text, "Griffin is DOWN" in player.text) == (True, True)
    assert "Griffin: " not in player.text


def test_a_line_runs_down_from_each_entrys_mark(play):
    player = play(journal=[{"date": "2026-03-01", "title": "The relay", "text": "a\nb\nc"}])
    player.menu("View", "Chronicle")
    image = player.find("The relay").grab().toImage()
    foot = {image.pixelColor(x, image.height() - 3).name() for x in range(10, image.width() // 2)}
    assert theme.colours().border in foot
