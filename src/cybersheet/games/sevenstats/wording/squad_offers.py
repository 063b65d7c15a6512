"""Naming the dice and the table rules once, for everyone at the table."""

from cybersheet.common.refusal import Refusal
from cybersheet.games.rules.steps import AskChoice, AskText, Step
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.sheet import SETTINGS, SevenStatsSheet, SevenStatsTable
from cybersheet.games.sevenstats.wording.receipts import Result, result


def choose(table: SevenStatsTable) -> Step[SevenStatsSheet]:
    """Its form opens on this table's rules."""
    asks = tuple(
        AskChoice(each.key, each.title, each.options, getattr(table, each.key))
        if each.options
        else AskText(each.key, each.title, getattr(table, each.key) or "")
        for each in sorted(SETTINGS, key=lambda each: bool(each.options))
    )
    note = (
        "These rules go to every member. Type your table’s dice, such as 1d20 or 3d6, and the app "
        "can roll them and show the odds."
    )
    return Step("Table rules", _adopt, asks=asks, note=note, symbol="rules")


def set_dice(sheet: SevenStatsSheet) -> Step[SevenStatsSheet]:
    note = (
        "The rulebook names no dice. Type your table’s, such as 1d20 or 3d6, and the app can roll "
        "them and show the odds. Leave this empty to do all the rolling yourself."
    )
    asks = (AskText("dice", "Dice", sheet.table.dice or ""),)
    return Step("Set the dice", _adopt, asks=asks, note=note, is_edit=True, symbol="rules")


def _adopt(sheet: SevenStatsSheet, dice: str, **rules: object) -> Result:
    try:
        named = str(Dice.read(dice)) if dice.strip() else None
    except ValueError as error:
        raise Refusal(f"{error}.") from None
    after = sheet.but(table=sheet.table.but(dice=named, **rules))
    does = f"plays with {after.dice}" if after.dice else "has no dice set"
    return result(sheet, after, "Table rules", does=does, routine=True)
