"""Bringing two copies of a sheet together, given the versions that both came from."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from cybersheet.common.words import listed
from cybersheet.games.catalogue import rules_of
from cybersheet.games.copies import chronicles, logs
from cybersheet.games.copies.field_merge import FieldMerge
from cybersheet.games.copies.part_words import Part, entries
from cybersheet.games.copies.parts import Change, Conflict, Picks, Side, changer
from cybersheet.games.copies.texts import PARAGRAPHS, both_texts, with_notes_of
from cybersheet.games.forms.left_out import HARM, NOTES, without
from cybersheet.games.model.base import LONGEST_NOTES
from cybersheet.games.model.sheet import GAPS, LINEAGE, PAST, Character, S, Sheet


class Merged(NamedTuple, Generic[S]):
    sheet: S  # with our lineage
    changes: Sequence[Change]  # what the other copy brings
    kept: Sequence[Change]  # our own
    conflicts: Sequence[Conflict]  # settled or not


def merge(
    ours: S,
    theirs: S,
    bases: Sequence[S],
    picks: Picks,
    *,
    unpicked: Side = Side.OURS,
    lead: Side = Side.OURS,
    adds_notes: bool = False,
) -> Merged[S]:
    """With no bases, every difference is a conflict.

    `lead` has the say on the fight where neither a change nor the harm decides it.
    """
    rules = rules_of(ours.game).copies
    was_cleared = _is_clear_form_for_the_hurt(ours, theirs, bases)
    unknown = [each.but(left_out=()) for each in (ours, theirs) if not bases]
    bases = [_as_exports_saw_it(base, ours, theirs) for base in bases or unknown]
    ours, theirs, bases = _with_row_notes(ours, theirs, bases)
    harm = rules.harm if isinstance(ours, Character) else ()
    settled: dict[str, Any] = {
        key: getattr(ours, key) for key in (*LINEAGE, *PAST, *GAPS, *harm, "format")
    }
    settled["left_out"] = [part for part in ours.left_out if part in theirs.left_out]

    # Harm is told on the sheet that it will be on, whose tracks the other changes may lengthen.
    trial, top = FieldMerge(rules, picks, unpicked, lead=Side.THEIRS), Part(rules.labels)
    unharmed = trial.model(top, ours, theirs, bases, settled)
    fields = FieldMerge(rules, picks, unpicked, lead)
    # A squad's round and its turns make sense only together.
    fields.is_fight_whole = not harm and trial.has_own_fight and bool(trial.passed)
    if harm:
        settled |= _harm(
            fields, top, unharmed, theirs, [unharmed, theirs] if was_cleared else bases
        )
    if adds_notes or (NOTES in ours.left_out) != (NOTES in theirs.left_out):
        settled |= _added_notes(fields, top, ours, theirs, bases)
    settled |= _past(fields, top, ours, theirs, bases)
    sheet = fields.model(top, ours, theirs, bases, settled)
    kept = [each for each in fields.kept if each.key[0] not in (*PAST, *theirs.left_out)]
    return Merged(sheet, _in_order(fields), kept, fields.conflicts)


def _as_exports_saw_it(base: S, *sides: S) -> S:
    """Then what they left out since is no change, and nothing is deleted by it."""
    parts = set[str]()
    for side in sides:
        is_as_then = set(side.left_out_of) <= set(base.left_out_of)
        parts |= set(side.left_out) - set(base.left_out if is_as_then else ())
    return without(base, parts)


def _is_clear_form_for_the_hurt(ours: Sheet, theirs: Sheet, bases: Sequence[Sheet]) -> bool:
    """It has neither healed anyone nor kept count. That is asked the first time it comes home."""
    fuller = [each for each in (ours, theirs) if HARM not in each.left_out]
    if len(fuller) != 1 or not isinstance(whole := fuller[0], Character):
        return False
    rested, seen = whole.rested(), set(whole.ancestry.root)
    harm = rules_of(whole.game).copies.harm
    is_hurt = any(getattr(whole, key) != getattr(rested, key) for key in harm)
    was_home = any(HARM in base.left_out and seen & {*base.ancestry.root[-1:]} for base in bases)
    return is_hurt and not was_home


def _with_row_notes(ours: S, theirs: S, bases: list[S]) -> tuple[S, S, list[S]]:
    if (NOTES in ours.left_out) == (NOTES in theirs.left_out):
        return ours, theirs, bases
    fuller = theirs if NOTES in ours.left_out else ours
    ours, theirs, *bases = (with_notes_of(each, fuller) for each in (ours, theirs, *bases))
    return ours, theirs, bases


def _harm(
    fields: FieldMerge, top: Part, ours: Any, theirs: Any, bases: Sequence[Any]
) -> dict[str, Any]:
    rules = rules_of(ours.game).copies

    def harm_of(sheet: Sheet) -> dict[str, Any]:
        return {key: getattr(sheet, key) for key in rules.harm}

    def say(harm: dict[str, Any], _: object = None) -> str:
        return rules.harm_in_words(ours.but(**harm))

    def tell(old: dict[str, Any], new: dict[str, Any]) -> Change:
        """Only the clauses that differ, if each side has some."""
        was, now = say(old).split(", "), say(new).split(", ")
        gone, come = [c for c in was if c not in now], [c for c in now if c not in was]
        before, after = (
            ", ".join(each) for each in ((gone, come) if gone and come else (was, now))
        )
        return Change(part.key, part.name, f"{before} → {after}", after)

    own, other, *were = map(harm_of, (ours, theirs, *bases))
    part = top.inside(HARM)
    harm: dict[str, Any] = fields.choose(part, own, other, were, say=say, tell=tell)
    if own != other:
        fields.lead = Side.OURS if harm == own else Side.THEIRS
    return harm


def _added_notes(
    fields: FieldMerge, top: Part, ours: Sheet, theirs: Sheet, bases: Sequence[Sheet]
) -> dict[str, str]:
    """Whoever wrote on a form, or on a copy with no notes, was adding to them."""
    base, *others = {each.notes for each in bases}
    if others or changer(ours.notes, theirs.notes, [base]):
        return {}
    first, second = (theirs, ours) if NOTES in ours.left_out else (ours, theirs)
    notes = both_texts(first.notes, second.notes, base, PARAGRAPHS[NOTES])
    if len(notes) > LONGEST_NOTES:
        return {}
    if notes != ours.notes:
        fields.changes.append(top.inside(NOTES).change(ours.notes, notes))
    return {NOTES: notes}


def _past(
    fields: FieldMerge, top: Part, ours: Sheet, theirs: Sheet, bases: Sequence[Sheet]
) -> dict[str, Any]:
    past: dict[str, Any] = chronicles.joined(
        ours, theirs, bases, lambda key, *rows: fields.value(top.inside(key), *rows)
    )
    past["log"], come, go = logs.joined(ours.log, theirs.log, [each.log for each in bases])
    news = [entries(come, "log")] * bool(come) + [f"{entries(go, 'log')} moved out"] * bool(go)
    fields.changes += [Change(("log",), "Log", text, text) for text in news]
    return past


def _in_order(fields: FieldMerge) -> list[Change]:
    """Who they are comes first. What writes itself is only counted."""
    changes = [each for each in fields.changes if each.key[0] != "chronicle"]
    if fields.passed:
        text = f"From the fight: {listed(list(dict.fromkeys(fields.passed)))}"
        changes.append(Change(("fight",), "Fight", text, "the fight"))
    if milestones := {each.key[:2] for each in fields.changes if each.key[0] == "chronicle"}:
        text = entries(len(milestones), "chronicle")
        changes.append(Change(("chronicle",), "Chronicle", text, text))
    first = {"rank": -2, HARM: -1, "fight": 1, "journal": 2, "chronicle": 3, "log": 4}
    return sorted(changes, key=lambda each: first.get(str(each.key[0]), 0))
