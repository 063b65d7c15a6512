"""Telling older, newer and diverged apart, with no clock."""

import json

from cybersheet.games.copies.comparison import Copy, Relation, compare
from cybersheet.games.copies.lineage import as_read, as_written, digest_of, newest_common
from cybersheet.games.model.sheet import ANCESTRY_LENGTH
from cybersheet.storage.sheets.sheet_format import decode, encode
from tests.characters import griffin, mara

FIRST = as_written(griffin(id="a" * 32))


def child(parent, **keys):
    return as_written(parent.but(**keys))


def at_hand(*versions):
    return {digest_of(each): each for each in versions}.get


def relation(ours, theirs, *history):
    return compare(ours, Copy(theirs), at_hand(*history)).relation


def test_how_two_copies_stand():
    ours, theirs = child(FIRST, rank=2), child(FIRST, wounds=1)
    assert relation(ours, ours) is Relation.SAME
    assert relation(ours, FIRST) is Relation.OLDER
    assert relation(FIRST, theirs) is Relation.NEWER
    assert relation(ours, theirs, FIRST) is Relation.DIVERGED
    assert relation(ours, theirs) is Relation.UNKNOWN


def test_a_digest_is_the_same_in_every_release():
    """If this fails, copies that players have made can no longer find their common versions."""
    assert [digest_of(as_read(each)) for each in (griffin(), mara())] == [
        "e129a9045c2f13fd3dda9c17",
        "e129a90444bc750df66fdbce",
    ]
    logged = child(FIRST, log=[{"time": "2026-12-05", "title": 'é → "\n\x7f😀', "lines": ["1"]}])
    assert digest_of(logged) == "f936f23f057a187d6bcb58f8"
    assert digest_of(FIRST) == "5b8b807202b5a3a96f7b5dbb"


def test_a_tidied_file_is_the_same_version_and_an_edited_one_its_child():
    values = json.loads(encode(FIRST))
    del values["bother"], values["table"]
    assert as_read(decode(json.dumps(values, sort_keys=True).encode())) == FIRST
    edited = as_read(decode(json.dumps(values | {"rank": 5}).encode()))
    assert edited.ancestry.root[:-1] == FIRST.ancestry.root


def test_going_back_to_an_old_value_is_a_new_version():
    hurt = child(FIRST, wounds=1)
    assert relation(hurt, child(hurt, wounds=0)) is Relation.NEWER


def test_an_older_ancestor_is_never_a_guess():
    hurt = child(FIRST, wounds=2)
    healed, played_on = child(hurt, wounds=0), child(hurt, rank=2)
    found = compare(healed, Copy(played_on), at_hand(FIRST))
    assert found.relation is Relation.UNKNOWN
    assert "Harm" in [each.part for each in found.merged({}).conflicts]


def test_crossed_merges_have_two_newest_common_versions():
    one, two = child(FIRST, rank=2), child(FIRST, player="Ana")
    here, there = (
        as_written(compare(ours, Copy(theirs), at_hand(FIRST)).merged({}).sheet)
        for ours, theirs in ((one, two), (two, one))
    )
    assert newest_common(here, there, at_hand(FIRST, one, two)) == [two, one]
    assert newest_common(here, there, at_hand(FIRST, two)) is None


def test_a_full_ancestry_keeps_its_first_which_is_then_no_common_version():
    long = FIRST.but(
        ancestry=[digest_of(FIRST), *(f"{n:024x}" for n in range(ANCESTRY_LENGTH - 1))]
    )
    newer = child(long, rank=2)
    assert (len(newer.ancestry.root), newer.ancestry.root[0]) == (ANCESTRY_LENGTH, digest_of(FIRST))
    assert as_written(newer) == newer
    assert relation(newer, child(FIRST, wounds=1), FIRST) is Relation.UNKNOWN
