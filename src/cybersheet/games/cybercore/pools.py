"""Renaming a pool. Abilities and downtimes refer to it by name, so they must follow."""

from cybersheet.games.cybercore.abilities import AbilityKind
from cybersheet.games.cybercore.sheet import CybercoreSheet
from cybersheet.games.cybercore.table import Downtime
from cybersheet.games.editing import put
from cybersheet.games.model import folded


def with_pool_renamed(sheet: CybercoreSheet, index: int, name: str) -> CybercoreSheet:
    """Nothing follows from or to a name that is blank, or that means another pool."""
    old, new = folded(sheet.pools[index].name), folded(name)
    after = put(sheet, ("pools", index, "name"), name)
    if not (old and new and sheet.pool_index(old) == index == after.pool_index(new)):
        return after
    for kind in AbilityKind:
        for place, ability in enumerate(sheet.abilities(kind)):
            if folded(ability.pool) == old:
                after = put(after, (kind, place, "pool"), name)
    for downtime in Downtime:
        amounts = dict(sheet.table.restores(downtime).pools)
        if old in amounts:
            amounts[new] = amounts.pop(old)
            after = put(after, ("table", downtime, "pools"), amounts)
    return after
