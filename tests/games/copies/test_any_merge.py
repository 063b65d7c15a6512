"""The merge against random edits of random sheets, of every kind."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cybersheet.common.refusal import Refusal
from cybersheet.games.catalogue import rules_of
from cybersheet.games.copies.comparison import Copy, Relation, compare
from cybersheet.games.copies.lineage import as_written, digest_of
from cybersheet.games.copies.parts import Pick
from cybersheet.games.copies.rows import identity
from cybersheet.games.model.base import Gauge, Model, Sealed
from cybersheet.games.model.chronicle import by_time
from cybersheet.games.model.sheet import GAPS, LINEAGE, Game, as_separate
from cybersheet.storage.sheets.sheet_format import decode, encode
from tests.copies import PASSING
from tests.strategies import sheets

MODELS = [model for game in Game for model in (rules_of(game).model, rules_of(game).squad_model)]
FIXED = {*LINEAGE, "format", "game", "kind", *GAPS, "path", "withdrawn"}
every_kind = pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)


class Editor(random.Random):
    """It takes its new values from a donor of the same model."""

    def __init__(self, seed):
        super().__init__(seed)
        self._rate = self.choice((0.05, 0.15, 0.4))

    def model(self, value, donor):
        for key, old in list(value):
            if key not in FIXED and self.random() < self._rate:
                with suppress(Refusal):
                    value = value.but(**{key: self._value(old, getattr(donor, key))})
        return value

    def _value(self, old, donor):
        if isinstance(old, Sealed) and isinstance(old.root, tuple):
            old, donor = old.root, donor.root
            if type(old[0]).__name__ == "LogEntry":  # which is never edited or reordered
                return (*old[self.randint(0, 1) :], donor[0].but(title=f"{self.random()}"))
            return by_time(self._rows(list(old), donor))
        if isinstance(old, tuple):
            return self._rows(list(old), donor)
        if isinstance(old, dict):
            kept = {key: each for key, each in old.items() if self.random() < 0.8}
            return kept | dict([self.choice(list(donor.items()))])
        if isinstance(old, Model) and self.random() < 0.9:
            self._rate, rate = 0.5, self._rate
            edited, self._rate = self.model(old, donor), rate
            return edited
        return not old if isinstance(old, bool) else self.choice((donor, donor, None))

    def _rows(self, rows, donor):
        at, new = self.randrange(len(rows)), self.choice(donor)
        match self.choice(("add", "remove", "reverse", "edit", "edit")):
            case "add":
                rows.insert(self.randint(0, len(rows)), new)
            case "remove":
                del rows[at]
            case "reverse":
                rows.reverse()
            case "edit" if isinstance(new, Model):
                self._rate, rate = 0.4, self._rate
                rows[at], self._rate = self.model(rows[at], new), rate
        return rows


def three_versions(model):
    def build(base, one, two, seed):
        dated = {key: by_time(getattr(base, key).root) for key in ("journal", "chronicle")}
        base = as_written(base.but(left_out=(), left_out_of=(), **dated))
        editor = Editor(seed)
        return base, *(as_written(editor.model(base, donor)) for donor in (one, two))

    return st.builds(build, sheets(model), sheets(model), sheets(model), st.integers())


def comparison(ours, theirs, *history):
    return compare(ours, Copy(theirs), {digest_of(each): each for each in history}.get)


def any_picks(found, seed):
    dice = random.Random(seed)
    return {each.key: dice.choice(list(each.options)) for each in found.merged({}).conflicts}


def leaves(value, place=()):
    """Every value by its place, worked out apart from the merge's own matching."""
    value = value.root if isinstance(value, Sealed) else value
    if isinstance(value, Model):
        parts = dict(value)
        if isinstance(value, Gauge):
            parts["spent"] = value.max - parts.pop("current")
    elif isinstance(value, tuple):
        seen, parts = Counter(), {}
        for row in value:
            name = repr(row) if place == ("log",) else identity(row)
            parts[name, seen[name]] = row
            seen[name] += 1
    elif isinstance(value, dict):
        parts = value
    else:
        return {place: value} if value is not None else {}
    return {
        at: leaf for key, part in parts.items() for at, leaf in leaves(part, (*place, key)).items()
    }


@every_kind
@settings(max_examples=40, phases=[Phase.generate])
@given(data=st.data(), seed=st.integers())
def test_the_result_is_valid_and_merging_the_copy_again_changes_nothing(model, data, seed):
    base, ours, theirs = data.draw(three_versions(model))
    found = comparison(ours, theirs, *random.Random(seed).choice(([base], [base], [])))
    result = as_written(found.merged(any_picks(found, seed)).sheet)
    assert decode(encode(result)) == result
    again = comparison(result, theirs, base)
    assert again.relation in (Relation.OLDER, Relation.SAME)
    merged = again.merged({})
    assert (merged.sheet, merged.changes, merged.conflicts) == (result, [], [])


@every_kind
@settings(max_examples=60, phases=[Phase.generate])
@given(data=st.data())
def test_either_order_gives_the_same_where_nothing_conflicts(model, data):
    base, ours, theirs = data.draw(three_versions(model))
    one, other = (
        comparison(ours, theirs, base).merged({}),
        comparison(theirs, ours, base).merged({}),
    )
    assert bool(one.conflicts) == bool(other.conflicts)
    if not one.conflicts:
        assert as_separate(one.sheet) == as_separate(other.sheet)


@every_kind
@settings(max_examples=30, phases=[Phase.generate])
@given(data=st.data())
def test_a_newer_copy_comes_in_whole(model, data):
    base, _, theirs = data.draw(three_versions(model))
    merged = comparison(base, theirs).merged({})
    assert (merged.sheet, merged.conflicts) == (theirs, [])


@every_kind
@settings(max_examples=20, phases=[Phase.generate])
@given(data=st.data())
def test_with_no_common_version_nothing_is_guessed(model, data):
    _, ours, theirs = data.draw(three_versions(model))
    found = comparison(ours, theirs)
    for side, wanted in (Pick.OURS, ours), (Pick.THEIRS, theirs):
        result, whole = leaves(found.merged({}, side).sheet), leaves(wanted)
        for place in result.keys() | whole.keys() if found.relation is Relation.UNKNOWN else ():
            if place[0] == "journal" and place[-1] == "order":  # which nobody types
                continue
            if place[0] not in (*LINEAGE, "log", "chronicle") and PASSING.isdisjoint(place):
                assert result.get(place) == whole.get(place), place
