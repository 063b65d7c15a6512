"""An icon for a result that has none of its own, from the words of its name."""

import re

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon

_BY_WORD = {
    **symbols.SHELVES,
    **symbols.ON_SCREEN,
    **symbols.RATINGS,
    **symbols.DEFENCES,
    **symbols.STATS,
    "about": Icon("info"),
    "add": Icon("plus"),
    "attacks": symbols.ON_SCREEN["attack"],
    "conditions": symbols.CONDITIONS,
    "copy": Icon("copy"),
    "correct": Icon("pencil"),
    "dice": symbols.DICE,
    "dodges": symbols.DEFENCES["dodge"],
    "downtime": Icon("moon"),
    "effect": symbols.MODIFIERS,
    "encounter": symbols.SHELVES["encounters"],
    "evades": symbols.DEFENCES["evade"],
    "export": Icon("file-output"),
    "guide": Icon("book-open"),
    "heal": Icon("heart-plus"),
    "history": Icon("history"),
    "hits": symbols.HITS,
    "keyboard": Icon("keyboard"),
    "log": symbols.LOG,
    "new": Icon("file-plus"),
    "notes": symbols.NOTES,
    "open": Icon("folder-open"),
    "pack": symbols.KINDS["pack"],
    "portrait": Icon("image"),
    "print": Icon("printer"),
    "quit": Icon("power"),
    "redo": Icon("redo-2"),
    "repair": Icon("wrench"),
    "rules": Icon("scale"),
    "save": Icon("save"),
    "screen": Icon("monitor"),
    "squad": symbols.SQUAD,
    "stun": symbols.STUN,
    "text": Icon("a-large-small"),
    "theme": Icon("sun-moon"),
    "threat": symbols.SHELVES["threats"],
    "undo": Icon("undo-2"),
    "use": symbols.USE,
    "wounded": symbols.WOUNDS,
    "wounds": symbols.WOUNDS,
}


def icon_for(name: str, otherwise: Icon) -> Icon:
    words = re.findall(r"\w+", name.lower())
    return next((_BY_WORD[word] for word in words if word in _BY_WORD), otherwise)
