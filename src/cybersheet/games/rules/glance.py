"""A character, a squad or a pack in a few words, for a list of sheets."""

from typing import NamedTuple

from cybersheet.common.tone import Tone
from cybersheet.common.words import plural
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.squad import Squad


class Glance(NamedTuple):
    about: str  # who they are
    health: str
    state: str
    tone: Tone  # of the state
    standing: str = ""  # beside the game's name, such as a Rank


def squad_glance(squad: Squad) -> Glance:
    """From its own file alone, so it says nothing of how the members stand."""
    foes = sum(member.is_foe for member in squad.members)
    about = plural(len(squad.members) - foes, "member") + f", {plural(foes, 'foe')}" * bool(foes)
    return Glance(about, "", f"Round {squad.own_round}" if squad.own_round else "", Tone.WARN)


def pack_glance(pack: Pack) -> Glance:
    return Glance(pack.size_in_words, "", "", Tone.PLAIN)
