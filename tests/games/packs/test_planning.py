from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.packs.planning import SUITS_OF_A_CLASS, pack_options
from tests.characters import griffin
from tests.packs import pack_of

BURN = [Attack(tl=60, hits=3, type="thermal")]


def test_the_most_promising_come_first_and_what_cannot_help_is_not_tried():
    suits = "Name,Class,Thermal,Slash\n" + "".join(
        f"Coat {n},Light,{n},{9 - n}\n" for n in range(9)
    )
    things = "Name,Effects\nSink,DR +9 against Thermal\nMail,DR +9 against Slash\nRope,\nFan,DF +1"
    options, untried = pack_options(griffin(), [pack_of(suits=suits, equipment=things)], BURN)
    assert [each.name for each in options] == [
        "Sink",
        "Coat 8",
        "Coat 7",
        "Coat 6",
        "Coat 5",
        "Fan",
    ]
    assert untried == 9 - SUITS_OF_A_CLASS
    wearing = options[1].take(griffin()).sheet
    assert (wearing.suit.name, len(wearing.armour), bool(wearing.suit.from_pack)) == (
        "Coat 8",
        2,
        True,
    )
    assert "Coat 8" not in [o.name for o in pack_options(wearing, [pack_of(suits=suits)], BURN)[0]]
