"""What Cybercore gives a correction: its prompts, and how everyone stands."""

from collections import Counter
from collections.abc import Iterator, Mapping

from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas.state import State
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.model.words import dr_label
from cybersheet.games.cybercore.rules import recovery
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.cybercore.wording.state_words import coma_clock_explained
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.log import fight_clock
from cybersheet.games.rules.replay_rules import Reading, ReplayRules
from cybersheet.games.rules.steps import Prompt

# The other remedies refuse by themselves, and some of them suit more than one state.
_OF_ONE_STATE = recovery.stop_coma_clock, recovery.give_ending


def _prompts(sheet: CybercoreSheet) -> Iterator[Prompt]:
    yield from offers.owed(sheet)
    for prompt in offers.state_prompts(sheet):
        yield prompt._replace(steps=tuple(x for x in prompt.steps if x.rule in _OF_ONE_STATE))


def _character(sheet: CybercoreSheet) -> Iterator[Reading]:
    now = status_of(sheet)
    hits, most = now.hits.total, now.max_wounds.total
    state = [(now.state.label, now.state.tone)] * (now.state is not State.UP)
    yield Reading(
        "HITS left", str(now.hits_left), (hits - now.hits_left, hits), Tone.WARN, kind="hits"
    )
    yield Reading("Wounds", str(now.wounds), (min(now.wounds, most), most), Tone.BAD, kind="wounds")
    yield Reading(
        "Conditions",
        chips=(*state, *((each, Tone.WARN) for each in now.conditions)),
        kind="conditions",
    )
    clock = coma_clock_explained(sheet).capitalize() if now.state is State.COMA else ""
    yield Reading("Coma", clock, kind="round")
    for suit in sheet.armour:
        of = "" if suit.worn else f" of {suit.title}"
        gauges = ((dr_label(name), name, dr) for name, dr in suit.dr.items())
        for label, kind, gauge in *gauges, ("Quality", "quality", suit.quality):
            track = gauge.current, gauge.max
            yield Reading(label + of, str(gauge.current), track, Tone.BEST, kind=kind)
    yield Reading(
        "Checks owed", chips=tuple((each.title, each.tone) for each in now.owed), kind="owed"
    )
    for defence, (left, allowed) in now.limited.items():
        yield Reading(f"{defence.label}s left", f"{left} of {allowed.total}", kind=defence)
    counts = Counter[str]()
    for item in sheet.consumables:
        counts[item.title] += item.count
    yield from (
        Reading(title, f"{count} left", kind="consumable") for title, count in counts.items()
    )
    yield from (Reading(pool.name, f"{pool.current:,} left", kind="pool") for pool in sheet.pools)
    for ability in (each for kind in AbilityKind for each in sheet.abilities(kind)):
        if ability.uses.max:
            yield Reading(
                ability.title, f"{ability.uses.current} of {ability.uses.max} uses", kind="uses"
            )
    yield Reading("Round", fight_clock(now.round), kind="round")


def _squad(squad: CybercoreSquad, names: Mapping[str, str]) -> Iterator[Reading]:
    for foe in squad.foes:
        if not foe.is_standing:
            yield Reading(foe.title, chips=(("DOWN", Tone.BAD),), kind="foe")
        elif foe.max_hits:
            track = foe.max_hits - (foe.hits_left or 0), foe.max_hits
            yield Reading(foe.title, str(foe.hits_left), track, Tone.WARN, kind="foe")
        else:
            yield Reading(foe.title, "Standing", kind="foe")
        conditions = tuple((str(each), Tone.WARN) for each in foe.conditions)
        yield Reading(f"{foe.title}: conditions", chips=conditions, kind="conditions")
        for name, dr in foe.dr.items():
            label, track = f"{foe.title}: {dr_label(name)}", (dr.current, dr.max)
            yield Reading(label, str(dr.current), track, Tone.BEST, kind=name)
    acted = (
        *(names.get(path, "") for path in squad.acted),
        *(f.title for f in squad.foes if f.acted),
    )
    yield Reading("Have acted", ", ".join(filter(None, acted)), kind="turn")


REPLAYS = ReplayRules(_prompts, _character, _squad)
