"""The whole screen: the round and the turn above, the fighters, and the last result below."""

import re

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from cybersheet.common.tone import Tone
from cybersheet.games.rules.players_screen import NOBODY, TURN, Screen, ShownResult
from cybersheet.ui.shell.screen.canvas import Canvas, Type
from cybersheet.ui.shell.screen.foes import draw_foes
from cybersheet.ui.shell.screen.members import draw_members
from cybersheet.ui.widgets.style.colours import mixed
from cybersheet.ui.widgets.style.painting import CENTRE, RIGHT

_LONG_SIDE, _SHORT_SIDE, _UPRIGHT = 1920, 1080, 1.1
_HEADER, _RESULT, _MARGIN, _GAP, _LEAN = 156, 152, 36, 22, 60
_DETAIL, _SECOND_LINE, _BESIDE_THE_WORDS = Type(40), 36, 188


def draw_screen(canvas: Canvas, window: QRectF, screen: Screen) -> None:
    """It is the same picture at any size. In an upright window the foes go under the members."""
    canvas.painter.fillRect(window, QColor(canvas.colours.window))
    is_upright = window.width() < _UPRIGHT * window.height()
    least_width = _SHORT_SIDE if is_upright else _LONG_SIDE * (0.85 if screen.foes else 0.7)
    least_height = 1500 if is_upright else _SHORT_SIDE
    scale = min(window.width() / least_width, window.height() / least_height)
    with canvas.scaled_into(window, scale) as whole:
        body = whole.adjusted(_MARGIN, _MARGIN, -_MARGIN, -28)
        if screen.round or screen.turn:
            _draw_header(canvas, QRectF(0, 0, whole.width(), _HEADER), screen)
            body.setTop(_HEADER + _GAP)
        if screen.result:
            lines = _in_lines(screen.result.detail, body.width() - _BESIDE_THE_WORDS)
            height = _RESULT + _SECOND_LINE * (len(lines) - 1)
            strip = QRectF(body.left(), body.bottom() - height, body.width(), height)
            _draw_result(canvas, strip, screen.result, lines)
            body.setBottom(strip.top() - _GAP)
        if screen.foes:
            foes, body = _divided(body, screen, is_upright)
            draw_foes(canvas, foes, screen)
        if screen.members:
            draw_members(canvas, body, screen)
        else:
            canvas.text(body, NOBODY, Type(48), canvas.colours.muted, CENTRE)


def _divided(body: QRectF, screen: Screen, is_upright: bool) -> tuple[QRectF, QRectF]:
    """The foes' part, and the members'."""
    if is_upright:
        height = min(body.height() * 0.4, 100 + 76 * len(screen.foes))
        return body.adjusted(0, body.height() - height, 0, 0), body.adjusted(
            0, 0, 0, -height - _GAP
        )
    width = body.width() * (0.32 if len(screen.members) <= 5 else 0.275)
    return body.adjusted(body.width() - width, 0, 0, 0), body.adjusted(0, 0, -width - _GAP, 0)


def _draw_header(canvas: Canvas, area: QRectF, screen: Screen) -> None:
    now, is_narrow = canvas.colours, area.width() < 1500
    canvas.painter.fillRect(area, QColor(now.card))
    canvas.rule(0, area.bottom() - 2, area.width(), now.border)
    x = 0.0
    if screen.round:
        x = _draw_round(canvas, screen.round, is_narrow)
    right = area.right() - 48
    if screen.next:
        width = area.width() * 0.22
        canvas.text(QRectF(right - width, 28, width, 44), "Next", Type(33), now.muted, RIGHT)
        name = QRectF(right - width, 70, width, 66)
        right -= max(80, canvas.text(name, screen.next, Type(54, bold=True), now.text, RIGHT)) + 36
    x += 36
    for member in screen.members:
        if TURN in member.badges and not is_narrow:
            canvas.portrait(QRectF(x, 18, 120, 120), member.portrait, member.name, now.accent)
            x += 148
    line = QRectF(x, 0, right - x, area.height())
    canvas.text(line, screen.turn_heading, Type(72 if is_narrow else 92, bold=True), now.text)


def _draw_round(canvas: Canvas, number: int, is_narrow: bool) -> float:
    """On a slanted band, with stripes that fade. Gives where they end."""
    now, label = canvas.colours, Type(32 if is_narrow else 48, is_display=True)
    figure = Type(96 if is_narrow else 120, bold=True)
    start = _MARGIN + 12 + label.width_of("ROUND") + 28
    end = start + figure.width_of("0" * len(str(number))) + (24 if is_narrow else 70) + _LEAN
    canvas.slant(QRectF(-_LEAN, 0, end + _LEAN, _HEADER), now.band, _LEAN)
    canvas.rule(0, _HEADER - 2, end - _LEAN, now.accent)
    for offset, width, strength in (0, 14, 1), (23, 9, 0.55), (41, 5, 0.3):
        stripe = QRectF(end - _LEAN + offset, 0, _LEAN + width, _HEADER)
        canvas.slant(stripe, mixed(now.card, now.accent, strength), _LEAN)
    canvas.text(QRectF(_MARGIN + 12, 4, start, _HEADER), "ROUND", label, now.accent)
    canvas.text(QRectF(start, 2, end - start, _HEADER), str(number), figure, now.text)
    return end + 40


def _in_lines(detail: str, width: float) -> list[str]:
    """One, or two that part between the sentences nearest its middle."""
    ends = [found.end() for found in re.finditer(r"\. ", detail)]
    if not ends or _DETAIL.width_of(detail) * 0.85 < width:
        return [detail]
    end = min(ends, key=lambda each: abs(each - len(detail) / 2))
    return [detail[:end], detail[end:]]


def _draw_result(canvas: Canvas, area: QRectF, result: ShownResult, lines: list[str]) -> None:
    now = canvas.colours
    tone = now.outline if result.tone is Tone.PLAIN else now.of(result.tone)
    ink = now.text if result.tone is Tone.PLAIN else tone
    canvas.plate(area, now.tint(tone, 0.8), tone, weight=3)
    badge = QRectF(area.left() + 24, area.center().y() - 52, 104, 104)
    canvas.plate(badge, mixed(now.window, tone, now.tint_strength), now.tint(tone, 2), cut=18)
    canvas.icon(result.symbol, badge.center(), 64, ink)
    x, right = badge.right() + 28, area.right() - 32
    first = QRectF(x, area.top() + (14 if result.detail else 40), right - x, 72)
    second = QRectF(x, area.top() + 86, right - x, 50)
    corner = first.adjusted(first.width() * 0.66, 0, 0, 0)
    label, small = "Last result", Type(33)
    taken = canvas.text(corner, result.roll, Type(54, bold=True), now.text, RIGHT)
    if not result.roll:
        taken = canvas.text(corner, label, small, now.muted, RIGHT)
    elif result.detail and _DETAIL.width_of(result.detail + label) < second.width():
        canvas.text(second, label, small, now.muted, RIGHT)
    first.setRight(right - taken - 32)
    kind = Type(58, bold=True).fitting("".join(result.headline), first.width())
    for text, colour in zip(result.headline, (now.text, ink, now.text), strict=True):
        gap = kind.width_of("a a") - kind.width_of("aa")
        first.setLeft(first.left() + gap * text.startswith(" "))
        taken = canvas.text(first, text.strip(), kind, colour) if first.width() > 0 else 0
        first.setLeft(first.left() + taken + gap * text.endswith(" "))
    kind = _DETAIL._replace(size=35) if lines[1:] else _DETAIL
    kind = kind.fitting(max(lines, key=kind.width_of), second.width())
    for place, line in enumerate(lines):
        canvas.text(second.translated(0, place * 42 - 3 * len(lines[1:])), line, kind, now.text)
