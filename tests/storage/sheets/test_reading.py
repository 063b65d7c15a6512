import base64
import json
import tracemalloc
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cybersheet.games.catalogue import rules_of
from cybersheet.games.cybercore.rules.fight import set_prone
from cybersheet.games.model.sheet import Game
from cybersheet.storage.files import json_text
from cybersheet.storage.files.errors import BadContent, StorageError
from cybersheet.storage.files.picture_files import portrait_bytes
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.storage.sheets.sheet_format import decode, encode
from tests.characters import griffin, sheet, stats, suit, values
from tests.frozen import NEWEST
from tests.strategies import sheets


@pytest.fixture
def refusal(tmp_path):
    """The cause given for a file with this content, which must be named and left alone."""

    def of(content):
        path = tmp_path / "sheet.json"
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(data := text if isinstance(text, bytes) else text.encode())
        with pytest.raises(StorageError) as raised:
            open_file(path)
        assert str(raised.value).startswith(f"{path}: ")
        assert path.read_bytes() == data
        return raised.value.cause

    return of


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_files_as_editors_save_them(tmp_path, character, encoding):
    text = json.dumps(values(character, name="Żółć 狼"), indent="\t", ensure_ascii=False)
    path = tmp_path / "SHEET.JSON"
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert open_file(path).sheets == [sheet(character, name="Żółć 狼")]


def test_spellings_as_people_type_them():
    typed = values("griffin", game=" CyberCore", core="COMBAT ", rank="1", wounds=0.0)
    del typed["armour"]
    typed["armor"] = [suit(" Light", **{" Slash": 2})]
    typed["stats"]["Reflexes"] = float(typed["stats"].pop("reflex"))
    assert decode(json.dumps(typed).encode()) == griffin(armour=[suit("light", slash=2)])
    assert sheet("mara", wounds=[{"severity": " DEEP"}], adapted="Swim") == sheet(
        "mara", wounds=[{"severity": "deep"}], adapted="swim"
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "is empty"),
        ('{\n"name": "Gri', "line 2: the file ends too soon; it may have been cut off"),
        ('{\n"rank": 1,\n}', "line 2: a comma stands before a closing bracket"),
        ("{\n“rank”: 1}", 'line 2: JSON needs straight double quotes (")'),
        ('{\n// me\n"rank": 1}', "line 2: JSON allows no comments"),
        (b'{\n"name": "Zo\xeb"}', "line 2: is not UTF-8 or UTF-16 text; save it as UTF-8"),
        ('{"rank": 1, "rank": 2}', '"rank" is given twice in one group'),
        ('{"name": "left-pad"}', 'is JSON, but not a Cybersheet character: it has no "stats"'),
        ("[1]", 'is JSON, but not a Cybersheet character: it has no "stats"'),
        (
            {"format": 5, "game": "chess", "board": 8},
            "is in format 5 and needs a newer Cybersheet; this one reads 4",
        ),
    ],
)
def test_what_is_not_a_sheet(refusal, content, cause):
    assert refusal(content) == cause


@pytest.mark.parametrize(
    ("character", "keys", "cause"),
    [
        ("griffin", {"wonds": 1}, 'unknown key "wonds"; the nearest known one is "wounds"'),
        ("griffin", {"rank": True}, "rank: must be a whole number, not true"),
        ("griffin", {"rank": 1.5}, "rank: must be a whole number, not 1.5"),
        ("griffin", {"rank": float("nan")}, "rank: must be a whole number, not NaN"),
        ("griffin", {"name": "\ud83d"}, "name: holds half of a Unicode character"),
        ("griffin", {"stats": stats("griffin", mass=100)}, "stats.mass: must be at most 99"),
        ("griffin", {"armour": [suit(slash=(3, 2))]}, "armour[0].dr.slash: current (3) is above"),
        ("griffin", {"armour": [suit(), suit()]}, "armour: 2 suits are worn"),
        ("griffin", {"armour": [suit(slash=1, Slash=2)]}, 'armour[0].dr: "slash" is given twice'),
        ("griffin", {"notes": "x" * 200_001}, "notes: is longer than the limit of 200,000"),
        ("mara", {"flys": True}, 'unknown key "flys"; the nearest known one is "flies"'),
        ("mara", {"stats": stats("mara", stealth=True)}, "stats.stealth: must be a whole number"),
        ("mara", {"wounds": [{"severity": "bad"}]}, "wounds[0].severity: must be 'flesh', "),
        ("mara", {"table": {"dice": "lots"}}, 'table.dice: "lots" is not dice'),
        ("mara", {"equipment": [{}] * 501}, "equipment: has more than the limit of 500 entries"),
    ],
)
def test_a_bad_field_is_named_with_its_cause(refusal, character, keys, cause):
    message = refusal(values(character, **keys))
    assert message.startswith(cause)
    assert "\n" not in message


@pytest.mark.parametrize("portrait", ["not a picture", "QUJD", "é", 7, {"a": 1}])
def test_a_damaged_portrait_does_not_cost_the_sheet(character, portrait):
    opened = sheet(character, portrait=portrait)
    assert portrait_bytes(opened.portrait) is None
    assert opened.but(portrait=None) == sheet(character)


@pytest.mark.parametrize(
    ("unit", "count", "cause"),
    [
        (b" ", 21 * 2**20, "limit of 20 MB"),
        (b"[],", 6_000_000, "limit of 800,000"),
        (b"[", 300_000, "nested far too deeply"),
        (b"1", 1_000_000, "too many digits"),
    ],
)
def test_an_enormous_file_is_refused_in_little_more_memory_than_its_size(
    tmp_path, unit, count, cause
):
    path = tmp_path / "big.json"
    path.write_bytes(b"[" + unit * count)
    tracemalloc.start()
    with pytest.raises(StorageError, match=cause):
        open_file(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 25 * 2**20


@pytest.mark.parametrize("game", Game)
@settings(max_examples=25)
@given(data=st.data())
def test_any_sheet_comes_back_equal(game, data):
    original = data.draw(sheets(rules_of(game).model))
    saved = encode(original)
    assert decode(saved) == original
    assert encode(decode(saved)) == saved


def test_the_log_holds_20000_entries():
    full = griffin(log=[{"round": number} for number in range(19_999)])
    log = set_prone(full, True).logged(datetime(2026, 1, 1)).log.root
    assert (len(log), log[0].round, log[-1].title) == (20_000, 0, "Griffin goes to ground")


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=3,
)


@pytest.mark.parametrize("game", Game)
@settings(max_examples=250)
@given(data=st.data())
def test_a_mutated_file_gives_a_sheet_or_our_own_error(game, data):
    content = (NEWEST / f"{game}.json").read_bytes()
    if data.draw(st.booleans()):
        at = data.draw(st.integers(0, len(content)))
        patch, cut = data.draw(st.binary(max_size=3)), data.draw(st.integers(0, 9))
        content = content[:at] + patch + content[at + cut :]
    else:
        tree = json.loads(content)
        parent, key = data.draw(st.sampled_from(list(_places(tree))))
        parent[key] = data.draw(JUNK)
        content = json.dumps(tree).encode()
    try:
        opened = decode(content)
    except BadContent as error:
        message = str(error)
    else:
        assert decode(encode(opened)) == opened
        return
    assert b"pydantic" not in message.encode()


@pytest.mark.parametrize("start", [b"\xff\xd8\xff", b"\x89PNG\r\n\x1a\n"])
def test_a_jpeg_or_png_portrait_gives_its_bytes(start):
    portrait = griffin(portrait=base64.b64encode(start + b"rest").decode()).portrait
    assert portrait_bytes(portrait) == start + b"rest"


@pytest.mark.parametrize(
    ("text", "most"),
    [
        (lambda count: b"0".ljust(count), 20 * 2**20),
        (lambda count: b'[{"":"' + b"," * (count - 2) + b'"}]', 800_000),
        (lambda count: json.dumps(dict.fromkeys(range(count))).encode(), 200),
    ],
    ids=["bytes", "values", "keys"],
)
def test_each_limit_can_be_reached_and_not_passed(text, most):
    assert json_text.parse(text(most)) == json.loads(text(most))
    with pytest.raises(BadContent, match="limit of"):
        json_text.parse(text(most + 1))


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ('{\n"rank": 1,\n', 3, "ends too soon"),
        ('\n\n{"rank": [1,\n\n]}', 3, "comma"),
        ('{"rank": 1,\n "a": ]}', 2, "is not JSON"),
        ('{"rank": 1,\nX}', 2, "is not JSON"),
        ("{\n'rank': 1}", 2, "double quotes"),
        ("/* me */ {}", 1, "comments"),
        ("\n# me\n{}", 2, "comments"),
        ('{"a": 1\n"b": 2\n}', 2, 'delimiter at "\\"b\\": 2")'),
        ('{"a": "b\nc"}', 1, "invalid control character at "),
        ("rank: 1 and a good deal more", 1, 'expecting value at "rank: 1 and a good d")'),
        (b'\n{\n"name": "Zo\xeb"\n}\n', 3, "UTF-8"),
    ],
)
def test_a_slip_in_the_json_is_found_on_its_line(refusal, content, line, words):
    place, cause = refusal(content).split(": ", 1)
    assert (place, words in cause, "at at" in cause) == (f"line {line}", True, False), cause


def test_the_key_that_is_given_twice_is_the_one_named(refusal):
    assert refusal('{"name": "", "rank": 1, "rank": 2}').startswith('"rank"')


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Griffin"', '"Griffin”', "straight double quotes"),
        ('"name"', '"name”', "straight double quotes"),
        ('"Griffin"', "„Griffin“", "straight double quotes"),
        ('"name": ', '"name":\u00a0', "has a no-break space"),
        ('"name"', '\u200b"name"', "has a zero width space"),
        ('"Griffin"', '"“Griff” Doe" 1', "is not JSON"),
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_what_a_word_processor_did_is_named(old, new, cause, indent):
    text = json.dumps(values("griffin"), indent=indent).replace(old, new, 1)
    with pytest.raises(BadContent, match=cause):
        decode(text.encode())


def test_a_date_in_another_spelling_is_told_the_right_one():
    with pytest.raises(BadContent, match='a date such as "2026-12-05", not "05/12/2026"'):
        sheet("vex", journal=[{"date": "05/12/2026"}])
