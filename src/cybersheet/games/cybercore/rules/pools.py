"""Renaming a pool. Abilities and downtimes refer to it by name, so they must follow."""

from cybersheet.common.keywords import folded, one_line
from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import Downtime
from cybersheet.games.model.editing import put


def with_pool_renamed(sheet: CybercoreSheet, index: int, name: str) -> CybercoreSheet:
    """Refused where they could not follow: to no name, or to that of another pool."""
    was = sheet.pools[index].name
    old, new = folded(was), folded(name)
    if new not in ("", old) and sheet.pool_index(new) is not None:
        raise Refusal(f"There is already a pool called {one_line(name)}.")
    after = followed = put(sheet, ("pools", index, "name"), name)
    if not old or sheet.pool_index(old) != index:
        return after
    for kind in AbilityKind:
        for place, ability in enumerate(sheet.abilities(kind)):
            if folded(ability.pool) == old:
                followed = put(followed, (kind, place, "pool"), name)
    for downtime in Downtime:
        amounts = dict(sheet.table.restores(downtime).pools)
        if old in amounts:
            amounts[new] = amounts.pop(old)
            followed = put(followed, ("table", downtime, "pools"), amounts)
    if not new and followed is not after:
        raise Refusal(f"{one_line(was)} is in use, so it keeps that name until you type another.")
    return followed
