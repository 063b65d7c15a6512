"""The members' cards, in whichever grid shows them largest."""

from itertools import product
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF

from cybersheet.games.rules.players_screen import NO_WOUNDS, TURN, Screen, ShownMember, ShownTrack
from cybersheet.ui.shell.screen.canvas import Canvas, Type, badges_width
from cybersheet.ui.widgets.style.painting import RIGHT, cut_corners

_HEIGHT, _NARROWEST, _WIDE, _GAP, _LARGEST, _TALLEST = 164, 640, 1100, 14, 1.45, 1.25
_IN_A_GROUP, _GROUP_GAP, _MOST_BOXES, _NARROWEST_CROSSED = 5, 0.3, 60, 15


def draw_members(canvas: Canvas, area: QRectF, screen: Screen) -> None:
    members, is_alone = screen.members, not screen.foes

    def scale_in(columns: int) -> float:
        rows = ceil(len(members) / columns)
        across = (area.width() + _GAP) / columns - _GAP
        down = (area.height() + _GAP) / rows - _GAP
        return min(_LARGEST, across / _NARROWEST, down / _HEIGHT)

    # One column reads best, so it is kept unless another is clearly larger.
    columns = max(range(1, len(members) + 1), key=lambda n: scale_in(n) * (1.25 if n == 1 else 1))
    scale, width = scale_in(columns), (area.width() + _GAP) / columns - _GAP
    rows = ceil(len(members) / columns)
    step = min((area.height() + _GAP) / rows, _HEIGHT * scale * _TALLEST + _GAP)
    top = area.center().y() - (rows * step - _GAP) / 2 if is_alone else area.top()
    for place, member in enumerate(members):
        column, row = divmod(place, rows)
        cell = QRectF(area.left() + column * (width + _GAP), top + row * step, width, step - _GAP)
        with canvas.scaled_into(cell, scale) as card:
            spare = (card.height() - _HEIGHT) / 2
            canvas.painter.translate(0, spare)
            _draw_ground(canvas, card.translated(0, -spare), member)
            inside = card.adjusted(164, 0, -26, 0)
            (_draw_wide if card.width() >= _WIDE else _draw_narrow)(canvas, inside, member)


def _draw_ground(canvas: Canvas, card: QRectF, member: ShownMember) -> None:
    now = canvas.colours
    tone = now.bad if member.has_fallen else now.accent if TURN in member.badges else None
    fill = now.tint(tone, 0.85) if tone else now.card
    canvas.plate(card, fill, tone or now.border, weight=4 if tone else 2)
    canvas.portrait(QRectF(22, 22, 120, 120), member.portrait, member.name, tone)


def _draw_wide(canvas: Canvas, area: QRectF, member: ShownMember) -> None:
    """Two lines, with the figure and the Wounds in a column of their own."""
    now, (label, value, out_of) = canvas.colours, member.figure
    x, middle = area.left(), area.right() - (250 if out_of else 110)
    room = middle - 150 - x
    name = QRectF(x, 14, room * (0.55 if member.badges else 1), 72)
    after = x + canvas.text(name, member.name, Type(54, bold=True), now.text) + 24
    canvas.badges(QRectF(after, 26, x + room - after, 50), member.badges)
    top, bottom = (QRectF(middle - 150, y, 138, 44) for y in (36, 100))
    if not member.wounds:
        top.translate(0, 30)
    canvas.text(top, label, Type(33), now.muted, RIGHT)
    figure = QRectF(middle, top.y() - 37, 130, 90)
    after = middle + canvas.text(figure, value, Type(76, bold=True), _figure_ink(canvas, member))
    canvas.text(QRectF(after + 14, top.y(), 120, 44), out_of, Type(33), now.muted)
    _draw_harm(canvas, QRectF(x, 106, room - 10, 32), member)
    if wounds := member.wounds:
        canvas.text(bottom, wounds.label, Type(33), now.bad if wounds.marked else now.muted, RIGHT)
        _draw_track(canvas, QRectF(middle, 106, 250, 32), wounds, now.bad)


def _draw_narrow(canvas: Canvas, area: QRectF, member: ShownMember) -> None:
    """Three lines: the name and the figure, the state and the Wounds, and the harm."""
    now, (label, value, out_of) = canvas.colours, member.figure
    x, right, small = area.left() - 4, area.right(), Type(23)
    edge = right - small.width_of(label)
    for line, text in enumerate((out_of, label) if out_of else ("", label)):
        canvas.text(QRectF(edge, 15 + 25 * line, right - edge + 2, 26), text, small, now.muted)
    figure, ink = QRectF(edge - 140, 8, 130, 66), _figure_ink(canvas, member)
    edge -= canvas.text(figure, value, Type(62, bold=True), ink, RIGHT) + 26
    canvas.text(QRectF(x, 8, edge - x, 64), member.name, Type(50, bold=True), now.text)
    edge = right
    if wounds := member.wounds:
        text, kind = f"{wounds.label} {wounds.marked}/{wounds.length}", Type(26, wounds.marked > 0)
        ink = now.bad if wounds.marked else now.muted
        edge -= canvas.text(QRectF(right - 180, 73, 180, 40), text, kind, ink, RIGHT) + 8
    if not isinstance(member.harm, ShownTrack):
        together = (*member.badges, *member.harm)
        if badges_width(together, 42) < right - x:  # on one larger line
            both = QRectF(x - 2, 88, right - x, 50)
            canvas.badges(both, together)
            canvas.text(both, NO_WOUNDS * (not together), Type(32), now.muted)
            return
    canvas.badges(QRectF(x - 2, 73, edge - x, 40), member.badges)
    _draw_harm(canvas, QRectF(x, 121, right - x, 27), member)


def _figure_ink(canvas: Canvas, member: ShownMember) -> str:
    return canvas.colours.bad if member.has_fallen else canvas.colours.text


def _draw_harm(canvas: Canvas, area: QRectF, member: ShownMember) -> None:
    if isinstance(member.harm, ShownTrack):
        _draw_track(canvas, area, member.harm, canvas.colours.warn)
    elif member.harm:
        grown = area.height() / 6
        canvas.badges(area.adjusted(-2, -grown, 0, grown), member.harm)
    else:
        canvas.text(area, NO_WOUNDS, Type(area.height()), canvas.colours.muted)


def _draw_track(canvas: Canvas, area: QRectF, track: ShownTrack, ink: str) -> None:
    """Boxes in fives, as wide as there is room for. A very long one is a bar."""
    now, height = canvas.colours, area.height()
    if track.length > _MOST_BOXES:
        canvas.plate(area, now.field, now.outline, cut=8)
        share = min(1, track.marked / track.length)
        canvas.plate(area.adjusted(0, 0, -area.width() * (1 - share), 0), ink, None, cut=8)
        return
    count = max(1, track.length)
    pitch = min(height + 3, area.width() / (count + _GROUP_GAP * ((count - 1) // _IN_A_GROUP)))
    box, weight = QRectF(area.left(), area.top(), pitch - 3, height), min(2.5, pitch / 8)
    inner = box.adjusted(weight / 2, weight / 2, -weight / 2, -weight / 2)
    outline, painter = QPolygonF(cut_corners(inner, box.width() / 4)), canvas.painter
    shifts = [pitch * (n + _GROUP_GAP * (n // _IN_A_GROUP)) for n in range(track.length)]
    marked, clear = shifts[: track.marked], shifts[track.marked :]
    for run, fill, edge in (marked, ink, ink), (clear, now.field, now.outline):
        painter.setPen(QPen(QColor(edge), weight))
        painter.setBrush(QColor(fill))
        for shift in run:
            painter.drawConvexPolygon(outline.translated(shift, 0))
    if box.width() >= _NARROWEST_CROSSED:
        _draw_crosses(canvas, [box.center() + QPointF(x, 0) for x in marked], box.width() * 0.19)


def _draw_crosses(canvas: Canvas, centres: list[QPointF], reach: float) -> None:
    pen = QPen(QColor(canvas.colours.on_tone), reach / 2)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    canvas.painter.setPen(pen)
    for centre, arm in product(centres, (QPointF(reach, reach), QPointF(reach, -reach))):
        canvas.painter.drawLine(centre - arm, centre + arm)
