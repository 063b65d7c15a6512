"""Meeting an attack: from the die to the new sheet and its receipt."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cybersheet.common.keywords import folded
from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone, gravest
from cybersheet.common.words import listed, number, plural
from cybersheet.games.cybercore.formulas import attempts, health
from cybersheet.games.cybercore.formulas.damage import Blow, Plating, rolled_glitch_check, strike
from cybersheet.games.cybercore.formulas.defence_tables import (
    NATURAL_BEST,
    NATURAL_WORST,
    Blast,
    Defence,
    Row,
    Share,
    roll_bonus,
    row_for,
)
from cybersheet.games.cybercore.formulas.effects import Asked, Carried, carried, sometimes
from cybersheet.games.cybercore.formulas.state import state
from cybersheet.games.cybercore.formulas.terms import extra_dr
from cybersheet.games.cybercore.model.gear import BOOK_TYPES
from cybersheet.games.cybercore.model.modifiers import Target, When
from cybersheet.games.cybercore.model.sheet import RECENT_ATTACKS, Attack, CybercoreSheet
from cybersheet.games.cybercore.rules.tracks import with_hits_taken
from cybersheet.games.cybercore.wording.receipts import Compared, Result, result
from cybersheet.games.cybercore.wording.state_words import STATE_NEWS
from cybersheet.games.model.editing import put
from cybersheet.games.rules.changes import Reasons
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.rules.receipt import Outcome, Seen, gm_decides

LONGEST_TYPE = 100


class DefenceRoll(NamedTuple):
    total: int
    row: Row
    blow: Blow
    outcome: Result


def defend(
    sheet: CybercoreSheet,
    defence: Defence,
    attack: Attack,
    die: int,
    *,
    glitch_passed: bool | None = None,
    glitch_die: int | None = None,
    blast: Blast | bool = False,
    override: Row | None = None,
    asked: Asked = (),
) -> DefenceRoll:
    """Resolve one attack.

    A Glitch Check is answered by `glitch_passed` or `glitch_die`, and otherwise stays owed.
    `blast` is where the character stands, or simply whether they got out.
    `asked` names the effects that are ticked for this roll.
    """
    require_within_blast(sheet, blast)
    bonus = roll_bonus(sheet, defence, attack, asked)
    roll = Derived((Term("", die), *bonus.terms))
    rolled = row_for(defence, die, bonus.total - attack.tl)
    row = override or rolled
    plating, extra = Plating.of(sheet.suit, attack.type), extra_dr(sheet, attack.type, asked)
    blow = strike(plating, row, attack.hits, gets_out(blast, row), extra.total)
    glitch_working = ""
    if glitch_die is not None:
        glitch_passed, glitch_working = rolled_glitch_check(glitch_die, blow.plating.quality)
    answered = blow.glitch_check and glitch_passed is not None
    verdict = f"Glitch Check {'passed' if glitch_passed else 'failed'}" if answered else ""

    after = _with_blow_landed(sheet, row, blow, attack.type, glitch_passed)
    after = attempts.with_one_spent(after, defence).but(
        recent_attacks=with_latest_attack(
            sheet.recent_attacks, attack.but(area=defence is Defence.EVADE)
        ),
        move=blast.move if isinstance(blast, Blast) else sheet.move,
    )
    after = put(after, ("fight", "round"), max(1, sheet.fight.round))

    chosen = ""
    if override:
        chosen = f"GM override: the roll gave {rolled.name}"
    elif not NATURAL_WORST < die < NATURAL_BEST:
        chosen = f"Natural {die}: always {row.name}"
    in_brief = Derived((Term("", die), Term(defence.factor_name, bonus.total))).working
    outcome = result(
        sheet,
        after,
        row.name + (" (GM override)" if override else ""),
        row.tone,
        attacker=attack.name,
        effects=(_movement_text(row, blast), _hits_taken_text(blow, attack.name), verdict),
        arithmetic=f"{roll.working} = {number(roll.total)} against TL {attack.tl}",
        notes=(
            chosen,
            _movement_working(row, blast),
            _hits_working(row, blow, attack.type, extra),
            _full_track_note(sheet, blow),
            f"{verdict}: {glitch_working}" if verdict and glitch_working else "",
        ),
        warnings=defence_warnings(sheet, defence),
        why=_reasons(sheet, row, blow, attack.type, answered and not glitch_passed),
        die=die,
        seen=Seen(row.name, defence, f"{in_brief} = {number(roll.total)}", attacker=attack.name),
    )
    return DefenceRoll(roll.total, row, blow, outcome)


def one_after_another(outcomes: Sequence[Result]) -> Result:
    """Several attacks on one character as one outcome. Each began where the last left off."""
    first, last, receipts = outcomes[0], outcomes[-1], [each.receipt for each in outcomes]
    if first is last:
        return first
    rows, now = ", ".join(each.title for each in receipts), state(last.sheet)
    falls = [each for each in outcomes if state(each.sheet) is not state(each.source)]
    receipt = last.receipt._replace(
        title=rows,
        headline=last.sheet.title + (f" {STATE_NEWS[now]}" if falls else f": {rows}"),
        cause=(falls or outcomes)[-1].receipt.cause,
        summary=" ".join(
            f"{each.title} (die {each.die}): {each.summary.removeprefix(f'{each.title}: ')}"
            for each in receipts
        ),
        die=None,
        tone=gravest(each.tone for each in receipts),
        seen=tuple(seen for each in receipts for seen in each.seen),
        arithmetic="",
        notes=tuple(
            line
            for each in receipts
            for line in (f"{each.title}: {each.arithmetic}", *each.details[1:])
        ),
        changes=(),
        warnings=tuple(dict.fromkeys(text for each in receipts for text in each.warnings)),
    )
    return Outcome(first.source, last.sheet, receipt)


def take_hits(
    sheet: CybercoreSheet, hits: int, damage_type: str, dr_applies: bool, asked: Asked = ()
) -> Result:
    """Hits that allow no roll."""
    damage_type = read_damage_type(damage_type)
    row = Row("no_roll", None, Tone.WARN, Share.FULL, dr_applies)
    extra = extra_dr(sheet, damage_type, asked)
    blow = strike(Plating.of(sheet.suit, damage_type), row, hits, extra_dr=extra.total)
    return result(
        sheet,
        _with_blow_landed(sheet, row, blow, damage_type, None),
        "Hit with no roll",
        row.tone,
        does="is hit, with no roll",
        effects=[_hits_taken_text(blow)],
        notes=[_hits_working(row, blow, damage_type, extra), _full_track_note(sheet, blow)],
        why=_reasons(sheet, row, blow, damage_type, failed_check=False),
    )


def read_damage_type(text: str) -> str:
    if not 0 < len(name := folded(text)) <= LONGEST_TYPE:
        raise Refusal(f"Name a damage type, such as Slash, in at most {LONGEST_TYPE} letters.")
    return name


def require_within_blast(sheet: CybercoreSheet, blast: Blast | bool) -> None:
    if isinstance(blast, Blast) and not blast.reaches_character:
        raise Refusal(f"{sheet.title} is beyond the blast: no roll is needed, and no harm is done.")


def gets_out(blast: Blast | bool, row: Row) -> bool:
    return blast.is_escaped(row) if isinstance(blast, Blast) else blast and row.can_leave_blast


def defence_warnings(sheet: CybercoreSheet, defence: Defence) -> list[str]:
    doubts = []
    if defence in attempts.LIMITED and not attempts.left(sheet, defence):
        doubts.append(f"No {defence.label.lower()}s left this round")
    if not (now := state(sheet)).is_active:
        doubts.append(f"{sheet.title} {STATE_NEWS[now]}")
    return list(map(gm_decides, doubts))


def damage_types(sheet: CybercoreSheet) -> tuple[str, ...]:
    """Every type that the sheet knows."""
    added = (name for suit in sheet.armour for name in suit.dr)
    named = filter(None, (each.modifier.against for each in carried(sheet)))
    met = (each.type for each in sheet.recent_attacks)
    return tuple(dict.fromkeys((*BOOK_TYPES, *added, *named, *met)))


def askable(
    sheet: CybercoreSheet, defences: Iterable[Defence], damage_type: str | None
) -> dict[str, str]:
    """The ticks that would count against that type, or any, by their keys: `Shield: AF +15`."""
    found: dict[str, list[Carried]] = {}
    for target in (*(defence.target for defence in defences), Target.DR):
        for each in sometimes(sheet, target):
            fits = damage_type is None or each.meets(damage_type, [each.key])
            if each.modifier.when is When.ASKED and fits:
                found.setdefault(each.key, []).append(each)
    return {
        key: f"{parts[0].name}: " + ", ".join(each.figure for each in parts)
        for key, parts in found.items()
    }


def dr_against(sheet: CybercoreSheet, damage_type: str, asked: Asked = ()) -> int:
    """The suit's, and any extra."""
    plating = Plating.of(sheet.suit, damage_type)
    return (plating.dr if plating.quality else 0) + extra_dr(sheet, damage_type, asked).total


def with_latest_attack(attacks: Iterable[Attack], newest: Attack) -> tuple[Attack, ...]:
    """It replaces an attack of the same figures, unless that one has a name of its own."""
    others = (a for a in attacks if not a.has_figures_of(newest) or a.name not in ("", newest.name))
    return (newest, *others)[:RECENT_ATTACKS]


def _with_blow_landed(
    sheet: CybercoreSheet, row: Row, blow: Blow, damage_type: str, glitch_passed: bool | None
) -> CybercoreSheet:
    if (index := sheet.worn_index) is not None:
        suit, plating = sheet.armour[index], blow.plating
        if blow.glitch_check and glitch_passed is None:
            suit = suit.but(owed_checks=(*suit.owed_checks, damage_type))
        elif blow.glitch_check and not glitch_passed:
            plating = plating.with_quality_lost()
        sheet = put(sheet, ("armour", index), plating.written_to(suit, damage_type))
    if row.deflect_bonus:
        sheet = put(sheet, ("fight", "deflect_bonus_next"), True)
    sheet = sheet.but(bother=sheet.bother + row.bother, prone=sheet.prone or row.prone)
    return with_hits_taken(sheet, blow.through)


def _movement_text(row: Row, blast: Blast | bool) -> str:
    if row.can_leave_blast:
        return f"{'out of' if gets_out(blast, row) else 'still in'} the blast"
    return row.movement


def _movement_working(row: Row, blast: Blast | bool) -> str:
    if not row.can_leave_blast or not isinstance(blast, Blast):
        return ""
    return (
        f"A {row.movement} ends {plural(blast.distance_after(row), 'square')} from the centre, "
        f"against a radius of {blast.radius} (the edge is inside)"
    )


def _hits_taken_text(blow: Blow, attacker: str = "") -> str:
    source = f" from {attacker}" if attacker else ""
    if not blow.hits:
        return f"no Hits{source}"
    if not blow.through:
        return f"{plural(blow.hits, 'Hit')}{source} absorbed"
    through = plural(blow.through, "Hit")
    if not blow.absorbed:
        return through + source
    return f"{through} through{source}, {blow.absorbed} absorbed"


def _full_track_note(sheet: CybercoreSheet, blow: Blow) -> str:
    if not blow.through or health.hits_left(sheet) or sheet.table.wound_while_down:
        return ""
    return "The track is full already, so they do no more harm (table rule)"


def _hits_working(row: Row, blow: Blow, damage_type: str, extra: Derived) -> str:
    if not blow.hits:
        return ""
    hits = plural(blow.hits, f"{damage_type.capitalize()} Hit")
    scaled = {Share.HALF: " (halved)", Share.DOUBLE: " (doubled)"}.get(row.hits, "")
    absorbed = f"{blow.absorbed} absorbed" if row.dr_applies else "no DR"
    if blow.by_extra_dr:
        givers = listed(list(dict.fromkeys(term.label for term in extra.terms if term.value > 0)))
        absorbed += f" ({blow.by_extra_dr} by {givers})"
    return f"{hits}{scaled}: {absorbed}, {blow.through} through"


def _reasons(
    sheet: CybercoreSheet, row: Row, blow: Blow, damage_type: str, failed_check: bool
) -> Reasons:
    causes = (
        "absorbing" if blow.absorbed > blow.by_extra_dr else "",
        "the Quality loss" if row.quality_loss else "",
        "the failed check" if failed_check else "",
    )
    left = health.hits_left(sheet)
    return {
        (Compared.DR, damage_type): "worn by " + " and ".join(filter(None, causes)),
        Compared.HITS_LEFT: "ruling: excess Hits are lost" if blow.through > left else "",
        Compared.WOUNDS: "the last box" if left else "Hits on a full track (table rule)",
        Compared.BOTHER: f"−{sheet.table.bother_penalty} on later dodges (table rule)",
        Compared.BROKEN: "ruling: no DR and no Armour AF",
        Compared.BONUS_NEXT: "ruling: a flat bonus that does not stack",
    }
