"""The promise that what a release stored opens whole. A frozen file is never edited."""

import json

import pytest
from pydantic import BaseModel

from cybersheet.bundled import bundled
from cybersheet.games.catalogue import sheet_schema
from cybersheet.games.model.pack import Pack, PackEntry
from cybersheet.games.model.sheet import FORMAT, Game
from cybersheet.storage.sheets.samples import sample_sheet
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.storage.sheets.sheet_format import encode
from tests.frozen import FORMAT_1, NEWEST, assert_kept


@pytest.mark.parametrize("game", ["cybercore", "sevenstats"])
def test_a_full_sheet_of_format_1_opens_whole(game):
    path = FORMAT_1 / f"{game}.json"
    stored = json.loads(path.read_bytes())
    assert stored.pop("format") == 1
    assert_kept(stored, json.loads(encode(open_file(path).sheets[0])))


@pytest.mark.parametrize(
    "path", sorted(NEWEST.parent.glob("format-[2-9]/*.json")), ids=lambda path: path.stem
)
def test_a_full_sheet_or_squad_of_a_later_format_opens_whole(path):
    stored = json.loads(path.read_bytes())
    assert stored.pop("format") == int(path.parent.name[-1])
    assert_kept(stored, json.loads(encode(open_file(path).sheets[0])))


def filled_keys(value):
    """Each model's name with each of its keys that is not at its default."""
    if isinstance(value, BaseModel):
        for key, field in type(value).model_fields.items():
            if getattr(value, key) != field.get_default(call_default_factory=True):
                yield type(value).__name__, field.alias or key
            yield from filled_keys(getattr(value, key))
    elif isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from filled_keys(each)


def test_the_newest_frozen_files_fill_every_key():
    assert NEWEST.name == f"format-{FORMAT}"
    models = sheet_schema()["$defs"]
    keys = {(name, key) for name, model in models.items() for key in model.get("properties", ())}
    sheets = (open_file(path).sheets[0] for path in NEWEST.glob("*.json"))
    filled = {pair for sheet in sheets for pair in filled_keys(sheet)}
    of_a_pack = {model.__name__ for model in subclasses(Pack) + subclasses(PackEntry)}
    inherited = {key for name, key in keys if name not in of_a_pack}
    unfilled = {key for name, key in keys - filled if name not in of_a_pack or key not in inherited}
    assert unfilled == {"format", "game"}


def subclasses(model):
    return [each for own in model.__subclasses__() for each in (own, *subclasses(own))]


def test_the_schema_is_not_stale():
    shipped = json.loads(bundled("resources/sheet.schema.json").read_bytes())
    assert shipped == sheet_schema(), "run: python docs/make_schema.py"


@pytest.mark.parametrize("game", Game)
def test_a_file_starts_with_what_desktops_know_it_by(game):
    assert encode(sample_sheet(game)).startswith(f'{{\n  "format": 4,\n  "game": "{game}"'.encode())
