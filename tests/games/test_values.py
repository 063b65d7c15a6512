"""The plain parts that both games are made of."""

import pytest
from pydantic import ValidationError

from cybersheet.games import editing, terms
from cybersheet.games.catalogue import new_squad, rules_of, sheet_schema
from cybersheet.games.cybercore.gear import ArmourClass, Suit, Target
from cybersheet.games.cybercore.sheet import CybercoreStats
from cybersheet.games.die import read_die, roll_die
from cybersheet.games.model import Entry, Gauge, folded, rekeyed, respelt
from cybersheet.games.problems import Refusal, explain, quoted
from cybersheet.games.sheet import Game, portrait_of
from cybersheet.games.terms import Derived, Term
from tests.characters import griffin, stats, suit


def test_a_rolled_die_shows_every_face_and_no_other():
    assert {roll_die(6) for _ in range(200)} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("text", "sides", "face"),
    [("1", 6, 1), (" 6 ", 6, 6), ("07", 100, 7), ("00", 100, 100), ("000", 1000, 1000)],
)
def test_a_typed_die(text, sides, face):
    assert read_die(text, sides) == face


@pytest.mark.parametrize(
    ("text", "sides"),
    [("0", 10), ("7", 6), ("0", 100), ("000", 100), ("+0", 100), ("+5", 100), ("x", 6), ("", 6)],
)
def test_a_face_that_the_die_lacks_is_refused(text, sides):
    with pytest.raises(Refusal, match=f"1 to {sides}") as refusal:
        read_die(text, sides)
    assert ("00 is 100" in str(refusal.value)) == (sides == 100)


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (1e-9, "<1%"),
        (0.0051, "1%"),
        (0.994, "99%"),
        (0.995, ">99%"),
        (1 - 1e-9, ">99%"),
        (1 - 1e-14, "100%"),
        (1, "100%"),
    ],
)
def test_only_the_impossible_is_0_and_only_the_certain_100(chance, text):
    assert terms.percent(chance) == text


def test_ordinals():
    counts = 0, 1, 2, 10, 11, 12, 13, 14, 21, 22, 23, 24, 101, 111, 113
    assert " ".join(map(terms.ordinal, counts)) == (
        "0th first second tenth 11th 12th 13th 14th 21st 22nd 23rd 24th 101st 111th 113th"
    )


def test_numbers_lists_and_sentences():
    assert [terms.signed(n) for n in (-1, 0, 1)] == ["−1", "+0", "+1"]
    assert (terms.number(-1200), terms.number(-1200, grouped=True)) == ("−1200", "−1,200")
    assert [terms.plural(n, "Hit") for n in (0, 1, 2)] == ["0 Hits", "1 Hit", "2 Hits"]
    assert [terms.listed("ABCD"[:n]) for n in (0, 1, 2, 4)] == ["", "A", "A and B", "A, B, C and D"]
    assert list(map(terms.sentence, ("no DR", "Ow!", "who?", "Done."))) == [
        "No DR.",
        "Ow!",
        "Who?",
        "Done.",
    ]


def test_more_terms_keep_the_floor_and_the_note():
    more = Derived((Term("A", 1),), floor=0, note="why").plus(Term("B", 0), Term("C", -2, 2))
    assert (more.total, more.working, more.note) == (0, "A 1 − C 2 × 2, at least 0", "why")


def test_putting_changes_one_value_among_its_neighbours():
    sheet = griffin(armour=[suit(keys={"worn": False}, slash=n, blunt=1) for n in (2, 3, 4)])
    path = "armour", 1, "dr", "slash", "current"
    after = editing.put(sheet, path, 0)
    assert [each.current_dr("slash") for each in after.armour] == [2, 0, 4]
    assert editing.put(after, path, editing.get(sheet, path)) == sheet
    with pytest.raises(Refusal, match="above max"):
        editing.put(sheet, path, 4)


def test_removing_and_moving():
    items = tuple("abcd")
    assert editing.without(items, 1) == tuple("acd")
    assert (editing.moved(items, 0, 2), editing.moved(items, 3, 1)) == (
        tuple("bcad"),
        tuple("adbc"),
    )


def test_a_forms_bounds_are_the_files():
    assert editing.bounds(griffin(), "rank") == (1, 10)


@pytest.mark.parametrize(
    ("before", "new_max", "current"), [((0, 0), 5, 5), ((2, 4), 9, 2), ((3, 4), 2, 2)]
)
def test_a_new_max_fills_only_a_gauge_that_had_none(before, new_max, current):
    gauge = Gauge(current=before[0], max=before[1])
    assert gauge.with_max(new_max) == Gauge(current=current, max=new_max)


def test_keys_and_keywords_are_read_in_any_case_and_either_spelling():
    assert folded("  Hot \n PATCH ") == "hot patch"
    assert (respelt(" Armor"), respelt("REFLEXES")) == ("armour", "reflex")
    assert (ArmourClass(" HEAVY"), Target("Max_Wounds")) == (ArmourClass.HEAVY, Target.MAX_WOUNDS)
    assert rekeyed({"Slash ": 1, "ACID": 2}) == {"slash": 1, "acid": 2}
    with pytest.raises(ValueError, match='"slash" is given twice'):
        rekeyed({"Slash": 1, "slash": 2})
    for word in "lite", 3:
        with pytest.raises(ValueError, match="not a valid"):
            ArmourClass(word)


def test_an_unknown_key_fails_loudly():
    with pytest.raises(TypeError, match="Entry has no field nme, nte"):
        Entry().but(nte="", nme="", name="")
    with pytest.raises(Refusal, match=r'"nme".*"name"'):
        Entry.checked(nme="")


def test_true_is_no_number():
    with pytest.raises(Refusal, match="current: must be a whole number, not true"):
        Gauge.checked(current=True, max=1)


def test_an_entry_reads_as_the_parts_that_it_has():
    entries = Entry(name="Rope", note="long"), Entry(name="Rope"), Entry(note="long")
    assert list(map(str, entries)) == ["Rope: long", "Rope", "long"]


def problems_with(model, values):
    with pytest.raises(ValidationError) as error:
        model.model_validate(values)
    return explain(error.value).splitlines()


@pytest.mark.parametrize(("wrong", "more"), [(5, []), (6, ["and 1 more"]), (7, ["and 2 more"])])
def test_five_problems_are_named_and_the_rest_counted(wrong, more):
    names = list(stats("griffin"))
    lines = problems_with(CybercoreStats, stats("griffin", **dict.fromkeys(names[:wrong], -1)))
    assert lines == [*(f"{name}: must be at least 0, not -1" for name in names[:5]), *more]


def test_a_problem_names_its_place_in_the_file():
    assert problems_with(Suit, suit(keys={"owed_checks": ["slash", 3]}, slash=(1, -2))) == [
        "dr.slash.max: must be at least 0, not -2",
        "owed_checks[1]: must be text in double quotes, not 3",
    ]
    [too_long] = problems_with(Suit, suit(**{"x" * 101: 1}))
    assert too_long.startswith(f"dr.{'x' * 60}: is longer")
    assert problems_with(Gauge, {"current": 2, "max": 1}) == ["current (2) is above max (1)"]


def test_a_problem_with_no_words_of_ours_keeps_pydantics():
    with pytest.raises(ValidationError) as error:
        Entry().name = "frozen"
    assert explain(error.value) == f"name: {error.value.errors()[0]['msg']}"


def test_a_quoted_value_is_short_and_printable():
    assert [quoted(each) for each in ("é", "\ud800", None, 1j)] == [
        '"é"',
        '"\\ud800"',
        "null",
        '"1j"',
    ]
    assert (quoted("x" * 58), quoted("x" * 59)) == (f'"{"x" * 58}"', f'"{"x" * 58}…')
    assert "secret" not in quoted({"secret": 1}) + quoted(["secret"])


@pytest.mark.parametrize("game", Game)
def test_each_game_has_its_own_sheet_and_squad(game):
    sheet, squad = rules_of(game).new_sheet(), new_squad(game)
    assert (sheet.game, squad.game, portrait_of(squad)) == (game, game, None)
    assert portrait_of(sheet.but(portrait="AAAA")).root == "AAAA"
    schema = sheet_schema()
    for model in type(sheet), type(squad):
        assert {"$ref": f"#/$defs/{model.__name__}"} in schema["anyOf"]
        assert model.__name__ in schema["$defs"]
    assert schema["$schema"].startswith("https://json-schema.org/")
