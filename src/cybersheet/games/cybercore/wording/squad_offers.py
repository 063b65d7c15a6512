"""What a squad's board offers beyond each member's own sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.words import plural
from cybersheet.games.cybercore.model.gear import BOOK_TYPES
from cybersheet.games.cybercore.model.modifiers import MOST_TIMED_ROUNDS
from cybersheet.games.cybercore.model.sheet import LOWEST_TL, MOST_ATTACKS, CybercoreSheet, Role
from cybersheet.games.cybercore.model.squad import (
    MOST_FOES,
    CybercoreSquad,
    Encounter,
    Foe,
    FoeKey,
    Threat,
)
from cybersheet.games.cybercore.model.table_rules import Downtime
from cybersheet.games.cybercore.model.words import dr_label
from cybersheet.games.cybercore.rules import board_acts, foes
from cybersheet.games.cybercore.rules.armour import DR_KEY
from cybersheet.games.cybercore.rules.attack import read_damage_type
from cybersheet.games.cybercore.rules.board_acts import on_the_board
from cybersheet.games.cybercore.rules.downtime import downtime_step
from cybersheet.games.cybercore.rules.effects import USUAL_ROUNDS
from cybersheet.games.cybercore.rules.foes import SquadResult
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.model.editing import put
from cybersheet.games.rules.receipt import Outcome, Receipt
from cybersheet.games.rules.steps import (
    Ask,
    AskChoice,
    AskFlag,
    AskNumber,
    AskOptionalNumber,
    AskText,
    Step,
    TableStep,
)

_NEEDED = {
    Downtime.STIM_BREAK: (Role.ENGINEER,),
    Downtime.LOCKDOWN: (Role.ENGINEER, Role.TRAUMA_SURGEON),
    Downtime.NEW_MISSION: (),
}
HIDDEN = AskFlag("hidden", "Hidden from the players’ screen")

NEXT_ROUND = TableStep[CybercoreSquad]("Next round", board_acts.next_round)
END_FIGHT = TableStep[CybercoreSquad]("End fight", board_acts.end_fight)


def downtime(kind: Downtime, members: Sequence[CybercoreSheet]) -> Step[CybercoreSheet]:
    step = downtime_step(kind, members)
    missing = [role.label for role in _NEEDED[kind] if not any(m.has_role(role) for m in members)]
    warning = f" The squad has no {' and no '.join(missing)} of its own." if missing else ""
    return replace(step, note=step.note + warning)


@dataclass(frozen=True)
class ThreatStep(Step[CybercoreSquad]):
    """Its rule also takes `dr`, `more_attacks` and `note`, which no ask can hold."""

    old: Threat = field(kw_only=True)
    is_edit: bool = True

    def take(self, sheet: CybercoreSquad, /, **answers: object) -> SquadResult:
        return self.rule(sheet, *self.given, **answers)


def enter_threat(squad: CybercoreSquad, index: int | None = None, name: str = "") -> ThreatStep:
    """A new one, or the one at that index."""
    if index is None:
        old, label = Threat(name=name, tl=LOWEST_TL, hits=1, type=BOOK_TYPES[0]), "New threat"
    else:
        old, label = squad.threats[index], "Edit threat"
    asks, called_out = _threat_asks(squad, old), 4 * (index is None)
    return ThreatStep(
        label, _with_threat, (index,), asks, called_out=called_out, symbol="threat", old=old
    )


def first_threat(squad: CybercoreSquad) -> ThreatStep:
    note = "Foes are made from threats, and this squad has none yet. Enter the first."
    return replace(enter_threat(squad), note=note)


def edit_foe(squad: CybercoreSquad, key: FoeKey) -> ThreatStep:
    old = squad.foes[squad.index_of(key)]
    asks = _threat_asks(squad, old, "Foe name")
    return ThreatStep("Edit foe", _with_foe, (key,), asks, symbol="foe", old=old)


def put_on_condition(squad: CybercoreSquad, key: FoeKey) -> Step[CybercoreSquad]:
    known = dict.fromkeys(each.title for foe in squad.foes for each in foe.conditions)
    asks = (
        AskText("name", "Condition", suggestions=tuple(known)),
        AskOptionalNumber("rounds", "Rounds", 1, MOST_TIMED_ROUNDS, USUAL_ROUNDS, "no end"),
    )
    note = "A condition is a reminder, and changes no figure. This round is its first."
    label = f"Condition on {key.title}"
    return on_the_board(
        Step(label, foes.put_on_condition, (key,), asks, note, 2, symbol="conditions")
    )


def mark_foe(key: FoeKey) -> Step[CybercoreSquad]:
    asks = (AskNumber("more", "Boxes marked", -MOST_COUNT, MOST_COUNT),)
    return on_the_board(Step("Mark HITS", foes.mark_foe_by, (key,), asks))


def _threat_asks(squad: CybercoreSquad, old: Threat, name: str = "Threat name") -> tuple[Ask, ...]:
    types = dict.fromkeys(
        each.capitalize() for each in (*BOOK_TYPES, *(t.type for t in squad.threats))
    )
    radii = sorted({*range(10), old.radius or 0})
    blasts = (("Not a blast", None), *((plural(radius, "square"), radius) for radius in radii))
    return (
        AskText("name", name, old.name),
        AskNumber("tl", "Threat Level", 1, max(MOST_COUNT, old.tl), old.tl),
        AskNumber("hits", "Hits", 0, MOST_COUNT, old.hits),
        AskText("damage_type", "Damage type", old.type.capitalize(), tuple(types)),
        AskNumber("attacks", "Attacks a round, at one target", 1, MOST_ATTACKS, old.attacks),
        AskChoice("radius", "Blast radius", blasts, old.radius),
        AskOptionalNumber("max_hits", "The foe’s HITS", 1, MOST_COUNT, old.max_hits),
    )


def _with_threat(
    squad: CybercoreSquad, index: int | None, *, damage_type: str, **figures: object
) -> Outcome[CybercoreSquad]:
    figures["type"] = read_damage_type(damage_type)
    threat = Threat.checked(**figures) if index is None else squad.threats[index].but(**figures)
    if index is None:
        after, title = squad.but(threats=(*squad.threats, threat)), f"Add {threat.title}"
    else:
        old, new = squad.threats[index].as_foe(), threat.as_foe()

        def followed(foe: Foe) -> Foe:
            return new.but(hidden=foe.hidden) if foes.unnumbered(foe, squad.threats) == old else foe

        following = [each.but(foes=list(map(followed, each.foes))) for each in squad.encounters]
        after = put(squad, ("threats", index), threat).but(encounters=following)
        title = f"Edit {threat.title}"
    return _entered(squad, after, title, threat)


def _with_foe(
    squad: CybercoreSquad, key: FoeKey, *, damage_type: str, **figures: object
) -> SquadResult:
    index = squad.index_of(key)
    foe = squad.foes[index].but(type=read_damage_type(damage_type), **figures)
    return _entered(squad, put(squad, ("foes", index), foe), f"Edit {foe.title}", foe)


def _entered(
    squad: CybercoreSquad, after: CybercoreSquad, title: str, what: Threat | Encounter
) -> SquadResult:
    notes = tuple(what.details) if isinstance(what, Threat) else ()
    receipt = Receipt(title, what.title, what.figures, notes=notes, worth_logging=False)
    return Outcome(squad, after, receipt)


def add_foes(
    squad: CybercoreSquad, chosen: Threat | None, *, may_hide: bool
) -> Step[CybercoreSquad]:
    _require_threats(squad.threats)
    asks: tuple[Ask, ...] = (
        AskNumber("number", "How many", 1, MOST_FOES, 1),
        AskChoice("threat", "Threat", tuple((each.title, each) for each in squad.threats), chosen),
        *[HIDDEN] * may_hide,
    )
    return on_the_board(Step("Add foes", foes.add_foes, (foes.new_batch(),), asks, symbol="foe"))


def start_encounter(squad: CybercoreSquad, *, may_hide: bool) -> Step[CybercoreSquad]:
    if not squad.encounters:
        raise Refusal("No encounter is prepared. Prepare one from Add foes.")
    prepared = tuple((f"{each.title}: {each.figures}", each) for each in squad.encounters)
    return TableStep(
        "Start an encounter",
        board_acts.start_encounter,
        (foes.new_batch(),),
        (AskChoice("encounter", "Encounter", prepared), *[HIDDEN] * may_hide),
        "Its foes are spread evenly over the members who are up.",
        symbol="encounter",
    )


def enter_encounter(squad: CybercoreSquad, index: int | None = None) -> Step[CybercoreSquad]:
    """The one at that index, or else a new one, which starts from the foes in the fight."""
    old = Encounter(foes=squad.foes) if index is None else squad.encounters[index]
    prepared = (foe for each in squad.encounters for foe in each.foes) if index is None else ()
    known = [*squad.threats, *prepared]
    brought = [foes.unnumbered(foe, known) for foe in old.foes]
    offered = [*brought, *(threat.as_foe() for threat in squad.threats)]
    kinds = [kind for place, kind in enumerate(offered) if kind not in offered[:place]]
    _require_threats(kinds)
    asks: tuple[Ask, ...] = (
        AskText("name", "Encounter name", old.name),
        *(
            AskNumber(
                str(place),
                f"{shortened(kind.title, 30)} (TL {kind.tl})",
                0,
                MOST_FOES,
                brought.count(kind),
            )
            for place, kind in enumerate(kinds)
        ),
    )
    label, called_out = ("New encounter", len(asks)) if index is None else ("Edit encounter", 0)
    note = "Say how many of each threat the encounter has."
    return Step(
        label,
        _with_encounter,
        (index, kinds),
        asks,
        note,
        called_out,
        is_edit=True,
        symbol="encounter",
    )


def _with_encounter(
    squad: CybercoreSquad, index: int | None, kinds: Sequence[Foe], *, name: str, **counts: int
) -> SquadResult:
    chosen = [kinds[int(place)] for place, number in counts.items() for _ in range(number)]
    if not 0 < len(chosen) <= MOST_FOES:
        raise Refusal(f"Give it from 1 to {MOST_FOES} foes.")
    new = Encounter.checked(name=name, foes=chosen)
    after = put(squad, ("encounters", len(squad.encounters) if index is None else index), new)
    return _entered(squad, after, f"Prepare {new.title}", new)


def has_kinds_of_foe(squad: CybercoreSquad) -> bool:
    """Whether a new encounter has anything to be made of."""
    return bool(squad.threats or squad.foes)


def _require_threats(threats: Sequence[Threat]) -> None:
    if not threats:
        raise Refusal("Foes are made from threats, so add a threat first.")


def set_wear(sheet: CybercoreSheet) -> Step[CybercoreSheet]:
    """The board has no room for a field for each DR."""
    if (suit := sheet.suit) is None:
        raise Refusal(f"{sheet.title} is wearing no armour.")
    asks = (
        *(
            AskNumber(DR_KEY + name, dr_label(name), 0, dr.max, dr.current, running=True)
            for name, dr in suit.dr.items()
        ),
        AskNumber("quality", "Quality", 0, suit.quality.max, suit.quality.current, running=True),
    )
    return Step(
        suit.title,
        _with_wear,
        asks=asks,
        note="Enter what is left of each.",
        is_edit=True,
        symbol="armour",
    )


def _with_wear(sheet: CybercoreSheet, *, quality: int, **dr: int) -> Result:
    suit = ("armour", sheet.worn_index or 0)
    after = put(sheet, (*suit, "quality", "current"), quality)
    for key, current in dr.items():
        after = put(after, (*suit, "dr", key.removeprefix(DR_KEY), "current"), current)
    if after == sheet:
        raise Refusal("Nothing has been changed yet.")
    return result(sheet, after, "Set by hand")
