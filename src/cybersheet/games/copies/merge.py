"""Bringing two copies of a sheet together, given the versions that both came from."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from cybersheet.common.words import listed
from cybersheet.games.catalogue import rules_of
from cybersheet.games.copies import chronicles, logs
from cybersheet.games.copies.field_merge import FieldMerge
from cybersheet.games.copies.findings import Findings
from cybersheet.games.copies.gaps import as_exports_saw_it, with_row_notes
from cybersheet.games.copies.part_words import Part, entries
from cybersheet.games.copies.parts import (
    Conflict,
    Difference,
    Pick,
    Picks,
    bases_agree,
    side_that_changed,
)
from cybersheet.games.copies.texts import both_texts
from cybersheet.games.copies.withdrawn import agreed_on_withdrawals
from cybersheet.games.forms.left_out import HARM, NOTES, missing_parts
from cybersheet.games.model.base import LONGEST_NOTES, PARAGRAPH
from cybersheet.games.model.sheet import GAPS, LINEAGE, PAST, Character, S, Sheet
from cybersheet.games.model.traits import Trait, values_with


class Merged(NamedTuple, Generic[S]):
    sheet: S  # with our lineage
    changes: Sequence[Difference] = ()  # what the other copy brings
    kept: Sequence[Difference] = ()  # our own
    conflicts: Sequence[Conflict] = ()  # settled or not
    remark: str = ""  # on what was counted once


def merge(
    ours: S,
    theirs: S,
    bases: Sequence[S],
    picks: Picks,
    *,
    unpicked: Pick = Pick.OURS,
    lead: Pick = Pick.OURS,
    adds_notes: bool = False,
) -> Merged[S]:
    """Both sides' changes since the bases. With no bases, every difference is a conflict.

    `lead` has the say on the fight where neither a change nor the harm decides it.
    """
    logged = len(ours.log.root)
    ours, theirs, bases = agreed_on_withdrawals(ours, theirs, bases)
    was_cleared = _is_clear_form_for_the_hurt(ours, theirs, bases)
    stand_ins = [logs.as_stand_in(each).but(left_out=()) for each in (ours, theirs) if not bases]
    seen = [as_exports_saw_it(base, ours, theirs) for base in bases or stand_ins]
    ours, theirs, bases = with_row_notes(ours, theirs, seen, bases)
    harm = values_with(ours, Trait.HARM)
    settled = {key: getattr(ours, key) for key in (*LINEAGE, *PAST, *GAPS, "format")} | harm

    # Harm is told on the sheet that it will be on, whose tracks the other changes may lengthen.
    trial = FieldMerge(Findings(picks, unpicked), lead=Pick.THEIRS)
    top = Part(rules_of(ours.game).copies.labels)
    unharmed = trial.model(top, ours, theirs, bases, settled)
    fields = FieldMerge(found := Findings(picks, unpicked), lead)
    # A squad's round and its turns make sense only together.
    fields.is_fight_whole = not harm and trial.has_own_fight and bool(trial.passed)
    if harm:
        were = [unharmed, theirs] if was_cleared else bases
        settled |= _harm(fields, top, unharmed, theirs, were)
    if adds_notes or (NOTES in missing_parts(ours)) != (NOTES in missing_parts(theirs)):
        settled |= _added_notes(found, top, ours, theirs, bases)
    settled |= _past(fields, top, ours, theirs, bases)
    if withdrawn := logged - len(ours.log.root):
        text = f"{entries(withdrawn, 'log')} corrected or taken back"
        found.changes.append(Difference(("log",), "Log", text, text))
    sheet = fields.model(top, ours, theirs, bases, settled)
    kept = [each for each in found.kept if each.key[0] not in (*PAST, *missing_parts(theirs))]
    once = listed([each.name for each in found.counted_once]) if found.counted_once else ""
    remark = once and f"Changed alike in both copies, and counted once: {once}."
    return Merged(sheet, _in_order(fields), kept, found.conflicts, remark)


def _is_clear_form_for_the_hurt(ours: Sheet, theirs: Sheet, bases: Sequence[Sheet]) -> bool:
    """Whether a form with clear boxes is meeting a hurt sheet for the first time.

    Such a form has neither healed anyone nor kept count, so the harm is asked about.
    """
    fuller = [each for each in (ours, theirs) if HARM not in missing_parts(each)]
    if len(fuller) != 1 or not isinstance(whole := fuller[0], Character):
        return False
    seen = set(whole.ancestry.root)
    is_hurt = values_with(whole, Trait.HARM) != values_with(whole.rested(), Trait.HARM)
    was_home = any(HARM in missing_parts(b) and seen & {*b.ancestry.root[-1:]} for b in bases)
    return is_hurt and not was_home


def _harm(
    fields: FieldMerge, top: Part, ours: Any, theirs: Any, bases: Sequence[Any]
) -> dict[str, Any]:
    """One side's harm, whole. That side then has the say on the fight."""
    rules = rules_of(ours.game).copies

    def say(harm: dict[str, Any], _: object = None) -> str:
        return rules.harm_in_words(ours.but(**harm))

    def tell(old: dict[str, Any], new: dict[str, Any]) -> Difference:
        """The change in only the clauses that differ, if each side has some."""
        was, now = say(old).split(", "), say(new).split(", ")
        gone, come = [c for c in was if c not in now], [c for c in now if c not in was]
        before, after = (
            ", ".join(each) for each in ((gone, come) if gone and come else (was, now))
        )
        return Difference(part.key, part.name, f"{before} → {after}", after)

    own, other, *were = (values_with(each, Trait.HARM) for each in (ours, theirs, *bases))
    part = top.inside(HARM)
    harm: dict[str, Any] = fields.found.choose(part, own, other, were, say=say, tell=tell)
    if own != other:
        fields.lead = Pick.OURS if harm == own else Pick.THEIRS
    elif bases_agree(were) and own != were[0]:
        fields.found.counted_once.append(part)
    return harm


def _added_notes(
    found: Findings, top: Part, ours: Sheet, theirs: Sheet, bases: Sequence[Sheet]
) -> dict[str, str]:
    """Both sides' notes, unasked: whoever wrote on a form, or on a copy with none, was adding."""
    base, *others = {each.notes for each in bases}
    if others or side_that_changed(ours.notes, theirs.notes, [base]):
        return {}
    first, second = (theirs, ours) if NOTES in missing_parts(ours) else (ours, theirs)
    notes = both_texts(first.notes, second.notes, base, PARAGRAPH)
    if len(notes) > LONGEST_NOTES:
        return {}
    if notes != ours.notes:
        found.changes.append(top.inside(NOTES).change(ours.notes, notes))
    return {NOTES: notes}


def _past(
    fields: FieldMerge, top: Part, ours: Sheet, theirs: Sheet, bases: Sequence[Sheet]
) -> dict[str, Any]:
    past: dict[str, Any] = chronicles.joined(
        ours, theirs, bases, lambda key, *rows: fields.value(top.inside(key), *rows)
    )
    past["log"], come, go = logs.joined(ours.log, theirs.log, [each.log for each in bases])
    news = [entries(come, "log")] * bool(come) + [f"{entries(go, 'log')} moved out"] * bool(go)
    fields.found.changes += [Difference(("log",), "Log", text, text) for text in news]
    return past


def _in_a_sentence(label: str) -> str:
    """A phrase such as "The round" loses its capital, and a game's term keeps it."""
    return label.lower() if " " in label and label[1:].islower() else label


def _in_order(fields: FieldMerge) -> list[Difference]:
    """The changes, with who the character is first. What writes itself is only counted."""
    changes = [each for each in fields.found.changes if each.key[0] != "chronicle"]
    if fields.passed:
        parts = [_in_a_sentence(label) for label in dict.fromkeys(fields.passed)]
        text = f"How the fight stands ({listed(parts)})"
        changes.append(Difference(("fight",), "Fight", text, "the fight"))
    if milestones := {each.key[:2] for each in fields.found.changes if each.key[0] == "chronicle"}:
        text = entries(len(milestones), "chronicle")
        changes.append(Difference(("chronicle",), "Chronicle", text, text))
    first = {"rank": -2, HARM: -1, "fight": 1, "journal": 2, "chronicle": 3, "log": 4}
    return sorted(changes, key=lambda each: first.get(str(each.key[0]), 0))
