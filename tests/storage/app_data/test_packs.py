import json
import shutil

import pytest

from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.copies.lineage import as_read, as_written, with_id
from cybersheet.games.model.sheet import Game
from cybersheet.games.packs.taking import with_entry
from cybersheet.storage.app_data import folders, packs
from cybersheet.storage.app_data.packs import Keeping
from cybersheet.storage.app_data.versions import Versions
from cybersheet.storage.files.errors import NewerFile
from tests.frozen import NEWEST, assert_kept
from tests.packs import WEAPONS, pack_of, stored

GAME = Game.CYBERCORE
FEATS = pack_rules_of(GAME).shelf("feats")


def in_use():
    kept, problems = packs.packs_in_use(GAME)
    assert problems == []
    return [each.pack for each in kept]


def with_feat(pack):
    return with_entry(pack, FEATS, FEATS.new().but(name="Surge"))


def write_library(text):
    folders.data_folder().mkdir(parents=True)
    folders.library_file().write_text(text)


@pytest.mark.parametrize(
    "library", sorted(NEWEST.parent.glob("format-[1-3]/**/library.json")), ids=["1", "2", "3"]
)
def test_a_released_library_becomes_the_players_own_pack_whole(library):
    folders.data_folder().mkdir(parents=True)
    shutil.copy(library, folders.library_file())
    own, _sample = in_use()
    shelves = {key: value for key, value in stored(library).items() if key != "format"}
    assert any(shelves.values())
    assert_kept(shelves, stored(packs.own_file(GAME)))
    assert own.name == "My things"
    assert all(entry.id and entry.revision == 1 for _, entry in own.entries())
    packs.change_own_pack(GAME, lambda pack: pack.but(suits=()))
    assert in_use()[0].suits == ()  # it is not migrated a second time
    assert folders.library_file().read_bytes() == library.read_bytes()


def test_namesakes_in_a_library_all_come_over():
    write_library(json.dumps({"consumables": [{"name": "Patch"}, {"name": "patch", "heals": 2}]}))
    assert len({each.id for each in in_use()[0].consumables}) == 2


def test_a_damaged_library_is_reported_and_left_and_does_not_stop_a_new_pack():
    write_library("{")
    assert "library.json" in str(packs.packs_in_use(GAME)[1][0])
    packs.change_own_pack(GAME, with_feat)
    assert (in_use()[0].size, folders.library_file().read_text()) == (1, "{")


def test_a_library_of_a_later_release_is_waited_for():
    write_library('{"format": 99}')
    with pytest.raises(NewerFile):
        packs.change_own_pack(GAME, with_feat)
    assert not packs.own_file(GAME).exists()


def test_each_change_to_the_own_pack_is_in_its_history():
    packs.change_own_pack(GAME, with_feat)
    packs.change_own_pack(GAME, lambda pack: pack.but(feats=()))
    assert [each.read().size for each in Versions(in_use()[0]).all()] == [0, 1, 0]


def test_an_older_copy_does_not_replace_a_newer_unless_asked():
    first = as_written(with_id(pack_of(weapons=WEAPONS)))
    second = as_written(with_feat(first))
    results = [packs.keep(each) for each in (first, first, second, first)]
    assert results == [Keeping.FIRST, Keeping.SAME, Keeping.NEWER, Keeping.OLDER]
    assert in_use()[0] == second
    packs.keep(first, even_if_older=True)
    assert in_use()[0] == first


def test_a_copy_edited_by_hand_from_an_older_one_is_not_newer():
    first = as_written(with_id(pack_of(weapons=WEAPONS)))
    packs.keep(as_written(pack_of(first, weapons=WEAPONS.replace("+15", "+20"))))
    assert packs.keep(as_read(first.but(notes="Mine"))) is Keeping.OLDER


@pytest.mark.parametrize("was_saved", [False, True])
def test_a_pack_edited_by_hand_is_the_same_when_read_again_and_newer_at_each_edit(was_saved):
    pack = pack_of(weapons=WEAPONS)
    pack = as_written(with_id(pack)) if was_saved else pack
    results = [packs.keep(as_read(pack.but(notes=notes))) for notes in "aabb"]
    assert results == [Keeping.FIRST, Keeping.SAME, Keeping.NEWER, Keeping.SAME]
    assert packs.keep(as_read(in_use()[0])) is Keeping.SAME  # the kept copy itself is opened
    assert in_use()[0].notes == "b"


def test_a_pack_that_is_put_away_is_out_of_use_and_not_deleted():
    packs.keep(pack := as_written(with_id(pack_of(weapons=WEAPONS))))
    place = packs.put_away(packs.kept_file(pack), GAME)
    packs.put_away(packs.sample_file(GAME), GAME)
    assert (in_use(), stored(place)["id"]) == ([], pack.id)


def test_a_second_own_pack_that_is_put_away_does_not_replace_the_first():
    packs.change_own_pack(GAME, with_feat)
    first = packs.put_away(packs.own_file(GAME), GAME)
    packs.change_own_pack(GAME, lambda pack: pack.but(notes="The second"))
    second = packs.put_away(packs.own_file(GAME), GAME)
    assert [each["name"] for each in stored(first).get("feats", [])] == ["Surge"]
    assert stored(second)["notes"] == "The second"


def test_the_library_does_not_come_back_once_its_pack_is_put_away():
    write_library(json.dumps({"consumables": [{"name": "Patch"}]}))
    _own, sample = in_use()
    packs.put_away(packs.own_file(GAME), GAME)
    assert in_use() == [sample]


def test_the_sample_has_the_books_consumables_and_the_origins_caveat():
    [sample] = in_use()
    from_book = {e.name: (e.heals, e.repairs) for e in sample.consumables if "book" in e.note}
    assert from_book == {
        "Hot Patch": (1, False),
        "Nanite Cluster II": (2, False),
        "Armor Patch Kit": (0, True),
    }
    assert [("earlier edition" in each.note) for each in sample.origins] == [True] * 12


@pytest.mark.parametrize("game", Game)
def test_whatever_a_sample_invents_is_marked(game):
    [(_, sample)], _ = packs.packs_in_use(game)
    for key, entry in sample.entries():
        is_the_books = key == "origins" or getattr(entry, "note", "") == "From the book."
        assert is_the_books or entry.name.endswith("(example)")
