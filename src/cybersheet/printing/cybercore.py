"""The Cybercore page."""

from cybersheet.common.words import number, plural, signed
from cybersheet.games.cybercore.formulas import attempts, derived
from cybersheet.games.cybercore.formulas.defences import (
    DEFLECT_BONUS,
    NATURAL_BEST,
    NATURAL_WORST,
    TABLES,
    Defence,
)
from cybersheet.games.cybercore.formulas.state import State, coma_length
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.gear import BOOK_TYPES, ArmourClass, Modifier
from cybersheet.games.cybercore.model.sheet import STATS, CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.model.words import dr_label, hit_boxes
from cybersheet.games.cybercore.rules import form_boxes
from cybersheet.games.cybercore.rules.recovery import quarter_of_hits
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.forms.tracks import AnyTrack, Track
from cybersheet.games.rules.steps import owed_lines
from cybersheet.printing.drawing import sections
from cybersheet.printing.drawing.flow import Band, Panel, inner_width, unframed
from cybersheet.printing.drawing.ink import BODY, CAPTION, FIGURE, SMALL, STRONG
from cybersheet.printing.drawing.strips import (
    PENCIL,
    Strip,
    beside,
    boxes,
    fitted,
    gap,
    lines,
    rule,
    ticks,
)
from cybersheet.printing.layout import Layout
from cybersheet.printing.roster import Summary

_GAP = "____"
_BLANK_HITS, _BLANK_WOUNDS, _BLANK_GAUGE, _BLANK_ATTEMPTS = 50, 15, 8, 5

_PER_RANK = f"Rank × {derived.FACTOR_PER_RANK}"
_DODGE_BONUSES = ", ".join(
    f"{worn.label if worn else 'none'} {signed(bonus)}"
    for worn, bonus in derived.DODGE_BONUS.items()
)
_BLANK_FORMULAS = {
    Defence.ARMOUR: "Fortitude + Mass + Rank + half the suit’s DR without Grav, rounded down",
    Defence.DODGE: f"{_PER_RANK} + Agility + Perception − 4 + armour ({_DODGE_BONUSES})",
    Defence.EVADE: f"{_PER_RANK} + Foresight + Reflex. Evades a round: Agility, at least 1",
}


def bands(sheet: CybercoreSheet, width: float, side: float, blank: bool) -> list[Band]:
    """`side` is that of the boxes."""
    identity = f"Origin {_GAP * 5}  Core {_GAP * 4}  Rank {_GAP}  Player {_GAP * 4}"
    stats = [
        ("" if blank else str(getattr(sheet.stats, name)), name.capitalize()) for name in STATS
    ]
    gear = [] if blank else _gear(sheet, inner_width(width, 2))
    full = inner_width(width, 1)
    supplies = ticks(full, side, _supplies(sheet))
    return [
        sections.heading(
            sheet,
            identity if blank else " · ".join((sheet.identity, *sheet.role_names)),
            width,
            blank,
        ),
        sections.figures(stats, width),
        _defences(sheet, inner_width(width, 3), blank),
        unframed(*lines(_how_to_play(sheet, blank), width, SMALL)),
        Band([Panel("", _tracks(sheet, full, side, blank))]),
        Band([Panel("", _armour(sheet, full, side, blank))]),
        *([Band([Panel("Pools, uses and supplies", supplies)])] if supplies else []),
        sections.gear_and_notes("Gear and abilities", gear, sheet, width),
    ]


def _defences(sheet: CybercoreSheet, width: float, blank: bool) -> Band:
    tops = {defence: _factor(sheet, defence, width, blank) for defence in Defence}
    # The three tables start level, unless a long list of modifiers makes that wasteful.
    level = min(80, max(sum(strip.height for strip in top) for top in tops.values()))
    panels = []
    for defence, top in tops.items():
        strips = [*top, gap(max(0, level - sum(strip.height for strip in top)))]
        for row in TABLES[defence]:
            result = [*lines(row.name, width - 40, CAPTION), *lines(row.effect, width - 40, SMALL)]
            needs = lines(row.total_needed, 40, BODY._replace(size=7.5))
            strips += [rule(width), beside((0, needs), (40, result))]
        panels.append(Panel(f"{defence.label} · {defence.factor_name}", strips))
    return Band(panels)


def _factor(sheet: CybercoreSheet, defence: Defence, width: float, blank: bool) -> list[Strip]:
    now, room = status_of(sheet), width - 54
    value = now.defences[defence].factor
    bonus, next_bonus, *limited = form_boxes.this_round(sheet)
    if defence in attempts.LIMITED:
        used = limited[attempts.LIMITED.index(defence)]
        label = f"{_GAP if blank else used.size} a round"
        if defence is Defence.EVADE and not blank:
            label += f", move {sheet.move}"
        if defence is Defence.DODGE:
            label = f"ARC {_GAP}" if blank else f"ARC {now.arc.total}, {label}"
        used = used._replace(size=_BLANK_ATTEMPTS) if blank else used
        aside = [*lines(label, room), *boxes(used, room, PENCIL)]
    else:
        aside = ticks(room, PENCIL, [(f"+{DEFLECT_BONUS} now", bonus), ("next", next_bonus)])
    figure = fitted("___" if blank else number(value.total), 52, FIGURE, 30)
    working = _BLANK_FORMULAS[defence] if blank else value.working
    if defence is Defence.ARMOUR and (other := derived.af_by_other_rounding(sheet)) is not None:
        working += f" ({number(other)} with the DR sum rounded the other way: table setting)"
    return [beside((0, figure), (54, aside), middle=True), *lines(working, width, SMALL)]


def _how_to_play(sheet: CybercoreSheet, blank: bool) -> str:
    again = "another Wound" if sheet.table.wound_while_down else "no further Wound"
    medic = "a quarter of HITS, rounded up" if blank else hit_boxes(quarter_of_hits(sheet))
    coma = "half Max Wounds in rounds" if blank else plural(coma_length(sheet), "round")
    return (
        f"Roll d100 + factor against the Threat Level. A natural 1–{NATURAL_WORST} is the bottom "
        f"row, a natural {NATURAL_BEST}+ the top. Evade is for blasts only; halves round down. "
        "DR absorbs Hits up to its value, then drops by 1. A Quality loss costs 1 Quality and 1 DR "
        "of that type, and so does a failed Glitch Check (ruling: a d6 above Quality fails). "
        f"Quality 0 is broken: no DR, no Armour AF (ruling). Each Bother is "
        f"−{sheet.table.bother_penalty} to dodge, and Hits on a full track give {again} (table "
        f"settings). The last HITS box gives a Wound, DOWN, Prone and Wounded; a Medic restores "
        f"{medic}. Wounds at Max are a coma, with no healing and death after {coma}; above Max "
        "is death."
    )


def _tracks(sheet: CybercoreSheet, width: float, side: float, blank: bool) -> list[Strip]:
    now = status_of(sheet)
    hits, wounds = now.hits, now.max_wounds
    marked, wounded = form_boxes.harm(sheet)
    if blank:
        per_rank = ", ".join(f"{core.label} {n}" for core, n in derived.HITS_PER_RANK.items())
        marked, wounded = marked._replace(size=_BLANK_HITS), wounded._replace(size=_BLANK_WOUNDS)
        tracks = [
            (f"HITS {_GAP}", f"8 + Fortitude + Mass + Rank × ({per_rank})", marked),
            (f"MAX WOUNDS {_GAP}", "Fortitude + Willpower + Mass", wounded),
        ]
    else:
        tracks = [
            (f"HITS {hits.total}", hits.working, marked),
            (f"MAX WOUNDS {wounds.total}", wounds.working, wounded),
        ]
    strips = []
    for (title, working, track), rule_text in zip(
        tracks, ("", ". Each Wound is Bane(1) on attack and skill checks"), strict=True
    ):
        first, *more = lines(working + rule_text, width - 92, SMALL)
        strips += [beside((0, lines(title, 90, CAPTION)), (92, [first]), middle=True)]
        strips += [*(beside((92, [line])) for line in more), gap(1)]
        strips += [*boxes(track, width, side), gap(3)]
    strips += ticks(width, side, ((each.label, each) for each in form_boxes.conditions(sheet)))
    bane = now.bane.total
    status = [
        f"{now.state.label}: {now.explained.removesuffix('.')}" * (now.state is not State.UP),
        f"Attack and skill checks are at Bane({bane})" if bane else "",
        *owed_lines(now.owed),
    ]
    return strips + lines(" · ".join(filter(None, status)), width, STRONG)


def _armour(sheet: CybercoreSheet, width: float, side: float, blank: bool) -> list[Strip]:
    gauges: list[tuple[str, str, AnyTrack]]
    if blank:
        arcs = ", ".join(f"{each.label} {derived.ARC_BY_CLASS[each]}" for each in ArmourClass)
        unarmoured = f"none: Reflex, at least {derived.LOWEST_UNARMOURED_ARC}"
        title = [
            beside(
                (0, lines(f"ARMOUR {_GAP * 8}  CLASS {_GAP * 3}", width / 2, CAPTION)),
                (width / 2, lines(f"ARC: {arcs}, {unarmoured}", width / 2, SMALL)),
            )
        ]
        labels = {name: dr_label(name) for name in BOOK_TYPES} | {"quality": "Quality"}
        gauges = [(key, _GAP, Track(key, label, _BLANK_GAUGE, 0)) for key, label in labels.items()]
    elif (suit := sheet.suit) is None:
        return lines("NO ARMOUR", width, CAPTION)
    else:
        title = lines(f"{suit.title} · {suit.description}", width, STRONG)
        gauges = [
            (name, f"{gauge.current}/{gauge.max}", track)
            for (name, gauge), track in zip(suit.gauges, form_boxes.armour(sheet), strict=True)
        ]
    half = width / 2
    cells = [_gauge(*each, half - 6, side) for each in gauges]
    pairs = (enumerate(cells[first : first + 2]) for first in range(0, len(cells), 2))
    return [*title, gap(2), *(beside(*((i * half, [cell]) for i, cell in pair)) for pair in pairs)]


def _gauge(name: str, figure: str, track: AnyTrack, width: float, side: float) -> Strip:
    return beside(
        (0, lines(name.capitalize(), 50)),
        (52, fitted(figure, 32, STRONG, 12)),
        (86, boxes(track, width - 86, side) or [gap(15.5)]),
        middle=True,
    )


def _supplies(sheet: CybercoreSheet) -> list[tuple[str, AnyTrack]]:
    return [
        (f"{each.label} (of {each.size:,})" if each.typed and not each.lowest else each.label, each)
        for each in form_boxes.supplies(sheet)
    ]


def _gear(sheet: CybercoreSheet, width: float) -> list[Strip]:
    modifiers = [
        *map(_modifier, sheet.modifiers),
        *(f"{_modifier(m)} in {suit.title}" for suit in sheet.armour for m in suit.modifiers),
    ]
    consumables = (
        f"{item.title} × {item.count}" + (f" ({item.effects})" if item.effects else "")
        for item in sheet.consumables
    )
    ending = [sheet.ending.label if sheet.ending else "", sheet.epitaph]
    lists = {
        "Modifiers": modifiers,
        "Consumables": consumables,
        "Spare suits": (
            f"{suit.title}: {suit.description}; {suit.figures}"
            for suit in sheet.armour
            if not suit.worn
        ),
        "Equipment": sheet.equipment,
        **{kind.label: sheet.abilities(kind) for kind in AbilityKind},
        "Tags": sheet.tags,
        "Ending": ending if status_of(sheet).state is not State.DEAD else [],
    }
    return [
        strip for title, items in lists.items() for strip in sections.listed(title, items, width)
    ]


def _modifier(modifier: Modifier) -> str:
    figures = ", ".join(filter(None, (modifier.figures, "" if modifier.active else "off")))
    return f"{modifier.source} ({figures})".strip() if figures else modifier.title


def summary(sheet: CybercoreSheet) -> Summary:
    hits, wounds = form_boxes.harm(sheet)
    now = status_of(sheet)
    figures = (
        *(f"{d.factor_name} {number(each.factor.total)}" for d, each in now.defences.items()),
        *(f"{d.label}s {left}/{allowed.total}" for d, (left, allowed) in now.limited.items()),
    )
    rest = (
        *now.conditions,
        *(f"Owed: {prompt.title}" for prompt in now.owed),
        now.suit.figures if now.suit else "No armour",
        *(f"{pool.name} {pool.current:,}/{pool.max:,}" for pool in sheet.pools if pool.max),
        *(f"{item.title} × {item.count}" for item in sheet.consumables if item.count),
    )
    return Summary(
        "" if now.state is State.UP else now.state.label,
        " · ".join(figures),
        [
            (f"HITS {now.hits_left} of {hits.size} left", hits),
            (f"Wounds {sheet.wounds} of {wounds.size}", wounds),
        ],
        " · ".join(filter(None, rest)),
    )


def squad_news(squad: CybercoreSquad) -> str:
    return "; ".join(f"{threat.title}: {threat.figures}" for threat in squad.threats)


LAYOUT = Layout(bands, summary, squad_news)
