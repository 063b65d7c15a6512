"""The colours of the dark and the light theme."""

from typing import NamedTuple

from cybersheet.common.tone import Tone


class Colours(NamedTuple):
    window: str
    card: str
    field: str
    button: str
    border: str
    outline: str
    text: str
    muted: str
    accent: str
    on_tone: str  # text on the accent or on a tone
    good: str
    warn: str
    bad: str

    def of(self, tone: Tone) -> str:
        named = {Tone.BEST: self.accent, Tone.GOOD: self.good, Tone.WARN: self.warn}
        return self.bad if tone is Tone.BAD else named.get(tone, self.muted)


DARK = Colours(
    window="#12151c",
    card="#1b212b",
    field="#0e1116",
    button="#2b3442",
    border="#323c4b",
    outline="#6b778a",
    text="#e4e9f1",
    muted="#9ba7b8",
    accent="#3cc8d8",
    on_tone="#0e1116",
    good="#58d68d",
    warn="#f2a63b",
    bad="#fa7480",
)
LIGHT = Colours(
    window="#eceff4",
    card="#ffffff",
    field="#f7f9fb",
    button="#dde3eb",
    border="#c6ced9",
    outline="#7b8696",
    text="#161b24",
    muted="#525d6e",
    accent="#066876",
    on_tone="#ffffff",
    good="#166b3b",
    warn="#8a4f00",
    bad="#b3212f",
)
