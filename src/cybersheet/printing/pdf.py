"""Exporting sheets as a PDF that carries them inside."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter

from cybersheet import __version__
from cybersheet.common.progress import counted
from cybersheet.games.model.sheet import Character
from cybersheet.printing.drawing.portrait import to_hand_over
from cybersheet.printing.options import Lineup, PrintOptions
from cybersheet.printing.pages import Drawn, PrintError, draw_sheets, page_size
from cybersheet.storage.files.disk import (
    LARGEST_FILE,
    LARGEST_PDF,
    Writing,
    same_file,
    write_safely,
)
from cybersheet.storage.files.errors import BadContent, StorageError
from cybersheet.storage.files.file_names import free_name
from cybersheet.storage.pdf.attachments import attachment_name
from cybersheet.storage.sheets.sheet_format import encode

_Render = Callable[[], tuple[bytes, list[str]]]  # gives a PDF, and warnings


def export_pdf(
    path: Path,
    sheets: Sequence[Character],
    options: PrintOptions,
    sources: Iterable[Path] = (),
    lineup: Lineup | None = None,
) -> list[str]:
    """Returns warnings. `sources` are the sheets' own files, which it refuses to replace."""
    return _write(path, sources, lambda: render_pdf(sheets, options, lineup))


def export_each(
    folder: Path,
    sheets: Sequence[Character],
    options: PrintOptions,
    sources: Iterable[Path],
    lineup: Lineup,
) -> list[str]:
    """A PDF for each member, at `member_files`: all of them, or none."""
    members = list(zip(member_files(folder, lineup), sheets, lineup.labels, strict=True))
    warnings, sources = [], list(sources)
    with Writing() as writing:
        for path, sheet, label in counted("Exporting member", members):
            alone = Lineup(lineup.squad.but(name=label), [label])
            data, doubts = _rendered(path, sources, partial(render_pdf, [sheet], options, alone))
            writing.add(path, data, make_folder=True)
            warnings += doubts
        writing.commit()
    return warnings


def member_files(folder: Path, lineup: Lineup) -> list[Path]:
    names: list[str] = []
    for label in lineup.labels:
        names.append(free_name(label, ".pdf", names))
    return [folder / name for name in names]


def print_to_file(
    path: Path, layout: QPageLayout, draw: Callable[[QPdfWriter], Drawn], sources: Iterable[Path]
) -> None:
    """Just the pages, as a printer would get them."""

    def render() -> tuple[bytes, list[str]]:
        writer, buffer = _writer(layout.pageSize())
        writer.setPageOrientation(layout.orientation())
        warnings = draw(writer).warnings
        return bytes(buffer.data().data()), warnings

    _write(path, sources, render)


def render_pdf(
    sheets: Sequence[Character], options: PrintOptions, lineup: Lineup | None = None
) -> tuple[bytes, list[str]]:
    writer, buffer = _writer(page_size(options.paper))
    titles = (f"Blank {s.game.label} sheet" if options.blank else s.title for s in sheets)
    writer.setTitle(lineup.squad.title if lineup else ", ".join(titles))
    on_roster = bool(lineup and lineup.as_roster)
    files = [_carried(sheet, options, on_roster) for sheet in counted("Preparing sheet", sheets)]
    attached = {attachment_name(number): file for number, file in enumerate(files, 1) if file}
    _check_size("what the PDF carries", sum(map(len, attached.values())), LARGEST_FILE)
    for name, file in attached.items():
        # With no MIME type: Ghostscript rewrites its slash so that the file no longer parses.
        writer.addFileAttachment(name, QByteArray(file))
    warnings, blanks = draw_sheets(writer, sheets, options, lineup)
    data = _with_ascii_names(bytes(buffer.data().data()), attached)
    if options.fillable:
        from cybersheet.printing.form_fields import with_fields

        data = with_fields(data, blanks, files)
    if attached:
        _check_size("the PDF", len(data), LARGEST_PDF)
    return data, warnings


def _check_size(what: str, size: int, limit: int) -> None:
    if size > limit:
        raise PrintError(
            f"{what} is larger than the limit of {limit // 1024**2} MB for opening again; "
            "export fewer sheets, or attach none"
        )


def _write(path: Path, sources: Iterable[Path], render: _Render) -> list[str]:
    data, warnings = _rendered(path, sources, render)
    write_safely(path, data)
    return warnings


def _rendered(path: Path, sources: Iterable[Path], render: _Render) -> tuple[bytes, list[str]]:
    if path.suffix.lower() == ".json" or any(same_file(path, source) for source in sources):
        raise StorageError(path, "an export never replaces a sheet; choose another name")
    try:
        return render()
    except (PrintError, BadContent) as error:
        raise StorageError(path, str(error)) from None


def _writer(size: QPageSize) -> tuple[QPdfWriter, QBuffer]:
    """Into memory, because QPdfWriter reports success on a full disk."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(size)
    writer.setPageMargins(QMarginsF())
    writer.setCreator(f"Cybersheet {__version__}")
    return writer, buffer


def _carried(sheet: Character, options: PrintOptions, on_roster: bool) -> bytes:
    if not options.carries_sheets:
        return b""
    if not options.backup:
        sheet = options.shown(sheet, on_roster=on_roster)
    return encode(sheet.but(portrait=to_hand_over(sheet.portrait)))


def _with_ascii_names(pdf: bytes, names: Iterable[str]) -> bytes:
    """Qt writes an attachment's name in UTF-16, which Ghostscript garbles."""
    for name in names:
        wide = b"(\xfe\xff" + name.encode("utf-16-be") + b")"
        pdf = pdf.replace(wide, f"({name})".encode().ljust(len(wide)))  # no offset may move
    return pdf
