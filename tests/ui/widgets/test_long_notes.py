"""Notes at their limit are shown in pieces or in bundles, and are always kept whole."""

import random
import re
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from cybersheet.common.text import LONGEST_PIECE
from cybersheet.ui.widgets.controls.text_area import TextArea
from tests.characters import written
from tests.ui.hands import paste, write


def in_notes(start, tmp_path, notes):
    player = start(written(tmp_path, "vex", notes=notes))
    player.press("Alt+3")
    (field := player.find("Notes")).setFocus()
    return player, field


def shown_in(field):
    """Of notes that are one paragraph, so that every line end is a seam."""
    return field.toPlainText().replace("\n", "")


def longest_paragraph(field):
    return max(map(len, field.toPlainText().split("\n")))


@pytest.mark.parametrize("unit", ["x", "word ", "word\u00a0", "漢字。", "a\t", "🙂"])
def test_an_enormous_paragraph_is_shown_in_pieces_and_copied_whole(start, tmp_path, unit):
    notes = f"Before\n{unit * (35_000 // len(unit))}\nAfter"
    player, field = in_notes(start, tmp_path, notes)
    assert longest_paragraph(field) <= LONGEST_PIECE
    player.press("Ctrl+A", "Ctrl+C")
    assert (QApplication.clipboard().text(), player.document.modified) == (notes, False)
    player.press("Ctrl+End", "Ctrl+V")
    assert player.sheet.notes == notes * 2
    assert longest_paragraph(field) <= LONGEST_PIECE
    player.press("Ctrl+Z")
    assert (field.text(), player.sheet.notes) == (notes, notes)


def test_a_paragraph_is_cut_between_its_words(start, tmp_path):
    _, field = in_notes(start, tmp_path, "grudge " * 5_000)
    assert (field.blockCount(), set(field.toPlainText().split())) == (4, {"grudge"})


@pytest.mark.parametrize(("keys", "left"), [(["Backspace"], "xxb"), (["Left", "Del"], "xxa")])
def test_a_key_erases_a_letter_across_a_seam(start, tmp_path, keys, left):
    player, _ = in_notes(start, tmp_path, "x" * (LONGEST_PIECE - 1) + "ab")
    player.press("Ctrl+End", "Home", *keys)
    assert (len(player.sheet.notes), player.sheet.notes[-3:]) == (LONGEST_PIECE, left)


def test_a_word_that_grows_by_small_pastes_is_cut_too(start, tmp_path):
    player, field = in_notes(start, tmp_path, "")
    for _ in range(6):
        paste(player, "x" * 4_000)
    assert (player.sheet.notes, longest_paragraph(field)) == ("x" * 24_000, LONGEST_PIECE)


@pytest.mark.parametrize("seed", range(5))
def test_no_edit_at_a_seam_adds_or_loses_a_line_end(start, tmp_path, monkeypatch, seed):
    """Each line end that is the player's follows a full stop, which tells it from a seam."""
    monkeypatch.setattr("cybersheet.common.text.LONGEST_PIECE", 6)
    player, field = in_notes(start, tmp_path, "")
    dice, bits = random.Random(seed), ["a", "b ", "🙂", "cdefghi", ".\n"]

    def unseamed(shown):
        return shown.replace("\n", "").replace(".", ".\n")

    def select_at_random():
        shown = field.toPlainText()
        ends = re.finditer(r"(?<=\.)\n+", shown)
        within = {n for end in ends for n in range(*end.span())}
        stops = [n for n in range(len(shown) + 1) if n not in within]
        near = dice.randrange(len(stops))
        first, last = stops[near], dice.choice(stops[near : near + 9])
        cursor, moves = field.textCursor(), field.textCursor().MoveMode
        for stop, mode in (first, moves.MoveAnchor), (last, moves.KeepAnchor):
            cursor.setPosition(len(shown[:stop].encode("utf-16-le")) // 2, mode)
        field.setTextCursor(cursor)
        return map(unseamed, (shown[:first], shown[first:last], shown[last:]))

    for _ in range(60):
        before, selected, after = select_at_random()
        if selected:
            player.press("Ctrl+C")
            assert QApplication.clipboard().text() == selected
        put = "".join(dice.choices(bits, k=3)) if dice.random() < 0.6 else "z"
        (write if put == "z" else paste)(player, put)
        assert player.sheet.notes == before + put + after
    while player.document.modified:
        player.press("Ctrl+Z")
        assert unseamed(field.toPlainText()) == field.text() == player.sheet.notes


def test_the_process_ends_well_with_copied_notes_on_the_clipboard():
    script = """
from PySide6.QtWidgets import QApplication
from cybersheet.ui.widgets.controls.text_area import TextArea
application, notes = QApplication([]), TextArea("Notes", "")
notes.show_text("Debts"), notes.selectAll(), notes.copy()
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\u2029"])
def test_countless_lines_are_kept_whole(start, tmp_path, line_end):
    lines = [str(number) for number in range(30_000)]
    player, field = in_notes(start, tmp_path, "[]")
    player.press("Right")
    paste(player, line_end.join(lines))
    write(player, "!")
    assert player.sheet.notes == "[" + "\n".join(lines) + "!]"
    player.press("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == player.sheet.notes
    player.press("Ctrl+Z")
    assert (field.text(), player.sheet.notes) == ("[]", "[]")


def test_shift_and_enter_stores_a_plain_line_end(start, tmp_path):
    player, _ = in_notes(start, tmp_path, "ab")
    player.press("Right", "Shift+Return")
    assert player.sheet.notes == "a\nb"


def test_undo_keeps_the_place_in_long_notes(start, tmp_path):
    notes = "🙂 A line\n" * 500
    player = start(written(tmp_path, "vex", notes=notes))
    player.press("Alt+3")
    player.find("Notes").setFocus()
    player.press("Ctrl+End", "Up", "Up")
    place = player.find("Notes").textCursor().position()
    write(player, "xyz")
    player.press("Ctrl+Z")
    field = player.find("Notes")
    assert (field.text(), player.sheet.notes) == (notes, notes)
    assert field.textCursor().position() == place


def test_a_long_paragraph_is_wrapped_at_one_width_only(start, tmp_path, monkeypatch):
    notes, widths, resize = "word " * 10_000, set(), TextArea.resizeEvent

    def note_width(area, event):
        resize(area, event)
        if not area.document().isEmpty() and event.size().width() != event.oldSize().width():
            widths.add(event.size().width())

    monkeypatch.setattr(TextArea, "resizeEvent", note_width)
    player = start(written(tmp_path, "vex", notes=notes))
    player.press("Alt+3")
    field = player.find("Notes")
    assert (shown_in(field), field.textCursor().position(), widths) == (notes, 0, set())
    assert field.verticalScrollBar().isVisible()
    field.setFocus()
    player.press("Ctrl+A", "Del")
    assert not field.verticalScrollBar().isVisible()


def test_long_notes_that_come_back_on_another_page_are_shown_whole(start, tmp_path):
    notes = "word " * 10_000
    player = start(written(tmp_path, "vex", notes=notes))
    player.press("Alt+3")
    player.find("Notes").setFocus()
    player.press("Ctrl+A", "Del", "Alt+1", "Ctrl+Z", "Ctrl+Y", "Ctrl+Z", "Alt+3")
    assert (shown_in(player.find("Notes")), player.sheet.notes) == (notes, notes)


def test_a_key_that_full_notes_refuse_leaves_them_whole(start, tmp_path):
    notes = "x\n" * 100_000
    player, field = in_notes(start, tmp_path, notes)
    write(player, "a")
    assert (field.text() == notes, player.document.modified) == (True, False)
