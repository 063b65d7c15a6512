import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from cybersheet.ui.documents.saving import Answer
from cybersheet.ui.parts.dialogs.questions import Questions


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        (["Return"], Answer.SAFE),
        (["Esc"], Answer.CANCEL),
        (["Shift+Tab", "Return"], Answer.CANCEL),
        (["Shift+Tab", "Shift+Tab", "Return"], Answer.OTHER),
        (["Tab", "Space"], Answer.RISKY),
    ],
)
def test_enter_is_the_safe_answer_and_the_keys_reach_the_others(start, keys, answer):
    player = start()
    QTimer.singleShot(0, lambda: (player.settle(), player.press(*keys)))
    assert Questions(player.window).ask("Save?", "", "Save", "Discard", "Keep") is answer


def test_a_message_shows_a_players_text_as_text_and_can_be_copied(start):
    player, path = start(), "/" + "long" * 400
    Questions(player.window).tell("<b>Vex</b> is gone.", path)
    player.settle()
    assert player.text == f"<b>Vex</b> is gone. {path}"
    player.press("Ctrl+C", "Return")
    assert QApplication.clipboard().text() == f"<b>Vex</b> is gone.\n\n{path}"
    assert player.top is player.window
