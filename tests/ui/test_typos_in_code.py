"""A mistyped key raises, as mypy cannot see it."""

import pytest

from cybersheet.games.model.editing import put, with_flag_on_one
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.fields import bound_fields
from tests.characters import griffin, sheet, written


class TestATypoInOurCodeFailsLoudly:
    """And not as a Refusal, which would be shown to the player as their own mistake."""

    @pytest.fixture
    def binder(self, start, tmp_path):
        return SheetBinder(start(written(tmp_path, "griffin")).editor)

    def test_in_a_changed_field(self, character):
        with pytest.raises(TypeError, match="wonds"):
            sheet(character).but(name="Fine", wonds=3)

    def test_in_a_path(self):
        with pytest.raises((KeyError, TypeError), match="mas"):
            put(griffin(), ("stats", "mas"), 3)

    def test_in_a_flag(self):
        with pytest.raises(TypeError, match="wron"):
            with_flag_on_one(griffin().armour, "wron", 0)

    def test_in_a_setting(self):
        with pytest.raises(TypeError, match="theem"):
            settings.update(text_size=125, theem="dark")
        with pytest.raises(ValueError, match="theme"):
            settings.update(text_size=125, theme="drak")
        assert settings.load() == settings.Settings()

    @pytest.mark.parametrize("path", [("rnak",), ("stats", "mas"), ("title",)], ids=str)
    def test_in_a_binding(self, binder, path):
        with pytest.raises(KeyError, match=path[-1]):
            binder.at(*path)

    @pytest.mark.parametrize(
        ("build", "key"),
        [
            (bound_fields.number_field, "name"),
            (bound_fields.number_field, "prone"),
            (bound_fields.text_field, "rank"),
            (bound_fields.text_field, "core"),
            (bound_fields.flag_field, "rank"),
        ],
    )
    def test_in_the_kind_of_field(self, binder, build, key):
        with pytest.raises(TypeError, match=key):
            build(binder.at(key), "Field")
