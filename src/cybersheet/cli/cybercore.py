"""The Cybercore subcommand `roll`, and its half of `show`."""

from argparse import Namespace

from cybersheet.cli.sheets import GivenSheet, save_outcomes
from cybersheet.cli.terminal import UsageError, complain, say, say_json
from cybersheet.games.cybercore import attempts, derived, offers
from cybersheet.games.cybercore.attack import damage_types, defend
from cybersheet.games.cybercore.defences import D100, Defence, factor
from cybersheet.games.cybercore.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.state import is_wounded, state
from cybersheet.games.cybercore.words import hit_boxes
from cybersheet.games.die import roll_die
from cybersheet.games.log import round_heading
from cybersheet.games.receipt import Receipt
from cybersheet.games.sheet import Game
from cybersheet.games.squad import Squad
from cybersheet.games.steps import owed_lines
from cybersheet.games.terms import number


def json_fields(sheet: CybercoreSheet) -> dict[str, object]:
    suit = sheet.suit
    return {
        "name": sheet.name,
        "game": sheet.game,
        "af": derived.af(sheet).total,
        "df": derived.df(sheet).total,
        "ef": derived.ef(sheet).total,
        "arc": derived.arc(sheet).total,
        **{f"{each}s": attempts.allowed(sheet, each).total for each in attempts.LIMITED},
        **{f"{each}s_left": attempts.left(sheet, each) for each in attempts.LIMITED},
        "hits": derived.hits(sheet).total,
        "hits_left": derived.hits_left(sheet),
        "max_wounds": derived.max_wounds(sheet).total,
        "wounds": sheet.wounds,
        "bane": derived.bane(sheet).total,
        "bother": sheet.bother,
        "prone": sheet.prone,
        "wounded": is_wounded(sheet),
        "state": state(sheet),
        "round": sheet.fight.round,
        "quality": suit.quality.current if suit else None,
        "dr": {name: dr.current for name, dr in suit.dr.items()} if suit else {},
        "glitch_checks_owed": sum(len(each.owed_checks) for each in sheet.armour),
    }


def text_lines(sheet: CybercoreSheet) -> list[str]:
    values = {
        **{each.factor_name: factor(sheet, each) for each in Defence},
        "ARC": derived.arc(sheet),
        **{f"{each.label}s": attempts.allowed(sheet, each) for each in attempts.LIMITED},
        "HITS": derived.hits(sheet),
        "Max Wounds": derived.max_wounds(sheet),
    }
    status = (
        state(sheet).label,
        f"{hit_boxes(derived.hits_left(sheet))} left",
        f"Wounds {sheet.wounds}",
        f"Bane({derived.bane(sheet).total})",
        f"Bother {sheet.bother}",
        *(["Prone"] if sheet.prone else []),
        *sheet.conditions,
    )
    suit = sheet.suit
    armour = f"{suit.title} ({suit.description}): {suit.figures}" if suit else "No armour"
    return [
        f"{sheet.title} · {sheet.identity}",
        " · ".join(status),
        *(f"{label:11}{number(v.total):>4} = {v.working}" for label, v in values.items()),
        armour,
        derived.af(sheet).note,
        *owed_lines(offers.owed(sheet)),
    ]


def roll(arguments: Namespace) -> None:
    given, sheet = given_cybercore_sheet(arguments)
    die = arguments.die or roll_die(D100)
    rolled = defend(
        sheet,
        Defence(arguments.defence),
        given_attack(arguments, sheet),
        die,
        glitch_passed=arguments.glitch == "pass" if arguments.glitch else None,
        blast=arguments.out_of_blast,
    )
    if arguments.apply:
        save_outcomes([given], [rolled.outcome])
    fields = {
        "die": die,
        "total": rolled.total,
        "result": rolled.row.key,
        "hits": rolled.blow.hits,
        "absorbed": rolled.blow.absorbed,
        "through": rolled.blow.through,
        "glitch_check": rolled.blow.glitch_check,
        "after": json_fields(rolled.outcome.sheet),
    }
    for warning in rolled.outcome.receipt.warnings:
        complain(warning)
    if arguments.json:
        say_json(fields)
    else:
        say(*receipt_lines(rolled.outcome.receipt))
        say("Saved." if arguments.apply else "The sheet is unchanged; --apply saves a result.")


def require_cybercore(given: GivenSheet, command: str) -> None:
    if (game := given.sheet.game) is not Game.CYBERCORE:
        what = f"{game.label} {'squad' if isinstance(given.sheet, Squad) else 'sheet'}"
        raise UsageError(f"{given.path} is a {what}, and {command} is for Cybercore only")


def given_cybercore_sheet(arguments: Namespace) -> tuple[GivenSheet, CybercoreSheet]:
    given = GivenSheet.open(arguments.sheet)
    require_cybercore(given, arguments.command)
    if not isinstance(given.sheet, CybercoreSheet):
        raise UsageError(f"{given.path} is a squad, and {arguments.command} takes one character")
    return given, given.sheet


def given_attack(arguments: Namespace, sheet: CybercoreSheet) -> Attack:
    attack = Attack.checked(
        tl=arguments.tl, hits=arguments.hits, type=arguments.type, modifier=arguments.modifier
    )
    if attack.type not in damage_types(sheet):
        complain(f'the sheet has no damage type "{attack.type}", so it meets DR 0')
    return attack


def receipt_lines(receipt: Receipt) -> list[str]:
    when = f"{round_heading(receipt.round)}: " if receipt.round else ""
    told = f"{when}{receipt.headline}. {receipt.summary}".strip()
    return [told, *(f"  {line}" for line in receipt.details)]
