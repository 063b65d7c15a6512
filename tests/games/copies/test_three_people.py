"""Three people, each with a data folder, edit, delete, export and merge in any order.

The judge knows nothing of the merge. It keeps its own record of each edit and of who has heard of
it, and it takes a value to be asked about if the answers can change it.
"""

from collections import Counter, defaultdict
from itertools import count
from typing import NamedTuple

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.catalogue import rules_of
from cybersheet.games.copies.comparison import Copy
from cybersheet.games.copies.parts import Pick
from cybersheet.games.model.sheet import FORMAT, Character, Game
from cybersheet.printing.options import PrintOptions
from cybersheet.storage.sheets.copies import compared, keep_exported, keep_merged
from cybersheet.storage.sheets.sheet_files import Save, save_sheets
from tests.copies import PASSING, computer
from tests.random_edits import Author, facts, fields_in

MODELS = [model for game in Game for model in (rules_of(game).model, rules_of(game).squad_model)]
UNPRINTED = {"log", "journal", "chronicle", "recent_attacks", "editor_schema"}
GONE = "gone"


class Record(NamedTuple):
    """What one copy knows about one place. Each edit and each answer has a number."""

    heard: frozenset = frozenset()
    gave_the_value: frozenset = frozenset()

    def has_news_for(self, other):
        is_unheard = self.gave_the_value and self.gave_the_value.isdisjoint(other.heard)
        return bool(is_unheard) or self.heard > other.heard


class Held(NamedTuple):
    sheet: object
    records: dict


class Table:
    def __init__(self, model, dice, folder):
        self.folder, self.dice, self.numbers = folder, dice, count()
        self.edited, self.tally, self.post = set(), Counter(), []
        self.answers = set()  # their numbers
        self.had = defaultdict(list)  # each place's values so far
        first = model.model_validate(self.dice.of(model) | {"format": FORMAT})
        self.fields = {(type(owner), key) for _, owner, key in fields_in(first)}
        for person in "abc":
            first = self.save(person, first)
        self.people = dict.fromkeys("abc", self.after_edit(Held(first, {}), first, facts(first)))

    def play(self, turns):
        for _ in range(turns):
            person = self.dice.choice("abc")
            for _ in range(self.dice.randint(0, 12)):
                self.edit(person)
            if self.post and self.dice.random() < 0.7:
                self.take_in(person, *self.dice.choice(self.post[-5:]))
            if self.dice.random() < 0.7:
                self.send(person)

    def save(self, person, sheet):
        (self.folder / person).mkdir(parents=True, exist_ok=True)
        with computer(self.folder / person):
            return save_sheets([Save(self.folder / person / "sheet.json", sheet)])[0].version

    def edit(self, person):
        held = self.people[person]
        try:
            sheet, field = self.dice.edited(held.sheet)
        except Refusal:
            return
        was, now = facts(held.sheet), facts(sheet)
        changed = [place for place in was | now if was.get(place) != now.get(place)]
        # A value that is changed back looks to any merge like one that was left alone.
        if changed and not any(now.get(p, GONE) in self.had[p] for p in changed):
            self.edited.add(field)
            self.dice.tried[field] += 5  # so that those which failed are tried again first
            self.people[person] = self.after_edit(held, sheet, changed)

    def after_edit(self, held, sheet, places):
        now, records, edit = facts(sheet), dict(held.records), frozenset([next(self.numbers)])
        for place in places:
            self.had[place].append(now.get(place, GONE))
            # Whoever removes a row does so knowing of it, though not of each of its fields.
            rows = (held.records.get(place[:end], Record()) for end in range(len(place) + 1))
            heard = (row.heard for row in rows if place not in now)
            records[place] = Record(edit.union(records.get(place, Record()).heard, *heard), edit)
        return Held(sheet, records)

    def send(self, person):
        held = self.people[person]
        self.people[person] = held = held._replace(sheet=self.save(person, held.sheet))
        kinds = ["file", "file", "pdf", "pdf without notes", "roster"]
        kind = self.dice.choice(kinds) if isinstance(held.sheet, Character) else "file"
        self.post.append(("file", Copy(held.sheet), held))
        if kind != "file":
            with computer(self.folder / person):
                keep_exported(held.sheet, None)
            options = PrintOptions(notes=kind != "pdf without notes")
            inside = options.shown(held.sheet, on_roster=kind == "roster")
            self.post.append((kind, Copy.of_pdf(inside, None, None), held))

    def take_in(self, person, kind, copy, theirs):
        ours = self.people[person]
        version = self.save(person, ours.sheet)
        with computer(self.folder / person):
            comparison = compared(version, None, copy, None)
            results = [comparison.merged({}, pick) for pick in (Pick.OURS, Pick.THEIRS)]
            self.dice.shuffle(results)
            keep_merged(results[0].sheet, None, version, copy)
        self.tally.update([kind, "unasked merges" if not results[0].conflicts else "asked merges"])
        records = self.judge(kind, copy.version, ours, theirs, [facts(r.sheet) for r in results])
        self.people[person] = Held(results[0].sheet, records)

    def judge(self, kind, handed_over, ours, theirs, results):
        """Checks the results of both answers, and returns our records after the first."""
        own, other, records = facts(ours.sheet), facts(theirs.sheet), {}
        answer = frozenset([next(self.numbers)])
        self.answers |= answer
        inside = facts(handed_over)
        for place in own | other | results[0] | results[1] | ours.records | theirs.records:
            mine, yours = (each.records.get(place, Record()) for each in (ours, theirs))
            our, their = own.get(place, GONE), other.get(place, GONE)
            got = [each.get(place, GONE) for each in results]
            is_shown = _shows(kind, place)
            is_behind = yours.has_news_for(mine)
            is_kept = mine.has_news_for(yours) or not (is_shown or is_behind or our == GONE)
            wanted = [our] * is_kept + [their] * (is_shown and is_behind)
            for value in wanted if PASSING.isdisjoint(place) else ():
                is_there = value in got or (isinstance(value, str) and value in str(got[0]))
                assert is_there, f"{place}: {our!r} and {their!r} of a {kind} gave {got}"
                self.tally["deletions held"] += value == GONE and our != their
            heard, gave = mine.heard, mine.gave_the_value if got[0] == our else frozenset()
            is_asked = got[0] != got[1] or got[0] not in (our, their)
            is_inside = place in inside or (their == GONE and place[0] not in handed_over.left_out)
            if is_shown or (their in got and (their != our or is_inside)):
                heard |= yours.heard | (answer if is_asked else frozenset())
                gave |= yours.gave_the_value if got[0] == their else frozenset()
                gave = answer if is_asked and not gave else gave
            elif is_asked:  # about the row that it is in
                heard |= answer | (yours.heard & self.answers)
            self.had[place].append(got[0])
            records[place] = Record(heard, gave)
        return records


def _shows(kind, place):
    """Whether a copy of this kind is sure to carry the place. A roster carries only some rows."""
    if kind in ("file", "roster"):
        return kind == "file"
    return place[0] not in UNPRINTED and (kind == "pdf" or place[-1] not in ("note", "notes"))


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)
def test_each_edit_arrives_or_is_asked_about_and_no_deletion_comes_back(model, tmp_path):
    dice = Author(seed=1)
    tables = [Table(model, dice, tmp_path / str(number)) for number in range(3)]
    for table in tables:
        table.play(turns=35)
    assert tables[0].fields - set().union(*(each.edited for each in tables)) == set()
    # A merge that asked about everything would pass the judge.
    tally = sum((each.tally for each in tables), Counter())
    assert tally["unasked merges"] > 20
    assert tally["deletions held"] > 100
