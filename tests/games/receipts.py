"""An outcome as a player reads it."""


def told(outcome):
    return f"{outcome.receipt.headline}. {outcome.receipt.summary}".strip()
