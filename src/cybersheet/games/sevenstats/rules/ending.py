"""Closing a story. The book has no endings, so it takes only an epitaph, and changes no figure."""

from cybersheet.common.refusal import Refusal
from cybersheet.games.chronicle.life import ABOUT_AN_ENDING
from cybersheet.games.rules.steps import AskText, Step
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.wording.receipts import Result, result


def ending_step(sheet: SevenStatsSheet) -> Step[SevenStatsSheet]:
    asks = (AskText("epitaph", "Epitaph", sheet.epitaph),)
    return Step("Ending", give_epitaph, asks=asks, note=ABOUT_AN_ENDING, symbol="ending")


def give_epitaph(sheet: SevenStatsSheet, epitaph: str) -> Result:
    after = sheet.but(epitaph=epitaph.strip())
    if after == sheet:
        raise Refusal(
            "Write another epitaph, or clear it." if sheet.epitaph else "Write an epitaph."
        )
    if not after.epitaph:
        return result(sheet, after, "Clear the ending", does="has no ending yet")
    return result(sheet, after, "Epitaph", effects=[after.epitaph])
