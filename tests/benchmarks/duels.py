from functools import partial

from cybersheet.games.sevenstats.model import dice
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.odds.exchange import exchange_odds
from cybersheet.games.sevenstats.rules import duel
from tests.benchmarks.measuring import timed
from tests.characters import mara


def odds_of_each_defence(named):
    """With nothing remembered from an earlier call."""
    dice._sum_of.cache_clear()
    dice._gap.cache_clear()
    sheet = mara()
    attacker = duel.attacking(sheet, None, "sword", None)
    return [exchange_odds(named, attacker, duel.defending(sheet, guard)) for guard in Guard]


def figures(_home):
    first = partial(odds_of_each_defence, dice.Dice.read("3d6"))
    yield timed("Odds of a duel: the first, which loads icepool", first, None, times=1)
    for text, limit in ("3d6", 100), ("1d20", 100), ("20d20", None):
        action = partial(odds_of_each_defence, dice.Dice.read(text))
        yield timed(f"Odds of a duel: three defences, {text}", action, limit)
