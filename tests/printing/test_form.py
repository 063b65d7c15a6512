"""A fillable PDF is exported, ticked in another engine, and opened again."""

import json

import pypdf
import pypdfium2
import pytest
from hypothesis import Phase, given, settings

from cybersheet.cli import main
from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.sheet import Game
from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import export_pdf
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import contents_of, griffin, mara, modifier, suit, values, vex, written
from tests.pdfs import Pdf
from tests.printing.choices import full_sheet
from tests.printing.readers import (
    READERS,
    RENDERERS,
    fields_of,
    in_pdfium,
    needs,
    notes,
    run,
    taps,
    typed,
)
from tests.processes import command
from tests.squads import squad_of
from tests.strategies import sheets

STOCKED = {
    "notes": "Owes 40.",
    "conditions": ["Dazzled", "/Marked"],
    "pools": [{"name": "Grind", "current": 2, "max": 3}, {"name": "XP", "current": 50, "max": 900}],
    "tricks": [{"name": "Hotwire", "uses": {"current": 2, "max": 2}}],
    "consumables": [{"name": "Hot Patch", "count": 3}],
    "further_stats": [{"name": "Credits", "value": 1_200}],
}


@pytest.fixture
def form(printed):
    return lambda *sheets, **options: (
        printed(*sheets, fillable=True, **{"backup": True} | options).path
    )


def unlogged(path):
    return [each.but(log=(), chronicle=()) for each in contents_of(path)]


def forms_in(path):
    return open_file(path).forms


def warnings_of(path):
    return [text for each in forms_in(path) for text in each.outcome().receipt.warnings]


@pytest.mark.parametrize("fill", READERS)
def test_each_kind_of_cybercore_field_comes_home(form, fill):
    path = form(griffin(armour=[suit(slash=2, blunt=(1, 3))], **STOCKED))
    edits = [
        *taps("HITS", 2, 9, 15),
        *taps("Wound"),
        *taps("Quality", 6),
        *taps("Slash DR", 1, 2),
        *taps("Blunt DR", 1),
        *taps("Bother", 1, 2),
        *taps("Prone"),
        *taps("Wounded"),
        *taps("/Marked"),
        *taps("Dodge", 1, 2),
        *taps("Evade"),
        *taps("+5 AF next round"),
        *taps("Grind", 2),
        *taps("Hotwire uses"),
        *taps("Hot Patch", 1, 3),
        *typed("XP left", "75"),
        *typed("Credits", "=-1,500"),
        *notes("Met Żaneta.\nShe lies."),
    ]
    expected = griffin(
        armour=[suit(quality=5, slash=(0, 2), blunt=(2, 3))],
        hits_marked=3,
        wounds=1,
        bother=2,
        prone=True,
        wounded=True,
        conditions=["Dazzled"],
        fight={"dodges_used": 2, "evades_used": 1, "deflect_bonus_next": True},
        pools=[
            {"name": "Grind", "current": 1, "max": 3},
            {"name": "XP", "current": 75, "max": 900},
        ],
        tricks=[{"name": "Hotwire", "uses": {"current": 1, "max": 2}}],
        consumables=[{"name": "Hot Patch", "count": 1}],
        further_stats=[{"name": "Credits", "value": -1_500}],
        notes="Owes 40.\n\nMet Żaneta.\nShe lies.",
    )
    assert (unlogged(fill(path, edits)), warnings_of(path)) == ([expected], [])
    assert open_file(path).sheets[0].log.root[-1].title == "Griffin is back from the table"


@pytest.mark.parametrize("fill", READERS)
def test_each_kind_of_seven_stats_field_comes_home(form, fill):
    deep = {"severity": "deep", "note": "thigh"}
    path = form(mara(wounds=[deep, {"severity": "normal"}], stun={"level": "tie"}))
    edits = [*taps("Flesh wound", 1, 3), *taps("Normal wound"), *taps("Tied stun")]
    fill(path, [*edits, *taps("Exceptional stun"), *notes("At the ford.")])
    wounds = [deep, *[{"severity": "flesh"}] * 2]
    expected = mara(wounds=wounds, stun={"level": "exceptional"}, notes="At the ford.")
    assert (unlogged(path), warnings_of(path)) == ([expected], [])


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("clear", [False, True])
def test_an_untouched_form_changes_nothing(qapp, tmp_path, game, clear):
    @settings(max_examples=5, phases=[Phase.generate])  # a seed does not shrink
    @given(sheets(rules_of(game).model))
    def check(generated):
        export_pdf(tmp_path / "a.pdf", [generated], PrintOptions(fillable=True, clear=clear))
        [filled] = forms_in(tmp_path / "a.pdf")
        assert (filled.is_untouched, filled.outcome().sheet) == (True, filled.exported)

    check()


@pytest.mark.parametrize("fill", READERS)
def test_nor_does_one_that_was_ticked_and_unticked(form, fill):
    path = form(full := full_sheet(Game.CYBERCORE))
    assert open_file(fill(path, taps("HITS", 1, 1, 20, 20))).sheets == [full]


def test_on_clear_boxes_only_the_tracks_that_were_ticked_count(form):
    path = in_pdfium(form(vex(bother=2), clear=True), taps("HITS", 1, 2))
    assert unlogged(path) == [vex(bother=2, hits_marked=2)]


def test_a_clear_form_carries_a_sheet_that_is_as_clear(form):
    path = in_pdfium(form(vex(bother=2), clear=True, backup=False), taps("HITS", 1, 2))
    [home] = open_file(path).sheets
    assert (home.hits_marked, home.wounds, home.bother, home.suit.quality.current) == (2, 0, 0, 6)
    assert "harm" in home.left_out


@pytest.mark.parametrize(
    ("had", "text", "has"),
    [
        (1_200, "+500", 1_700),
        (1_200, "-200", 1_000),
        (1_200, "=-5", -5),
        (-5, "-5", -5),
        (9, "7", 7),
    ],
)
def test_a_sign_adjusts_a_count(form, had, text, has):
    path = form(griffin(further_stats=[{"name": "Credits", "value": had}]))
    [home] = open_file(in_pdfium(path, typed("Credits", text))).sheets
    assert home.further_stats[0].value == has


def test_a_track_too_long_for_boxes_is_a_number(form):
    long = {"modifiers": [modifier("hits", 900)]}
    path = in_pdfium(form(griffin(**long)), typed("HITS", "400"))
    assert unlogged(path) == [griffin(hits_marked=400, **long)]


def test_several_sheets_come_home_each_to_itself(form):
    path = form(vex(), mara(), vex())
    names = [name for _, _, name, _ in fields_of(path)]
    assert len(set(names)) == len(names)
    in_pdfium(path, [*taps("Prone", page=2), *notes("Hers.", page=1)])
    assert unlogged(path) == [vex(), mara(notes="Hers."), vex(prone=True)]


def test_a_roster_comes_home_for_each_member(qapp, tmp_path, capsys):
    squad, out = squad_of(tmp_path, values("griffin"), values("vex")), tmp_path / "out.pdf"
    assert main(["pdf", str(squad), "--roster", "--fillable", "--backup", "-o", str(out)]) == 0
    in_pdfium(out, [*taps("HITS", 19), *taps("Wound")])  # only Vex has a nineteenth
    assert unlogged(out) == [griffin(wounds=1), vex(hits_marked=8)]


@pytest.mark.parametrize("text", ["lots", "901", "=-1", "7.5", ""])
def test_nonsense_in_a_number_is_named_and_left_out(form, text, capsys):
    path = in_pdfium(form(griffin(**STOCKED)), [*typed("XP left", text), *taps("HITS")])
    assert unlogged(path) == [griffin(hits_marked=1, **STOCKED)]
    assert main(["show", str(path), "--json"]) == 0
    shown = capsys.readouterr()
    assert json.loads(shown.out)["hits_left"] == 14
    assert "Griffin: XP left must be a whole number from 0 to 900" in shown.err


@pytest.mark.parametrize("render", RENDERERS)
def test_it_looks_like_the_plain_page_until_it_is_ticked(printed, character, render):
    def differences(one, other):
        above_the_footer = list(zip(one, other, strict=True))[: len(one) * 94 // 100]
        return sum(abs(a - b) > 110 for a, b in above_the_footer)

    hurt = mara() if character == "mara" else vex()
    plain = render(printed(hurt).path)
    path = printed(hurt, fillable=True).path
    assert differences(render(path), plain) == 0
    assert "To update your sheet" in Pdf(path).text
    in_pdfium(path, taps("Dead"))
    assert differences(render(path), plain) > 5


def test_boxes_print_suit_a_finger_and_run_no_script(form):
    path = form(griffin())
    sides = {tooltip: box[2] - box[0] for _, tooltip, _, box in fields_of(path)}
    assert min(sides["HITS box 15"], sides["Slash DR box 1"]) > 22  # 7.8 mm
    widgets = pypdf.PdfReader(path).pages[0].annotations
    assert {widget.get_object()["/F"] for widget in widgets} == {4}
    assert b"/JS" not in path.read_bytes()


@pytest.mark.parametrize("what", [["vex.json", "--no-attach"], ["--blank"]])
def test_a_form_with_no_sheet_inside_ticks_and_says_so(qapp, tmp_path, monkeypatch, capsys, what):
    monkeypatch.chdir(written(tmp_path, "vex").parent)
    assert main(["pdf", *what, "--fillable", "-o", "out.pdf"]) == 0
    assert "cannot read it back" in capsys.readouterr().err
    ticked = pypdf.PdfReader(in_pdfium(tmp_path / "out.pdf", taps("Dead"))).get_fields().values()
    assert next(each["/V"] for each in ticked if each["/TU"] == "Dead box 1") == "/Yes"
    with pytest.raises(StorageError, match="no character inside"):
        open_file(tmp_path / "out.pdf")


def test_a_plain_pdf_does_not_load_pypdf(tmp_path):
    words = "pdf", written(tmp_path, "vex"), "-o", tmp_path / "out.pdf"
    imports = command(*words, PYTHONPROFILEIMPORTTIME="1").stderr
    assert ("printing.pdf" in imports, "pypdf" in imports) == (True, False)


class TestAfterAnotherProgram:
    @pytest.fixture
    def ticked(self, form):
        return in_pdfium(form(vex()), taps("Prone"))

    @staticmethod
    def rewritten(path, change):
        change(writer := pypdf.PdfWriter(clone_from=path))
        writer.write(path)
        return path

    def test_a_flattened_form_says_so_and_gives_the_sheet(self, ticked):
        with pypdfium2.PdfDocument(ticked.read_bytes()) as document:
            document.init_forms()
            document[0].flatten()
            document.save(ticked)
        assert open_file(ticked).sheets == [vex()]
        assert "has been flattened" in warnings_of(ticked)[0]

    @needs("gs")
    @pytest.mark.parametrize("fillable", [False, True])
    def test_the_sheets_survive_ghostscript(self, printed, tmp_path, fillable):
        path, out = printed(vex(), mara(), fillable=fillable, backup=True).path, tmp_path / "gs.pdf"
        run("gs", "-q", "-o", out, "-sDEVICE=pdfwrite", path)
        assert open_file(out).sheets == [vex(), mara()]
        assert ["flattened" in each for each in warnings_of(out)] == [True, True] * fillable

    @pytest.mark.parametrize("kind", ["/Ink", "/FreeText", "/Text", "/Stamp", "/Link"])
    def test_what_is_drawn_on_it_is_named(self, ticked, kind):
        mark = {"/Type": "/Annot", "/Subtype": kind, "/Rect": [9, 9, 99, 99]}
        opened = open_file(self.rewritten(ticked, lambda writer: writer.add_annotation(0, mark)))
        said = ["written on page 1 cannot be read" in each for each in opened.unread]
        assert (said, opened.sheets[0].prone) == ([True] * (kind != "/Link"), True)

    @pytest.mark.parametrize("other", [griffin(), vex()], ids=["another", "a twin"])
    @pytest.mark.parametrize(
        "joiner", [pytest.param(each, marks=needs(each)) for each in ("pdfunite", "qpdf")]
    )
    def test_a_form_that_is_joined_to_it_is_named(self, ticked, form, tmp_path, joiner, other):
        first, out = ticked.rename(tmp_path / "first.pdf"), tmp_path / "joined.pdf"
        second = in_pdfium(form(other), taps("Bother"))
        pages = ("--pages", first, second, "--") if joiner == "qpdf" else (second,)
        run(joiner, first, *pages, out)
        opened = open_file(out)
        assert (opened.sheets[0].prone, opened.sheets[0].bother) == (True, vex().bother)
        assert ["is on page 2 cannot be read" in each for each in opened.unread] == [True]

    @needs("pdfunite")
    def test_so_is_a_plain_sheet(self, printed, tmp_path):
        long = printed(vex(notes="Words.\n" * 99)).path.rename(tmp_path / "long.pdf")
        run("pdfunite", long, printed(griffin()).path, out := tmp_path / "joined.pdf")
        assert (open_file(long).unread, len(open_file(out).unread)) == ([], 1)

    def test_a_returned_form_is_not_exported_over(self, qapp, tmp_path):
        words = ["pdf", str(squad_of(tmp_path, values("vex"))), "--each", "--fillable", "-o"]
        assert main([*words, str(tmp_path)]) == main([*words, str(tmp_path)]) == 0
        ticked = in_pdfium(tmp_path / "Vex.pdf", taps("Prone")).read_bytes()
        assert (main([*words, str(tmp_path)]), (tmp_path / "Vex.pdf").read_bytes()) == (1, ticked)

    def test_a_lost_attachment_is_named(self, ticked):
        self.rewritten(ticked, lambda writer: writer.root_object.pop("/Names"))
        with pytest.raises(StorageError, match="lost the attachment"):
            open_file(ticked)

    def test_a_password_is_named(self, ticked):
        self.rewritten(ticked, lambda writer: writer.encrypt("secret", algorithm="RC4-128"))
        with pytest.raises(StorageError, match="is an encrypted PDF"):
            open_file(ticked)

    def test_a_cut_in_what_the_reader_appended_is_not_taken_for_no_ticks(self, ticked):
        data = ticked.read_bytes()
        ticked.write_bytes(data[: data.index(b"%%EOF") + 200])
        with pytest.raises(StorageError, match="cut short"):
            open_file(ticked)

    def test_a_track_that_has_lost_boxes_is_named_and_left_out(self, ticked):
        def drop_a_hit(writer):
            boxes = writer.pages[0].annotations
            boxes[:] = [each for each in boxes if each.get_object()["/TU"] != "HITS box 1"]

        assert unlogged(self.rewritten(ticked, drop_a_hit)) == [vex(prone=True)]
        assert "Some of the HITS boxes are missing" in warnings_of(ticked)[0]
