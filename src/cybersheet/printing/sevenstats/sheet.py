"""A Seven Stats character's own pages."""

from collections.abc import Iterator, Sequence

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.words import number, plural, signed, with_whole_terms
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.movement import Movement
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.model.attack_table import ATTACK_TABLE, Guard
from cybersheet.games.sevenstats.model.contest import (
    COMA_DIE,
    DOUBLE_BONUS,
    EXCEPTIONAL,
    TRIPLE_BONUS_AND_FLOOR,
)
from cybersheet.games.sevenstats.model.healing_times import HEALING_TIMES, HealingTime
from cybersheet.games.sevenstats.model.margins import margins
from cybersheet.games.sevenstats.model.sheet import Difficulties, SevenStatsSheet, Stacking
from cybersheet.games.sevenstats.model.stats import Stat, band
from cybersheet.games.sevenstats.model.stun_table import STUN_TABLE
from cybersheet.games.sevenstats.model.wound_table import LOST_PART, POORLY_TENDED_PART, WOUND_TABLE
from cybersheet.games.sevenstats.rules import form_boxes
from cybersheet.games.sevenstats.wording.status import IN_AN_EXCHANGE, status_of
from cybersheet.printing.drawing import abilities, sections
from cybersheet.printing.drawing.abilities import Group, Usable
from cybersheet.printing.drawing.flow import (
    Band,
    Panel,
    inner_width,
    is_narrow,
    panel_width,
    side_by_side,
    unframed,
)
from cybersheet.printing.drawing.ink import BODY, CAPTION, SMALL, STRONG, Style
from cybersheet.printing.drawing.sections import Figure
from cybersheet.printing.drawing.strips import (
    FINGER,
    Strip,
    Tick,
    beside,
    gap,
    indented,
    kept_together,
    lines,
    rule,
    table_row,
    ticks,
    with_icon,
)

_SHORT_EFFECT = 22  # characters, which fit beside the name of their row
_WOUND_BOX = 18.0  # the largest that keeps the five severities on one line

_RATING = Style(10, bold=True)

_BLANK_RATINGS = {
    Rating.ATTACK: "PRO, or the weapon’s substat or skill",
    Rating.PARRY: "PRO",
    Rating.BLOCK: "PRO",
    Rating.DODGE: "ATH",
    Rating.INITIATIVE: "AWA",
    Rating.STUN_DAMAGE: "STR + weapon",
    Rating.WOUND_DAMAGE: "STR + weapon",
    Rating.STUN_TOUGHNESS: "STR + armour",
    Rating.WOUND_TOUGHNESS: "STR + armour",
}


def fight(sheet: SevenStatsSheet, width: float, side: float, blank: bool) -> list[Band]:
    """`side` is that of the boxes."""
    half = panel_width(width, 2)
    heading = sections.heading(sheet, _movement(sheet, blank), width, blank)
    state = Band([Panel("", _state(sheet, inner_width(width, 1), side))])
    sums = Panel("Ratings", _ratings(sheet, half, blank), symbols.DICE)
    contest = Panel("Attack", _contest(half), symbols.RATINGS[Rating.ATTACK])
    panels = [
        *side_by_side([sums, contest], width),
        *abilities.bands(_abilities(sheet), width, side),
    ]
    if not is_narrow(width):
        return [heading, *_stats(sheet, width, blank), state, *panels]
    # The first screen has what is rolled most, and the harm. The stats come later.
    now = status_of(sheet).ratings
    totals = [
        Figure(symbols.RATINGS[each], "" if blank else number(now[each].total), each.label)
        for each in IN_AN_EXCHANGE
    ]
    return [heading, *sections.figures(totals, width), state, *panels, *_stats(sheet, width, blank)]


def rest(sheet: SevenStatsSheet, width: float, blank: bool) -> list[Band]:
    full, gear = inner_width(width, 1), _gear(sheet, panel_width(width, 2))
    harm = [*_harm(full), gap(5), *_doubles(full)]
    return [
        Band([Panel("Stun and wound: damage + modifier against toughness", harm, symbols.HITS)]),
        unframed(*lines(_how_to_play(sheet), width, SMALL)),
        *sections.gear_and_notes(
            "Weapons, skills and gear" if blank else "Gear", gear, sheet, width
        ),
    ]


def _stats(sheet: SevenStatsSheet, width: float, blank: bool) -> list[Band]:
    scores = {stat: score.total for stat, score in status_of(sheet).scores.items()}
    cells = [
        Figure(
            symbols.STATS[stat],
            "" if blank else number(score),
            f"{stat.label}\n{' ' if blank else band(score)}",
        )
        for stat, score in scores.items()
    ]
    return sections.figures(cells, width)


def _movement(sheet: SevenStatsSheet, blank: bool) -> str:
    if not blank:
        return str(status_of(sheet).movement)
    modes = (f"{mode.capitalize()} _____ ft" for mode in Movement._fields)
    return sections.blanks(*modes, f"Player {'_' * 16}")


def _ratings(sheet: SevenStatsSheet, width: float, blank: bool) -> list[Strip]:
    strips = []
    for each, rating in status_of(sheet).ratings.items():
        total, working = ("___", _BLANK_RATINGS[each]) if blank else (rating.total, rating.working)
        first, *more = lines(with_whole_terms(working), width - 108, SMALL)
        figure = lines(str(total).replace("-", "−"), 27, _RATING)
        strips += [beside((0, lines(each.label, 80)), (80, figure), (108, [first]), middle=True)]
        strips += [*indented(108, more), rule(width, 1.5)]
    return strips[:-1]


def _bonuses(stun: int, wound: int) -> str:
    return f"stun {signed(stun)}, wound {signed(wound)}"


def _abilities(sheet: SevenStatsSheet) -> Iterator[Group]:
    weapons = [
        Usable(
            weapon.title,
            f"{weapon.kind.label}, "
            f"attack {number(ratings.attack(ratings.fighting(sheet), weapon).total)}, "
            + _bonuses(weapon.stun, weapon.wound),
            weapon.note,
        )
        for weapon in sheet.weapons
    ]
    yield Group("Weapons", Icon("sword"), weapons)
    skills = [
        *(
            f"{name.capitalize()} {number(ratings.score(sheet, stat, name).total)} ({stat.short})"
            for stat in Stat
            for name in sheet.substats.get(stat, {})
        ),
        *(f"{name.capitalize()} {score} (missile)" for name, score in sheet.missile_skills.items()),
        *(f"{name.capitalize()} {score}" for name, score in sheet.skills.items()),
    ]
    run_in = [Usable("", " · ".join(skills))] if skills else []
    yield Group("Skills", symbols.ABILITIES["skills"], run_in)


def _contest(width: float) -> list[Strip]:
    strips = []
    for row in ATTACK_TABLE:
        margin = margins(ATTACK_TABLE, row), SMALL
        effect = ". ".join(f"{g.label}: {row.allows(g)}" for g in Guard if row.allows(g))
        if row.modifier is not None:
            effect = f"Damage modifier {signed(row.modifier)}"
        if len(effect) > _SHORT_EFFECT:
            strips.append(table_row((38, width - 32), margin, (row.name, CAPTION)))
            strips += indented(38, lines(effect, width - 38, SMALL))
        else:
            cells = margin, (row.name, CAPTION), (effect or "No hit", SMALL)
            strips.append(table_row((38, 76, width - 108), *cells))
        strips.append(rule(width, 2))
    return strips[:-1]


def _table(widths: Sequence[float], titles: Sequence[str], rows: list[list[str]]) -> list[Strip]:
    strips = [table_row(widths, *((title, CAPTION) for title in titles))]
    for row in rows:
        strips += [rule(sum(widths), 2), table_row(widths, *((text, SMALL) for text in row))]
    return strips


def _entry(title: str, texts: list[str], width: float) -> list[Strip]:
    """A row of a table that is too wide for its page."""
    body = lines("\n".join(filter(None, texts)), width, SMALL)
    return kept_together([rule(width, 4), *lines(title, width, CAPTION), *body])


def _healing(time: HealingTime) -> str:
    return " / ".join(dict.fromkeys(each or "never" for each in time.words))


def _harm(width: float) -> list[Strip]:
    rows = [
        [
            margins(STUN_TABLE, stun),
            stun.effects,
            wound.key.label if wound.key else "None",
            wound.effects(),
            _healing(HEALING_TIMES[wound.key]) if wound.key else "",
        ]
        for stun, wound in zip(STUN_TABLE, WOUND_TABLE, strict=True)
    ]
    if not is_narrow(width):
        titles = ("Margin", "Stun", "Wound", "", "Tended / untended")
        return _table((34, 132, 34, width - 200 - 80, 80), titles, rows)
    strips = []
    for margin, stun_effects, name, effects, heals in rows:
        wounded = f"Wound: {name.lower()}; {effects}"
        texts = [f"Stun: {stun_effects}", wounded, heals and f"Heals, tended / untended: {heals}"]
        strips += _entry(f"Margin {margin}", texts, width)
    return strips


def _doubles(width: float) -> list[Strip]:
    waking = [f"or score × d{die} days" if die else "or never wakes" for die in COMA_DIE]
    treated = list(map(signed, DOUBLE_BONUS))
    rows = [
        [
            "Hit and stun: coma; treat at stun score",
            *map(", ".join, zip(treated, waking, strict=True)),
        ],
        ["Hit and wound: maimed; treat at wound score", *treated],
        [
            "All three: dead; revive at the higher score",
            *(
                f"{signed(terms[0])}, at least {terms[1]}" if terms else "no recovery"
                for terms in TRIPLE_BONUS_AND_FLOOR
            ),
        ],
    ]
    title = f"Margins of {EXCEPTIONAL} or more together"
    if not is_narrow(width):
        return _table((width - 358, 108, 113, 83, 54), (title, "0 criticals", "1", "2", "3"), rows)
    entries = [
        strip
        for name, *cells in rows
        for strip in _entry(
            name, [f"{plural(n, 'critical')}: {x}" for n, x in enumerate(cells)], width
        )
    ]
    return [*kept_together([*lines(title.upper(), width, CAPTION), entries[0]]), *entries[1:]]


def _how_to_play(sheet: SevenStatsSheet) -> str:
    dice = f"Roll {sheet.dice} + rating. " if sheet.dice else ""
    stacking = "add up" if sheet.table.wound_penalties is Stacking.SUM else "count the worst only"
    rolled = "get dice too" if sheet.table.difficulties is Difficulties.ROLLED else "are fixed"
    return (
        f"{dice}Margin is the attacker’s total less the defender’s. Wound penalties spare STR, and "
        f"{stacking}; difficulties {rolled} (table rules). "
        "A broken bone triples a deep or mortal wound’s recovery. A "
        f"lost part is {number(LOST_PART)} to a stat, {number(POORLY_TENDED_PART)} if poorly "
        "tended. Maiming takes a minor part or a major bone; with two criticals, a major part."
    )


def wound_boxes(sheet: SevenStatsSheet) -> list[Tick]:
    return [Tick(severity.label, track) for severity, track in form_boxes.wounds(sheet).items()]


def _state(sheet: SevenStatsSheet, width: float, side: float) -> list[Strip]:
    stuns = [Tick(level.label, track) for level, track in form_boxes.stuns(sheet).items()]
    stuns += [Tick(track.label, track) for track in form_boxes.fates(sheet)]
    strips = [
        *with_icon(symbols.WOUNDS, "WOUNDS", width),
        *ticks(width, _WOUND_BOX if side == FINGER else side, wound_boxes(sheet)),
        gap(2),
        *with_icon(symbols.STUN, "STUN", width),
        *ticks(width, side, stuns),
    ]
    now = status_of(sheet)
    if inside := now.penalty_in_combat.total:
        text = (
            f"The ratings include the wound penalty of {number(inside)} in combat. "
            f"It is {number(now.penalty_out_of_combat.total)} out of combat."
        )
        strips += [gap(1), *lines(text, width, STRONG)]
    aim = [] if sheet.aim is None else [f"Aim taken: {signed(sheet.aim)} on the next attack"]
    texts = *now.troubles, *aim
    return strips + [strip for text in texts for strip in lines(text, width, BODY)]


def _gear(sheet: SevenStatsSheet, width: float) -> list[Strip]:
    lists = {
        "Armour": (
            f"{piece.title}: {_bonuses(piece.stun, piece.wound)}"
            + ", not worn" * (not piece.worn)
            + f". {piece.note}" * bool(piece.note.strip())
            for piece in sheet.armour
        ),
        "Lasting losses": (
            f"{loss.cause} ({loss.stat.short} {number(loss.amount)})"
            for loss in sheet.losses
            if loss.stat
        ),
        "Equipment": sheet.equipment,
        "Epitaph": filter(None, [sheet.epitaph.strip()]),
    }
    return [
        strip for title, items in lists.items() for strip in sections.listed(title, items, width)
    ]
