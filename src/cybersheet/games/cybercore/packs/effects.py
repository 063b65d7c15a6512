"""Reading effects back from the words that the app shows them in."""

import re

from cybersheet.common.keywords import folded, one_line
from cybersheet.common.refusal import Refusal
from cybersheet.common.typed_numbers import with_plain_signs
from cybersheet.games.cybercore.model.modifiers import Modifier, Score, Target
from cybersheet.games.packs.cells import keyword, quoted

_TARGET = "|".join(("reflexes", *(each.value.replace("_", "[ _]?") for each in Target)))
_AMOUNT = r"[+-]? ?\d{1,9}(?:[.,]0)?(?![\w.-])"
_OPENINGS = (
    re.compile(rf"(?P<target>{_TARGET}):? ?(?P<value>{_AMOUNT})"),
    re.compile(rf"(?P<value>{_AMOUNT}) ?(?:to )?(?P<target>{_TARGET})\b"),
)
_LASTING = r"for (?P<rounds>\d{1,9}) ?rounds?"
_WHEN = r"(?:when |while )?(?P<when>unarmou?red|asked)|in (?P<worn>light|medium|heavy)(?: armou?r)?"
_PER = rf"per (?:(?P<every>\d{{1,9}}) ?)?(?P<per>{'|'.join(Score)})(?:es|s)?"
# A damage type runs on to the next clause, as it can be any words.
_NEXT = r"for \d|per |in (?:light|medium|heavy)|when |while |unarmou?red|against "
_AGAINST = (
    rf"(?:against|vs\.?) (?P<against>[^\W\d_](?:(?! or | and )[^,+/\d])*?)(?=,? (?:{_NEXT})|,|$)"
)
_CLAUSE = re.compile(rf",? (?:{_LASTING}|{_WHEN}|{_PER}|{_AGAINST})(?!\w)")
_CONDITION = re.compile(rf"(?P<source>[^\d+]+?) {_LASTING}", re.IGNORECASE)
_EXAMPLE = "Write it like “DF +10 for 3 rounds”, with ; between effects."


def read_effects(text: str) -> tuple[Modifier, ...]:
    parts = (one_line(part).rstrip(".") for part in re.split("[;\n]", text))
    return tuple(_effect(part) for part in parts if part)


def _effect(words: str) -> Modifier:
    text = with_plain_signs(folded(words))
    if not (opening := next(filter(None, (each.match(text) for each in _OPENINGS)), None)):
        return _condition(words)
    target = next(each for each in Target if keyword(each) == keyword(opening["target"]))
    values = {"target": target, "value": re.sub(r" |[.,]0$", "", opening["value"])}
    place = opening.end()
    while place < len(text):
        clause = _CLAUSE.match(text, place)
        groups = clause.groupdict().items() if clause else ()
        said = {"when" if key == "worn" else key: value for key, value in groups if value}
        if not clause or said.keys() & values.keys():
            rest = quoted(text[place:].strip(", "))
            raise Refusal(f"In {quoted(words)}, {rest} cannot be read. {_EXAMPLE}")
        values, place = values | said, clause.end()
    return _checked(words, **values)


def _condition(words: str) -> Modifier:
    """A name and a time. Without the time, any remark would pass for one."""
    found = _CONDITION.fullmatch(words)
    if not found or re.match(rf"({_TARGET})\b", folded(words)):
        raise Refusal(f"{quoted(words)} is not an effect. {_EXAMPLE}")
    return _checked(words, target=None, **found.groupdict())


def _checked(words: str, **values: object) -> Modifier:
    try:
        return Modifier.checked(**values)
    except Refusal as refusal:
        raise Refusal(f"In {quoted(words)}: {refusal}.") from None
