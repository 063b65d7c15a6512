"""Short ways to hurt a character, and to press what their sheet then offers."""

from cybersheet.games.rules.steps import AskDie
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Exchange, Scores
from cybersheet.games.sevenstats.rules import combat
from cybersheet.games.sevenstats.wording import offers
from tests.characters import mara

# What every roll of these dice comes to hardly matters beside their 90.
HIGH_DICE, LOW_DICE = "1d2+90", "1d2-90"
TIED, LOST, OUT = ({"stun": {"level": level}} for level in ("tie", "normal", "exceptional"))
STUNNED = {"stun": {"level": "special", "score": 11}}


def unhurt(**keys):
    return mara(**{"wounds": [], **keys})


def holding(kind, **keys):
    return mara(weapons=[{"name": "Arm", "kind": kind, "in_hand": True}], **keys)


def struck(sheet=None, attack=1, stun=-20, wound=-20, scores=(11, 12), **options):
    exchange = Exchange(attack, stun, wound)
    return combat.defend(sheet or unhurt(), Guard.PARRY, exchange, Scores(*scores), **options)


def hit(*arguments, **options):
    return struck(*arguments, **options).sheet


def prompts(sheet):
    return *offers.owed(sheet), *offers.state_prompts(sheet), *offers.wounds(sheet)


def offered(sheet, title, label, nth=0):
    prompt = [prompt for prompt in prompts(sheet) if prompt.title == title][nth]
    [step] = (step for step in prompt.steps if step.label == label)
    return step


def taken(sheet, step, **answers):
    """Whatever is not answered stays as the form opens."""
    starts = {ask.key: ask.start for ask in step.asks if not isinstance(ask, AskDie)}
    outcome = step.take(sheet, **starts | answers)
    assert outcome.source is sheet
    assert outcome.receipt.title, "Undo would have no name for it"
    return outcome


def press(sheet, title, label, nth=0, **answers):
    return taken(sheet, offered(sheet, title, label, nth), **answers)


def answer(*arguments, **answers):
    return press(*arguments, **answers).sheet


def owed(sheet):
    """Each with the figure that it is against, or else its last word."""
    return [(x.title, x.detail.removesuffix(" + dice").split()[-1]) for x in offers.owed(sheet)]
