"""The game's own terms, where they need more than a plain plural."""


def hit_boxes(count: int) -> str:
    """Boxes on the track, as against the Hits that an attack deals."""
    return "1 HIT" if count == 1 else f"{count} HITS"


def dr_label(damage_type: str) -> str:
    return f"{damage_type.capitalize()} DR"


def fine_percent(chance: float) -> str:
    """To a tenth, for chances that are set side by side. Only 0 and 1 read as 0% and 100%."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 - 1e-12 else f"{chance:.1%}"
