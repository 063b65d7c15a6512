"""The Cybercore subcommands: `roll`, `next-round` and `odds`, and its half of `show`."""

from argparse import Namespace
from typing import Any

from cybersheet.cli.sheets import GivenSheet
from cybersheet.cli.terminal import UsageError, complain, say, say_json
from cybersheet.games.cybercore import attempts, derived, offers
from cybersheet.games.cybercore.attack import damage_types, defend
from cybersheet.games.cybercore.defences import D100, Defence, factor
from cybersheet.games.cybercore.forecast import ASSUMPTIONS, forecast
from cybersheet.games.cybercore.odds import faces_text
from cybersheet.games.cybercore.odds import odds as odds_of
from cybersheet.games.cybercore.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.state import is_wounded, state
from cybersheet.games.die import roll_die
from cybersheet.games.receipt import Receipt
from cybersheet.games.terms import number, percent


def summary(sheet: CybercoreSheet) -> dict[str, object]:
    suit = sheet.suit
    return {
        "name": sheet.name,
        "game": sheet.game,
        **{each.factor_name.lower(): factor(sheet, each).total for each in Defence},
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


def described(sheet: CybercoreSheet) -> list[str]:
    values = {
        **{each.factor_name: factor(sheet, each) for each in Defence},
        "ARC": derived.arc(sheet),
        **{f"{each.label}s": attempts.allowed(sheet, each) for each in attempts.LIMITED},
        "HITS": derived.hits(sheet),
        "Max Wounds": derived.max_wounds(sheet),
    }
    standing = (
        state(sheet).label,
        f"{derived.hits_left(sheet)} HITS left",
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
        " · ".join(standing),
        *(f"{label:11}{number(v.total):>4} = {v.working}" for label, v in values.items()),
        armour,
        values["AF"].note,
        *(f"Owed: {prompt.title} ({prompt.detail})" for prompt in offers.owed(sheet)),
    ]


def roll(arguments: Namespace) -> None:
    given, sheet = _open(arguments)
    die = arguments.die or roll_die(D100)
    rolled = defend(
        sheet,
        Defence(arguments.defence),
        _attack(arguments, sheet),
        die,
        glitch_passed=arguments.glitch == "pass" if arguments.glitch else None,
        blast=arguments.out_of_blast,
    )
    if arguments.apply:
        given.save(rolled.outcome)
    fields = {
        "die": die,
        "total": rolled.total,
        "result": rolled.row.key,
        "hits": rolled.blow.hits,
        "absorbed": rolled.blow.absorbed,
        "through": rolled.blow.through,
        "glitch_check": rolled.blow.glitch_check,
        "after": summary(rolled.outcome.sheet),
    }
    _report(arguments, rolled.outcome.receipt, fields)
    if not arguments.json:
        say("Saved." if arguments.apply else "The sheet is unchanged; --apply saves a result.")


def next_round(arguments: Namespace) -> None:
    given, sheet = _open(arguments)
    outcome = (offers.END_FIGHT if arguments.end_fight else offers.NEXT_ROUND).take(sheet)
    given.save(outcome)
    _report(arguments, outcome.receipt, summary(outcome.sheet))


def odds(arguments: Namespace) -> None:
    _, sheet = _open(arguments)
    attack = _attack(arguments, sheet)
    fields: dict[str, dict[str, Any]] = {}
    lines = [f"{sheet.title} against {attack}"]
    for defence in Defence:
        one = odds_of(sheet, defence, attack)
        fields[defence] = {key: value for key, value in one._asdict().items() if key != "faces"}
        blast = " (area attacks only; still in the blast)" if defence is Defence.EVADE else ""
        lines += [
            f"{defence.label}{blast}: no Hits through {percent(one.unharmed)}, "
            f"{one.expected_hits:.2f} Hits on average, DOWN now {percent(one.down)}",
            "  " + " · ".join(f"{row.name} {faces_text(run)}" for row, run in one.faces),
        ]
    if arguments.rounds:
        ahead = forecast(sheet, attack, arguments.rounds)
        fields["best"] = {"choose_now": ahead.best_now}
        lines.append(f"{'DOWN within':12}" + "".join(f"{n + 1:6}" for n in range(arguments.rounds)))
        for name, chances in [*ahead.down_within.items(), ("best", ahead.best)]:
            fields[name]["down_within"] = chances
            lines.append(f"{name.capitalize():12}" + "".join(f"{percent(p):>6}" for p in chances))
        lines += [f"Best choice now: {ahead.best_now[-1].label}.", ASSUMPTIONS]
    if arguments.json:
        say_json(fields)
    else:
        say(*lines)


def _open(arguments: Namespace) -> tuple[GivenSheet, CybercoreSheet]:
    given = GivenSheet(arguments.sheet)
    if not isinstance(given.sheet, CybercoreSheet):
        raise UsageError(
            f"{given.path} is a {given.sheet.game.label} sheet, and {arguments.command} is for "
            "Cybercore only"
        )
    return given, given.sheet


def _attack(arguments: Namespace, sheet: CybercoreSheet) -> Attack:
    attack = Attack.checked(
        tl=arguments.tl, hits=arguments.hits, type=arguments.type, modifier=arguments.modifier
    )
    if attack.type not in damage_types(sheet):
        complain(f'the sheet has no damage type "{attack.type}", so it meets DR 0')
    return attack


def _report(arguments: Namespace, receipt: Receipt, fields: dict[str, object]) -> None:
    for warning in receipt.warnings:
        complain(warning)
    if arguments.json:
        say_json(fields)
    else:
        lines = (line for line in receipt.lines if line not in receipt.warnings)
        title = receipt.title + (f" · round {receipt.round}" if receipt.round else "")
        say(title, *(f"  {line}" for line in lines))
