"""How two copies stand, in one sentence."""

from cybersheet.games.copies.comparison import Comparison, Relation
from cybersheet.games.copies.merge import merge
from cybersheet.games.model.sheet import Sheet

_OF_A_COPY = {
    Relation.SAME: "{} is the same as your copy.",
    Relation.OLDER: "{} is an older copy. Yours has all that is in it.",
    Relation.NEWER: "{} is newer than your copy.",
    Relation.DIVERGED: "{} and your copy have both changed since they were last alike.",
    Relation.UNKNOWN: "{} differs from your copy, and nothing here says which of them changed.",
}
_OF_A_FORM = {
    Relation.OLDER: "What is on {} has been brought in already.",
    Relation.NEWER: "{} is back from the table.",
    Relation.DIVERGED: "{} is back from the table, and your sheet has changed meanwhile.",
    Relation.UNKNOWN: "{} is back from the table. It was made from a version that this computer "
    "does not have, so anything else that differs is a question.",
}


def standing(comparison: Comparison, name: str) -> str:
    """How the other copy, which goes by `name`, stands to ours."""
    relation = Relation.SAME if comparison.is_alike else comparison.relation
    sentences = _OF_A_COPY | (_OF_A_FORM if comparison.copy.is_ticked else {})
    if comparison.fills_a_gap and relation in (Relation.SAME, Relation.OLDER):
        return f"{name} has what an export left out of your copy."
    text = sentences[relation].format(name)
    return text[0].upper() + text[1:] if name.startswith("the ") else text


def what_changed(before: Sheet, after: Sheet) -> str:
    """The changes in brief, such as "Rank 4, Fortitude 3"."""
    if type(before) is not type(after):
        return f"{after.title}, in place of {before.title}"
    changes = merge(before, after, [before], {}).changes
    own = [each for each in changes if each.key[0] not in ("log", "chronicle", "fight")]
    return ", ".join(each.brief for each in own or changes) or "Saved with no change"
