"""The foes' panel: each one's name, and its health in words."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from cybersheet.common.tone import Tone
from cybersheet.games.rules.players_screen import Screen, ShownFoe
from cybersheet.ui.shell.screen.canvas import Canvas, Type, badge_width
from cybersheet.ui.widgets.style.painting import RIGHT

_HEADING, _SIDE = 92, 30
_TALLEST_ROW, _LOWEST_ROW = 118, 52
_LOWEST_CELL, _NARROWEST_CELL = 58, 215  # in a crowd, where the health goes under the name


def draw_foes(canvas: Canvas, area: QRectF, screen: Screen) -> None:
    now, foes = canvas.colours, screen.foes
    canvas.plate(area, now.card, now.border)
    heading = QRectF(area.left() + _SIDE, area.top(), area.width() - 2 * _SIDE, _HEADING)
    canvas.icon("foes", QPointF(heading.left() + 20, heading.center().y()), 42, now.accent)
    canvas.text(heading.adjusted(56, 0, 0, 0), "FOES", Type(40, is_display=True), now.text)
    canvas.text(heading.adjusted(180, 0, 0, 0), screen.standing, Type(32), now.muted, RIGHT)
    body = QRectF(heading.left(), heading.bottom(), heading.width(), area.height() - _HEADING - 8)
    height = min(_TALLEST_ROW, body.height() / len(foes))
    if height < _LOWEST_ROW:
        _draw_crowd(canvas, body, foes)
        return
    for place, foe in enumerate(foes):
        _draw_row(
            canvas, QRectF(body.left(), body.top() + place * height, body.width(), height), foe
        )


def _draw_row(canvas: Canvas, row: QRectF, foe: ShownFoe) -> None:
    _draw_ground(canvas, row, foe)
    badge, height = foe.health.value, min(54, row.height() * 0.72)
    width = badge_width(badge, height)
    canvas.badge(
        QRectF(row.right() - width, row.center().y() - height / 2 + 1, width, height), badge
    )
    _draw_name(canvas, row.adjusted(0, 0, -width - 10, 0), foe, min(44, row.height() * 0.64))


def _draw_crowd(canvas: Canvas, body: QRectF, foes: Sequence[ShownFoe]) -> None:
    """Where even this has no room for all, those who are still fighting come first."""
    now = canvas.colours
    columns = max(1, int(body.width() // _NARROWEST_CELL))
    rows = max(1, min(ceil(len(foes) / columns), int(body.height() // _LOWEST_CELL)))
    shown = list(foes)
    if len(foes) > rows * columns:
        shown = sorted(foes, key=lambda foe: (not foe.has_turn, not foe.is_standing))
        shown = shown[: rows * columns - 1]
    width, height = (body.width() + 24) / columns, min(_TALLEST_ROW, body.height() / rows)

    def cell(place: int) -> QRectF:
        column, row = divmod(place, rows)
        return QRectF(body.left() + column * width, body.top() + row * height, width - 24, height)

    size = min(36, height * 0.46)
    for place, foe in enumerate(shown):
        _draw_ground(canvas, area := cell(place), foe)
        name = QRectF(area.left(), area.center().y() - size, area.width(), size * 1.15)
        _draw_name(canvas, name, foe, size)
        badge = foe.health.value
        kind, ink = Type(size * 0.82, bold=badge.tone is not Tone.PLAIN), now.of(badge.tone)
        canvas.text(name.translated(0, size * 0.98), badge.text, kind, ink)
    if rest := len(foes) - len(shown):
        canvas.rule((last := cell(len(shown))).left(), last.top(), last.width(), now.border)
        canvas.text(last, f"and {rest} more", Type(size), now.muted)


def _draw_ground(canvas: Canvas, area: QRectF, foe: ShownFoe) -> None:
    now = canvas.colours
    if foe.has_turn:
        canvas.plate(area.adjusted(-14, 1, 10, 1), now.tint(now.accent), now.accent, 12, 3)
    else:
        canvas.rule(area.left(), area.top(), area.width(), now.border)


def _draw_name(canvas: Canvas, area: QRectF, foe: ShownFoe, size: float) -> None:
    kind = Type(size, bold=True, is_struck=not foe.is_standing)
    now = canvas.colours
    canvas.text(area, foe.name, kind, now.text if foe.is_standing else now.muted)
