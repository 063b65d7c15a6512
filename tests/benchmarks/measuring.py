import base64
import random
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QImage

from tests.characters import sheet

PAIRS = 15  # of whole processes
ENTRY = {
    "time": "2026-01-01T20:00:00+00:00",
    "title": "Grazed",
    "lines": ["30 + DF 16 − Bother 1 × 5 = 41 against TL 60", *["Slash DR 2 → 0 · worn down"] * 6],
}


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None = None

    @property
    def met(self):
        return self.limit is None or self.value <= self.limit

    def __str__(self):
        verdict = "" if self.limit is None else f"limit {self.limit}{'' if self.met else '  MISS'}"
        return f"{self.name:62}{self.value:8.2f} {self.unit:4}{verdict}"


def timings(action, times):
    """In milliseconds."""
    found = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        found.append((time.perf_counter() - start) * 1000)
    return found


def timed(name, action, limit, times=21):
    return Figure(name, median(timings(action, times)), "ms", limit)


def veteran(character):
    """With 2,000 log entries, and a portrait of noise: the largest that the app would store."""
    pixels, buffer = random.Random(1).randbytes(512 * 512 * 4), QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImage(pixels, 512, 512, QImage.Format.Format_ARGB32).save(buffer, "png")
    portrait = base64.b64encode(buffer.data().data()).decode()
    log = [ENTRY | {"round": number} for number in range(2_000)]
    return sheet(character, log=log, portrait=portrait)


def memory(key):
    """In MiB: VmRSS is now, and VmHWM the peak."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(key)) / 1024
