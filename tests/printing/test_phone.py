"""`--paper phone`: narrow pages, with boxes for a thumb."""

import pytest

from cybersheet.cli import main
from cybersheet.games.model.sheet import Game
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import griffin, mara, modifier, values, vex
from tests.frozen import NEWEST
from tests.pdfs import Pdf
from tests.printing.extremes import EXTREMES
from tests.printing.readers import READERS, fields_of, in_pdfium
from tests.printing.reading import assert_tidy, missing_from
from tests.printing.test_squads import HEAVY, export
from tests.squads import squad_of

pytestmark = pytest.mark.usefixtures("qapp")

WIDTH, HEIGHT = 240, 500


def edit(path, tooltip, text=None, nth=0):
    """A tap, or some typing, on whichever page has that field."""
    return [page for page, tip, _, _ in fields_of(path) if tip == tooltip][nth], tooltip, text


def assert_suits_a_thumb(path):
    pdf, fields = Pdf(path), fields_of(path)
    assert set(pdf.sizes) == {(WIDTH, HEIGHT)}
    assert_tidy(pdf)
    assert fields
    for _, tooltip, _, (left, bottom, right, top) in fields:
        assert min(right - left, top - bottom) >= WIDTH / 12, tooltip
        assert min(left, bottom, WIDTH - right, HEIGHT - top) > 8, tooltip


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("choice", ["log", "chronicle", "clear", "blank"])
def test_it_has_the_fields_and_figures_of_a4(printed, game, choice):
    def form(paper):
        pdf = printed(full, paper=paper, fillable=True, **{choice: True})
        numbers = {word for word in pdf.text.split() if word.isdigit() and len(word) > 1}
        return sorted(name for _, _, name, _ in fields_of(pdf.path)), numbers, pdf

    [full] = open_file(NEWEST / f"{game}.json").sheets
    fields, numbers, _ = form("a4")
    narrow_fields, _, pdf = form("phone")
    assert (narrow_fields, missing_from(pdf, numbers)) == (fields, [])
    assert_suits_a_thumb(pdf.path)


def test_the_first_screen_has_the_defences_and_the_hits(printed):
    pdf = printed(vex(), paper="phone", fillable=True)
    assert "14 Armour · AF 34 Dodge · DF 41 Evade · EF" in pdf.pages[0]
    assert edit(pdf.path, "HITS box 19")[0] == 0
    assert all("open it in Cybersheet" in page for page in pdf.pages)


def test_in_seven_stats_it_has_the_ratings_and_the_wounds(printed):
    first = printed(mara(), paper="phone").pages[0]
    assert "10 Attack 10 Parry 10 Block 8 Dodge WOUNDS" in first


@pytest.mark.parametrize("case", EXTREMES)
def test_nothing_is_cut_off_or_overlaps(printed, case):
    sheets, words = EXTREMES[case]
    for extreme in sheets:
        pdf = printed(extreme, paper="phone", fillable=True)
        assert_suits_a_thumb(pdf.path)
        if case == "one word":  # page heads interrupt it
            assert pdf.text.count("W") >= 6_000
        else:
            assert missing_from(pdf, words) == []


def test_the_longest_labels_and_tracks_run_over_pages(printed):
    long, uses = "W" * 1_000, {"current": 20, "max": 20}
    heavy = griffin(
        modifiers=[modifier("hits", 285), modifier("arc", 60)],
        weapons=[{"name": long, "pool": long, "uses": uses}] * 2,
        consumables=[{"name": long, "count": 20}],
        conditions=[long],
    )
    assert_suits_a_thumb(printed(heavy, paper="phone", fillable=True).path)
    assert_tidy(printed(heavy, paper="letter"))


@pytest.mark.parametrize("fill", READERS)
def test_a_form_comes_home_from_each_of_its_pages(printed, fill):
    path = printed(griffin(), mara(wounds=[]), paper="phone", fillable=True).path
    boxes = "HITS box 1", "Slash DR box 1", "Deep wound box 1"
    fill(path, [*(edit(path, each) for each in boxes), edit(path, "Notes from the table", "Hi", 1)])
    assert set(Pdf(path).sizes) == {(WIDTH, HEIGHT)}
    first, second = open_file(path).sheets
    assert (first.hits_marked, first.suit.dr["slash"].current) == (1, 1)
    assert ([wound.severity for wound in second.wounds], second.notes) == (["deep"], "Hi")


def test_a_roster_comes_home_to_the_member_whose_screen_was_ticked(tmp_path):
    squad = squad_of(tmp_path, *[values("griffin")] * 3)
    path = export(squad, "--roster", "--fillable", "--paper", "phone")
    assert_suits_a_thumb(path)
    in_pdfium(path, [edit(path, "HITS box 1", nth=1), edit(path, "Quality box 1", nth=2)])
    home = [(each.hits_marked, each.suit.quality.current) for each in open_file(path).sheets]
    assert home == [(0, 6), (1, 6), (0, 5)]


@pytest.mark.parametrize("game", HEAVY)
def test_a_roster_holds_members_however_heavy(tmp_path, game):
    squad = squad_of(tmp_path, *[HEAVY[game]] * 2, name="N" * 1_000)
    assert_suits_a_thumb(export(squad, "--roster", "--fillable", "--paper", "phone"))


def test_each_member_gets_a_narrow_form(tmp_path):
    squad, out = squad_of(tmp_path, values("vex"), values("griffin")), tmp_path / "forms"
    assert main(["pdf", str(squad), "-o", str(out), "--each", "--fillable", "--paper=phone"]) == 0
    for name in "Vex", "Griffin":
        assert_suits_a_thumb(out / f"{name}.pdf")
