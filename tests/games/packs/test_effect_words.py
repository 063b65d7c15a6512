import pytest
from hypothesis import given
from hypothesis import strategies as st

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.model.modifiers import Modifier, Score, Target, When, in_words
from cybersheet.games.cybercore.packs.effects import read_effects


@st.composite
def effects(draw):
    def maybe(strategy):
        return draw(st.none() | strategy)

    target, per = draw(st.sampled_from(Target)), maybe(st.sampled_from(Score))
    types = st.sampled_from(
        ["thermal", "acid", "armor piercing", "light", "for-sure", "électrique"]
    )
    whens = [each for each in When if target.meets_attacks or each is not When.ASKED]
    return Modifier(
        target=target,
        value=draw(st.integers(-999, 999)),
        per=per,
        every=draw(st.integers(1, 10)) if per else 1,
        against=maybe(types) if target.meets_attacks else None,
        when=maybe(st.sampled_from(whens)),
        rounds=maybe(st.integers(1, 99)),
    )


@given(st.lists(effects(), max_size=4))
def test_effects_are_read_back_from_the_words_that_the_app_shows(modifiers):
    assert list(read_effects(in_words(modifiers))) == modifiers


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("df+10 FOR 3  rounds.", "DF +10 for 3 rounds"),
        ("+10 DF; Reflexes –1;", "DF +10; Reflex −1"),
        ("dr 1 against thermal per 2 ranks", "DR +1 per 2 Rank against Thermal"),
        ("ARC +1 in light armor\nmax wounds +1", "ARC +1 in Light armour; Max Wounds +1"),
        ("AF +15 vs Blunt, when asked", "AF +15 against Blunt when asked"),
        ("Dazzled for 2 rounds", "Dazzled for 2 rounds"),
    ],
)
def test_effects_are_read_as_people_type_them(typed, shown):
    assert in_words(read_effects(typed)) == shown


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("Glows in the dark", "is not an effect"),
        ("Luck +1", "is not an effect"),
        ("DF +1d6", "is not an effect"),
        ("DF +3-6", "is not an effect"),
        ("DF +2.5", "is not an effect"),
        ("DF lots for 2 rounds", "is not an effect"),
        ("DF +10, AF +5", "cannot be read"),
        ("DF +10 against Slash and AF +5", "cannot be read"),
        ("DF +10 against Slash or Pierce", "cannot be read"),
        ("DF +10 for 2 rounds for 3 rounds", "cannot be read"),
        ("HITS +2 against Thermal", "only AF, DF, EF and DR can"),
        ("DF +10 for 200 rounds", "at most 99"),
    ],
)
def test_an_effect_is_never_guessed(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_effects(typed)
