import pytest

from cybersheet.common.search import finder


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("zoe", "Zoë"),
        ("cafe", "CAFÉ"),
        ("caf\u00e9", "cafe\u0301"),
        ("it's", "It’s"),
        ("it\u00b4s", "It\u02bcs"),
        ('"go"', "„Go“"),
        ("'go'", "«go»"),
        ("strasse", "Straße"),
        ("soren lodz", "Søren Łódź"),
        ("istanbul", "İstanbul"),
        ("df -5", "DF\u00a0−5"),
        ("οδος", "ΟΔΌΣ"),
        ("שלום", "שָׁלוֹם"),
        ("vex", "\uff36\uff45\uff58"),
    ],
)
def test_either_spelling_finds_the_other(typed, text):
    assert (finder(typed)(f"a {text} b"), finder(text)(f"a {typed} b")) == (True, True)


@pytest.mark.parametrize(
    ("typed", "text"), [("zoe", "Zoo"), ("か", "が"), ("कुल", "कल"), (".", "a")]
)
def test_another_word_is_not_found(typed, text):
    assert not finder(typed)(text)
