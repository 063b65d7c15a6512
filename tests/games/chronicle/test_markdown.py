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


@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/@gm",
        "https://example.org/s!AbC_dE",
        "https://example.org/wiki/Cyberpunk_(game)",
        "https://example.org/maps/@51.5,-0.1,14z?a[]=1;b=it's*$2&key=YQ==",
        "HTTP://example.org/Zoë#part-",
    ],
)
@pytest.mark.parametrize("around", ["{}", "See {}.", "(at {})", "“{}”, or {}!", "Is it {}?"])
def test_a_link_stays_whole_and_takes_in_nothing_around_it(address, around):
    assert escaped(around.replace("{}", address)) == around.replace("{}", f"<{address}>")


def test_a_link_calls_nobody():
    assert escaped("https://a.org/@everyone/@here") == "<https://a.org/@%65veryone/@%68ere>"
