"""Each choice about a printout changes its own part of the PDF, and no other."""

import pytest

from cybersheet.games.model.sheet import Game
from cybersheet.printing.options import PrintOptions
from tests.printing.choices import EFFECTS, USUAL, full_sheet, traits


def test_every_option_has_an_effect_that_is_tested():
    """These sheets are of format 1 and have no chronicle or foes, which have tests of their own."""
    assert set(PrintOptions._fields) == {*EFFECTS, "chronicle", "foes"}


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("option", [None, *EFFECTS])
def test_each_option_reaches_the_pdf(printed, game, option):
    unusual = {"paper": "letter", "attach": False, "notes": False}.get(option, True)
    pdf = printed(full_sheet(game), **({option: unusual} if option else {}))
    assert traits(pdf.path, game) == USUAL | EFFECTS.get(option, {})


@pytest.mark.parametrize("game", Game)
def test_a_blank_sheet_gives_nothing_away_whatever_else_is_asked(printed, game):
    pdf = printed(full_sheet(game), blank=True, log=True, attach=True)
    assert traits(pdf.path, game) == USUAL | EFFECTS["blank"]
    assert full_sheet(game).name not in pdf.title
