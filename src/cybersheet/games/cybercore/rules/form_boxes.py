"""The boxes of a Cybercore page."""

from collections.abc import Iterator
from functools import partial

from cybersheet.common.keywords import one_line
from cybersheet.common.words import number, plural
from cybersheet.games.cybercore.formulas import attempts, health
from cybersheet.games.cybercore.formulas.defence_tables import DEFLECT_BONUS, Defence
from cybersheet.games.cybercore.formulas.state import State, can_recover_hits, is_wounded, state
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.modifiers import Modifier, Modifiers, Thing
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.words import dr_label
from cybersheet.games.cybercore.rules.fight import with_wounded
from cybersheet.games.cybercore.rules.tracks import NO_RECOVERY, with_wounds
from cybersheet.games.cybercore.wording.receipts import result
from cybersheet.games.forms.tracks import (
    MOST_POOL_BOXES,
    FormRules,
    FormTrack,
    Marks,
    Reconciled,
    field_track,
    gauge_track,
)
from cybersheet.games.model.base import MOST_COUNT, MOST_FUNDS
from cybersheet.games.model.editing import FieldPath, put

SheetTrack = FormTrack[CybercoreSheet]

STATE_BOXES = {State.DOWN: "DOWN", State.COMA: "Coma", State.DEAD: "Dead"}
_BOTHER_BOXES = 5


def tracks(sheet: CybercoreSheet) -> dict[str, SheetTrack]:
    groups = (harm, conditions, this_round, armour, supplies)
    return {track.key: track for group in groups for track in group(sheet)}


def harm(sheet: CybercoreSheet) -> tuple[SheetTrack, SheetTrack]:
    hits = field_track(sheet, "hits", "HITS", ("hits_marked",), health.hits(sheet).total)
    most = health.max_wounds(sheet).total
    return (
        hits._replace(news=lambda n: plural(n - hits.value, "Hit") if n > hits.value else ""),
        FormTrack("wounds", "Wound", most, min(most, sheet.wounds), with_wounds),
    )


def conditions(sheet: CybercoreSheet) -> Iterator[SheetTrack]:
    bother = min(MOST_COUNT, max(_BOTHER_BOXES, sheet.bother + 1))
    yield field_track(sheet, "bother", "Bother", ("bother",), bother)
    yield field_track(sheet, "prone", "Prone", ("prone",))
    yield FormTrack(
        "wounded", "Wounded", 1, int(is_wounded(sheet)), lambda s, n: with_wounded(s, bool(n))
    )
    for each, label in STATE_BOXES.items():
        yield FormTrack(each.value, label, 1, int(state(sheet) is each))
    for index, name in enumerate(sheet.conditions):
        yield _own_condition(index, name)


def _own_condition(index: int, name: str) -> SheetTrack:
    def ended(sheet: CybercoreSheet, _: int) -> CybercoreSheet:
        return sheet.but(conditions=[each for each in sheet.conditions if each != name])

    label = one_line(name) or "Condition"
    return FormTrack(f"condition{index}", label, 1, 1, ended, lambda _: f"no longer {label}")


def this_round(sheet: CybercoreSheet) -> Iterator[SheetTrack]:
    bonus = f"+{DEFLECT_BONUS} AF"
    yield field_track(sheet, "bonus", f"{bonus} now", ("fight", "deflect_bonus"))
    yield field_track(sheet, "nextbonus", f"{bonus} next round", ("fight", "deflect_bonus_next"))
    for defence in attempts.LIMITED:
        allowed = attempts.allowed(sheet, defence).total
        used = allowed - attempts.left(sheet, defence)
        yield FormTrack(defence.value, defence.label, allowed, used, partial(_with_used, defence))


def _with_used(defence: Defence, sheet: CybercoreSheet, used: int) -> CybercoreSheet:
    return attempts.with_left(sheet, defence, attempts.allowed(sheet, defence).total - used)


def armour(sheet: CybercoreSheet) -> list[SheetTrack]:
    """In the order of the worn suit's gauges."""
    if (worn := sheet.worn_index) is None:
        return []
    suit = sheet.armour[worn]
    gauges = [
        gauge_track(sheet, f"dr{index}", dr_label(name), ("armour", worn, "dr", name))
        for index, name in enumerate(suit.dr)
    ]
    return [*gauges, gauge_track(sheet, "quality", "Quality", ("armour", worn, "quality"))]


def supplies(sheet: CybercoreSheet) -> Iterator[SheetTrack]:
    """What is spent at the table: pools, uses, consumables, money."""
    for index, pool in enumerate(sheet.pools):
        if pool.max:
            yield _pool(sheet, f"pool{index}", one_line(pool.name) or "Pool", ("pools", index))
    for kind in AbilityKind:
        for index, ability in enumerate(sheet.abilities(kind)):
            if ability.uses.max:
                path = (kind.value, index, "uses")
                yield _pool(sheet, f"{kind}{index}", f"{ability.title} uses", path)
    for index, item in enumerate(sheet.consumables):
        if item.count:
            yield _consumable(index, item.title, item.count)
    for index, stat in enumerate(sheet.further_stats):
        yield _further_stat(index, one_line(stat.name) or "Stat", stat.value)


def _pool(sheet: CybercoreSheet, key: str, label: str, path: FieldPath) -> SheetTrack:
    track = gauge_track(sheet, key, label, path, MOST_POOL_BOXES)
    return track._replace(news=lambda n: f"{n if track.typed else track.size - n:,} {label} left")


def _consumable(index: int, title: str, count: int) -> SheetTrack:
    key, typed = f"consumable{index}", count > MOST_POOL_BOXES

    def left(value: int) -> int:
        return value if typed else count - value

    return FormTrack(
        key,
        f"{title} left" if typed else title,
        count,
        count if typed else 0,
        lambda sheet, n: put(sheet, ("consumables", index, "count"), left(n)),
        lambda n: f"{title} × {left(n)} left",
        typed,
        path=("consumables", index, "count"),
    )


def _further_stat(index: int, name: str, value: int) -> SheetTrack:
    return FormTrack(
        f"stat{index}",
        name,
        MOST_FUNDS,
        value,
        lambda sheet, n: put(sheet, ("further_stats", index, "value"), n),
        lambda n: f"{name} now {number(n, grouped=True)}",
        typed=True,
        lowest=-MOST_FUNDS,
        path=("further_stats", index, "value"),
    )


def on_roster(sheet: CybercoreSheet) -> CybercoreSheet:
    def in_force(modifiers: Modifiers) -> list[Modifier]:
        return [each for each in modifiers if each.active]

    def standing_effects(things: tuple[Thing, ...]) -> Iterator[Thing]:
        """No more of them than the roster's figures are worked out from."""
        for thing in things:
            if kept := [m for m in in_force(thing.modifiers) if not thing.waits_for_use(m)]:
                yield type(thing).checked(name=thing.name, modifiers=kept)

    return sheet.but(
        **{key: [*standing_effects(getattr(sheet, key))] for key in (*AbilityKind, "equipment")},
        modifiers=in_force(sheet.modifiers),
        armour=[
            suit.but(modifiers=in_force(suit.modifiers) if suit.worn else ())
            for suit in sheet.armour
            if suit.worn or suit.owed_checks
        ],
        pools=[pool for pool in sheet.pools if pool.max],
        consumables=[item for item in sheet.consumables if item.count],
    )


def reconcile(
    before: CybercoreSheet, after: CybercoreSheet, marks: Marks
) -> Reconciled[CybercoreSheet]:
    """The states follow the tracks. Only death has a say, as the Wound past Max has no box."""
    ticked = {s: bool(marks[s].now) for s in STATE_BOXES if s in marks and marks[s].changed}
    most = health.max_wounds(after).total
    if State.DEAD in ticked and after.wounds >= most:
        after = with_wounds(after, most + ticked[State.DEAD])
    if (had := state(before)) in STATE_BOXES and had in marks and marks[had].now:
        ticked[had] = True  # left crossed, which its track may no longer bear out
    return Reconciled(after, doubts=[*_harm_doubts(before, after), *_state_doubts(after, ticked)])


def _harm_doubts(before: CybercoreSheet, after: CybercoreSheet) -> Iterator[str]:
    had, has = health.hits_left(before), health.hits_left(after)
    if had and not has and after.wounds <= before.wounds:
        yield "Every HITS box is crossed, but no new Wound is. The last box gives one."
    if had and not has and not after.prone:
        yield "Going DOWN leaves you Prone, but Prone is not crossed."
    if has > had and not can_recover_hits(after):
        yield f"{NO_RECOVERY}, but the form has cleared some."


def _state_doubts(sheet: CybercoreSheet, ticked: dict[State, bool]) -> Iterator[str]:
    full_wounds = sheet.wounds >= health.max_wounds(sheet).total
    for each, crossed in ticked.items():
        track, full = ("HITS", not health.hits_left(sheet))
        if each is not State.DOWN:
            track, full = "Wound", full_wounds
        if crossed and not full:
            yield f"{STATE_BOXES[each]} is crossed, but not every {track} box is. The boxes count."
        elif not crossed and state(sheet) is each:
            yield f"{STATE_BOXES[each]} is cleared, but every {track} box is crossed. They count."


FORM = FormRules(tracks, on_roster, reconcile, result)
