"""A Cybercore character's own pages."""

from itertools import zip_longest

from cybersheet.artwork import symbols
from cybersheet.common.words import number, plural, signed, with_whole_terms
from cybersheet.games.cybercore.formulas import attempts, defence_factors, health
from cybersheet.games.cybercore.formulas.arc import ARC_BY_CLASS, LOWEST_UNARMOURED_ARC
from cybersheet.games.cybercore.formulas.defence_tables import (
    DEFLECT_BONUS,
    NATURAL_BEST,
    NATURAL_WORST,
    TABLES,
    Defence,
)
from cybersheet.games.cybercore.formulas.state import State, coma_length
from cybersheet.games.cybercore.model.gear import BOOK_TYPES, ArmourClass
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.words import dr_label, hit_boxes
from cybersheet.games.cybercore.rules import form_boxes
from cybersheet.games.cybercore.rules.recovery import quarter_of_hits
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.forms.tracks import AnyTrack, FormTrack
from cybersheet.games.rules.steps import owed_lines
from cybersheet.printing.cybercore import things
from cybersheet.printing.drawing import abilities, sections
from cybersheet.printing.drawing.flow import (
    Band,
    Panel,
    inner_width,
    is_narrow,
    panel_width,
    side_by_side,
    unframed,
)
from cybersheet.printing.drawing.ink import BODY, CAPTION, FIGURE, SMALL, STRONG, Style
from cybersheet.printing.drawing.sections import Figure
from cybersheet.printing.drawing.strips import (
    FINGER,
    PENCIL,
    Strip,
    Tick,
    beside,
    boxes,
    fitted,
    gap,
    height_of,
    indented,
    kept_together,
    labelled,
    lines,
    rule,
    run_of,
    ticks,
    with_icon,
    write_in,
)

_GAP = "____"
_BLANK_HITS, _BLANK_WOUNDS, _BLANK_GAUGE, _BLANK_ATTEMPTS = 50, 15, 8, 5
_BLANK_POOLS, _BLANK_POOL = 4, 5  # how many, and the boxes of each

_PER_RANK = f"Rank × {defence_factors.FACTOR_PER_RANK}"
_DODGE_BONUSES = ", ".join(
    f"{worn.label if worn else 'none'} {signed(bonus)}"
    for worn, bonus in defence_factors.DODGE_BONUS.items()
)
_BLANK_FORMULAS = {
    Defence.ARMOUR: "Fortitude + Mass + Rank + half the suit’s DR without Grav, rounded down",
    Defence.DODGE: f"{_PER_RANK} + Agility + Perception − 4 + armour ({_DODGE_BONUSES})",
    Defence.EVADE: f"{_PER_RANK} + Foresight + Reflex. Evades a round: Agility, at least 1",
}


def fight(sheet: CybercoreSheet, width: float, side: float, blank: bool) -> list[Band]:
    """`side` is that of the boxes."""
    identity = " · ".join((sheet.identity, *sheet.role_names))
    if blank:
        identity = sections.blanks(
            f"Origin {_GAP * 3}", f"Core {_GAP * 3}", f"Rank {_GAP}", f"Player {_GAP * 3}"
        )
    full = inner_width(width, 1)
    spent = _blank_pools(full, side) if blank else things.supplies(sheet, full, side)
    boxed = [
        Band([Panel("", _tracks(sheet, full, side, blank))]),
        Band([Panel("", _armour(sheet, full, side, blank))]),
        *([Band([Panel("Pools and supplies", spent, symbols.POOLS)])] if spent else []),
        *abilities.bands(things.ability_groups(sheet), width, side),
    ]
    heading = sections.heading(sheet, identity, width, blank)
    if not is_narrow(width):
        return [heading, *_stats(sheet, width, blank), _defences(sheet, width, blank), *boxed]
    # The first screen has the three figures and the HITS. Their sums and tables come later.
    now = status_of(sheet).defences
    totals = [
        Figure(
            symbols.DEFENCES[each], "" if blank else number(now[each].factor.total), _title(each)
        )
        for each in Defence
    ]
    factors = [_panel(each, _factor(sheet, each, full, side, blank)) for each in Defence]
    harm, *others = boxed
    return [heading, *sections.figures(totals, width), harm, *side_by_side(factors, width), *others]


def rest(sheet: CybercoreSheet, width: float, blank: bool) -> list[Band]:
    put_off = []
    if is_narrow(width):
        full = inner_width(width, 1)
        tables = [
            Panel(f"{d.label} results", _results(d, full), symbols.DEFENCES[d]) for d in Defence
        ]
        put_off = [*_stats(sheet, width, blank), *side_by_side(tables, width)]
    gear = [] if blank else things.gear(sheet, panel_width(width, 2))
    return [
        *put_off,
        unframed(*lines(_how_to_play(sheet, blank), width, SMALL)),
        *sections.gear_and_notes("Abilities and gear" if blank else "Gear", gear, sheet, width),
    ]


def _stats(sheet: CybercoreSheet, width: float, blank: bool) -> list[Band]:
    stats = status_of(sheet).stats
    cells = [
        Figure(symbols.STATS[name], "" if blank else str(each.total), name.capitalize())
        for name, each in stats.items()
    ]
    sums = (
        f"{name.capitalize()} {each.total} = {with_whole_terms(each.working)}"
        for name, each in stats.items()
        if each.terms[1:]
    )
    raised = lines(" · ".join(sums), width, SMALL)
    return [*sections.figures(cells, width), *([unframed(*raised)] if raised else [])]


def _title(defence: Defence) -> str:
    return f"{defence.label} · {defence.factor_name}"


def _panel(defence: Defence, strips: list[Strip]) -> Panel:
    return Panel(_title(defence), strips, symbols.DEFENCES[defence])


def _defences(sheet: CybercoreSheet, page_width: float, blank: bool) -> Band:
    width = inner_width(page_width, len(Defence))
    tops = {defence: _factor(sheet, defence, width, PENCIL, blank) for defence in Defence}
    # The three tables start level, unless a long list of modifiers makes that wasteful.
    level = min(80, max(map(height_of, tops.values())))
    return Band(
        [
            _panel(each, [*top, gap(max(0, level - height_of(top))), *_results(each, width)])
            for each, top in tops.items()
        ]
    )


def _results(defence: Defence, width: float) -> list[Strip]:
    strips = []
    for row in TABLES[defence]:
        needs, name = lines(row.total_needed, 35, CAPTION), lines(row.name, width - 36, CAPTION)
        effect = lines(row.effect, width, SMALL)
        strips.append(beside((0, [rule(width, 2), beside((0, needs), (36, name)), *effect])))
    return strips


def _factor(
    sheet: CybercoreSheet, defence: Defence, width: float, side: float, blank: bool
) -> list[Strip]:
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
        aside = [*lines(label, room), *boxes(used, room, side)]
    else:
        aside = ticks(room, side, [Tick(f"+{DEFLECT_BONUS} now", bonus), Tick("next", next_bonus)])
    figure = lines("_____", 52, Style(17)) if blank else fitted(number(value.total), 52, FIGURE, 32)
    working = _BLANK_FORMULAS[defence] if blank else with_whole_terms(value.working)
    if (
        defence is Defence.ARMOUR
        and (other := defence_factors.af_by_other_rounding(sheet)) is not None
    ):
        working += f" ({number(other)} if your table rounds Armour the other way)"
    top = beside((0, figure), (54, aside[:2]), middle=True)
    sometimes = " · ".join(each.sometimes for each in now.defences[defence].sometimes)
    under = *lines(working, width, SMALL), *lines(sometimes, width, STRONG)
    return [top, *indented(54, aside[2:]), gap(1), *under]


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
        per_rank = ", ".join(f"{core.label} {n}" for core, n in health.HITS_PER_RANK.items())
        marked, wounded = marked._replace(size=_BLANK_HITS), wounded._replace(size=_BLANK_WOUNDS)
        tracks = [
            (f"HITS {_GAP}", f"8 + Fortitude + Mass + Rank × ({per_rank})", marked),
            (f"MAX WOUNDS {_GAP}", "Fortitude + Willpower + Mass", wounded),
        ]
    else:
        tracks = [
            (f"HITS {hits.total}", with_whole_terms(hits.working), marked),
            (f"MAX WOUNDS {wounds.total}", with_whole_terms(wounds.working), wounded),
        ]
    strips = []
    extras = (
        (symbols.HITS, ""),
        (symbols.WOUNDS, ". Each Wound is Bane(1) on attack and skill checks"),
    )
    for (title, working, track), (icon, rule_text) in zip(tracks, extras, strict=True):
        first, *more = lines(working + rule_text, width - 98, SMALL)
        head = beside((0, with_icon(icon, title, 96)), (98, [first]), middle=True)
        rows = boxes(track, width, side)
        strips += [
            *kept_together([head, *indented(98, more), gap(1), *rows[:1]]),
            *rows[1:],
            gap(4),
        ]
    strips += ticks(width, side, (Tick(each.label, each) for each in form_boxes.conditions(sheet)))
    bane = now.bane.total
    state = f"{now.state.label}: {now.explained}" if now.state is not State.UP else ""
    pressing = [
        f"Attack and skill checks are at Bane({bane})" if bane else "",
        *map(things.running_words, now.effects),
        *owed_lines(now.owed),
    ]
    # Apart, as the state may end in an epitaph.
    texts = state.rstrip(), " · ".join(filter(None, pressing))
    said = [line for text in texts for line in lines(text, width, STRONG)]
    return [*strips, gap(1.5), *said] if said else strips


def _armour(sheet: CybercoreSheet, width: float, side: float, blank: bool) -> list[Strip]:
    gauges: list[tuple[str, str, AnyTrack]]
    if blank:
        arcs = ", ".join(f"{each.label} {ARC_BY_CLASS[each]}" for each in ArmourClass)
        unarmoured = f"none: Reflex, at least {LOWEST_UNARMOURED_ARC}"
        asked = sections.blanks(f"ARMOUR {_GAP * 5}", f"CLASS {_GAP * 2}")
        named = with_icon(symbols.SUIT, asked, _column(width))
        arc = lines(f"ARC: {arcs}, {unarmoured}", _column(width), SMALL)
        title = [gap(4), *_in_columns([named, arc], width)]
        labels = {name: dr_label(name) for name in BOOK_TYPES} | {"quality": "Quality"}
        gauges = [
            (key, _GAP, FormTrack(key, label, _BLANK_GAUGE, 0)) for key, label in labels.items()
        ]
    elif (suit := sheet.suit) is None:
        return [*with_icon(symbols.SUIT, "NO ARMOUR", width), *_extra_dr(sheet, width)]
    else:
        title = with_icon(symbols.SUIT, f"{suit.title} · {suit.description}", width, STRONG)
        gauges = [
            (name, f"{gauge.current}/{gauge.max}", track)
            for (name, gauge), track in zip(suit.gauges, form_boxes.armour(sheet), strict=True)
        ]
    cells = [_gauge(*each, _column(width), side) for each in gauges]
    return [*title, gap(2), *_in_columns(cells, width), *_extra_dr(sheet, width)]


def _extra_dr(sheet: CybercoreSheet, width: float) -> list[Strip]:
    if not (words := status_of(sheet).extra_dr_words):
        return []
    rule_text = "It soaks what the suit’s DR leaves, and never wears (ruling)."
    figures = lines(f"Extra DR {', '.join(words)}", width, STRONG)
    return [gap(2), *figures, *lines(rule_text, width, SMALL)]


def _column(width: float) -> float:
    return width if is_narrow(width) else width / 2 - 8


def _in_columns(cells: list[list[Strip]], width: float) -> list[Strip]:
    """Two cells to a row, or one on a narrow page."""
    if is_narrow(width):
        return [strip for cell in cells for strip in cell]
    rows = []
    for left, right in zip_longest(cells[::2], cells[1::2], fillvalue=list[Strip]()):
        level = zip_longest(left, right, fillvalue=gap(0))
        rows += [beside((0, [one]), (width / 2, [other]), middle=True) for one, other in level]
    return rows


def _gauge(name: str, figure: str, track: AnyTrack, width: float, side: float) -> list[Strip]:
    icon, left = symbols.gauge_icon(name), fitted(figure, 32, STRONG, 12)
    if side > FINGER:  # the figure goes under the name, which leaves room for six boxes
        return kept_together(
            labelled([*lines(name.capitalize(), 44), *left], 46, track, width, side)
        )
    label = beside((0, with_icon(icon, name.capitalize(), 56, BODY)), (58, left))
    return kept_together(labelled([label], 90, track, width, side))


def _blank_pools(width: float, side: float) -> list[Strip]:
    room = _column(width)
    pools: list[AnyTrack] = [
        FormTrack(f"pool{n}", f"Pool {n + 1}", _BLANK_POOL, 0) for n in range(_BLANK_POOLS)
    ]
    indent = room - run_of(pools[0], side)
    name = [write_in(indent - 6, side)]
    return _in_columns([labelled(name, indent, pool, room, side) for pool in pools], width)
