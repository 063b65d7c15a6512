"""The system's locale changes nothing that the window shows or saves."""

from locale import LC_ALL, setlocale
from locale import Error as LocaleError

import pytest
from PySide6.QtCore import QLocale

from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import written


@pytest.mark.parametrize("locale", ["de_DE", "tr_TR", "ar_EG"])
def test_the_locale_changes_no_number(start, tmp_path, locale):
    QLocale.setDefault(QLocale(locale))
    try:
        player = start(written(tmp_path, "griffin"))
        player.press("Ctrl+1")
        player.fill({"Threat Level": 1200, "d100": 50})
        assert player.find("Threat Level").text() == "1200"
        assert "50 + AF 14 = 64 against TL 1200" in player.text
    finally:
        QLocale.setDefault(QLocale.system())


def test_the_window_edits_and_saves_where_a_capital_i_has_a_dot(start, path):
    before = setlocale(LC_ALL)
    try:
        setlocale(LC_ALL, "tr_TR.UTF-8")  # as Qt does when it starts on a Turkish system
    except LocaleError:
        pytest.skip("the system has no Turkish locale")
    try:
        player = start(path)
        player.fill({"Name": "Iris"})
        player.press("Ctrl+S")
    finally:
        setlocale(LC_ALL, before)
    assert open_file(path).sheets[0].name == "Iris"
