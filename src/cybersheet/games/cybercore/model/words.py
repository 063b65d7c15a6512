"""The game's own terms, where they need more than a plain plural."""


def hit_boxes(count: int) -> str:
    """Boxes on the track, as against the Hits that an attack deals."""
    return "1 HIT" if count == 1 else f"{count} HITS"


def dr_label(damage_type: str) -> str:
    return f"{damage_type.capitalize()} DR"
