"""What a character's turn can go on, other than an attack, and the end of their fight."""

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import plural, signed
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.rules.receipt import gm_decides
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.state import State, is_conscious, state
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.model.harm import FollowUp, Stunned
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Weapon
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.model.stun_table import Stun
from cybersheet.games.sevenstats.wording.receipts import AIM_USED, Result, result
from cybersheet.games.sevenstats.wording.state_words import STATE_NEWS


def has_lost_action(sheet: SevenStatsSheet) -> bool:
    return sheet.stun.level is Stun.NORMAL


def _with_stun_spent(sheet: SevenStatsSheet) -> SevenStatsSheet:
    """The two lightest stuns last for one action."""
    return sheet.but(stun=Stunned()) if sheet.stun.level in (Stun.TIE, Stun.NORMAL) else sheet


def with_action_taken(sheet: SevenStatsSheet) -> SevenStatsSheet:
    """Unless their next turn is known to be under way, this was it, and an aim lapses with it."""
    return _with_stun_spent(sheet if sheet.aim_expiring else sheet.without_aim())


def with_counter_made(sheet: SevenStatsSheet) -> SevenStatsSheet:
    """It is no turn, so a lost action is still to be lost."""
    return sheet if has_lost_action(sheet) else _with_stun_spent(sheet)


def with_turn_ended(sheet: SevenStatsSheet) -> SevenStatsSheet:
    return sheet.without_aim() if sheet.aim_expiring or not is_conscious(sheet) else sheet


def with_turn_begun(sheet: SevenStatsSheet) -> SevenStatsSheet:
    return sheet if sheet.aim is None else sheet.but(aim_expiring=True)


def next_turn(sheet: SevenStatsSheet) -> Result:
    """For one who is on no board: their turn ends, and their next comes."""
    if not is_conscious(sheet):
        raise no_turn(sheet)
    if has_lost_action(sheet):
        return pass_turn(sheet)
    after = with_turn_begun(with_turn_ended(sheet))
    stunned = "still stunned" if sheet.stun.level is Stun.SPECIAL else ""
    aim = "" if after.aim is None else "the aim holds for this turn"
    return result(sheet, after, "Next turn", does="starts a turn", effects=[stunned, aim])


def no_turn(sheet: SevenStatsSheet) -> Refusal:
    return Refusal(f"Someone who {STATE_NEWS[state(sheet)]} has no turn.")


def roll_warnings(sheet: SevenStatsSheet, *, is_action: bool) -> list[str]:
    """Neither a defence nor initiative is an action."""
    if (now := state(sheet)) is not State.UP:
        return [gm_decides(f"This roll is made while {STATE_NEWS[now].removeprefix('is ')}")]
    if is_action and has_lost_action(sheet):
        return [gm_decides("This action was lost to a stun")]
    return []


def pass_turn(sheet: SevenStatsSheet) -> Result:
    does = "loses this turn to the stun" if has_lost_action(sheet) else "lets the turn pass"
    effects = ["the stun wears off"] if sheet.stun.level is Stun.TIE else []
    after = _with_stun_spent(sheet).without_aim()
    return result(sheet, after, "Turn passed", does=does, effects=effects)


def aim_rating(sheet: SevenStatsSheet) -> Derived:
    return ratings.with_stun_penalty(sheet, ratings.rating(ratings.fighting(sheet), Stat.AWARENESS))


def aim_warnings(sheet: SevenStatsSheet, weapon: Weapon | None) -> list[str]:
    if weapon is None or weapon.is_melee:
        return [gm_decides("Only a missile or a thrown weapon is aimed")]
    if not ratings.may_aim(sheet, weapon.kind):
        return [gm_decides("Aiming a thrown weapon takes AWA above PRO")]
    return []


def take_aim(sheet: SevenStatsSheet, bonus: int, total: Total | None = None) -> Result:
    """The book gives the bonus no size, so the GM reads it from the AWA roll."""
    return result(
        sheet,
        ratings.fighting(_with_stun_spent(sheet)).but(aim=bonus, aim_expiring=False),
        "Aim",
        does="takes aim",
        effects=[f"{signed(bonus)} on the next attack"],
        arithmetic=f"Awareness: {total}" if total else "",
        warnings=[*roll_warnings(sheet, is_action=True), *aim_warnings(sheet, sheet.weapon)],
    )


def rolls_put_off(sheet: SevenStatsSheet) -> int:
    """Those for infection, which wait until the fight ends."""
    owed = sum(FollowUp.INFECTION in wound.rolls_owed for wound in sheet.wounds)
    return owed if sheet.in_combat and not sheet.death else 0


def out_of_the_fight(sheet: SevenStatsSheet) -> SevenStatsSheet:
    return _with_stun_spent(sheet).without_aim().but(in_combat=False)


def end_fight(sheet: SevenStatsSheet) -> Result:
    after = out_of_the_fight(sheet)
    penalty = ratings.penalty(after).total
    changed = penalty != ratings.penalty(sheet).total and not sheet.death
    bleeding = any(wound.minutes_left is not None for wound in sheet.wounds) and not sheet.death
    waiting = rolls_put_off(sheet)
    return result(
        sheet,
        after,
        "End the fight",
        does="is no longer in combat",
        effects=[
            f"wounds now give {signed(penalty)}" if changed else "",
            "still bleeding" if bleeding else "",
            "the stun wears off" if after.stun != sheet.stun else "",
            f"{plural(waiting, 'infection roll')} owed" if waiting else "",
        ],
        why={AIM_USED: ""},
        routine=True,
    )
