"""The game's own terms, where they need more than a plain plural."""

_IN_FULL = {
    "AF": "Armour Factor, which you add to the d100 when you roll armour",
    "DF": "Dodge Factor, which you add to the d100 when you dodge",
    "EF": "Evade Factor, which you add to the d100 when you evade a blast",
    "ARC": "Armour Reaction Cap, which limits your dodges in a round",
    "DR": "Damage Reduction: how many Hits of one type a suit absorbs",
    "TL": "Threat Level, which a defence roll is measured against",
}


def spelled_out(*abbreviations: str) -> str:
    return " ".join(f"{each} is {_IN_FULL[each]}." for each in abbreviations)


def hit_boxes(count: int) -> str:
    """Boxes on the track, as against the Hits that an attack deals."""
    return "1 HIT" if count == 1 else f"{count} HITS"


def dr_label(damage_type: str) -> str:
    return f"{damage_type.capitalize()} DR"
