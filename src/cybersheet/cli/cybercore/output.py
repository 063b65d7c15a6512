"""A Cybercore character, and a receipt, for the terminal."""

from cybersheet.common.words import number
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.words import hit_boxes
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.log import round_heading
from cybersheet.games.rules.receipt import Receipt
from cybersheet.games.rules.steps import owed_lines


def json_fields(sheet: CybercoreSheet) -> dict[str, object]:
    now = status_of(sheet)
    return {
        "name": sheet.name,
        "game": sheet.game,
        "stats": {name: each.total for name, each in now.stats.items()},
        **{d.factor_name.lower(): each.factor.total for d, each in now.defences.items()},
        "arc": now.arc.total,
        **{f"{each}s": allowed.total for each, (_, allowed) in now.limited.items()},
        **{f"{each}s_left": left for each, (left, _) in now.limited.items()},
        "hits": now.hits.total,
        "hits_left": now.hits_left,
        "max_wounds": now.max_wounds.total,
        "wounds": now.wounds,
        "bane": now.bane.total,
        "bother": now.bother,
        "prone": now.prone,
        "wounded": now.wounded,
        "state": now.state,
        "round": now.round,
        "quality": now.suit.quality.current if now.suit else None,
        "dr": {name: dr.current for name, dr in now.suit.dr.items()} if now.suit else {},
        "glitch_checks_owed": sum(len(each.owed_checks) for each in sheet.armour),
    }


def text_lines(sheet: CybercoreSheet) -> list[str]:
    now = status_of(sheet)
    values = {
        **{name.capitalize(): each for name, each in now.stats.items() if each.terms[1:]},
        **{defence.factor_name: each.factor for defence, each in now.defences.items()},
        "ARC": now.arc,
        **{f"{each.label}s": allowed for each, (_, allowed) in now.limited.items()},
        "HITS": now.hits,
        "Max Wounds": now.max_wounds,
    }
    health = f"{hit_boxes(now.hits_left)} left", f"Wounds {now.wounds}", f"Bane({now.bane.total})"
    return [
        f"{sheet.title} · {sheet.identity}",
        " · ".join((now.state.label, *health, *now.conditions)),
        *(f"{label:11}{number(v.total):>4} = {v.working}" for label, v in values.items()),
        f"{suit.title} ({suit.description}): {suit.figures}" if (suit := now.suit) else "No armour",
        *now.beyond_the_figures,
        values["AF"].note,
        *owed_lines(now.owed),
    ]


def receipt_lines(receipt: Receipt) -> list[str]:
    when = f"{round_heading(receipt.round)}: " if receipt.round else ""
    told = f"{when}{receipt.headline}. {receipt.summary}".strip()
    return [told, *(f"  {line}" for line in receipt.details)]
