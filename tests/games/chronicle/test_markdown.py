import pytest

from cybersheet.games.chronicle.markdown import escaped


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("It's 20:15:03, well-kept (mostly).", "It's 20:15:03, well-kept (mostly)."),
        ("**a** _b_ ~~c~~ ||d|| `e` \\", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\` \\"),
        ("@everyone <@12> <#3>", "@\u200beveryone \\<@\u200b12\\> \\<#3\\>"),
        ("# big", r"\# big"),
        ("-# small", r"\-# small"),
        ("> said", r"\> said"),
        ("12. thing", r"12\. thing"),
        (":skull: &amp;", r"\:skull: \&amp;"),
        ("[safe](https://example.org/a_b)", r"\[safe\](<https://example.org/a_b>)"),
    ],
)
def test_a_players_text_stays_text(text, safe):
    assert escaped(text) == safe
