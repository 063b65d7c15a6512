import base64
import re
import struct
import zlib
from threading import Event

import pytest

from cybersheet.printing.drawing.portrait import Picture, portrait_image
from cybersheet.storage.files.errors import StorageError
from cybersheet.ui.documents.portraits import import_portrait
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.parts.pages.portrait import PortraitButton
from tests import pictures
from tests.characters import written
from tests.printing.extremes import picture, portrait
from tests.squads import written_squad
from tests.ui.progress import watching_progress

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_phones_photo_is_scaled_down_and_turned_upright(tmp_path):
    orientation = struct.pack(">HHIHH", 0x0112, 3, 1, 6, 0)  # a quarter turn
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 1) + orientation + bytes(4)
    jpeg = picture(2000, 1000, "jpeg")
    path = tmp_path / "photo.jpg"
    path.write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    assert portrait_image(import_portrait(path)).size().toTuple() == (256, 512)


@pytest.fixture
def decoding(monkeypatch):
    """No picture is decoded until it is set. It counts those that were begun."""
    allowed, decode = Event(), Picture.decode
    allowed.count = 0

    def held_up(self):
        allowed.count += 1
        allowed.wait(5)
        return decode(self)

    portrait_image.cache_clear()
    monkeypatch.setattr(Picture, "decode", held_up)
    yield allowed
    allowed.set()


def is_teal(button):
    return button.grab().toImage().pixelColor(button.width() // 2, 8).name() == "#008080"


def test_a_portrait_is_decoded_once_for_all_its_views(start, tmp_path, decoding):
    decoding.set()
    player = start(written(tmp_path, "vex", portrait=portrait(60, 60)))
    player.press("Alt+3")
    assert all(is_teal(player.find("Choose a portrait", nth)) for nth in (0, 1))
    assert portrait_image(player.sheet.portrait).width() == 60  # as it is printed
    assert (decoding.count, "damaged" in player.text) == (1, False)


def test_a_portrait_that_is_removed_comes_back_with_undo(start, tmp_path):
    player = start(written(tmp_path, "vex", portrait=portrait(60, 60)))
    player.press("Alt+3")
    player.click("Remove portrait")
    assert not is_teal(player.find("Choose a portrait"))
    player.press("Ctrl+Z")
    assert is_teal(player.find("Choose a portrait"))


def test_a_board_decodes_only_the_portraits_in_view(start, tmp_path, decoding):
    decoding.set()
    members = {f"m{n}": {"portrait": portrait(60 + n, 60)} for n in range(30)}
    player = start(written_squad(tmp_path, members))
    assert is_teal(player.widgets(PortraitButton)[0])
    assert decoding.count < 12


@pytest.mark.parametrize("cut_short", [False, True])
@pytest.mark.qt_log_ignore(".*", extend=True)
def test_a_damaged_portrait_is_told_of_once(start, tmp_path, qtbot, cut_short):
    stored = base64.b64encode(png_heading(70, 70, depth=8)).decode() if cut_short else "oops"
    player = start(written(tmp_path, "vex", portrait=stored))
    qtbot.waitUntil(lambda: "The portrait is damaged" in player.text)
    player.click("Dismiss")
    player.press("Alt+3")
    assert ("is damaged" in player.text, player.sheet.portrait.root) == (False, stored)


def test_removing_a_damaged_portrait_ends_its_alert(start, tmp_path, qtbot):
    player = start(written(tmp_path, "vex", portrait="oops"))
    qtbot.waitUntil(lambda: "is damaged" in player.text)
    player.press("Alt+3")
    player.click("Remove portrait")
    assert "is damaged" not in player.text


def test_a_slow_picture_shows_progress_and_can_be_cancelled(start, tmp_path, decoding, monkeypatch):
    (photo := tmp_path / "photo.png").write_bytes(picture(900, 600))
    monkeypatch.setattr(Questions, "files_to_open", lambda *_: [photo])
    player = start(written(tmp_path, "vex"))
    with watching_progress("Scaling the picture down…") as said:
        player.click("Choose a portrait")
    assert (said, player.document.modified) == (["Scaling the picture down…"], False)
    decoding.set()
    player.click("Choose a portrait")
    assert portrait_image(player.sheet.portrait).width() == 512


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"plain text", "is not a picture$"),
        (lambda: b"P4 9000 9000\n" + bytes(9000 * 1125), "over the limit of 64 megapixels"),
        (lambda: png_heading(7000, 7000, depth=16), "needs too much memory at 7,000 × 7,000"),
        (lambda: png_heading(70, 70, depth=16), "damaged or cut short"),
    ],
)
@pytest.mark.qt_log_ignore(".*", extend=True)
def test_a_picture_that_is_refused_is_told_why(tmp_path, content, cause):
    (path := tmp_path / "photo.png").write_bytes(content())
    with pytest.raises(StorageError, match=cause):
        import_portrait(path)


def png_heading(width, height, depth):
    """A PNG in colour with transparency, whose pixels are missing."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    heading = struct.pack(">IIBBBBB", width, height, depth, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", heading) + chunk(b"IDAT", zlib.compress(b""))


def chosen(player, path, data):
    path.write_bytes(data)
    with player.answering(path):
        player.click("Choose a portrait")
    return player.sheet.portrait and base64.b64decode(player.sheet.portrait.root)


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_picture_comes_in_upright_and_as_pixels_alone(play, tmp_path, kind):
    player, path = play(), tmp_path / f"me.{kind}"
    corners = "top left", "top right", "bottom right", "bottom left"
    for orientation, corner in enumerate(corners * 2, 1):
        data = chosen(player, path, pictures.picture(kind, orientation, "<>"[orientation % 2]))
        assert pictures.red_corner(data) == (corner, 40 if orientation <= 4 else 20)
        assert pictures.SECRET.encode() not in data


def test_a_phones_heic_is_named(play, tmp_path):
    player = play()
    (path := tmp_path / "me.heic").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" * 9)
    with player.answering(path, "OK") as asked:
        player.click("Choose a portrait")
    assert re.search("is a HEIC picture.* as a JPEG or PNG", asked[1])
