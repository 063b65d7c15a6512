"""An act on any number of sheets, in words."""

from collections.abc import Callable, Mapping
from typing import Any

from cybersheet.games.model.log import round_heading
from cybersheet.games.model.squad import Squad
from cybersheet.games.rules.receipt import Outcome
from cybersheet.ui.documents.document import AnyDocument

Outcomes = Mapping[AnyDocument, Outcome[Any]]
NameOf = Callable[[AnyDocument], str]


def news(outcomes: Outcomes, name_of: NameOf) -> list[str]:
    """What happens to whom, after any new round."""
    rounds = [
        o.sheet.own_round for o in outcomes.values() if o.sheet.own_round != o.source.own_round
    ]
    lines = [round_heading(max(rounds))] if rounds else []
    for document, outcome in outcomes.items():
        is_squad = isinstance(outcome.sheet, Squad)
        receipt = outcome.receipt if is_squad else outcome.told_of(name_of(document))
        if receipt.worth_logging or receipt.summary:
            lines += receipt.headline, receipt.summary
        if is_squad and receipt.summary:  # which then tells of all its members
            break
    return lines


def warnings(outcomes: Outcomes, name_of: NameOf) -> list[str]:
    return [
        about(name_of(document), text) if len(outcomes) > 1 else text
        for document, outcome in outcomes.items()
        for text in outcome.receipt.warnings
    ]


def about(name: str, text: str) -> str:
    return text if text.startswith(f"{name} ") else f"{name}: {text}"
